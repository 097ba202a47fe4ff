//! The four kinds of unit, and a count of each.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A kind of unit.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Much health and little damage.
    Giant,
    /// Heals its own squad.
    Healer,
    /// Little health and middling damage.
    Archer,
    /// Poisons the monster.
    Warlock,
}

impl Kind {
    /// All four, in the order in which they stand in a squad.
    pub const ALL: [Self; 4] = [Self::Giant, Self::Healer, Self::Archer, Self::Warlock];

    /// The word for it in lines of play and in files.
    pub fn word(self) -> &'static str {
        match self {
            Self::Giant => "giant",
            Self::Healer => "healer",
            Self::Archer => "archer",
            Self::Warlock => "warlock",
        }
    }
}

/// How many units there are of each kind. It is written as `{"giant": 2, "archer": 3}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts([u32; 4]);

impl Counts {
    /// Units of one kind only.
    pub fn of(kind: Kind, count: u32) -> Self {
        Self::default().with(kind, count)
    }

    /// These and some more.
    pub fn with(mut self, kind: Kind, more: u32) -> Self {
        self[kind] = self[kind].saturating_add(more);
        self
    }

    /// These and those together.
    pub fn plus(self, others: Self) -> Self {
        Self(Kind::ALL.map(|kind| self[kind].saturating_add(others[kind])))
    }

    /// How many there are in all.
    pub fn total(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The kinds of which there are any, each with its count.
    pub fn present(self) -> impl Iterator<Item = (Kind, u32)> {
        Kind::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// The sum over all units of a value that is given for each kind.
    pub(crate) fn weighted_sum(self, values: &[u64; 4]) -> u64 {
        let products = self.0.into_iter().zip(values);
        products
            .fold(0, |sum, (count, value)| sum.saturating_add(value.saturating_mul(count.into())))
    }
}

impl Index<Kind> for Counts {
    type Output = u32;

    fn index(&self, kind: Kind) -> &u32 {
        &self.0[kind as usize]
    }
}

impl IndexMut<Kind> for Counts {
    fn index_mut(&mut self, kind: Kind) -> &mut u32 {
        &mut self.0[kind as usize]
    }
}

impl FromIterator<(Kind, u32)> for Counts {
    fn from_iter<I: IntoIterator<Item = (Kind, u32)>>(platoons: I) -> Self {
        platoons.into_iter().fold(Self::default(), |all, (kind, count)| all.with(kind, count))
    }
}

impl Serialize for Counts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.present())
    }
}

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        std::collections::BTreeMap::<Kind, u32>::deserialize(deserializer).map(Self::from_iter)
    }
}
