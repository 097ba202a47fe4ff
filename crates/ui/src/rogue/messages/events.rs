//! The sentence for each event.

use undercroft_rogue::{Event, ItemIndex, Picking};

use super::Describer;
use crate::Tone::{Accent, Bad, Faint, Good, Plain, Warning};
use crate::rogue::rating::is_best_drunk_at_once;
use crate::{Paragraph, Tone, say};

impl Describer<'_> {
    pub(super) fn message(&self, event: &Event) -> Option<Paragraph> {
        let (text, tone) = self.sentence(event)?;
        Some(match self.damage_steps(event) {
            Some(sum) => {
                Paragraph::new(text.trim_end_matches('.'), tone).then(format!(" ({sum})."), Faint)
            }
            None => Paragraph::new(text, tone),
        })
    }

    fn drank(&self, potion: ItemIndex, healed: i32) -> String {
        let (words, item) = (self.words, self.item_name(potion));
        let drank = match healed {
            0 => say!(words, "rogue-drank", item = item),
            _ => say!(words, "rogue-drank-healed", item = item, healed = format!("{healed:+}")),
        };
        match self.potion_changes(potion) {
            Some(changes) => {
                format!("{drank} {}", say!(words, "rogue-drank-changes", changes = changes))
            }
            None => drank,
        }
    }

    /// Every event is named here, so that the compiler asks for a new one's sentence.
    #[expect(clippy::too_many_lines, reason = "a table, with one arm for each event")]
    fn sentence(&self, event: &Event) -> Option<(String, Tone)> {
        macro_rules! of {
            ($enemy:expr, $id:expr $(, $name:ident = $value:expr)*) => {
                say!(self.words, $id, enemy = self.enemy_name($enemy.id.index) $(, $name = $value)*)
            };
        }
        let (words, catalogue) = (self.words, self.view.catalogue());
        let named = |id, item: ItemIndex| say!(words, id, item = self.item_name(item));
        Some(match event {
            Event::Waited => (say!(words, "rogue-waited"), Faint),
            Event::DoorOpened { by_hero: true, .. } => (say!(words, "rogue-opened-door"), Plain),
            Event::DoorClosed { .. } => (say!(words, "rogue-closed-door"), Plain),
            Event::Arrived { .. } => (format!("{}.", self.floor_title()), Accent),
            Event::Reached { landmark, .. } => {
                let look = &catalogue[landmark.index].look;
                let (name, description) = (words.name(&look.name), words.name(&look.description));
                (format!("{name}. {description}").trim_end().to_owned(), Accent)
            }
            Event::Took { item, .. } if is_best_drunk_at_once(self.view, item.index) => {
                (named("rogue-took-elixir", item.index), Good)
            }
            Event::Took { item, .. } => (named("rogue-took", item.index), Good),
            Event::Dropped { item, .. } => (named("rogue-dropped", item.index), Plain),
            Event::Drank { potion, healed } => (self.drank(potion.index, *healed), Good),
            Event::Picked { outcome, odds, .. } => match outcome {
                Picking::Opened => (say!(words, "rogue-picked-opened", chance = odds.opens), Good),
                Picking::Held => (say!(words, "rogue-picked-held", chance = odds.holds), Plain),
                Picking::Broke => (say!(words, "rogue-picked-broke", chance = odds.breaks), Bad),
            },
            Event::Noise { reach, .. } => (say!(words, "rogue-noise", steps = *reach), Faint),
            &Event::Trained { ref stat, from, to, price } => {
                let stat = self.stat_name(stat.index);
                (
                    say!(words, "rogue-trained", stat = stat, from = from, to = to, price = price),
                    Good,
                )
            }
            Event::Hit { enemy, blow, .. } => {
                (of!(enemy, "rogue-hit", damage = blow.damage), Plain)
            }
            Event::Missed { enemy, chance, .. } => {
                (of!(enemy, "rogue-missed", chance = *chance), Plain)
            }

            Event::WoreOff { potion } => (named("rogue-wore-off", potion.index), Warning),
            Event::Cured => (say!(words, "rogue-cured"), Good),
            Event::Revealed => (say!(words, "rogue-revealed"), Good),
            Event::Coins { amount, .. } => {
                (say!(words, "rogue-coins-found", coins = *amount), Good)
            }
            Event::LevelGained { level } => {
                (say!(words, "rogue-level-gained", level = *level), Accent)
            }
            Event::Hurt { harm, damage, .. } => {
                (say!(words, "rogue-hurt", harm = <&str>::from(harm), damage = *damage), Bad)
            }
            Event::Regained { amount, .. } => {
                (say!(words, "rogue-regained", amount = *amount), Good)
            }
            Event::Poisoned { damage, turns } => {
                (say!(words, "rogue-poisoned-now", damage = *damage, turns = *turns), Bad)
            }
            Event::Chilled { penalty, turns } => {
                (say!(words, "rogue-chilled-now", penalty = *penalty, turns = *turns), Bad)
            }
            Event::Warmed => (say!(words, "rogue-warmed"), Good),
            Event::DoorOpened { by_hero: false, .. } => (say!(words, "rogue-door-opens"), Warning),
            Event::StairsUnbarred => (say!(words, "rogue-stairs-unbarred"), Accent),
            Event::Died { .. } => (say!(words, "rogue-died"), Bad),
            Event::Won => (say!(words, "rogue-won"), Accent),

            Event::EnemyHit { enemy, style, blow, .. } => (
                of!(enemy, "rogue-enemy-hit", style = <&str>::from(style), damage = blow.damage),
                if blow.damage > 0 { Bad } else { Plain },
            ),
            Event::EnemyMissed { enemy, style, chance, .. } => (
                of!(enemy, "rogue-enemy-missed", style = <&str>::from(style), chance = *chance),
                Plain,
            ),
            Event::EnemyHurt { enemy, harm, damage } => {
                (of!(enemy, "rogue-enemy-hurt", harm = <&str>::from(harm), damage = *damage), Plain)
            }
            Event::Killed { enemy, experience } => {
                (of!(enemy, "rogue-killed", experience = *experience), Good)
            }
            Event::Stunned { enemy, turns } => (of!(enemy, "rogue-stunned", turns = *turns), Good),
            Event::KnockedBack { enemy, .. } => (of!(enemy, "rogue-knocked-back"), Good),
            Event::Noticed { enemy, woke: true } => (of!(enemy, "rogue-woke"), Warning),
            Event::WoundUp { enemy, .. } => (of!(enemy, "rogue-wound-up"), Bad),
            Event::Whiffed { enemy, .. } => (of!(enemy, "rogue-whiffed"), Good),
            Event::Stole { enemy, item } => {
                (of!(enemy, "rogue-stole", item = self.item_name(item.index)), Bad)
            }
            Event::Split { enemy, .. } => (of!(enemy, "rogue-split"), Warning),
            Event::EnemyHealed { enemy, amount } => {
                (of!(enemy, "rogue-enemy-healed", amount = *amount), Warning)
            }
            Event::Summoned { enemy, summoned } => (
                of!(enemy, "rogue-summoned", summoned = self.enemy_name(summoned.id.index)),
                Warning,
            ),
            Event::Enraged { enemy } => (of!(enemy, "rogue-enraged"), Bad),
            Event::Burst { enemy } => (of!(enemy, "rogue-burst"), Warning),

            // The map and the cards show these.
            Event::Stepped { .. }
            | Event::EnemyStepped { .. }
            | Event::Noticed { woke: false, .. } => return None,
            // These are worded together, after the rest of the action.
            Event::Discovered { .. } | Event::Spotted { .. } | Event::Stopped { .. } => {
                return None;
            }
        })
    }
}
