//! What the player can ask for, the reasons for a refusal, and the lines of play.
//!
//! For a new [`Action`], the compiler asks for its usage, reading and writing here, for its
//! conditions in `game/legality.rs` and for its result in `game/hero_actions.rs`. Tests then ask
//! for its listing, its help and its key.

use serde::Serialize;
use strum::{EnumDiscriminants, VariantArray};
use undercroft_engine::content::Id;
use undercroft_engine::{Direction, Line, Phrase, Position, quoted};

use crate::Dungeon;

/// One thing that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(ActionKind), derive(VariantArray))]
#[strum_discriminants(doc = "An [`Action`] without its arguments.")]
pub enum Action {
    /// Step that way, strike the enemy there, or open the door there.
    Go(Direction),
    /// Let a turn pass. It heals nothing.
    Wait,
    /// Take the item underfoot.
    Take,
    /// Drink the potion at this place on the belt, from 0.
    Drink(usize),
    /// Open the door that way.
    Open(Direction),
    /// Close the door that way.
    Close(Direction),
    /// Try the lock of the chest that way.
    Pick(Direction),
    /// Take the stairs down.
    Descend,
    /// Take the stairs up.
    Ascend,
    /// Train the stat at this place in the table. It takes no turn.
    Train(usize),
    /// Walk towards what has not been seen, gathering lockpicks and potions, until something happens.
    Explore,
    /// Walk to the nearest enemy in sight, and strike it once.
    Fight,
    /// Walk to a cell that has been seen, or next to it if a chest or an enemy is on it.
    Travel(Position),
}

/// Why something was not done. Nothing has changed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The game has been won or lost.
    GameOver,
    /// A wall, or the edge of the floor, is in the way.
    Wall,
    /// A chest is in the way.
    Chest,
    /// Nothing lies underfoot.
    NothingHere,
    /// The hero carries all the potions that he can.
    NoRoom {
        /// How many that is.
        room: usize,
    },
    /// The hero has no potion at that place.
    NoSuchPotion,
    /// There is no closed door there.
    NoClosedDoor,
    /// There is no open door there.
    NoOpenDoor,
    /// Something is on the cell.
    Occupied,
    /// There is no chest there.
    NoChest,
    /// The hero has no lockpick.
    NoLockpicks,
    /// The hero is not on stairs that lead down.
    NoStairsDown,
    /// The hero is not on stairs that lead up.
    NoStairsUp,
    /// An enemy bars the stairs while it lives.
    StairsBarred,
    /// The hero has no training to take.
    NoTraining,
    /// That stat cannot be trained.
    Untrainable,
    /// The hero has seen all that he can walk to.
    Explored,
    /// No enemy is in sight.
    NoEnemy,
    /// The hero has not seen that cell.
    Unseen,
    /// The hero knows no way there.
    NoRoute,
    /// An enemy stands in every way that the hero knows.
    EnemyInTheWay,
    /// The hero is as near as he can get.
    AlreadyThere,
    /// The cell is off the floor, the size is past the limits, or the dungeon has no such thing.
    OutOfBounds,
}

impl ActionKind {
    /// Every kind, so that a test can ask that each is covered.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its line of play, with a capital word for each argument.
    pub fn usage(self) -> &'static str {
        match self {
            Self::Go => "DIR",
            Self::Wait => "wait",
            Self::Take => "take",
            Self::Drink => "drink N",
            Self::Open => "open DIR",
            Self::Close => "close DIR",
            Self::Pick => "pick DIR",
            Self::Descend => "descend",
            Self::Ascend => "ascend",
            Self::Train => "train STAT",
            Self::Explore => "explore",
            Self::Fight => "fight",
            Self::Travel => "travel ROW COLUMN",
        }
    }

    /// The kind whose usage begins with a verb. Any other word can only be a direction.
    fn of_verb(verb: &str) -> Self {
        let has_verb = |kind: &Self| {
            let rest = kind.usage().strip_prefix(verb);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        Self::ALL.iter().copied().find(has_verb).unwrap_or(Self::Go)
    }
}

impl Action {
    pub(crate) fn read(line: &Line, dungeon: &Dungeon) -> Result<Self, Phrase> {
        if let Some(direction) = Direction::from_word(line.verb()) {
            return line.bare(Self::Go(direction));
        }
        let kind = ActionKind::of_verb(line.verb());
        let mut words = line.arguments(kind.usage());
        let action = match kind {
            ActionKind::Go => return Err(line.unknown()),
            ActionKind::Wait => Self::Wait,
            ActionKind::Take => Self::Take,
            ActionKind::Drink => {
                let index = words.number::<u16>()?.checked_sub(1).ok_or_else(|| words.misused())?;
                Self::Drink(index.into())
            }
            ActionKind::Open => Self::Open(words.direction()?),
            ActionKind::Close => Self::Close(words.direction()?),
            ActionKind::Pick => Self::Pick(words.direction()?),
            ActionKind::Descend => Self::Descend,
            ActionKind::Ascend => Self::Ascend,
            ActionKind::Train => {
                let (name, stats) = (words.word()?, dungeon.stats());
                let known = stats.iter().map(|stat| &stat.short_name);
                Self::Train(
                    stats.position(name).ok_or_else(|| Id::new(name).unknown("stat", known))?,
                )
            }
            ActionKind::Explore => Self::Explore,
            ActionKind::Fight => Self::Fight,
            ActionKind::Travel => Self::Travel(words.position()?),
        };
        words.end(action)
    }

    pub(crate) fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Go(direction) => direction.word().into(),
            Self::Wait => "wait".into(),
            Self::Take => "take".into(),
            Self::Drink(index) => format!("drink {}", index.saturating_add(1)),
            Self::Open(direction) => format!("open {}", direction.word()),
            Self::Close(direction) => format!("close {}", direction.word()),
            Self::Pick(direction) => format!("pick {}", direction.word()),
            Self::Descend => "descend".into(),
            Self::Ascend => "ascend".into(),
            Self::Train(stat) => {
                let name = dungeon.stats().iter().nth(stat).map(|stat| stat.short_name.as_str());
                format!("train {}", quoted(name.unwrap_or_default()))
            }
            Self::Explore => "explore".into(),
            Self::Fight => "fight".into(),
            Self::Travel(Position { row, column }) => format!("travel {row} {column}"),
        }
    }
}
