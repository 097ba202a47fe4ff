//! What the three games' scenes are drawn with, besides their view models.

mod messages;

use std::cell::Cell;

use undercroft_engine::Position;
use undercroft_ui::Log;

use crate::canvas::Canvas;
use crate::motion::Motion;

/// The state of the map's view, which is no part of the game.
#[derive(Default)]
pub(crate) struct MapView {
    /// The cell under the pointer, as last reported to the app.
    pub hovered: Cell<Option<Position>>,
    /// Steps of zoom from the usual size.
    pub zoom: Cell<f32>,
}

pub(crate) struct SceneContext<'a> {
    pub canvas: &'a Canvas<'a>,
    pub motion: &'a Motion,
    pub log: &'a Log,
    pub map_view: &'a MapView,
}
