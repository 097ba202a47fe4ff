//! The game's look for egui's own widgets: scroll bars and text fields.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Id, Rect, Stroke, Ui, UiBuilder};
use undercroft_ui::Tone;

use super::Canvas;

impl Canvas<'_> {
    /// A rectangle of the canvas as a `Ui` to add egui's widgets to.
    pub(super) fn egui_ui(&self, id: Id, rect: Rect) -> Ui {
        let builder = UiBuilder::new().layer_id(self.painter.layer_id()).max_rect(rect);
        let mut ui = Ui::new(self.context().clone(), id, builder);
        ui.shrink_clip_rect(self.painter.clip_rect());

        let (style, accent) = (ui.style_mut(), self.tone(Tone::Accent));
        style.spacing.scroll = ScrollStyle {
            floating_width: 5.0,
            bar_width: 8.0,
            handle_min_length: 24.0,
            foreground_color: false,
            dormant_background_opacity: 1.0,
            active_background_opacity: 1.0,
            interact_background_opacity: 1.0,
            dormant_handle_opacity: 0.55,
            active_handle_opacity: 0.55,
            interact_handle_opacity: 0.9,
            ..ScrollStyle::floating()
        };
        // It would spring back from the end of content that has just grown.
        style.spacing.scroll.kinetic.rubber_band = false;
        let visuals = &mut style.visuals;
        let widgets = &mut visuals.widgets;
        for state in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            state.bg_fill = accent;
            state.corner_radius = 3.into();
        }
        visuals.extreme_bg_color = self.palette.sunken;
        visuals.weak_text_color = Some(self.tone(Tone::Faint));
        visuals.selection.bg_fill = accent.gamma_multiply(0.35);
        visuals.selection.stroke.color = self.tone(Tone::Strong);
        visuals.text_cursor.stroke = Stroke::new(2.0, accent);
        // An idle window draws no frames.
        visuals.text_cursor.blink = false;
        ui
    }
}
