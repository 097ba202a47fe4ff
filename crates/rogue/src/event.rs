//! What happens, as far as the hero can tell.

use serde::Serialize;
use strum::{IntoStaticStr, VariantNames};
use undercroft_engine::Position;

use crate::{Blow, EnemyIndex, ItemIndex, LandmarkIndex, LockOdds, Picking, Tag};

/// An enemy, as an event names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EnemyRef {
    /// Its kind.
    pub id: Tag<EnemyIndex>,
    /// Where it stood when this happened.
    pub position: Position,
}

/// How an enemy attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// From the next cell.
    Melee,
    /// Along a row or a column.
    Shot,
    /// With a blow that it wound up.
    Heavy,
}

/// Damage that is no blow, and that no defence stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Harm {
    /// Poison.
    Poison,
    /// An enemy that burst.
    Burst,
    /// The hero's thorns.
    Thorns,
    /// A potion.
    Potion,
}

/// Something that the hero sees for the first time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "id", rename_all = "snake_case")]
pub enum Discovery {
    /// An item on the ground.
    Item(Tag<ItemIndex>),
    /// A chest.
    Chest,
    /// A landmark.
    Landmark(Tag<LandmarkIndex>),
    /// The stairs up.
    StairsUp,
    /// The stairs down.
    StairsDown,
}

/// Why `explore`, `fight` or `travel` stopped.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, IntoStaticStr, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Stop {
    /// The hero took damage.
    Hurt,
    /// An enemy came into sight.
    EnemyAppeared,
    /// An enemy woke, attacked, or is about to reach the hero.
    Threatened,
    /// The odds of a fight with an enemy are no longer those that were shown.
    OddsChanged,
    /// Another enemy is now nearer than the one that `fight` went for.
    TargetChanged,
    /// The hero saw something worth a decision.
    Discovered,
    /// The hero is where he was going.
    Arrived,
    /// The hero has seen all that he can walk to.
    Explored,
    /// Something is in the way.
    Blocked,
    /// The hero struck his blow.
    Struck,
    /// The enemy is not to be seen from where it was last.
    LostSight,
    /// The hero has walked as far as one order goes.
    FarEnough,
}

