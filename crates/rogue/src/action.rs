//! What the player can ask for, why he can be refused, and the lines of play.

use serde::Serialize;
use undercroft_engine::content::Id;
use undercroft_engine::{Direction, Line, Phrase, Position, quoted};

use crate::Dungeon;

/// One thing that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Refusal {
    /// The game has been won or lost.
    GameOver,
    /// A wall, or the edge of the floor, is in the way.
    Wall,
    /// A chest is in the way.
    Chest,
    /// Nothing lies underfoot.
    NothingHere,
    /// He carries all the potions that he can.
    NoRoom {
        /// How many that is.
        room: usize,
    },
    /// He has no potion at that place.
    NoSuchPotion,
    /// There is no closed door there.
    NoClosedDoor,
    /// There is no open door there.
    NoOpenDoor,
    /// Something is on the cell.
    Occupied,
    /// There is no chest there.
    NoChest,
    /// He has no lockpick.
    NoLockpicks,
    /// He is not on stairs that lead down.
    NoStairsDown,
    /// He is not on stairs that lead up.
    NoStairsUp,
    /// An enemy bars the stairs while it lives.
    StairsBarred,
    /// He has no training to take.
    NoTraining,
    /// That stat cannot be trained.
    Untrainable,
    /// He has seen all that he can walk to.
    Explored,
    /// No enemy is in sight.
    NoEnemy,
    /// He has not seen that cell.
    Unseen,
    /// He knows no way there.
    NoRoute,
    /// An enemy stands in every way that he knows.
    EnemyInTheWay,
    /// He is as near as he can get.
    AlreadyThere,
    /// The cell is off the floor, the size is past the limits, or the dungeon has no such thing.
    OutOfBounds,
}

impl Action {
    pub(crate) fn read(line: &Line, dungeon: &Dungeon) -> Result<Self, Phrase> {
        let towards = |usage, action: fn(Direction) -> Self| {
            let mut words = line.arguments(usage);
            let direction = words.direction()?;
            words.end(action(direction))
        };
        match line.verb() {
            "wait" => line.bare(Self::Wait),
            "take" => line.bare(Self::Take),
            "descend" => line.bare(Self::Descend),
            "ascend" => line.bare(Self::Ascend),
            "explore" => line.bare(Self::Explore),
            "fight" => line.bare(Self::Fight),
            "open" => towards("open DIR", Self::Open),
            "close" => towards("close DIR", Self::Close),
            "pick" => towards("pick DIR", Self::Pick),
            "drink" => {
                let mut words = line.arguments("drink N");
                let place = words.number::<u16>()?.checked_sub(1).ok_or_else(|| words.misused())?;
                words.end(Self::Drink(place.into()))
            }
            "train" => {
                let mut words = line.arguments("train STAT");
                let (name, stats) = (words.word()?, dungeon.stats());
                let known = stats.iter().map(|stat| &stat.short_name);
                let stat =
                    stats.position(name).ok_or_else(|| Id::new(name).unknown("stat", known))?;
                words.end(Self::Train(stat))
            }
            "travel" => {
                let mut words = line.arguments("travel ROW COLUMN");
                let goal = words.position()?;
                words.end(Self::Travel(goal))
            }
            verb => line.bare(Self::Go(Direction::from_word(verb).ok_or_else(|| line.unknown())?)),
        }
    }

    pub(crate) fn write(self, dungeon: &Dungeon) -> String {
        match self {
            Self::Go(direction) => direction.word().into(),
            Self::Wait => "wait".into(),
            Self::Take => "take".into(),
            Self::Drink(place) => format!("drink {}", place.saturating_add(1)),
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
