//! Lays out the puzzle.

use ratatui::layout::Rect;
use undercroft_ui::Log;
use undercroft_ui::puzzle::Scene;

use crate::canvas::Canvas;

/// Draws the scene and the log in an area of at least 80×22.
pub(crate) fn draw(canvas: &mut Canvas<'_>, area: Rect, _scene: &Scene<'_>, log: &Log) {
    canvas.log(area, log);
}
