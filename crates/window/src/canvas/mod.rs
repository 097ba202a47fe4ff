//! What every screen draws on, and through which it tells the app what was clicked.

mod animation;
mod controls;
mod effects;
mod gauge;
mod layout;
mod paragraphs;
mod scroll;
mod shapes;
mod style;
mod text;
mod text_field;
mod warrior;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use eframe::egui::{Color32, Context, Event, Id, Mesh, Painter, Pos2, Rect, Ui};
use undercroft_engine::Position;
use undercroft_ui::{Intent, Paragraph, Screen, Tone, Words};

pub(crate) use animation::AnimationClock;
pub(crate) use controls::Button;
pub(crate) use effects::{BLOW_SECONDS, loss, walking_time};
pub(crate) use gauge::Gauge;
pub(crate) use layout::{RectCut, square};
pub(crate) use paragraphs::TextBlock;
pub(crate) use scroll::Follow;
pub(crate) use shapes::{Icon, Quads};
pub(crate) use text_field::TextField;

use crate::art::{Palette, Pictures, StonePattern, StoneTextures};

/// What all canvases share: textures, the state of the map's view, and what a frame collects.
#[derive(Default)]
pub(crate) struct Resources {
    pub pictures: RefCell<Pictures>,
    pub intents: RefCell<Vec<Intent>>,
    /// The map's cell under the pointer, as last reported to the app.
    pub hovered_cell: Cell<Option<Position>>,
    /// Steps of the map's zoom from the usual size.
    pub zoom: Cell<f32>,
    stone_textures: StoneTextures,
    tooltip: RefCell<Option<Tooltip>>,
}

/// A card that explains the thing under the pointer.
struct Tooltip {
    beside: Rect,
    title: String,
    text: Vec<Paragraph>,
}

/// A part of the window, in a theme and a language. Copies are cheap.
#[derive(Clone)]
pub(crate) struct Canvas<'a> {
    pub painter: Painter,
    pub palette: Palette,
    pub words: &'a Words,
    pub resources: &'a Resources,
    ui: &'a Ui,
    /// The seconds since the last action.
    elapsed: f32,
    authored_pictures: &'a BTreeMap<String, String>,
    /// Whether the pointer and screen readers can reach what is drawn.
    is_interactive: bool,
    is_mirrored: bool,
    /// A widget's id comes from a scope and the widget's offset from an origin. A scroll area sets
    /// both, so that scrolling changes no id.
    id_scope: Id,
    id_origin: Pos2,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a Ui, resources: &'a Resources, screen: &Screen<'a>, elapsed: f32) -> Self {
        static NONE: BTreeMap<String, String> = BTreeMap::new();
        Self {
            painter: ui.painter().clone(),
            palette: Palette::of(screen.settings.theme),
            words: screen.words,
            ui,
            resources,
            elapsed,
            authored_pictures: screen.game.as_ref().map_or(&NONE, |game| game.pictures),
            is_interactive: true,
            is_mirrored: false,
            id_scope: Id::NULL,
            id_origin: Pos2::ZERO,
        }
    }

    /// The canvas with nothing drawn outside a rectangle.
    pub fn clipped(&self, rect: Rect) -> Self {
        Self { painter: self.painter.with_clip_rect(rect), ..self.clone() }
    }

    /// The canvas with everything drawn more faintly.
    pub fn faded(&self, opacity: f32) -> Self {
        let mut faded = self.clone();
        faded.painter.multiply_opacity(opacity);
        faded
    }

    /// The canvas that takes no input, for the face of a button, or what a dialog covers.
    pub fn inert(&self) -> Self {
        Self { is_interactive: false, ..self.clone() }
    }

    /// The canvas with pictures facing the other way. Most are drawn facing right.
    pub fn mirrored(&self) -> Self {
        Self { is_mirrored: true, ..self.clone() }
    }

    /// The canvas in dark colours, for what stands on a painted backdrop.
    pub fn dark(&self) -> Self {
        Self { palette: self.palette.dark(), ..self.clone() }
    }

    /// Hovering counts only while the pointer moves, so that it does not undo what keys do.
    pub fn has_pointer_moved(&self) -> bool {
        let is_move = |event: &Event| matches!(event, Event::PointerMoved(_));
        self.context().input(|input| input.events.iter().any(is_move))
    }

    pub fn context(&self) -> &Context {
        self.painter.ctx()
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        self.palette.tone(tone)
    }

    /// An empty mesh whose surface is stone.
    pub fn stone(&self, pattern: StonePattern) -> Mesh {
        Mesh::with_texture(self.resources.stone_textures.texture(self.context(), pattern))
    }

    /// Hands an intent to the app once the frame is drawn.
    pub fn send(&self, intent: Intent) {
        self.resources.intents.borrow_mut().push(intent);
    }
}
