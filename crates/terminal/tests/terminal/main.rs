//! Every screen, reached by random keys in every game and language, drawn into a buffer.

mod campaign;
mod clicks;
mod puzzle;
mod rogue;

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use undercroft_engine::{Chance, Language, Setup};
use undercroft_store::{Home, MemoryStorage, Settings};
use undercroft_terminal::{Colours, FrameInfo, draw};
use undercroft_ui::{App, Intent, Key, Languages, MenuAction, MenuId, Origin, Platform};

const GAMES: [&str; 5] = ["rogue", "puzzle", "army", "classic", "campaign"];

fn app_with(settings: &Settings) -> App {
    let home = Home::new(MemoryStorage::default());
    home.change_settings(&Settings::default(), settings).unwrap();
    App::new(home, Platform::Terminal, Languages::default(), None)
}

fn frame(app: &App, colours: Colours, columns: u16, rows: u16) -> (Buffer, FrameInfo) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    let drawn = draw(&app.screen(), colours, &mut buffer);
    (buffer, drawn)
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>() + "\n").collect()
}

/// Presses random keys and buttons, and checks the app after each.
fn play_randomly(app: &mut App, game: &str, presses: usize, mut check: impl FnMut(&App)) {
    let mut chance = Chance::new(presses as u64, app.words().language() as u64);
    for _ in 0..presses {
        let screen = app.screen();
        let intent = match (&screen.game, screen.dialog) {
            (None, _) => Intent::Begin(
                Origin::built_in(game),
                Setup { seed: chance.below(99).into(), ..Setup::default() },
            ),
            (_, Some(dialog)) => {
                let index = chance.below(dialog.choices.len() as u32) as usize;
                match dialog.choices.get(index).map(|choice| &choice.intent) {
                    // The shared menus have a test of their own, and would take most of the time.
                    Some(Intent::Go(_)) | None => Intent::Key(Key::Escape),
                    Some(_) if chance.percent(50) => Intent::Highlight(index),
                    Some(_) => Intent::Choose(index),
                }
            }
            // Asking for a hint is quick, but working it out is not.
            (Some(game), None) if chance.percent(50) => {
                let buttons: Vec<_> =
                    game.buttons.iter().filter(|button| button.command.name != "hint").collect();
                Intent::Command(chance.pick(&buttons).unwrap().command)
            }
            (Some(_), None) => Intent::Key(
                *chance
                    .pick(&[Key::Left, Key::Right, Key::Up, Key::Down, Key::Right, Key::Enter])
                    .unwrap(),
            ),
        };
        drop(screen);
        app.handle(intent);
        assert!(app.screen().game.is_some(), "{game} is not open");
        check(app);
    }
}

fn visit_menus(app: &mut App, mut check: impl FnMut(&App)) {
    let help = ["rogue", "puzzle", "army", "campaign"].map(MenuId::HelpOn);
    let menus = [
        MenuId::Main,
        MenuId::NewGame,
        MenuId::Book,
        MenuId::Seed,
        MenuId::Hero,
        MenuId::Saves,
        MenuId::Records,
    ];
    let more = [
        MenuId::Settings,
        MenuId::Keys,
        MenuId::Help,
        MenuId::Credits,
        MenuId::Pause,
        MenuId::SaveAs,
        MenuId::ConfirmResign,
    ];
    for menu in menus.into_iter().chain(more).chain(help) {
        app.handle(menu.into());
        for choice in 0..app.screen().dialog.unwrap().choices.len().max(1) {
            app.handle(Intent::Highlight(choice));
            check(app);
        }
        app.handle(MenuAction::Back.into());
    }
}

#[test]
fn nothing_overflows_80_by_24_in_any_language_and_the_cursor_always_rests_somewhere() {
    let (mut cut_off, mut example) = (BTreeSet::new(), String::new());
    for language in Language::ALL {
        let mut check = |app: &App| {
            let (buffer, drawn) = frame(app, Colours::None, 80, 24);
            assert!(drawn.cursor.is_some(), "no cursor in\n{}", text(&buffer));
            if !drawn.cut_off.is_empty() {
                example = text(&buffer);
                cut_off.extend(drawn.cut_off);
            }
        };
        let mut app = app_with(&Settings { language: Some(language), ..Settings::default() });
        for game in GAMES {
            play_randomly(&mut app, game, 400, &mut check);
            app.handle(MenuAction::Resign.into());
            check(&app);
            app.handle(MenuAction::Leave.into());
        }
        visit_menus(&mut app, &mut check);
    }
    assert!(cut_off.is_empty(), "{cut_off:#?}\nfor example:\n{example}");
}

#[test]
fn every_screen_draws_at_any_size() {
    let mut chance = Chance::new(8, 0);
    let mut check = |app: &App| {
        let (columns, rows) = (chance.between(80, 200) as u16, chance.between(24, 60) as u16);
        assert!(!text(&frame(app, Colours::True, columns, rows).0).contains("too small"));
        frame(app, Colours::True, chance.between(0, 90) as u16, chance.between(0, 23) as u16);
    };
    let mut app = App::in_memory();
    for game in GAMES {
        play_randomly(&mut app, game, 60, &mut check);
        app.handle(MenuAction::Leave.into());
    }
    visit_menus(&mut app, &mut check);
    frame(&app, Colours::True, 1, 1);
    assert!(text(&frame(&app, Colours::True, 79, 24).0).contains("too small"));
}

#[test]
fn ascii_drawing_and_few_colours_keep_to_their_limits() {
    let on_any_background =
        [Color::Reset, Color::Red, Color::Green, Color::Yellow, Color::Cyan, Color::Magenta];
    let check = |app: &App| {
        let (colourless, _) = frame(app, Colours::None, 80, 24);
        assert!(text(&colourless).is_ascii(), "{}", text(&colourless));
        assert!(
            colourless
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
        let (sixteen, _) = frame(app, Colours::Sixteen, 80, 24);
        assert!(
            sixteen
                .content
                .iter()
                .all(|cell| on_any_background.contains(&cell.fg) && cell.bg == Color::Reset)
        );
    };
    let mut app = app_with(&Settings { ascii: true, ..Settings::default() });
    for game in GAMES {
        play_randomly(&mut app, game, 80, check);
        app.handle(MenuAction::Leave.into());
    }
    visit_menus(&mut app, check);
}
