//! Enemies: the preview of a fight, and what each kind does.

use undercroft_engine::Phrase;
use undercroft_rogue::{Activity, Behaviour, EnemyIndex, FightPreview, Multiplier, SeenEnemy};

use super::{Describer, range};
use crate::{Paragraph, Tone, phrase, say};

/// An enemy that could kill him in so few turns is marked as deadly.
const DEADLY: u32 = 3;

impl Describer<'_> {
    /// The enemies in sight: the one that `fight` would strike, and then the nearest first.
    pub fn enemies_by_distance(&self) -> Vec<SeenEnemy> {
        let mut enemies: Vec<_> = self.view.enemies().collect();
        let target = if enemies.len() > 1 { self.view.fight_target() } else { None };
        enemies.sort_by_key(|&SeenEnemy { position, health, .. }| {
            (Some(position) != target, position.distance(self.view.position()), health)
        });
        enemies
    }

    pub fn doing(&self, doing: Activity) -> String {
        let word = match doing {
            Activity::Sleeping => "sleeping",
            Activity::Unaware => "unaware",
            Activity::Guarding => "guarding",
            Activity::Hunting => "hunting",
            Activity::Raging => "raging",
            Activity::Aiming => "aiming",
            Activity::Reloading => "reloading",
            Activity::Resting => "resting",
            Activity::Fleeing => "fleeing",
            Activity::WindingUp => "winding-up",
            Activity::Stunned => "stunned",
        };
        self.words.label("rogue-doing", word)
    }

    /// The odds both ways, and how soon it could kill him, in short lines.
    pub fn fight_preview(&self, fight_preview: &FightPreview) -> Vec<Paragraph> {
        let words = self.words;
        let odds =
            |id, chance: u8, damage| say!(words, id, chance = chance, damage = range(damage));
        let mut own = Paragraph::from(odds(
            "rogue-stakes-own",
            fight_preview.hit_chance,
            fight_preview.damage,
        ));
        if fight_preview.multiplier != Multiplier::ONE {
            let tone =
                if fight_preview.multiplier > Multiplier::ONE { Tone::Good } else { Tone::Bad };
            own = own.then(format!(" (×{})", fight_preview.multiplier), tone);
        }
        let theirs =
            odds("rogue-stakes-theirs", fight_preview.enemy_hit_chance, fight_preview.enemy_damage);
        let heavy = fight_preview
            .heavy_damage
            .map(|it| say!(words, "rogue-stakes-heavy", damage = range(it)));
        let enraged = fight_preview
            .enraged_damage
            .map(|it| say!(words, "rogue-stakes-enraged", damage = range(it)));
        let burst =
            fight_preview.burst.map(|damage| say!(words, "rogue-stakes-burst", damage = damage));
        let peril = match fight_preview.turns_to_die {
            Some(turns) => Paragraph::new(
                say!(words, "rogue-stakes-peril", turns = turns),
                if turns <= DEADLY { Tone::Bad } else { Tone::Plain },
            ),
            None => Paragraph::new(say!(words, "rogue-stakes-harmless"), Tone::Good),
        };
        let harms =
            [Some(theirs), heavy, enraged, burst].into_iter().flatten().map(Paragraph::from);
        [own].into_iter().chain(harms).chain([peril]).collect()
    }

    /// Such as "8 of 12 health, hunting".
    pub fn enemy_state(&self, enemy: &SeenEnemy) -> String {
        let doing = self.doing(enemy.doing);
        say!(
            self.words,
            "rogue-enemy-state",
            health = enemy.health,
            most = enemy.max_health,
            doing = doing
        )
    }

    /// All that there is to know of an enemy in sight, the most pressing first.
    pub fn enemy_detail(&self, enemy: &SeenEnemy) -> Vec<Paragraph> {
        let mut text = vec![self.enemy_state(enemy).into()];
        text.extend(
            self.view
                .fight_preview(enemy.position)
                .iter()
                .flat_map(|fight_preview| self.fight_preview(fight_preview)),
        );
        text.extend(enemy.stolen.map(|item| {
            Paragraph::new(
                say!(self.words, "rogue-enemy-loot", item = self.item_name(item)),
                Tone::Warning,
            )
        }));
        text.extend(enemy.conjured.then(|| say!(self.words, "rogue-enemy-conjured").into()));
        text.extend(self.nature(enemy.kind));
        text
    }

    /// A kind's traits, behaviours and description.
    pub fn nature(&self, index: EnemyIndex) -> Vec<Paragraph> {
        let kind = &self.view.catalogue()[index];
        let habits = kind.behaviours.iter().filter_map(|behaviour| self.habit(behaviour, index));
        let habits = habits.map(|habit| Paragraph::new(self.words.say(&habit), Tone::Warning));
        self.traits(index)
            .into_iter()
            .chain(habits)
            .chain(self.flavour(&kind.look.description))
            .collect()
    }

    pub fn traits(&self, index: EnemyIndex) -> Option<Paragraph> {
        let kind = &self.view.catalogue()[index];
        let boss = kind.boss.then(|| say!(self.words, "rogue-enemy-boss"));
        let traits = kind.traits.iter().map(|id| self.trait_name(id)).chain(boss.as_deref());
        let traits: Vec<_> = traits.collect();
        (!traits.is_empty()).then(|| Paragraph::new(traits.join(", "), Tone::Strong))
    }

    fn habit(&self, behaviour: &Behaviour, own: EnemyIndex) -> Option<Phrase> {
        Some(match behaviour {
            Behaviour::Hunter {} => return None,
            Behaviour::Sentry {} => phrase!("rogue-habit-sentry"),
            Behaviour::Sleeps(it) => phrase!("rogue-habit-sleeps", chance = it.wakes),
            Behaviour::Pack(it) => phrase!("rogue-habit-pack", bonus = it.bonus),
            Behaviour::Shoots(it) => phrase!("rogue-habit-shoots", range = it.range),
            Behaviour::Flees(it) => phrase!("rogue-habit-flees", below = it.below),
            Behaviour::Steals {} => phrase!("rogue-habit-steals"),
            Behaviour::Splits(_) => phrase!("rogue-habit-splits"),
            Behaviour::Heals(it) => {
                phrase!("rogue-habit-heals", amount = it.amount, times = it.times)
            }
            Behaviour::Summons(it) => {
                let call = self.view.catalogue()[own].behaviour_set.summons?;
                phrase!(
                    "rogue-habit-summons",
                    enemy = self.enemy_name(call.enemy),
                    times = it.times
                )
            }
            Behaviour::Poisons(it) => {
                phrase!("rogue-habit-poisons", damage = it.damage, turns = it.turns)
            }
            Behaviour::Chills(it) => {
                phrase!("rogue-habit-chills", penalty = it.penalty, turns = it.turns)
            }
            Behaviour::WindsUp(_) => phrase!("rogue-habit-winds-up"),
            Behaviour::CannotOpenDoors {} => phrase!("rogue-habit-cannot-open-doors"),
            Behaviour::Swift {} => phrase!("rogue-habit-swift"),
            Behaviour::Slow {} => phrase!("rogue-habit-slow"),
            Behaviour::Regenerates(it) => phrase!("rogue-habit-regenerates", amount = it.amount),
            Behaviour::Drains {} => phrase!("rogue-habit-drains"),
            Behaviour::Bursts(it) => phrase!("rogue-habit-bursts", damage = it.damage),
            Behaviour::Erratic(_) => phrase!("rogue-habit-erratic"),
            Behaviour::Enrages(it) => {
                phrase!("rogue-habit-enrages", below = it.below, bonus = it.bonus)
            }
            Behaviour::Guards {} => phrase!("rogue-habit-guards"),
        })
    }
}