/// One thing that happened. `at` is always the hero's cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, VariantNames)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Event {
    /// The hero stepped `from` one cell `to` the next.
    Stepped { from: Position, to: Position },
    /// The hero let a turn pass.
    Waited,
    /// The door at `position` opened, by the hero's hand or another's.
    DoorOpened { position: Position, by_hero: bool },
    /// The hero closed the door at `position`.
    DoorClosed { position: Position },
    /// The hero came to a `floor`, counted from 1, perhaps for the `first` time.
    Arrived { floor: usize, position: Position, first: bool },
    /// The hero saw something at `position` for the first time.
    Discovered { what: Discovery, position: Position },
    /// The hero stepped on a `landmark`.
    Reached { landmark: Tag<LandmarkIndex>, position: Position },
    /// The hero took an `item`.
    Took { item: Tag<ItemIndex>, position: Position },
    /// An `item` came to lie at `position`.
    Dropped { item: Tag<ItemIndex>, position: Position },
    /// The hero drank a `potion`, which changed his health by `healed`.
    Drank { potion: Tag<ItemIndex>, healed: i32 },
    /// A `potion`'s effect ended.
    WoreOff { potion: Tag<ItemIndex> },
    /// The hero's poison and chill ended at once.
    Cured,
    /// The hero learnt the floor's map.
    Revealed,
    /// The hero tried the lock at `position` with these `odds`, to this `outcome`.
    Picked { position: Position, outcome: Picking, odds: LockOdds },
    /// The hero's try at the lock at `position` could be heard `reach` steps away.
    Noise { position: Position, reach: u8 },
    /// The hero found `amount` coins at `position`, which is his own if theirs is out of sight.
    Coins { amount: u32, position: Position },
    /// The hero rose to a `level`.
    LevelGained { level: u32 },
    /// The hero trained a `stat` `from` one value `to` another, for a `price` in experience.
    Trained { stat: Tag<usize>, from: i32, to: i32, price: u32 },
    /// The hero's `blow` with a `weapon` landed on an `enemy`, which has `health` left.
    Hit {
        enemy: EnemyRef,
        at: Position,
        weapon: Tag<ItemIndex>,
        chance: u8,
        blow: Blow,
        ambush: bool,
        health: i32,
    },
    /// The hero's blow, with this `chance` to land, missed an `enemy`.
    Missed { enemy: EnemyRef, at: Position, chance: u8 },
    /// An `enemy`'s `blow` landed on the hero, and he has `health` left.
    EnemyHit { enemy: EnemyRef, at: Position, style: Style, chance: u8, blow: Blow, health: i32 },
    /// An `enemy`'s blow, with this `chance` to land, missed the hero.
    EnemyMissed { enemy: EnemyRef, at: Position, style: Style, chance: u8 },
    /// The hero took `damage` that was no blow.
    Hurt { harm: Harm, damage: i32, at: Position },
    /// An `enemy` took `damage` that was no blow.
    EnemyHurt { enemy: EnemyRef, harm: Harm, damage: i32 },
    /// The hero's powers, or a rise in level, gave him back `amount` health.
    Regained { amount: i32, at: Position },
    /// An `enemy` died, and gave the hero `experience`.
    Killed { enemy: EnemyRef, experience: u32 },
    /// An `enemy` was stunned for some `turns`.
    Stunned { enemy: EnemyRef, turns: u8 },
    /// An `enemy` was driven back `to` a cell, which is `None` if it is out of sight.
    KnockedBack { enemy: EnemyRef, to: Option<Position> },
    /// An `enemy` came into sight, perhaps for the `first` time, and perhaps `asleep`.
    Spotted { enemy: EnemyRef, first: bool, asleep: bool },
    /// An `enemy` in sight noticed the hero, and perhaps `woke` to do so.
    Noticed { enemy: EnemyRef, woke: bool },
    /// An `enemy` stepped `to` a cell, both cells being in sight.
    EnemyStepped { enemy: EnemyRef, to: Position },
    /// An `enemy` wound up a heavy blow on the `target` cell.
    WoundUp { enemy: EnemyRef, target: Position },
    /// An `enemy`'s heavy blow fell on the empty `target` cell.
    Whiffed { enemy: EnemyRef, target: Position },
    /// An `enemy` snatched an `item`.
    Stole { enemy: EnemyRef, item: Tag<ItemIndex> },
    /// An `enemy` split, and its other half stands at `position`, which is `None` out of sight.
    Split { enemy: EnemyRef, position: Option<Position> },
    /// An `enemy` was healed by `amount`, by another or by its own blow.
    EnemyHealed { enemy: EnemyRef, amount: i32 },
    /// An `enemy` called up another.
    Summoned { enemy: EnemyRef, summoned: EnemyRef },
    /// An `enemy` flew into a rage.
    Enraged { enemy: EnemyRef },
    /// An `enemy` burst as it died.
    Burst { enemy: EnemyRef },
    /// The hero was poisoned for `damage` on each of some `turns`.
    Poisoned { damage: i32, turns: u8 },
    /// The hero was chilled by a `penalty` for some `turns`.
    Chilled { penalty: i32, turns: u8 },
    /// The hero's chill ended.
    Warmed,
    /// The last enemy that barred the stairs died.
    StairsUnbarred,
    /// `explore`, `fight` or `travel` stopped for a `reason`, after some `steps`.
    Stopped { reason: Stop, steps: u32 },
    /// The hero died.
    Died { at: Position },
    /// The hero reached the last floor.
    Won,
}

/// Why an event should get the player's attention at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    /// The hero lost health.
    Hurt,
    /// An enemy came into sight for the first time.
    NewEnemy,
    /// An enemy that was seen before came into sight again, awake.
    EnemyReturned,
    /// An enemy wound up a heavy blow.
    HeavyBlow,
    /// An enemy woke, or attacked and did no damage.
    Hostility,
}

impl Event {
    /// The alarm that it raises, if any. Orders stop by it, and interfaces drop keys typed ahead.
    pub fn alarm(&self) -> Option<Alarm> {
        match *self {
            Self::Hurt { .. } | Self::EnemyHit { blow: Blow { damage: 1.., .. }, .. } => {
                Some(Alarm::Hurt)
            }
            Self::Spotted { first: true, .. } => Some(Alarm::NewEnemy),
            Self::Spotted { asleep: false, .. } => Some(Alarm::EnemyReturned),
            Self::WoundUp { .. } => Some(Alarm::HeavyBlow),
            Self::EnemyHit { .. } | Self::EnemyMissed { .. } | Self::Noticed { woke: true, .. } => {
                Some(Alarm::Hostility)
            }
            _ => None,
        }
    }

    /// Every `type` that an event can have in JSON.
    pub const TYPES: &[&str] = Self::VARIANTS;
}
