//! One line of editable text. The app owns the text, and egui the caret and the selection.

use eframe::egui::text_edit::TextEditState;
use eframe::egui::{Align2, Frame, Id, Margin, Rect, RichText, TextEdit};
use undercroft_ui::{Intent, Tone};

use super::Canvas;
use crate::art::fonts;

#[derive(Clone, Copy)]
pub(crate) struct TextField<'a> {
    /// Its name for screen readers, which also tells it from other fields.
    pub label: &'a str,
    pub text: &'a str,
    /// Shown while there is no text.
    pub placeholder: &'a str,
    pub max_length: usize,
    pub has_focus: bool,
}

impl Canvas<'_> {
    /// Sends any edit as [`Intent::SetText`]. Returns whether the player asked for the focus.
    pub fn text_field(&self, rect: Rect, field: TextField<'_>) -> bool {
        let (context, id) = (self.context(), Id::unique(("text field", field.label)));
        let has_focus = field.has_focus && self.is_interactive;
        if !has_focus {
            context.memory_mut(|memory| memory.surrender_focus(id));
        } else if !context.memory(|memory| memory.has_focus(id)) {
            // The caret and the undo history may belong to an earlier text.
            TextEditState::default().store(context, id);
            context.memory_mut(|memory| memory.request_focus(id));
        }

        let border = if has_focus { self.tone(Tone::Accent) } else { self.palette.edge };
        self.rounded_box(rect, self.palette.sunken, border);
        let (mut text, font) = (field.text.to_owned(), fonts::text(18.0));
        let edit = TextEdit::singleline(&mut text)
            .id(id)
            .interactive(self.is_interactive)
            .char_limit(field.max_length)
            .return_key(None)
            .align(Align2::LEFT_CENTER)
            .hint_text(RichText::new(field.placeholder).font(font.clone()))
            .font(font)
            .text_color(self.tone(Tone::Strong))
            .frame(Frame::NONE.inner_margin(Margin::symmetric(10, 0)))
            .desired_width(rect.width())
            .min_size(rect.size());
        let response = self.egui_ui(id.with("ui"), rect).add(edit);
        context.accesskit_node_builder(id, |node| node.set_label(field.label));
        if text != field.text {
            self.send(Intent::SetText(text));
        }
        response.clicked() || (response.has_focus() && !has_focus)
    }
}
