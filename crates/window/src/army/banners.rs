//! The tree of troops as banners within banners. A click marks one, and a drag merges two.

use eframe::egui::{Color32, Id, Rect, Role, Sense, StrokeKind, pos2, vec2};
use undercroft_ui::army::{Cue, Gesture, Platoon, Row, Scene};
use undercroft_ui::{Intent, Paragraph, Tone, say};

use super::layout::{Banner, PLATOONS, RIBBON, lay_out};
use super::{cues, drag};
use crate::art::{fonts, shade, tinted};
use crate::canvas::{Canvas, Follow, Gauge, Icon, RectCut, square};

/// The colour of an army's banner, by its depth.
const BANNER_TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Purple, Tone::Cyan];

pub(super) fn draw(canvas: &Canvas<'_>, view: Rect, scene: &Scene<'_>) {
    if scene.rows.is_empty() {
        return no_troops_notice(&canvas.dark(), view, &scene.no_troops);
    }
    let mut banners = lay_out(&scene.rows, view.width());
    let height = banners.iter().map(|banner| banner.whole.bottom()).fold(0.0, f32::max);
    let cursor = banners.iter().find(|banner| banner.row.has_cursor);
    let dragged = drag::dragged(canvas, &scene.rows);
    let follow = match (dragged, cursor) {
        (Some(_), _) => Follow::Pointer,
        (None, Some(cursor)) => Follow::Range(cursor.strip.y_range()),
        (None, None) => Follow::Nothing,
    };
    let (scrolled, content) = canvas.scroll_area(Id::unique("troops"), view, height, follow);
    let clipped = &scrolled.clipped(view.expand(2.0));
    for placed in &mut banners {
        placed.strip = placed.strip.translate(content.min.to_vec2());
        placed.whole = placed.whole.translate(content.min.to_vec2());
        if placed.whole.intersects(view) {
            banner(clipped, placed, scene.cues);
        }
    }
    if let Some(dragged) = dragged {
        drag::draw_and_drop(canvas, view, &banners, dragged);
    }
}

/// Makes a row's strip a widget to click or drag. Returns whether the pointer is on it.
fn handle_pointer(canvas: &Canvas<'_>, strip: Rect, row: &Row<'_>) -> bool {
    let widget = canvas.widget(strip, Role::TreeItem, row.name, Sense::CLICK | Sense::DRAG);
    let Some(widget) = widget else { return false };
    canvas.context().accesskit_node_builder(widget.id, |node| node.set_selected(row.selected));
    drag::start_on(&widget, row);
    canvas.on_click(&widget, Intent::Army(Gesture::Select(row.name.to_owned())))
}

fn banner(canvas: &Canvas<'_>, &Banner { row, mut strip, whole, .. }: &Banner<'_>, cues: &[Cue]) {
    let hovered = handle_pointer(canvas, strip, row);
    let (palette, gold, own) = (canvas.palette, canvas.tone(Tone::Accent), strip);
    if row.is_army {
        let cloth = shade(palette.dark().tone(BANNER_TONES[row.depth % BANNER_TONES.len()]), 0.56);
        canvas.rounded_box(whole, tinted(palette.panel, cloth, 0.25).gamma_multiply(0.9), cloth);
        canvas.painter.rect_filled(whole.with_max_x(whole.left() + 4.0), 2, cloth);
        ribbon(canvas, strip.cut_top(RIBBON), row, shade(cloth, if hovered { 1.2 } else { 1.0 }));
    } else {
        canvas.raised(strip, hovered, row.selected);
        let mut label = strip.cut_left((strip.width() * 0.24).floor()).shrink2(vec2(0.0, 4.0));
        label.cut_left(11.0);
        canvas.inert().text_left(
            label.cut_top(22.0),
            &marked_name(row),
            fonts::LABEL,
            Tone::Strong,
        );
        let swords = Icon::picture("crossed-swords", Tone::Faint);
        canvas.icon_label(&mut label, swords, &row.damage.to_string(), fonts::SMALL);
    }
    let rooms = strip.shrink(5.0).columns(row.platoons.len().max(3), 6.0);
    for (room, platoon) in rooms.zip(&row.platoons) {
        cues::casualties(canvas, cues, draw_platoon(canvas, room, platoon), row.name, platoon);
    }
    if row.selected {
        canvas.painter.rect_stroke(whole, 5, (2.0, gold), StrokeKind::Inside);
    }
    if row.has_cursor {
        let tip = own.left_top() + vec2(8.0, own.height().min(PLATOONS) / 2.0);
        canvas.polygon([tip, tip + vec2(-9.0, 7.0), tip + vec2(-9.0, -7.0)], gold);
    }
}

