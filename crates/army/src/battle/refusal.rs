//! Why an order was not accepted.

use crate::Kind;

/// Why an action was not accepted. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// An element must be chosen before anything else.
    ElementFirst,
    /// The element has been chosen already.
    ElementChosen,
    /// The scenario has no elements.
    NoElements,
    /// The scenario has no element of this name.
    UnknownElement { name: String },
    /// The order costs more than the player has.
    TooFewCoins { cost: u64, coins: u64 },
    /// A name is blank, longer than the limit, or holds a double quote or a control character.
    BadName { limit: usize },
    /// A squad or army has this name already.
    NameInUse { name: String },
    /// No squad or army has this name.
    UnknownName { name: String },
    /// A squad must have a unit.
    EmptySquad,
    /// The troops would pass the limit on units.
    TooManyUnits { limit: u32 },
    /// The scenario has no unit of this kind.
    NoSuchUnit { kind: Kind },
    /// This round's squad has been raised, and has this other name.
    OneSquadARound { name: String },
    /// This round's squad has been merged or disbanded.
    RecruitingClosed,
    /// An army needs two members.
    TooFewMembers,
    /// A merge names this member twice.
    RepeatedMember { name: String },
    /// These two do not have the same parent.
    DifferentParents { first: String, second: String },
    /// Armies would nest deeper than the limit.
    TooDeep { limit: u8 },
    /// Regrouping would add no damage.
    NothingToRegroup,
    /// The outer members of a nesting are too many, repeated, or not free to be merged.
    CannotNest,
    /// The scenario does not allow disbanding.
    NoDisbanding,
    /// The last squad cannot go home.
    LastSquad,
    /// The scenario has no potion.
    NoPotion,
    /// The scenario has no lightning.
    NoLightning,
    /// There is nobody to attack with or to heal.
    NoTroops,
    /// No order has been given in this round.
    NothingToUndo,
}
