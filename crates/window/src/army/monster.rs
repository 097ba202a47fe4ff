//! The monster, its health with the forecast on it, and what it will do.

use eframe::egui::{Color32, Rect, Role, Sense, Vec2, vec2};
use undercroft_ui::Tone;
use undercroft_ui::army::MonsterCard;

use super::cues::Playback;
use crate::art::fonts;
use crate::canvas::{Canvas, Gauge, Icon, RectCut, square};

/// Returns where its picture stands.
pub(super) fn draw(
    canvas: &Canvas<'_>,
    mut area: Rect,
    monster: &MonsterCard<'_>,
    playback: &Playback<'_>,
) -> Rect {
    let mut title = area.cut_top(34.0);
    let order = format!("{}/{}", monster.number, monster.count);
    canvas.text_right(&mut title, &order, fonts::display(fonts::BODY), Tone::Plain);
    canvas.text_left(title, monster.name, fonts::display(26.0), Tone::Strong);
    let health = if monster.health_after == monster.health {
        format!("{} / {}", monster.health, monster.full_health)
    } else {
        format!("{} → {}", monster.health, monster.health_after)
    };
    let gauge = Gauge::new(monster.health, monster.full_health, Tone::Bad);
    canvas.gauge(
        area.cut_top(24.0),
        gauge.with_forecast(monster.health_after, monster.full_health),
        &health,
    );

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
    let monster_opacity = if monster.health > 0 { playback.monster_opacity() } else { 0.0 };
    let lunged = body.translate(vec2(-70.0, 14.0) * playback.lunge());
    canvas.faded(monster_opacity).glow(
        lunged.center(),
        Vec2::splat(side * 0.8),
        Color32::from_black_alpha(150),
    );
    canvas
        .faded(monster_opacity)
        .mirrored()
        .outlined_icon(lunged, Icon::picture(monster.picture, monster.tone));
    canvas.widget(body, Role::Image, monster.name, Sense::hover());

    // These stand above the picture, since a long log grows over the foot of the field.
    area.cut_top(4.0);
    for (text, (picture, tone)) in threats {
        let Some(text) = text else { continue };
        let (row, font) = (area.cut_top(28.0), fonts::text(fonts::BODY));
        let width = (canvas.width_of(text, font.clone()) + 48.0).min(row.width());
        let label = Rect::from_center_size(row.center(), vec2(width, 25.0));
        canvas.rounded_box(
            label,
            canvas.palette.background.gamma_multiply(0.85),
            canvas.tone(tone).gamma_multiply(0.5),
        );
        canvas.icon_label(
            &mut label.shrink2(vec2(10.0, 0.0)),
            Icon::picture(picture, tone),
            text,
            font,
        );
    }
    body
}
