//! The monster, its health with the forecast on it, and what it will do.

use eframe::egui::{Color32, Rect, Role, Sense, Vec2, vec2};
use undercroft_ui::Tone;
use undercroft_ui::army::MonsterCard;

use super::cues::Playback;
use crate::art::fonts;
use crate::canvas::{Canvas, Cut, Emblem, Gauge, square};

/// Returns where its picture stands.
pub(super) fn draw(
    canvas: &Canvas<'_>,
    mut area: Rect,
    monster: &MonsterCard<'_>,
    playback: &Playback<'_>,
) -> Rect {
    let mut title = area.cut_top(34.0);
    let order = format!("{}/{}", monster.number, monster.count);
    canvas.right(&mut title, &order, fonts::display(fonts::BODY), Tone::Plain);
    canvas.left(title, monster.name, fonts::display(26.0), Tone::Strong);
    let health = if monster.health_after == monster.health {
        format!("{} / {}", monster.health, monster.full_health)
    } else {
        format!("{} → {}", monster.health, monster.health_after)
    };
    let gauge = Gauge::new(monster.health, monster.full_health, Tone::Bad);
    canvas.gauge(
        area.cut_top(24.0),
        gauge.heading_for(monster.health_after, monster.full_health),
        &health,
    );

    let blow = if monster.is_super_strike {
        ("explosion-rays", Tone::Bad)
    } else {
        ("claw-slashes", Tone::Warning)
    };
    let threats = [
        (monster.next_blow.as_ref().filter(|_| monster.health > 0), blow),
        (monster.countdown.as_ref(), ("sands-of-time", Tone::Warning)),
        (monster.poison.as_ref(), ("poison-bottle", Tone::Green)),
    ];
    // The picture keeps its size whichever of the lines are there.
    let side = (area.height() - 66.0).min(area.width()).max(16.0).round();
    let body = square(area.center() + vec2(0.0, 26.0), side);
    canvas.glow(body.center_bottom(), vec2(side * 0.7, side * 0.14), Color32::BLACK);
    let presence = if monster.health > 0 { playback.presence() } else { 0.0 };
    let pounced = body.translate(vec2(-70.0, 14.0) * playback.pounce());
    canvas.faded(presence).glow(
        pounced.center(),
        Vec2::splat(side * 0.8),
        Color32::from_black_alpha(150),
    );
    canvas
        .faded(presence)
        .mirrored()
        .figure(pounced, Emblem::picture(monster.picture, monster.tone));
    canvas.widget(body, Role::Image, monster.name, Sense::hover());

    // These stand above the picture, since a long log grows over the foot of the field.
    area.cut_top(4.0);
    for (text, (picture, tone)) in threats {
        let Some(text) = text else { continue };
        let (row, font) = (area.cut_top(28.0), fonts::text(fonts::BODY));
        let width = (canvas.width_of(text, font.clone()) + 48.0).min(row.width());
        let label = Rect::from_center_size(row.center(), vec2(width, 25.0));
        canvas.plate(
            label,
            canvas.palette.void.gamma_multiply(0.85),
            canvas.tone(tone).gamma_multiply(0.5),
        );
        canvas.fact(
            &mut label.shrink2(vec2(10.0, 0.0)),
            Emblem::picture(picture, tone),
            text,
            font,
        );
    }
    body
}
