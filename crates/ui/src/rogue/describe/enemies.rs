//! Enemies: the preview of a fight, and what each kind does.

use itertools::Itertools;
use undercroft_engine::{Phrase, Position};
use undercroft_rogue::{Activity, Behaviour, EnemyIndex, FightPreview, Multiplier, SeenEnemy};

use super::{Describer, range, tone_of};
use crate::{Paragraph, Tone, phrase, say};

/// An enemy that could kill the hero in so few turns is marked as deadly.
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

    pub fn activity(&self, activity: Activity) -> String {
        self.words.label("rogue-activity", activity.into())
    }

    /// The odds both ways, and how soon the enemy could kill the hero, in short lines.
    pub fn fight_preview(&self, preview: &FightPreview) -> Vec<Paragraph> {
        let words = self.words;
        let odds = |id, chance, damage| say!(words, id, chance = chance, damage = range(damage));
        let mut own =
            Paragraph::from(odds("rogue-preview-hero", preview.hit_chance, preview.damage));
        if preview.multiplier != Multiplier::ONE {
            let tone = tone_of(preview.multiplier.cmp(&Multiplier::ONE) as i8);
            own = own.then(format!(" (×{})", preview.multiplier), tone);
        }
        let harms = [
            Some(odds("rogue-preview-enemy", preview.enemy_hit_chance, preview.enemy_damage)),
            preview.heavy_damage.map(|it| say!(words, "rogue-preview-heavy", damage = range(it))),
            preview.enraged_damage.map(|it| say!(words, "rogue-preview-rage", damage = range(it))),
            preview.burst.map(|damage| say!(words, "rogue-preview-burst", damage = damage)),
        ];
        let danger = match preview.turns_to_die {
            Some(turns) => Paragraph::new(
                say!(words, "rogue-preview-turns-to-die", turns = turns),
                if turns <= DEADLY { Tone::Bad } else { Tone::Plain },
            ),
            None => Paragraph::new(say!(words, "rogue-preview-harmless"), Tone::Good),
        };
        let harms = harms.into_iter().flatten().map(Paragraph::from);
        [own].into_iter().chain(harms).chain([danger]).collect()
    }

    pub fn fight_preview_at(&self, cell: Position) -> Vec<Paragraph> {
        self.view.fight_preview(cell).map(|it| self.fight_preview(&it)).unwrap_or_default()
    }

    /// Such as "health 8 of 12, hunting".
    pub fn enemy_state(&self, enemy: &SeenEnemy) -> Paragraph {
        let (health, most, doing) = (enemy.health, enemy.max_health, self.activity(enemy.doing));
        say!(self.words, "rogue-enemy-state", health = health, most = most, doing = doing).into()
    }

    /// All that there is to know of an enemy in sight, the most pressing first.
    pub fn enemy_detail(&self, enemy: &SeenEnemy) -> Vec<Paragraph> {
        let mut text = vec![self.enemy_state(enemy)];
        text.extend(self.fight_preview_at(enemy.position));
        let loot = |item| say!(self.words, "rogue-enemy-loot", item = self.item_name(item));
        text.extend(enemy.stolen.map(|item| Paragraph::new(loot(item), Tone::Warning)));
        text.extend(enemy.conjured.then(|| say!(self.words, "rogue-enemy-conjured").into()));
        text.extend(self.kind_detail(enemy.kind));
        text
    }

    /// A kind's traits, behaviours and description.
    pub fn kind_detail(&self, index: EnemyIndex) -> Vec<Paragraph> {
        let kind = &self.view.catalogue()[index];
        let boss = kind.boss.then(|| say!(self.words, "rogue-enemy-boss"));
        let traits =
            kind.traits.iter().map(|id| self.trait_name(id)).chain(boss.as_deref()).join(", ");
        let traits = (!traits.is_empty()).then(|| Paragraph::new(traits, Tone::Strong));
        let behaviours = kind.behaviours.iter().filter_map(|it| self.behaviour(it, index));
        let behaviours = behaviours.map(|it| Paragraph::new(self.words.say(&it), Tone::Warning));
        traits
            .into_iter()
            .chain(behaviours)
            .chain(self.description(&kind.look.description))
            .collect()
    }

    fn behaviour(&self, behaviour: &Behaviour, own: EnemyIndex) -> Option<Phrase> {
        Some(match behaviour {
            Behaviour::Hunter {} => return None,
            Behaviour::Sentry {} => phrase!("rogue-behaviour-sentry"),
            Behaviour::Sleeps(it) => phrase!("rogue-behaviour-sleeps", chance = it.wakes),
            Behaviour::Pack(it) => phrase!("rogue-behaviour-pack", bonus = it.bonus),
            Behaviour::Shoots(it) => phrase!("rogue-behaviour-shoots", range = it.range),
            Behaviour::Flees(it) => phrase!("rogue-behaviour-flees", below = it.below),
            Behaviour::Steals {} => phrase!("rogue-behaviour-steals"),
            Behaviour::Splits(_) => phrase!("rogue-behaviour-splits"),
            Behaviour::Heals(it) => {
                phrase!("rogue-behaviour-heals", amount = it.amount, times = it.times)
            }
            Behaviour::Summons(it) => {
                let summons = self.view.catalogue()[own].behaviour_set.summons?;
                let enemy = self.enemy_name(summons.enemy);
                phrase!("rogue-behaviour-summons", enemy = enemy, times = it.times)
            }
            Behaviour::Poisons(it) => {
                phrase!("rogue-behaviour-poisons", damage = it.damage, turns = it.turns)
            }
            Behaviour::Chills(it) => {
                phrase!("rogue-behaviour-chills", penalty = it.penalty, turns = it.turns)
            }
            Behaviour::WindsUp(_) => phrase!("rogue-behaviour-winds-up"),
            Behaviour::CannotOpenDoors {} => phrase!("rogue-behaviour-cannot-open-doors"),
            Behaviour::Swift {} => phrase!("rogue-behaviour-swift"),
            Behaviour::Slow {} => phrase!("rogue-behaviour-slow"),
            Behaviour::Regenerates(it) => {
                phrase!("rogue-behaviour-regenerates", amount = it.amount)
            }
            Behaviour::Drains {} => phrase!("rogue-behaviour-drains"),
            Behaviour::Bursts(it) => phrase!("rogue-behaviour-bursts", damage = it.damage),
            Behaviour::Erratic(_) => phrase!("rogue-behaviour-erratic"),
            Behaviour::Enrages(it) => {
                phrase!("rogue-behaviour-enrages", below = it.below, bonus = it.bonus)
            }
            Behaviour::Guards {} => phrase!("rogue-behaviour-guards"),
        })
    }
}
