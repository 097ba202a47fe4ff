//! What every screen draws on, and through which it tells the game what was clicked.

mod controls;
mod gauge;
mod layout;
mod paragraphs;
mod scroll;
mod shapes;
mod style;
mod text;
mod text_field;
mod warrior;

use std::cell::RefCell;
use std::collections::BTreeMap;

use eframe::egui::{Color32, Context, Event, Id, Mesh, Painter, Pos2, Rect, Ui};
use undercroft_ui::{Intent, Paragraph, Screen, Tone, Words};

pub(crate) use controls::Button;
pub(crate) use gauge::Gauge;
pub(crate) use layout::{Cut, square};
pub(crate) use paragraphs::Block;
pub(crate) use scroll::{Follow, Scrolled};
pub(crate) use shapes::{Emblem, Quads};
pub(crate) use text_field::TextField;

use crate::art::{Masonry, Palette, Pictures, Stonework};

/// What outlasts a frame's drawing: textures, and what the pointer asked for.
#[derive(Default)]
pub(crate) struct Resources {
    pub pictures: RefCell<Pictures>,
    pub intents: RefCell<Vec<Intent>>,
    stonework: Stonework,
    tip: RefCell<Option<Tip>>,
}

/// A card that explains the thing under the pointer.
struct Tip {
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
    ui: &'a Ui,
    resources: &'a Resources,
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
    pub fn new(ui: &'a Ui, resources: &'a Resources, screen: &Screen<'a>) -> Self {
        static NONE: BTreeMap<String, String> = BTreeMap::new();
        Self {
            painter: ui.painter().clone(),
            palette: Palette::of(screen.settings.theme),
            words: screen.words,
            ui,
            resources,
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

    /// The canvas for mere decoration: the face of a button, or what a dialog covers.
    pub fn inert(&self) -> Self {
        Self { is_interactive: false, ..self.clone() }
    }

    /// The canvas with pictures facing the other way. Most are drawn facing right.
    pub fn mirrored(&self) -> Self {
        Self { is_mirrored: true, ..self.clone() }
    }

    /// The canvas for what stands on a painted backdrop.
    pub fn at_night(&self) -> Self {
        Self { palette: self.palette.at_night(), ..self.clone() }
    }

    /// Only a pointer that moves is pointing. One at rest must not undo what the keys do.
    pub fn has_pointer_moved(&self) -> bool {
        self.ui
            .input(|input| input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))))
    }

    pub fn context(&self) -> &Context {
        self.painter.ctx()
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        self.palette.tone(tone)
    }

    /// An empty mesh whose surface is stone.
    pub fn stone(&self, masonry: Masonry) -> Mesh {
        Mesh::with_texture(self.resources.stonework.texture(self.context(), masonry))
    }

    /// Hands an intent to the game once the frame is drawn.
    pub fn send(&self, intent: Intent) {
        self.resources.intents.borrow_mut().push(intent);
    }
}
