//! The bar of commands, on the bottom row or two.

use ratatui::layout::Rect;
use undercroft_ui::{Bar, BarButton, Emphasis, GameScreen, Intent, Tone};

use crate::canvas::{Canvas, take_columns, take_last_columns, take_rows};
use crate::wrap::width;

/// The rows and the gaps between buttons, in the order in which they are tried.
const SHAPES: [(u16, u16); 4] = [(1, 2), (1, 1), (2, 2), (2, 1)];
/// A narrower bar has room for only two of the general commands.
const WIDE: u16 = 100;

/// Draws the bar at the bottom of an area, and gives the rest of the area above.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, game: &GameScreen<'_>) -> Rect {
    let [roomy @ .., tightest] = SHAPES.map(|shape| Layout::new(&game.bar, area, shape));
    let layout = roomy.into_iter().find(|layout| layout.is_complete).unwrap_or(tightest);
    for (rect, button) in layout.buttons {
        draw_button(canvas, rect, button);
    }
    if let Some(banner) = &game.banner {
        canvas.text(layout.free, banner, Tone::Warning);
    }
    layout.above
}

struct Layout<'a> {
    buttons: Vec<(Rect, &'a BarButton)>,
    /// Whether all the game's own commands fit.
    is_complete: bool,
    /// What is left of the last row.
    free: Rect,
    above: Rect,
}

impl<'a> Layout<'a> {
    fn new(bar: &'a Bar, mut area: Rect, (height, gap): (u16, u16)) -> Self {
        let columns = |button: &BarButton| width(&button.key) + 1 + button.width as u16;
        let general = bar.general.iter().take(if area.width < WIDE { 2 } else { usize::MAX });
        let rows_above = area.height - height;
        let above = take_rows(&mut area, rows_above);
        let mut rows: Vec<_> = area.rows().collect();
        let (mut buttons, last) = (Vec::new(), rows.len() - 1);
        for button in general.rev() {
            buttons.push((take_last_columns(&mut rows[last], columns(button)), button));
            take_last_columns(&mut rows[last], gap);
        }
        let mut is_complete = true;
        for button in &bar.own {
            match rows.iter_mut().find(|row| row.width >= columns(button)) {
                Some(row) => {
                    buttons.push((take_columns(row, columns(button)), button));
                    take_columns(row, gap);
                }
                None => is_complete = false,
            }
        }
        Self { buttons, is_complete, free: rows[last], above }
    }
}

fn draw_button(canvas: &mut Canvas<'_>, rect: Rect, button: &BarButton) {
    let (key, caption) = match button.emphasis {
        Emphasis::Dimmed => (Tone::Faint, Tone::Faint),
        Emphasis::Normal => (Tone::Accent, Tone::Plain),
        Emphasis::Highlighted => (Tone::Accent, Tone::Strong),
    };
    let rest = canvas.text(rect, &button.key, key);
    let rest = canvas.text(rest, &format!(" {}", button.caption), caption);
    if button.emphasis == Emphasis::Highlighted {
        canvas.highlight(Rect { width: rect.width - rest.width, ..rect });
    }
    canvas.on_click(rect, Intent::Command(button.command));
}
