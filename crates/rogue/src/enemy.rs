//! Kinds of enemy, and the enemies themselves.

use serde::{Deserialize, Serialize};
use undercroft_engine::content::Id;
use undercroft_engine::{Formula, Position};

use crate::blow::{percentage, scaled};
use crate::status::stored;
use crate::{
    Attack, Behaviour, BehaviourSet, Dice, Dungeon, EnemyIndex, Hero, ItemIndex, Look, Multiplier,
    Scaling, StatusKind, StatusList,
};

/// What all enemies of one kind share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnemyKind {
    /// Its name and picture.
    pub look: Look,
    /// The character that stands for it.
    pub glyph: char,
    /// What it is, for enchanted weapons.
    pub traits: Vec<Id>,
    /// Its maximum health.
    pub health: i32,
    /// Rolled anew for every blow.
    pub damage: Formula,
    /// The percentage of its blows that land, before the hero's dodge.
    pub hit_chance: i32,
    /// Rolled anew against every blow.
    pub defence: Formula,
    /// The experience for killing it.
    pub experience: u32,
    /// The coins for killing it.
    pub coins: u32,
    /// What it leaves when it dies.
    pub carries: Option<ItemIndex>,
    /// Whether it is a boss, which a blow cannot knock back or stun.
    pub boss: bool,
    /// Its behaviours, as content lists them.
    pub behaviours: Vec<Behaviour>,
    /// The same behaviours, laid out for the rules.
    pub behaviour_set: BehaviourSet,
}

/// One enemy on a floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    /// What kind it is.
    pub kind: EnemyIndex,
    /// Its health. At 0 it is dead.
    pub health: i32,
    /// The most health that it can have.
    pub max_health: i32,
    /// Its damage rolls, as a percentage of its kind's.
    pub might: u16,
    /// What it leaves when it dies.
    pub carries: Option<ItemIndex>,
    /// The potion that it has snatched.
    pub stolen: Option<ItemIndex>,
    /// Whether it was summoned or split off, and so is worth nothing.
    pub conjured: bool,
    pub(crate) position: Position,
    #[serde(rename = "mind")]
    pub(crate) ai: AiState,
}

/// How much an enemy knows of the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Awareness {
    Asleep,
    #[default]
    Unaware,
    Alert,
}

/// Something that an enemy can do only now and then, or only so often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cooldown {
    /// Turns until it is ready again.
    pub wait: u8,
    pub uses: u8,
}

impl Cooldown {
    /// Uses it. It is ready again once `wait` turns have passed after this one.
    pub fn spend(&mut self, wait: u8) {
        *self = Self { wait: wait.saturating_add(1), uses: self.uses.saturating_add(1) };
    }
}

/// What an enemy knows, and all that decides its next turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AiState {
    pub awareness: Awareness,
    /// For how many more turns it follows a hero whom it cannot see.
    #[serde(rename = "patience")]
    pub chase_turns: u8,
    #[serde(rename = "stunned", serialize_with = "stored::write_enemy")]
    #[serde(deserialize_with = "stored::read_enemy")]
    pub statuses: StatusList,
    /// Whether a slow enemy skips its next turn.
    pub resting: bool,
    /// The cell on which its heavy blow is about to fall.
    pub aim: Option<Position>,
    pub shot: Cooldown,
    pub heavy_blow: Cooldown,
    pub healing: Cooldown,
    pub summoning: Cooldown,
    pub splits: u8,
    pub raging: bool,
    /// Whether the hero has ever seen it.
    pub met: bool,
}

impl AiState {
    /// Costs the enemy its next turns, and any heavy blow that it has wound up.
    pub fn stun(&mut self, turns: u8) {
        self.statuses.add(StatusKind::Stun.lasting(turns));
        self.aim = None;
    }

    /// Counts the end of one of the enemy's turns against the wait of each [`Cooldown`].
    #[inline]
    pub fn tick_cooldowns(&mut self) {
        for cooldown in
            [&mut self.shot, &mut self.heavy_blow, &mut self.healing, &mut self.summoning]
        {
            cooldown.wait = cooldown.wait.saturating_sub(1);
        }
    }
}

/// What an enemy can be seen to be doing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Activity {
    /// It sleeps, and may wake.
    Sleeping,
    /// It has not noticed the hero.
    Unaware,
    /// It stays where it is, and strikes whoever comes next to it.
    Guarding,
    /// It is coming for the hero.
    Hunting,
    /// It is coming for the hero, and strikes harder than before.
    Raging,
    /// It will shoot if the hero is in line.
    Aiming,
    /// It cannot shoot on its next turn.
    Reloading,
    /// It is slow, and will skip its next turn.
    Resting,
    /// It is running away.
    Fleeing,
    /// Its next blow is a heavy one, on the cell where the hero stood.
    WindingUp,
    /// It will lose its next turn.
    Stunned,
}

