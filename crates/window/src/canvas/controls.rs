//! Things to click, and their names for screen readers.

use eframe::egui::accesskit::Live;
use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Response, Role, Sense, WidgetInfo, vec2,
};
use undercroft_ui::{Command, Intent, Paragraph, Tone};

use super::{Canvas, RectCut, square};
use crate::art::{fonts, tinted};

const KEY_FONT: FontId = fonts::text(12.5);

#[derive(Clone, Copy, Default)]
pub(crate) struct Button<'a> {
    pub label: &'a str,
    /// The name of the key that does the same, if any.
    pub key: &'a str,
    /// Whether it is the one most likely wanted.
    pub is_primary: bool,
}

impl Canvas<'_> {
    /// Registers a rectangle for the pointer and screen readers, if it is visible and interactive.
    pub fn widget(&self, rect: Rect, role: Role, name: &str, sense: Sense) -> Option<Response> {
        let visible = rect.intersect(self.painter.clip_rect());
        if !self.is_interactive || !visible.is_positive() {
            return None;
        }
        let corners = [rect.min, rect.max].map(|corner| (corner - self.id_origin).round());
        let id = self.id_scope.with((corners.map(|it| (it.x as i32, it.y as i32)), role as u8));
        let response = self.ui.interact(visible, id, sense);
        response.widget_info(|| WidgetInfo::labeled(role, true, name));
        Some(response)
    }

    /// Has screen readers say text whenever it changes.
    pub fn announce(&self, rect: Rect, text: &str) {
        if let Some(status) = self.widget(rect, Role::Status, text, Sense::hover()) {
            self.context().accesskit_node_builder(status.id, |node| node.set_live(Live::Polite));
        }
    }

    /// Makes a rectangle send an intent when clicked. Returns whether the pointer is on it.
    pub fn clickable(&self, rect: Rect, name: &str, intent: Intent) -> bool {
        let button = self.widget(rect, Role::Button, name, Sense::CLICK);
        button.is_some_and(|button| self.on_click(&button, intent))
    }

    /// Makes a rectangle give a command when clicked.
    pub fn command_area(&self, rect: Rect, command: Command) {
        self.clickable(rect, &command.label(self.words), Intent::Command(command));
    }

    /// Sends an intent if a widget was clicked. Returns whether the pointer is on it.
    pub fn on_click(&self, widget: &Response, intent: Intent) -> bool {
        if widget.clicked() {
            self.send(intent);
        }
        if widget.hovered() {
            self.context().set_cursor_icon(CursorIcon::PointingHand);
        }
        widget.hovered()
    }

    /// Names a picture for screen readers, and gives it a tooltip.
    pub fn tooltip_area(&self, rect: Rect, name: &str, text: &[Paragraph]) {
        let image = self.widget(rect, Role::Image, name, Sense::hover());
        if image.is_some_and(|image| image.contains_pointer()) {
            self.tooltip(rect, name, text);
        }
    }

    pub fn button(&self, rect: Rect, button: Button<'_>, command: Command) {
        let hovered = self.clickable(rect, button.label, Intent::Command(command));
        self.raised(rect, hovered, button.is_primary);
        let key_width =
            if button.key.is_empty() { 0.0 } else { self.key_cap_width(button.key) + 7.0 };
        let spare = rect.width() - self.width_of(button.label, fonts::BODY) - key_width - 22.0;
        let mut inside = rect.shrink2(vec2(10.0 + spare.max(0.0) / 2.0, 0.0));
        self.inert().key_cap(inside.cut_left(key_width), button.key);
        let tone = if hovered || button.is_primary { Tone::Strong } else { Tone::Plain };
        self.inert().text_left(inside, button.label, fonts::BODY, tone);
    }

    /// A square button with a symbol in place of its name. Returns whether it was clicked.
    pub fn symbol_button(&self, room: Rect, symbol: &str, name: &str) -> bool {
        let rect = square(room.center(), room.size().min_elem());
        let button = self.widget(rect, Role::Button, name, Sense::CLICK);
        self.raised(rect, button.as_ref().is_some_and(Response::hovered), false);
        self.inert().text_centred(rect, symbol, fonts::LARGE, Tone::Accent);
        button.is_some_and(|button| button.clicked())
    }

    /// The surface of something that can be clicked.
    pub fn raised(&self, rect: Rect, hovered: bool, is_primary: bool) {
        let accent = self.tone(Tone::Accent);
        let emphasis = f32::from(hovered) + f32::from(is_primary);
        let fill = tinted(self.palette.raised, accent, emphasis * 0.12);
        self.rounded_box(rect, fill, tinted(self.palette.edge, accent, emphasis * 0.55));
        let sheen = rect.shrink(2.0).split_top_bottom_at_fraction(0.6).0;
        self.vertical_gradient(sheen, Color32::from_white_alpha(9), Color32::TRANSPARENT);
    }

    /// The band behind whatever a cursor is on.
    pub fn highlight(&self, mut row: Rect) {
        let gold = self.tone(Tone::Accent);
        self.horizontal_gradient(row, gold.gamma_multiply(0.24), gold.gamma_multiply(0.02));
        let top_edge = row.with_max_y(row.top() + 1.0);
        self.horizontal_gradient(top_edge, gold.gamma_multiply(0.5), Color32::TRANSPARENT);
        self.painter.rect_filled(row.cut_left(3.0), 0, gold);
    }

    pub fn key_cap_width(&self, key: &str) -> f32 {
        self.width_of(key, KEY_FONT).max(9.0) + 10.0
    }

    /// The name of a key on a small plate, at the left of a rectangle.
    pub fn key_cap(&self, room: Rect, key: &str) {
        if !key.is_empty() {
            let size = vec2(self.key_cap_width(key).min(room.width()), 19.0);
            let cap = Align2::LEFT_CENTER.align_size_within_rect(size, room);
            self.rounded_box(cap, self.palette.sunken, self.palette.edge.gamma_multiply(0.7));
            self.text_centred(cap, key, KEY_FONT, Tone::Accent);
        }
    }
}
