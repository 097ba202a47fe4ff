//! Statuses that wear off, of the hero and of enemies alike.

pub(crate) mod stored;

use serde::{Deserialize, Serialize};

use crate::{EnemyIndex, ItemIndex};

/// What a status does while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatusKind {
    /// Deals so much damage each turn. It came from this kind of enemy.
    Poison(i32, EnemyIndex),
    /// Takes so much from hit chance and dodge.
    Chill(i32),
    /// Costs every turn.
    Stun,
    /// Gives this potion's changes to stats, and its powers.
    Potion(ItemIndex),
}

impl StatusKind {
    /// The status, to last so many turns.
    pub fn lasting(self, turns: impl Into<u32>) -> TimedStatus {
        TimedStatus { kind: self, turns: turns.into() }
    }

    /// Whether a cure ends it.
    fn is_curable(self) -> bool {
        match self {
            Self::Poison(..) | Self::Chill(_) => true,
            Self::Stun | Self::Potion(_) => false,
        }
    }

    /// Its position in a list, which is also the order in which statuses act.
    fn rank(self) -> u8 {
        match self {
            Self::Poison(..) => 0,
            Self::Chill(_) => 1,
            Self::Stun => 2,
            Self::Potion(_) => 3,
        }
    }
}

/// One entry of a [`StatusList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedStatus {
    /// What it does.
    pub kind: StatusKind,
    /// How many more turns it lasts.
    pub turns: u32,
}

impl TimedStatus {
    /// The turns of a status from an enemy or a power, which content holds to a byte.
    pub(crate) fn short_turns(self) -> u8 {
        self.turns.try_into().unwrap_or(u8::MAX)
    }
}

/// The poison in a [`StatusList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Poison {
    /// The damage each turn.
    pub damage: i32,
    /// How many more times it will hurt.
    pub turns: u8,
    /// The kind of enemy that it came from.
    pub source: EnemyIndex,
}

/// The chill in a [`StatusList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chill {
    /// What is taken from hit chance and dodge.
    pub penalty: i32,
    /// How many more turns it lasts.
    pub turns: u8,
}

/// The statuses of one creature: at most one poison, chill and stun, and one of each potion.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusList(Vec<TimedStatus>);

impl std::ops::Deref for StatusList {
    type Target = [TimedStatus];

    #[inline]
    fn deref(&self) -> &[TimedStatus] {
        &self.0
    }
}

impl StatusList {
    /// The present dose of poison.
    #[inline]
    pub fn poison(&self) -> Option<Poison> {
        self.iter().find_map(|status| {
            let StatusKind::Poison(damage, source) = status.kind else { return None };
            Some(Poison { damage, turns: status.short_turns(), source })
        })
    }

    /// The present chill.
    #[inline]
    pub fn chill(&self) -> Option<Chill> {
        self.iter().find_map(|status| {
            let StatusKind::Chill(penalty) = status.kind else { return None };
            Some(Chill { penalty, turns: status.short_turns() })
        })
    }

    /// How many turns a stun will cost; 0 without one.
    #[inline]
    pub fn stun_turns(&self) -> u32 {
        self.iter().find(|status| status.kind == StatusKind::Stun).map_or(0, |stun| stun.turns)
    }

    /// The potions that have not worn off, in the order drunk, each with its remaining turns.
    pub fn potions(&self) -> impl Iterator<Item = (ItemIndex, u32)> {
        self.iter().filter_map(|status| {
            let StatusKind::Potion(potion) = status.kind else { return None };
            Some((potion, status.turns))
        })
    }

    /// Adds a status, or merges it with the one of its kind. Returns `false` if it was ignored.
    pub(crate) fn add(&mut self, new: TimedStatus) -> bool {
        use StatusKind::{Chill, Poison, Potion, Stun};
        let total = |damage: i32, turns: u32| i64::from(damage) * i64::from(turns);
        for old in &mut self.0 {
            match (new.kind, old.kind) {
                // Doses do not add up: the worse one stays.
                (Poison(damage, _), Poison(old_damage, _)) => {
                    if total(damage, new.turns) <= total(old_damage, old.turns) {
                        return false;
                    }
                    *old = new;
                }
                (Chill(_), Chill(_)) => *old = new,
                (Stun, Stun) => old.turns = old.turns.max(new.turns),
                (Potion(_), _) if new.kind == old.kind => {
                    old.turns = old.turns.saturating_add(new.turns);
                }
                (Poison(..) | Chill(_) | Stun | Potion(_), _) => continue,
            }
            return true;
        }
        self.0.insert(self.partition_point(|old| old.kind.rank() <= new.kind.rank()), new);
        true
    }

    /// Ends poison and chill, and says whether there was either.
    pub(crate) fn cure(&mut self) -> bool {
        let before = self.len();
        self.0.retain(|status| !status.kind.is_curable());
        self.len() < before
    }

    /// Counts a turn of the status at an index. If that was its last, removes it and returns `true`.
    pub(crate) fn count_down(&mut self, index: usize) -> bool {
        let has_ended = self.0[index].turns <= 1;
        if has_ended {
            self.remove(index);
        } else {
            self.0[index].turns -= 1;
        }
        has_ended
    }

    pub(crate) fn remove(&mut self, index: usize) {
        self.0.remove(index);
    }
}
