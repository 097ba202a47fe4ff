//! The last round, played back: the troops strike, the healers work, and the monster answers.

use eframe::egui::{Rect, Shape, Vec2, vec2};
use undercroft_ui::Tone;
use undercroft_ui::army::{Cue, Platoon};

use crate::art::hash_noise;
use crate::canvas::{Canvas, Icon, loss, square};

/// When each part of a round begins, in seconds.
const IMPACT: f32 = 0.12;
const AFTERMATH: f32 = 0.35;
const COUNTERATTACK: f32 = 0.5;

fn pulse_if(canvas: &Canvas<'_>, cues: &[Cue], happened: fn(&Cue) -> bool) -> f32 {
    if cues.iter().any(happened) { canvas.pulse(0.26) } else { 0.0 }
}

/// How far the troops have charged, from 0 to 1.
pub(super) fn charge(canvas: &Canvas<'_>, cues: &[Cue]) -> f32 {
    pulse_if(canvas, cues, |cue| matches!(cue, Cue::Strike { .. }))
}

/// How far the monster has lunged or, below 0, recoiled.
pub(super) fn lunge(canvas: &Canvas<'_>, cues: &[Cue]) -> f32 {
    let is_hit = |cue: &Cue| matches!(cue, Cue::Strike { .. } | Cue::Lightning { .. });
    let is_blow = |cue: &Cue| matches!(cue, Cue::Blow { .. });
    let recoil = pulse_if(&canvas.after(IMPACT), cues, is_hit);
    pulse_if(&canvas.after(COUNTERATTACK - IMPACT), cues, is_blow) - recoil * 0.3
}

/// A new monster fades in as the last falls.
pub(super) fn monster_opacity(canvas: &Canvas<'_>, cues: &[Cue]) -> f32 {
    let is_new = cues.iter().any(|cue| matches!(cue, Cue::Slain { .. }));
    if is_new { canvas.after(AFTERMATH).progress(0.4) } else { 1.0 }
}

/// The dead of a platoon topple from its picture on a banner.
pub(super) fn casualties(
    canvas: &Canvas<'_>,
    cues: &[Cue],
    rect: Rect,
    squad: &str,
    platoon: &Platoon<'_>,
) {
    for cue in cues {
        if let Cue::Fell { squad: name, kind, count } = cue
            && (name.as_str(), *kind) == (squad, platoon.kind)
        {
            let canvas = canvas.after(COUNTERATTACK);
            canvas.vanish(rect, Icon::picture(platoon.picture, Tone::Bad), 1.2);
            canvas.rising_text(rect, &loss(*count), Tone::Bad);
        }
    }
}

pub(super) fn effects(canvas: &Canvas<'_>, cues: &[Cue], troops: Rect, monster: Rect) {
    let (impact, counterattack) = (canvas.after(IMPACT), canvas.after(COUNTERATTACK));
    for (index, cue) in (0..24).zip(cues) {
        match *cue {
            Cue::Strike { damage } => {
                for arrow in 0..5 {
                    let spread = vec2(hash_noise(arrow, 1), hash_noise(arrow, 2));
                    let flight = [troops, monster]
                        .map(|end| end.lerp_inside(spread * 0.5 + Vec2::splat(0.25)));
                    canvas.after(arrow as f32 * 0.02).shot(flight, Tone::Accent);
                }
                impact.slash(monster.shrink(monster.width() * 0.15));
                impact.rising_text(monster, &loss(damage), Tone::Strong);
            }
            Cue::Poison { damage } => {
                let flank = monster.translate(vec2(50.0, 60.0));
                canvas.after(AFTERMATH).rising_text(flank, &loss(damage), Tone::Green);
            }
            Cue::Lightning { damage } => {
                bolt(canvas, monster);
                impact.rising_text(monster, &loss(damage), Tone::Cyan);
            }
            Cue::Slain { ref picture } => {
                impact.mirrored().vanish(monster, Icon::picture(picture, Tone::Grey), 0.3);
                impact.burst(monster, Tone::Accent);
            }
            Cue::Healed { amount: 0 } => {}
            Cue::Healed { amount } => {
                let rear = troops.translate(vec2(-troops.width() * 0.7, 0.0));
                impact.rising_text(rear, &format!("+{amount}"), Tone::Good);
            }
            Cue::Blow { damage, is_super } => {
                counterattack.burst(if is_super { troops.expand(60.0) } else { troops }, Tone::Bad);
                counterattack.rising_text(troops, &loss(damage), Tone::Bad);
            }
            Cue::Fell { .. } => {
                let spot = square(troops.lerp_inside(vec2(hash_noise(index, 5), 0.5)), 34.0);
                if counterattack.during(0.5).is_some() {
                    counterattack.vanish(spot, Icon::picture("death-skull", Tone::Strong), -2.0);
                }
            }
            Cue::Recruited { .. } => canvas.burst(troops, Tone::Accent),
        }
    }
}

fn bolt(canvas: &Canvas<'_>, target: Rect) {
    let Some(progress) = canvas.during(0.3) else { return };
    let sky = target.center_top() - vec2(0.0, target.height() * 0.6);
    let bend = |step: i32| {
        sky.lerp(target.center(), step as f32 / 8.0) + vec2((hash_noise(step, 9) - 0.5) * 60.0, 0.0)
    };
    for (width, tone) in [(9.0, Tone::Blue), (3.0, Tone::Strong)] {
        let colour = canvas.tone(tone).gamma_multiply(1.0 - progress);
        canvas.painter.add(Shape::line((0..=8).map(bend).collect(), (width, colour)));
    }
}
