//! The last round, played back: the troops strike, the healers work, and the monster answers.

use eframe::egui::{Rect, Shape, Vec2, vec2};
use undercroft_ui::Tone;
use undercroft_ui::army::{Cue, UnitKind};

use crate::art::hash_noise;
use crate::board::effects;
use crate::canvas::{Canvas, Icon, square};
use crate::motion::Motion;

/// When each part of a round begins, in seconds.
const IMPACT: f32 = 0.12;
const AFTERMATH: f32 = 0.35;
const COUNTERATTACK: f32 = 0.5;

pub(super) struct Playback<'a> {
    pub motion: &'a Motion,
    pub cues: &'a [Cue],
}

impl Playback<'_> {
    fn pulse_if(&self, start: f32, happened: impl Fn(&Cue) -> bool) -> f32 {
        if self.cues.iter().any(happened) { self.motion.after(start).pulse(0.26) } else { 0.0 }
    }

    /// How far the troops have charged, from 0 to 1.
    pub fn charge(&self) -> f32 {
        self.pulse_if(0.0, |cue| matches!(cue, Cue::Strike { .. }))
    }

    /// How far the monster has lunged or, below 0, recoiled.
    pub fn lunge(&self) -> f32 {
        let recoil =
            self.pulse_if(IMPACT, |cue| matches!(cue, Cue::Strike { .. } | Cue::Lightning { .. }));
        self.pulse_if(COUNTERATTACK - IMPACT, |cue| matches!(cue, Cue::Blow { .. })) - recoil * 0.3
    }

    /// A new monster fades in as the last falls.
    pub fn monster_opacity(&self) -> f32 {
        let is_new = self.cues.iter().any(|cue| matches!(cue, Cue::Slain { .. }));
        if is_new { self.motion.after(AFTERMATH).progress(0.4) } else { 1.0 }
    }

    /// The dead of a platoon topple from its picture on a banner.
    pub fn casualties(
        &self,
        canvas: &Canvas<'_>,
        rect: Rect,
        platoon: (&str, UnitKind),
        icon: Icon<'_>,
    ) {
        for cue in self.cues {
            if let Cue::Fell { squad, kind, count } = cue
                && (squad.as_str(), *kind) == platoon
            {
                let motion = self.motion.after(COUNTERATTACK);
                effects::vanish(canvas, &motion, rect, Icon { tone: Tone::Bad, ..icon }, 1.2);
                effects::rising_text(canvas, &motion, rect, &effects::loss(*count), Tone::Bad);
            }
        }
    }

    pub fn effects(&self, canvas: &Canvas<'_>, troops: Rect, monster: Rect) {
        let number = |start, at: Rect, amount: u64, tone| {
            effects::rising_text(
                canvas,
                &self.motion.after(start),
                at,
                &effects::loss(amount),
                tone,
            );
        };
        for (index, cue) in self.cues.iter().take(24).enumerate() {
            match *cue {
                Cue::Strike { damage } => {
                    for arrow in 0..5 {
                        let spread = vec2(hash_noise(arrow, 1), hash_noise(arrow, 2)) * 0.5
                            + Vec2::splat(0.25);
                        let flight = [troops.lerp_inside(spread), monster.lerp_inside(spread)];
                        effects::shot(
                            canvas,
                            &self.motion.after(arrow as f32 * 0.02),
                            flight,
                            Tone::Accent,
                        );
                    }
                    effects::slash(
                        canvas,
                        &self.motion.after(IMPACT),
                        monster.shrink(monster.width() * 0.15),
                    );
                    number(IMPACT, monster, damage, Tone::Strong);
                }
                Cue::Poison { damage } => {
                    number(AFTERMATH, monster.translate(vec2(50.0, 60.0)), damage, Tone::Green)
                }
                Cue::Lightning { damage } => {
                    self.bolt(canvas, monster);
                    number(IMPACT, monster, damage, Tone::Cyan);
                }
                Cue::Slain { ref picture } => {
                    effects::vanish(
                        &canvas.mirrored(),
                        &self.motion.after(IMPACT),
                        monster,
                        Icon::picture(picture, Tone::Grey),
                        0.3,
                    );
                    effects::burst(canvas, &self.motion.after(IMPACT), monster, Tone::Accent);
                }
                Cue::Healed { amount } if amount > 0 => {
                    effects::rising_text(
                        canvas,
                        &self.motion.after(IMPACT),
                        troops.translate(vec2(-troops.width() * 0.7, 0.0)),
                        &format!("+{amount}"),
                        Tone::Good,
                    );
                }
                Cue::Blow { damage, is_super } => {
                    let reach = if is_super { troops.expand(60.0) } else { troops };
                    effects::burst(canvas, &self.motion.after(COUNTERATTACK), reach, Tone::Bad);
                    number(COUNTERATTACK, troops, damage, Tone::Bad);
                }
                Cue::Fell { .. } => {
                    let spot =
                        square(troops.lerp_inside(vec2(hash_noise(index as i32, 5), 0.5)), 34.0);
                    if self.motion.after(COUNTERATTACK).during(0.5).is_some() {
                        effects::vanish(
                            canvas,
                            &self.motion.after(COUNTERATTACK),
                            spot,
                            Icon::picture("death-skull", Tone::Strong),
                            -2.0,
                        );
                    }
                }
                Cue::Recruited { .. } => effects::burst(canvas, self.motion, troops, Tone::Accent),
                Cue::Healed { .. } => {}
            }
        }
    }

    fn bolt(&self, canvas: &Canvas<'_>, target: Rect) {
        let Some(progress) = self.motion.during(0.3) else { return };
        let sky = target.center_top() - vec2(0.0, target.height() * 0.6);
        let bend = |step: i32| {
            sky.lerp(target.center(), step as f32 / 8.0)
                + vec2((hash_noise(step, 9) - 0.5) * 60.0, 0.0)
        };
        for (width, tone) in [(9.0, Tone::Blue), (3.0, Tone::Strong)] {
            let colour = canvas.tone(tone).gamma_multiply(1.0 - progress);
            canvas.painter.add(Shape::line((0..=8).map(bend).collect(), (width, colour)));
        }
    }
}
