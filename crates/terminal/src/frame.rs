//! Lays out a whole frame: the title or a game, the keys that matter, and any dialog on top.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use undercroft_ui::{
    Button, Command, GameScreen, Intent, Log, Prose, Relevance, Scene, Screen, Tone, say,
};

use crate::canvas::{Canvas, Drawn, take_columns, take_rows};
use crate::palette::{Colours, Palette};
use crate::wrap::{width, wrap};
use crate::{army, ascii, campaign, dialog, puzzle, rogue, title};

const LEAST_COLUMNS: u16 = 80;
const LEAST_ROWS: u16 = 24;

/// Whether a game can be shown in an area.
pub(crate) fn has_room(area: Rect) -> bool {
    area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS
}

/// Draws a screen over the whole of a buffer, of any size.
pub fn draw(screen: &Screen<'_>, colours: Colours, buffer: &mut Buffer) -> Drawn {
    let area = buffer.area;
    let palette = Palette { colours, theme: screen.settings.theme };
    let mut canvas = Canvas { buffer, palette, words: screen.words, drawn: Drawn::default() };
    canvas.clear(area);
    if has_room(area) {
        draw_screen(&mut canvas, area, screen);
    } else {
        let message =
            say!(screen.words, "terminal-too-small", columns = LEAST_COLUMNS, rows = LEAST_ROWS);
        canvas.prose(area, &[message.into()]);
    }
    if screen.settings.ascii {
        ascii::simplify(canvas.buffer);
    }
    canvas.drawn
}

fn draw_screen(canvas: &mut Canvas<'_>, mut area: Rect, screen: &Screen<'_>) {
    let whole = area;
    match &screen.game {
        Some(game) => draw_game(canvas, area, game),
        None if screen.is_main_menu => area = title::draw(canvas, area, screen.settings.ascii),
        None => {}
    }
    if let Some(open) = screen.dialog {
        dialog::draw(canvas, area, open);
    }
    if let Some(alert) = &screen.alert {
        let rows = wrap(&[Prose::new(alert, Tone::Bad)], whole.width);
        let strip = Rect { height: rows.len().min(3) as u16, ..whole };
        canvas.clear(strip);
        canvas.rows(strip, &rows);
    }
}

fn draw_game(canvas: &mut Canvas<'_>, mut area: Rect, game: &GameScreen<'_>) {
    let rows_above_keys = area.height - 1;
    draw_scene(canvas, take_rows(&mut area, rows_above_keys), &game.scene, game.log);
    if let Some(banner) = &game.banner {
        area = canvas.text(area, &format!("{banner}  "), Tone::Warning);
    }
    draw_keys(canvas, area, &game.buttons);
}

/// Draws one game's scene with its log. Every game is complete in 80×22, which leaves one row for
/// the keys and one for the campaign.
pub(crate) fn draw_scene(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>, log: &Log) {
    match scene {
        Scene::Rogue(scene) => rogue::draw(canvas, area, scene, log),
        Scene::Puzzle(scene) => puzzle::draw(canvas, area, scene, log),
        Scene::Army(scene) => army::draw(canvas, area, scene, log),
        Scene::Campaign(scene) => campaign::draw(canvas, area, scene, log),
    }
}

/// Draws the general keys at the right, and as many of the game's own as fit before them.
fn draw_keys(canvas: &mut Canvas<'_>, mut row: Rect, buttons: &[Button]) {
    let columns = |button: &Button| width(&button.key) + width(&button.label) + 3;
    let (general, own): (Vec<_>, Vec<_>) = buttons
        .iter()
        .filter(|button| button.relevance == Relevance::Now)
        .partition(|button| Command::GENERAL.contains(&button.command));
    let general_columns = general.iter().map(|button| columns(button)).sum::<u16>();
    let own_columns = (row.width + 2).saturating_sub(general_columns);
    for (mut room, buttons) in [(take_columns(&mut row, own_columns), own), (row, general)] {
        for button in buttons {
            if columns(button) <= room.width + 2 * u16::from(room.right() == row.right()) {
                let place = take_columns(&mut room, columns(button));
                let rest = canvas.text(place, &button.key, Tone::Accent);
                canvas.text(rest, &format!(" {}", button.label), Tone::Plain);
                canvas.on_click(place, Intent::Command(button.command));
            }
        }
    }
}
