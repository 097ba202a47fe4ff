//! The monster, its health with the forecast on it, and what it will do.

use eframe::egui::{Color32, Rect, Role, Sense, Vec2, vec2};
use undercroft_ui::Tone;
use undercroft_ui::army::{Cue, MonsterCard};

use super::cues;
use crate::art::fonts;
use crate::canvas::{Canvas, Gauge, Icon, RectCut, square};

/// Returns where its picture stands.
pub(super) fn draw(
    canvas: &Canvas<'_>,
    mut area: Rect,
    monster: &MonsterCard<'_>,
    cues: &[Cue],
) -> Rect {
    let mut title = area.cut_top(34.0);
    let order = format!("{}/{}", monster.number, monster.count);
    canvas.text_right(&mut title, &order, fonts::display(16.0), Tone::Plain);
    canvas.text_left(title, monster.name, fonts::display(26.0), Tone::Strong);
    let health = if monster.health_after == monster.health {
        format!("{} / {}", monster.health, monster.full_health)
    } else {
        format!("{} → {}", monster.health, monster.health_after)
    };
    let gauge = Gauge::new(monster.health, monster.full_health, Tone::Bad);
    canvas.gauge(area.cut_top(24.0), gauge.with_forecast(monster.health_after), &health);

    let blow = if monster.is_super_strike {
        ("explosion-rays", Tone::Bad)
    } else {
        ("claw-slashes", Tone::Warning)
    };
    let threats = [
        (if monster.health > 0 { monster.next_blow.as_ref() } else { None }, blow),
        (monster.countdown.as_ref(), ("sands-of-time", Tone::Warning)),
        (monster.poison.as_ref(), ("poison-bottle", Tone::Green)),
    ];
    // The picture keeps its size whichever of the lines are there.
    let side = (area.height() - 66.0).min(area.width()).max(16.0).round();
    let body = square(area.center() + vec2(0.0, 26.0), side);
    canvas.glow(body.center_bottom(), vec2(side * 0.7, side * 0.14), Color32::BLACK);
    let opacity = if monster.health > 0 { cues::monster_opacity(canvas, cues) } else { 0.0 };
    let lunged = body.translate(vec2(-70.0, 14.0) * cues::lunge(canvas, cues));
    let figure = canvas.faded(opacity).mirrored();
    figure.glow(lunged.center(), Vec2::splat(side * 0.8), Color32::from_black_alpha(150));
    figure.outlined_icon(lunged, Icon::picture(monster.picture, monster.tone));
    canvas.widget(body, Role::Image, monster.name, Sense::hover());

    // These stand above the picture, since a long log grows over the foot of the field.
    area.cut_top(4.0);
    for (text, (picture, tone)) in threats {
        let Some(text) = text else { continue };
        let row = area.cut_top(28.0);
        let width = (canvas.width_of(text, fonts::BODY) + 48.0).min(row.width());
        let label = Rect::from_center_size(row.center(), vec2(width, 25.0));
        let fill = canvas.palette.background.gamma_multiply(0.85);
        canvas.rounded_box(label, fill, canvas.tone(tone).gamma_multiply(0.5));
        let mut inside = label.shrink2(vec2(10.0, 0.0));
        canvas.icon_label(&mut inside, Icon::picture(picture, tone), text, fonts::BODY);
    }
    body
}
