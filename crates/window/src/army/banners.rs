//! The tree of troops as banners within banners. A click marks one, and a drag merges two.

use eframe::egui::{Color32, Rect, Role, Sense, StrokeKind, vec2};
use undercroft_ui::army::{Gesture, Platoon, Row, Scene};
use undercroft_ui::{Intent, Paragraph, Tone, say};

use super::cues::Playback;
use super::drag;
use super::layout::{Banner, PLATOONS, RIBBON, lay_out};
use crate::art::{fonts, shade, tinted};
use crate::canvas::{Canvas, Follow, Gauge, Icon, RectCut, square};

/// The colour of an army's banner, by its depth.
const BANNER_TONES: [Tone; 4] = [Tone::Red, Tone::Blue, Tone::Purple, Tone::Cyan];

pub(super) fn draw(canvas: &Canvas<'_>, view: Rect, scene: &Scene<'_>, playback: &Playback<'_>) {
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
    let scrolled = canvas.scroll_area("troops", view, height, follow);
    let offset = scrolled.content.min.to_vec2();

    let clipped = &scrolled.canvas.clipped(view.expand(2.0));
    for placed in &mut banners {
        (placed.strip, placed.whole) =
            (placed.strip.translate(offset), placed.whole.translate(offset));
        if !placed.whole.intersects(view) {
            continue;
        }
        let Banner { row, strip, .. } = *placed;
        let widget = clipped.widget(strip, Role::TreeItem, row.name, Sense::CLICK | Sense::DRAG);
        let mut hovered = false;
        if let Some(widget) = widget {
            clipped
                .context()
                .accesskit_node_builder(widget.id, |node| node.set_selected(row.selected));
            drag::start_on(&widget, row);
            hovered =
                clipped.on_click(&widget, || Intent::Army(Gesture::Select(row.name.to_owned())));
        }
        banner(clipped, placed, hovered, playback);
    }
    if let Some(dragged) = dragged {
        drag::draw_and_drop(canvas, view, &banners, &banners[dragged]);
    }
}

fn banner(
    canvas: &Canvas<'_>,
    &Banner { row, mut strip, whole, .. }: &Banner<'_>,
    hovered: bool,
    playback: &Playback<'_>,
) {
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
            fonts::display(15.0),
            Tone::Strong,
        );
        canvas.icon_label(
            &mut label,
            Icon::picture("crossed-swords", Tone::Faint),
            &row.damage.to_string(),
            fonts::text(fonts::SMALL),
        );
    }
    for (room, platoon) in
        strip.shrink(5.0).columns(row.platoons.len().max(3), 6.0).zip(&row.platoons)
    {
        let icon = Icon::picture(platoon.picture, platoon.tone);
        let rect = draw_platoon(canvas, room, platoon, icon);
        playback.casualties(canvas, rect, (row.name, platoon.kind), icon);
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
    canvas.icon_label(
        &mut total,
        Icon::picture("crossed-swords", Tone::Accent),
        &row.damage.to_string(),
        fonts::display(15.0),
    );
    let tail = strip.cut_right(14.0);
    canvas.horizontal_gradient(strip, shade(cloth, 0.75), cloth);
    for (root, point) in
        [(tail.left_top(), tail.right_top()), (tail.left_bottom(), tail.right_bottom())]
    {
        canvas.polygon([root - vec2(1.0, 0.0), point, tail.left_center() - vec2(1.0, 0.0)], cloth);
    }

    strip.cut_left(11.0);
    let (symbol, name) = if row.folded { ("+", "window-unfold") } else { ("−", "window-fold") };
    if canvas.symbol_button(
        square(strip.cut_left(20.0).center(), 20.0),
        symbol,
        &say!(canvas.words, name, army = row.name),
    ) {
        canvas.send(Intent::Army(Gesture::Fold(row.name.to_owned())));
    }
    strip.cut_left(8.0);
    let dark = canvas.dark();
    let written =
        dark.inert().text_left(strip, &marked_name(row), fonts::display(fonts::BODY), Tone::Strong);
    strip.cut_left(written.width() + 10.0);
    dark.text_left(strip, &row.summary, fonts::text(fonts::SMALL), Tone::Plain);
}

/// A platoon's picture, count and health, with the forecast on both. Returns the picture's rect.
fn draw_platoon(
    canvas: &Canvas<'_>,
    mut room: Rect,
    platoon: &Platoon<'_>,
    icon: Icon<'_>,
) -> Rect {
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
    canvas.icon(rect, icon);
    room.cut_left(3.0);
    let (text, tone) = if count_after < count {
        (format!("{count}→{count_after}"), Tone::Bad)
    } else {
        (format!("×{count}"), Tone::Strong)
    };
    canvas.inert().text_left(room.cut_top(24.0), &text, fonts::display(17.0), tone);
    let gauge =
        Gauge::new(health, full_health, Tone::Good).with_forecast(health_after, full_health);
    canvas.gauge(room.cut_top(9.0), gauge, "");
    rect
}

fn no_troops_notice(canvas: &Canvas<'_>, view: Rect, text: &str) {
    if !text.is_empty() {
        let flag = square(view.center() - vec2(0.0, 50.0), 110.0);
        canvas.outlined_icon(flag, Icon::picture("flying-flag", Tone::Accent));
        let block =
            canvas.text_block(&[Paragraph::new(text, Tone::Strong)], view.width() - 60.0, 19.0);
        block.draw(canvas, flag.center_bottom() + vec2(-block.size.x / 2.0, 14.0));
    }
}
