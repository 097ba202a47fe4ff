//! The campaign's strip, which stands above whichever game is being played.

use eframe::egui::{Color32, Rect, vec2};
use undercroft_ui::campaign::{COUNCIL, Strip};
use undercroft_ui::{Fact, Tone};

use crate::art::fonts;
use crate::canvas::{Canvas, Icon, RectCut};

pub(super) const HEIGHT: f32 = 36.0;

pub(super) fn draw(canvas: &Canvas<'_>, area: Rect, strip: &Strip) {
    canvas.panel(area);
    let wash = canvas.tone(strip.monster.tone).gamma_multiply(0.22);
    canvas.horizontal_gradient(area.with_max_x(area.center().x), wash, Color32::TRANSPARENT);
    canvas.command_area(area, COUNCIL);

    let width = |fact: &Fact| canvas.width_of(&fact.text, fonts::BODY) + 42.0;
    let show = |row: &mut Rect, fact: &Fact| {
        let icon = Icon::picture(&fact.picture, fact.tone);
        let room = canvas.icon_label(row, icon, &fact.text, fonts::BODY);
        canvas.tooltip_area(room, &fact.text, &fact.detail);
    };
    let mut row = area.shrink2(vec2(14.0, 0.0));
    show(&mut row.cut_right(width(&strip.verdict) - 14.0), &strip.verdict);
    let act = canvas.text_left(row, &strip.act, fonts::HEADING, Tone::Accent);
    canvas.tooltip_area(act, &strip.title, &[]);
    row.cut_left(act.width() + 14.0);

    // The act's title is the first thing to be left out.
    let facts = || std::iter::once(&strip.monster).chain(&strip.facts);
    let title_width = canvas.width_of(&strip.title, fonts::HEADING) + 26.0;
    if facts().map(width).sum::<f32>() + title_width < row.width() {
        canvas.text_left(row.cut_left(title_width), &strip.title, fonts::HEADING, Tone::Strong);
    }
    for fact in facts() {
        if width(fact) > row.width() {
            break;
        }
        show(&mut row, fact);
    }
}