impl Activity {
    /// Whether an enemy that is doing this will stay on its cell once the hero is out of sight.
    pub(crate) fn is_stationary(self, behaviour_set: &BehaviourSet) -> bool {
        behaviour_set.sentry || matches!(self, Self::Sleeping | Self::Unaware | Self::Fleeing)
    }
}

impl Enemy {
    /// A fresh enemy of a kind.
    pub fn new(dungeon: &Dungeon, kind: EnemyIndex, scaling: &Scaling) -> Self {
        let written = &dungeon.catalogue[kind];
        let health = scaled(written.health.into(), scaling.enemy_health);
        let health = health.clamp(1, i32::MAX.into()) as i32;
        let awareness =
            written.behaviour_set.sleeps.map_or(Awareness::Unaware, |_| Awareness::Asleep);
        Self {
            kind,
            health,
            max_health: health,
            might: scaling.enemy_damage,
            carries: written.carries,
            stolen: None,
            conjured: false,
            position: Position::default(),
            ai: AiState { awareness, ..AiState::default() },
        }
    }

    /// Where it stands.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Whether it has any health left.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// The percentage of its ordinary blows that land on this hero.
    pub fn hit_chance(&self, dungeon: &Dungeon, hero: &Hero) -> u8 {
        percentage(i64::from(dungeon.catalogue[self.kind].hit_chance) - hero.dodge(dungeon))
    }

    /// Rolls the damage of an ordinary blow on this hero.
    pub fn roll_damage(&self, dungeon: &Dungeon, hero: &Hero, dice: &mut Dice) -> Attack {
        let kind = &dungeon.catalogue[self.kind];
        Attack {
            roll: scaled(dice.attack(&kind.damage, hero.values()), self.might),
            bonus: self.rage(&kind.behaviour_set).unwrap_or(0).into(),
            multiplier: Multiplier::ONE,
        }
    }

    /// Rolls its defence against this hero, less what he pierces.
    pub fn roll_defence(&self, dungeon: &Dungeon, hero: &Hero, dice: &mut Dice) -> i64 {
        let roll = dice.defence(&dungeon.catalogue[self.kind].defence, hero.values());
        roll - i64::from(hero.powers().pierce).min(roll.max(0))
    }

    /// Takes damage that has passed its defence, and gives the health that it lost.
    pub fn take_damage(&mut self, damage: i32) -> i32 {
        let lost = damage.min(self.health).max(0);
        self.health -= lost;
        lost
    }

    /// Heals it up to its maximum, and gives the health that it gained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let gained = amount.min(self.max_health.saturating_sub(self.health)).max(0);
        self.health += gained;
        gained
    }

    /// What it can be seen to be doing.
    pub fn doing(&self, dungeon: &Dungeon) -> Activity {
        let (behaviour_set, ai) = (&dungeon.catalogue[self.kind].behaviour_set, &self.ai);
        match ai.awareness {
            _ if ai.statuses.stun_turns() > 0 => Activity::Stunned,
            Awareness::Asleep => Activity::Sleeping,
            Awareness::Unaware => Activity::Unaware,
            _ if ai.aim.is_some() => Activity::WindingUp,
            _ if ai.resting => Activity::Resting,
            _ if self.wants_to_flee(behaviour_set) => Activity::Fleeing,
            _ if behaviour_set.shoots.is_some() && ai.shot.wait > 0 => Activity::Reloading,
            _ if behaviour_set.shoots.is_some() => Activity::Aiming,
            _ if behaviour_set.sentry => Activity::Guarding,
            _ if self.rage(behaviour_set).is_some() => Activity::Raging,
            Awareness::Alert => Activity::Hunting,
        }
    }

    /// Whether the dungeon has its kind, and the items that it holds.
    pub(crate) fn has_valid_indices(&self, dungeon: &Dungeon) -> bool {
        let mut items = self.carries.iter().chain(&self.stolen);
        dungeon.catalogue.has(self.kind) && items.all(|&item| dungeon.catalogue.has(item))
    }

    pub(crate) fn wants_to_flee(&self, behaviour_set: &BehaviourSet) -> bool {
        let is_hurt = behaviour_set.flees.is_some_and(|flees| self.is_below(flees.below));
        !behaviour_set.sentry && (is_hurt || self.stolen.is_some())
    }

    fn rage(&self, behaviour_set: &BehaviourSet) -> Option<i32> {
        if self.ai.raging { behaviour_set.enrages.map(|rage| rage.bonus) } else { None }
    }

    pub(crate) fn is_below(&self, percent: u8) -> bool {
        i64::from(self.health) * 100 < i64::from(self.max_health) * i64::from(percent)
    }
}
