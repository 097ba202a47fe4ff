//! Lays out a whole frame: the title or a game, its bar, and any dialog on top.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use undercroft_ui::{Log, Paragraph, Scene, Screen, Tone, say};

use crate::canvas::{Canvas, FrameInfo, take_rows};
use crate::palette::{Colours, Palette};
use crate::wrap::wrap;
use crate::{army, ascii, bar, campaign, dialog, puzzle, rogue, title};

const MIN_COLUMNS: u16 = 80;
const MIN_ROWS: u16 = 24;

/// Whether a game can be shown in an area.
pub(crate) fn has_room(area: Rect) -> bool {
    area.width >= MIN_COLUMNS && area.height >= MIN_ROWS
}

/// Draws a screen over the whole of a buffer, of any size.
pub fn draw(screen: &Screen<'_>, colours: Colours, buffer: &mut Buffer) -> FrameInfo {
    let area = buffer.area;
    let palette = Palette { colours, theme: screen.settings.theme };
    let mut canvas = Canvas { buffer, palette, words: screen.words, drawn: FrameInfo::default() };
    canvas.clear(area);
    if has_room(area) {
        draw_screen(&mut canvas, area, screen);
    } else {
        let message =
            say!(screen.words, "terminal-too-small", columns = MIN_COLUMNS, rows = MIN_ROWS);
        canvas.paragraphs(area, &[message.into()]);
    }
    if screen.settings.ascii {
        ascii::simplify(canvas.buffer);
    }
    canvas.drawn
}

fn draw_screen(canvas: &mut Canvas<'_>, mut area: Rect, screen: &Screen<'_>) {
    let whole = area;
    match &screen.game {
        Some(game) => {
            let above = bar::draw(canvas, area, game);
            draw_scene(canvas, above, &game.scene, game.log);
        }
        None if screen.is_main_menu => area = title::draw(canvas, area, screen.settings.ascii),
        None => {}
    }
    if let Some(open) = screen.dialog {
        dialog::draw(canvas, area, open);
    }
    if let Some(alert) = &screen.alert {
        let rows = wrap(&[Paragraph::new(alert, Tone::Bad)], whole.width);
        let strip = Rect { height: rows.len().min(3) as u16, ..whole };
        canvas.clear(strip);
        canvas.rows(strip, &rows);
    }
}

/// Draws one game's scene with its log. Every game is complete in 80×21, which leaves two rows for
/// the bar and one for the campaign.
fn draw_scene(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>, log: &Log) {
    match scene {
        Scene::Rogue(scene) => rogue::draw(canvas, area, scene, log),
        Scene::Puzzle(scene) => puzzle::draw(canvas, area, scene, log),
        Scene::Army(scene) => army::draw(canvas, area, scene, log),
        Scene::Campaign(scene) => {
            campaign::draw_strip(canvas, take_rows(&mut area, 1), &scene.strip);
            draw_scene(canvas, area, &scene.inner, log);
        }
    }
}
