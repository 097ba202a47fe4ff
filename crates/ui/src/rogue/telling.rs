//! Turns events into the log's messages.

use undercroft_rogue::{
    Blow, Discovery, EnemyIndex, Event, Harm, ItemIndex, Multiplier, Picking, Stop, Style, Who,
};

use super::Describer;
use crate::Tone::{Accent, Bad, Faint, Good, Plain, Warning};
use crate::{Prose, Tone, say};

/// The most names that one sentence lists.
const NAMED: usize = 6;

impl Describer<'_> {
    /// Appends the messages for one action. All that came into view on the way is told at once.
    pub fn tell(&self, events: &[Event], messages: &mut Vec<Prose>) {
        let (deeds, stop) = match events {
            [deeds @ .., Event::Stopped { reason, .. }] => (deeds, Some(*reason)),
            _ => (events, None),
        };
        // A door on the way is not worth a line, nor each level of a leap over several.
        let is_told = |(index, event): &(usize, &Event)| match event {
            Event::DoorOpened { by_hero: true, .. } => stop.is_none(),
            Event::LevelGained { .. } => {
                !matches!(deeds.get(index + 1), Some(Event::LevelGained { .. }))
            }
            _ => true,
        };
        let told = deeds.iter().enumerate().filter(is_told);
        messages.extend(told.filter_map(|(_, event)| self.message(event)));
        messages.extend(self.discoveries(deeds));
        if deeds
            .iter()
            .any(|it| matches!(it, Event::Discovered { what: Discovery::StairsDown, .. }))
        {
            messages.extend(self.omen());
        }
        messages.extend(self.sighted(deeds.iter().filter_map(|event| match event {
            Event::Spotted { enemy, first: true, .. } => Some(enemy.id.index),
            _ => None,
        })));
        messages.extend(stop.and_then(|reason| self.stop(reason)));
    }

    /// Names the enemies that have come into sight, if any have.
    pub fn sighted(&self, kinds: impl Iterator<Item = EnemyIndex>) -> Option<Prose> {
        let names = counted(kinds.map(|kind| self.enemy_name(kind).to_owned()))?;
        Some(Prose::new(say!(self.words, "rogue-sighted", names = names), Warning))
    }

    fn discoveries(&self, events: &[Event]) -> Option<Prose> {
        let names = events.iter().filter_map(|event| match event {
            Event::Discovered { what, position } => match what {
                // One that he went on to pick up has had its line.
                Discovery::Item(item) => {
                    self.view.item(*position).map(|_| self.item_name(item.index).to_owned())
                }
                Discovery::Chest => Some(say!(self.words, "rogue-a-chest")),
                Discovery::Landmark(it) => {
                    Some(self.words.name(&self.view.catalogue()[it.index].look.name).to_owned())
                }
                Discovery::StairsDown => Some(say!(self.words, "rogue-tile-stairs-down")),
                Discovery::StairsUp => None,
            },
            _ => None,
        });
        Some(say!(self.words, "rogue-discovered", names = counted(names)?).into())
    }

    fn stop(&self, reason: Stop) -> Option<Prose> {
        let name = match reason {
            // The blow's own line says so.
            Stop::Struck => return None,
            Stop::Hurt => "hurt",
            Stop::EnemyAppeared => "enemy-appeared",
            Stop::Threatened => "threatened",
            Stop::Discovered => "discovered",
            Stop::Arrived => "arrived",
            Stop::Explored => "explored",
            Stop::Blocked => "blocked",
            Stop::LostSight => "lost-sight",
            Stop::FarEnough => "far-enough",
        };
        Some(Prose::new(self.words.label("rogue-stop", name), Faint))
    }

    fn message(&self, event: &Event) -> Option<Prose> {
        let (text, tone) = self
            .own_deed(event)
            .or_else(|| self.fortune(event))
            .or_else(|| self.enemy_deed(event))?;
        let arithmetic = match event {
            Event::Hit { enemy, weapon, blow, ambush, .. } => {
                self.arithmetic(blow, self.own_multipliers(weapon.index, enemy, *ambush))
            }
            Event::EnemyHit { blow, .. } => {
                let heavy =
                    (blow.multiplier != Multiplier::ONE).then(|| format!("×{}", blow.multiplier));
                self.arithmetic(blow, heavy.into_iter().collect())
            }
            _ => return Some(Prose::new(text, tone)),
        };
        Some(Prose::new(text.trim_end_matches('.'), tone).then(arithmetic, Faint).then(".", tone))
    }

    /// How a blow came to its damage, such as " (roll 4 + 3, Holy mace ×2 against undead, defence 1)".
    fn arithmetic(&self, blow: &Blow, multipliers: Vec<String>) -> String {
        let bonus = if blow.bonus == 0 { String::new() } else { format!("{:+}", blow.bonus) };
        let mut steps =
            vec![say!(self.words, "rogue-blow-roll", roll = format!("{}{bonus}", blow.roll))];
        steps.extend(multipliers);
        if blow.defence != 0 {
            steps.push(say!(
                self.words,
                "rogue-blow-defence",
                defence = format!("{:+}", -blow.defence)
            ));
        }
        if steps.len() == 1 && bonus.is_empty() {
            String::new()
        } else {
            format!(" ({})", steps.join(", "))
        }
    }

    fn own_multipliers(&self, weapon: ItemIndex, enemy: &Who, ambush: bool) -> Vec<String> {
        let catalogue = self.view.catalogue();
        let traits = &catalogue[enemy.id.index].traits;
        let matches = catalogue[weapon].weapon().into_iter().flat_map(|it| it.matches(traits));
        let mut multipliers: Vec<_> = matches.map(|(id, by)| self.against(id, *by)).collect();
        if let Some(first) = multipliers.first_mut() {
            *first = say!(
                self.words,
                "rogue-blow-enchanted",
                weapon = self.item_name(weapon),
                against = &*first
            );
        }
        let surprise = Multiplier::percent(100 + u32::from(self.view.hero().powers().ambush));
        multipliers.extend(
            ambush
                .then(|| say!(self.words, "rogue-blow-ambush", multiplier = surprise.to_string())),
        );
        multipliers
    }

    fn own_deed(&self, event: &Event) -> Option<(String, Tone)> {
        let (words, catalogue) = (self.words, self.view.catalogue());
        let named = |id, item: ItemIndex| say!(words, id, item = self.item_name(item));
        Some(match event {
            Event::Waited => (say!(words, "rogue-waited"), Faint),
            Event::DoorOpened { by_hero: true, .. } => (say!(words, "rogue-opened-door"), Plain),
            Event::DoorClosed { .. } => (say!(words, "rogue-closed-door"), Plain),
            Event::Arrived { .. } => (format!("{}.", self.floor_title()), Accent),
            Event::Reached { landmark, .. } => {
                let look = &catalogue[landmark.index].look;
                (
                    format!("{}. {}", words.name(&look.name), words.name(&look.description))
                        .trim_end()
                        .to_owned(),
                    Accent,
                )
            }
            Event::Took { item, .. } => (named("rogue-took", item.index), Good),
            Event::Dropped { item, .. } => (named("rogue-dropped", item.index), Plain),
            Event::Drank { potion, healed: 0 } => (named("rogue-drank", potion.index), Good),
            Event::Drank { potion, healed } => {
                let (item, healed) = (self.item_name(potion.index), format!("{healed:+}"));
                (say!(words, "rogue-drank-healed", item = item, healed = healed), Good)
            }
            Event::Picked { outcome, odds, .. } => match outcome {
                Picking::Opened => (say!(words, "rogue-picked-opened", chance = odds.opens), Good),
                Picking::Held => (say!(words, "rogue-picked-held", chance = odds.holds), Plain),
                Picking::Broke => (say!(words, "rogue-picked-broke", chance = odds.breaks), Bad),
            },
            Event::Noise { reach, .. } => (say!(words, "rogue-noise", steps = *reach), Faint),
            Event::Trained { stat, from, to, price } => {
                let stat = self.stat_name(stat.index);
                (
                    say!(
                        words,
                        "rogue-trained",
                        stat = stat,
                        from = *from,
                        to = *to,
                        price = *price
                    ),
                    Good,
                )
            }
            Event::Hit { enemy, blow, .. } => {
                let enemy = self.enemy_name(enemy.id.index);
                (say!(words, "rogue-hit", enemy = enemy, damage = blow.damage), Plain)
            }
            Event::Missed { enemy, chance, .. } => (
                say!(
                    words,
                    "rogue-missed",
                    enemy = self.enemy_name(enemy.id.index),
                    chance = *chance
                ),
                Plain,
            ),
            _ => return None,
        })
    }

    /// What befalls the hero.
    fn fortune(&self, event: &Event) -> Option<(String, Tone)> {
        let words = self.words;
        Some(match *event {
            Event::WoreOff { ref potion } => {
                (say!(words, "rogue-wore-off", item = self.item_name(potion.index)), Warning)
            }
            Event::Cured => (say!(words, "rogue-cured"), Good),
            Event::Revealed => (say!(words, "rogue-revealed"), Good),
            Event::Coins { amount, .. } => (say!(words, "rogue-coins-found", coins = amount), Good),
            Event::LevelGained { level } => {
                (say!(words, "rogue-level-gained", level = level), Accent)
            }
            Event::Hurt { harm, damage, .. } => {
                (say!(words, "rogue-hurt", harm = harm_word(harm), damage = damage), Bad)
            }
            Event::Regained { amount, .. } => {
                (say!(words, "rogue-regained", amount = amount), Good)
            }
            Event::Poisoned { damage, turns } => {
                (say!(words, "rogue-poisoned-now", damage = damage, turns = turns), Bad)
            }
            Event::Chilled { penalty, turns } => {
                (say!(words, "rogue-chilled-now", penalty = penalty, turns = turns), Bad)
            }
            Event::Warmed => (say!(words, "rogue-warmed"), Good),
            Event::DoorOpened { by_hero: false, .. } => (say!(words, "rogue-door-opens"), Warning),
            Event::StairsUnbarred => (say!(words, "rogue-stairs-unbarred"), Accent),
            Event::Died { .. } => (say!(words, "rogue-died"), Bad),
            Event::Won => (say!(words, "rogue-won"), Accent),
            _ => return None,
        })
    }

    fn enemy_deed(&self, event: &Event) -> Option<(String, Tone)> {
        macro_rules! of {
            ($enemy:expr, $id:expr $(, $name:ident = $value:expr)*) => {
                say!(self.words, $id, enemy = self.enemy_name($enemy.id.index) $(, $name = $value)*)
            };
        }
        Some(match event {
            Event::EnemyHit { enemy, style, blow, .. } => (
                of!(enemy, "rogue-enemy-hit", style = style_word(*style), damage = blow.damage),
                if blow.damage > 0 { Bad } else { Plain },
            ),
            Event::EnemyMissed { enemy, style, chance, .. } => (
                of!(enemy, "rogue-enemy-missed", style = style_word(*style), chance = *chance),
                Plain,
            ),
            Event::EnemyHurt { enemy, harm, damage } => {
                (of!(enemy, "rogue-enemy-hurt", harm = harm_word(*harm), damage = *damage), Plain)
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
            _ => return None,
        })
    }
}

fn harm_word(harm: Harm) -> &'static str {
    match harm {
        Harm::Poison => "poison",
        Harm::Burst => "burst",
        Harm::Thorns => "thorns",
        Harm::Potion => "potion",
    }
}

fn style_word(style: Style) -> &'static str {
    match style {
        Style::Melee => "melee",
        Style::Shot => "shot",
        Style::Heavy => "heavy",
    }
}

/// Such as "Rat ×2, Bat", or `None` for no names.
fn counted(names: impl Iterator<Item = String>) -> Option<String> {
    let mut tally: Vec<(String, usize)> = Vec::new();
    let mut has_more = false;
    for name in names {
        match tally.iter().position(|(known, _)| *known == name) {
            Some(index) => tally[index].1 += 1,
            None if tally.len() < NAMED => tally.push((name, 1)),
            None => has_more = true,
        }
    }
    let names = tally
        .into_iter()
        .map(|(name, count)| if count > 1 { format!("{name} ×{count}") } else { name });
    let names: Vec<_> = names.chain(has_more.then(|| "…".to_owned())).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
