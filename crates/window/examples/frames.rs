//! Times the building of a frame, from the view model to triangles, at 1920×1080, with the pointer
//! moving and maps zoomed out as far as they go.
//!
//! `cargo run --release -p undercroft-window --example frames`

use std::time::Instant;

use eframe::egui::{Context, Event, Pos2, RawInput, Rect, vec2};
use undercroft_engine::{Difficulty, Setup};
use undercroft_store::{Home, MemoryStorage, SaveTarget, Source};
use undercroft_ui::{App, GameKind, Intent, Languages, MenuAction, Platform};
use undercroft_window::Window;

const FRAMES: usize = 300;

fn main() {
    let built_in = |game: &str| Source::built_in(game).unwrap();
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("huge.toml"), huge_floor()).unwrap();
    let huge = Source::open(&folder.path().join("huge.toml")).unwrap();
    let rogue_lines = ["explore", "fight", "fight", "fight"].repeat(8);
    let army_lines = [
        "element fire",
        "recruit a giant=1 archer=2",
        "attack",
        "recruit b archer=1",
        "merge c a b",
    ];

    time("title", &mut App::in_memory());
    time("rogue", &mut after(built_in("rogue"), &rogue_lines));
    time(
        "rogue, 1,024×1,024",
        &mut after(huge, &["travel 512 520", "travel 520 520", "travel 520 512"]),
    );
    time("puzzle", &mut after(built_in("puzzle"), &["right"]));
    time("army", &mut after(built_in("army"), &army_lines));
    time("campaign", &mut after(built_in("campaign"), &rogue_lines));
}

/// An open floor of the greatest size, with the hero in its middle and the widest sight.
fn huge_floor() -> String {
    let floor = |stairs: u8, hero: u8| {
        let mut rows = vec![vec![b'.'; 1024]; 1024];
        (rows[1][1], rows[512][512]) = (stairs, hero);
        let map = String::from_utf8(rows.join(&b'\n')).unwrap();
        format!("[[floors]]\nmap = '''\n{map}\n'''\n")
    };
    format!(
        "game = 'rogue'\nextends = 'rogue'\nsenses.sight = 24\n{}{}",
        floor(b'>', b'@'),
        floor(b'<', b'.')
    )
}

fn after(source: Source, lines: &[&str]) -> App {
    let home = Home::new(MemoryStorage::default());
    let game =
        GameKind::start(&home, source, Setup::new(7, Difficulty::Normal), SaveTarget::Nowhere);
    let mut app = App::new(home, Platform::Window, Languages::default(), Some(game.unwrap()));
    for line in lines {
        app.handle(MenuAction::Dismiss.into());
        app.handle(Intent::Play((*line).to_owned()));
    }
    app
}

fn time(name: &str, app: &mut App) {
    let context = Context::default();
    let mut window = Window::new(&context);
    let mut milliseconds: Vec<_> = (0..FRAMES)
        .map(|frame| {
            let input = RawInput {
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
                events: vec![
                    Event::PointerMoved(Pos2::new(700.0 + frame as f32, 500.0)),
                    Event::Zoom(0.5),
                ],
                ..RawInput::default()
            };
            let start = Instant::now();
            let mut output = context.run_ui(input, |ui| {
                window.show(ui, app);
            });
            std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), 1.0));
            output.drop_without_applying_deltas();
            start.elapsed().as_secs_f64() * 1e3
        })
        .collect();
    let first = milliseconds[0];
    milliseconds.sort_by(f64::total_cmp);
    let [median, slow] = [FRAMES / 2, FRAMES * 95 / 100].map(|index| milliseconds[index]);
    println!("{name:20} median {median:.2} ms, 95th percentile {slow:.2} ms, first {first:.0} ms");
}