fn marked_name(row: &Row<'_>) -> String {
    if row.selected { format!("✓ {}", row.name) } else { row.name.to_owned() }
}

/// An army's name on a swallow-tailed strip of cloth.
fn ribbon(canvas: &Canvas<'_>, mut strip: Rect, row: &Row<'_>, cloth: Color32) {
    let mut total = strip.cut_right(86.0);
    total.cut_left(6.0);
    let swords = Icon::picture("crossed-swords", Tone::Accent);
    canvas.icon_label(&mut total, swords, &row.damage.to_string(), fonts::LABEL);
    let tail = strip.cut_right(14.0);
    canvas.horizontal_gradient(strip, shade(cloth, 0.75), cloth);
    for y in [tail.top(), tail.bottom()] {
        let (root, tip) = (tail.left() - 1.0, tail.right());
        canvas.polygon([pos2(root, y), pos2(tip, y), pos2(root, tail.center().y)], cloth);
    }

    strip.cut_left(11.0);
    let (symbol, name) = if row.folded { ("+", "window-unfold") } else { ("−", "window-fold") };
    if canvas.symbol_button(
        strip.cut_left(20.0),
        symbol,
        &say!(canvas.words, name, army = row.name),
    ) {
        canvas.send(Intent::Army(Gesture::Fold(row.name.to_owned())));
    }
    strip.cut_left(8.0);
    let dark = canvas.dark();
    let written =
        dark.inert().text_left(strip, &marked_name(row), fonts::display(16.0), Tone::Strong);
    strip.cut_left(written.width() + 10.0);
    dark.text_left(strip, &row.summary, fonts::SMALL, Tone::Plain);
}

/// A platoon's picture, count and health, with the forecast on both. Returns the picture's rect.
fn draw_platoon(canvas: &Canvas<'_>, mut room: Rect, platoon: &Platoon<'_>) -> Rect {
    let &Platoon { count, count_after, health, health_after, full_health, .. } = platoon;
    let figures = say!(
        canvas.words,
        "window-platoon",
        health = health,
        full = full_health,
        after = health_after,
        survivors = count_after
    );
    canvas.tooltip_area(room, &format!("{} ×{count}", platoon.name), &[figures.into()]);
    let rect = square(room.cut_left(34.0).center(), 34.0);
    canvas.icon(rect, Icon::picture(platoon.picture, platoon.tone));
    room.cut_left(3.0);
    let (text, tone) = if count_after < count {
        (format!("{count}→{count_after}"), Tone::Bad)
    } else {
        (format!("×{count}"), Tone::Strong)
    };
    canvas.inert().text_left(room.cut_top(24.0), &text, fonts::HEADING, tone);
    let gauge = Gauge::new(health, full_health, Tone::Good).with_forecast(health_after);
    canvas.gauge(room.cut_top(9.0), gauge, "");
    rect
}

fn no_troops_notice(canvas: &Canvas<'_>, view: Rect, text: &str) {
    if !text.is_empty() {
        let flag = square(view.center() - vec2(0.0, 50.0), 110.0);
        canvas.outlined_icon(flag, Icon::picture("flying-flag", Tone::Accent));
        let notice = [Paragraph::new(text, Tone::Strong)];
        let block = canvas.text_block(&notice, view.width() - 60.0, fonts::text(19.0));
        block.draw(canvas, flag.center_bottom() + vec2(-block.size.x / 2.0, 14.0));
    }
}
