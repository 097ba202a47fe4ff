//! What every screen draws on, and through which it tells the app what was clicked.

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
pub(crate) use layout::{RectCut, square};
pub(crate) use paragraphs::TextBlock;
pub(crate) use scroll::{Follow, Scrolled};
pub(crate) use shapes::{Icon, Quads};
pub(crate) use text_field::TextField;

use crate::art::{Palette, Pictures, StonePattern, StoneTextures};

/// What all canvases share: textures, and the intents and tooltip that a frame collects.
#[derive(Default)]
pub(crate) struct Resources {
    pub pictures: RefCell<Pictures>,
    pub intents: RefCell<Vec<Intent>>,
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
    pub fn stone(&self, pattern: StonePattern) -> Mesh {
        Mesh::with_texture(self.resources.stone_textures.texture(self.context(), pattern))
    }

    /// Hands an intent to the app once the frame is drawn.
    pub fn send(&self, intent: Intent) {
        self.resources.intents.borrow_mut().push(intent);
    }
}
