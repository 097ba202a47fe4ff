//! What a cell is made of. The rules ask for a tile's properties, not for its name.

use strum::{FromRepr, IntoStaticStr};

/// What happens when someone moves towards a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    /// The move is refused.
    Blocked,
    /// The mover steps onto it.
    Walk,
    /// The mover stays, and the tile opens into another.
    Opens(Tile),
}

/// What a cell of a floor is made of. Its number is its character in a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, FromRepr, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
#[expect(missing_docs, reason = "`Tile::properties` says what each is like")]
pub enum Tile {
    #[default]
    Wall = b'#',
    Floor = b'.',
    ClosedDoor = b'+',
    OpenDoor = b'/',
    StairsUp = b'<',
    StairsDown = b'>',
}

struct Properties {
    entry: Entry,
    closes_into: Option<Tile>,
    is_opaque: bool,
    stops_noise: bool,
}

impl Tile {
    #[inline]
    fn properties(self) -> Properties {
        let ground = Properties {
            entry: Entry::Walk,
            closes_into: None,
            is_opaque: false,
            stops_noise: false,
        };
        let barrier = |entry| Properties { entry, is_opaque: true, stops_noise: true, ..ground };
        match self {
            Self::Wall => barrier(Entry::Blocked),
            Self::ClosedDoor => barrier(Entry::Opens(Self::OpenDoor)),
            Self::OpenDoor => Properties { closes_into: Some(Self::ClosedDoor), ..ground },
            Self::Floor | Self::StairsUp | Self::StairsDown => ground,
        }
    }

    /// The tile that a character of a map stands for.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::from_repr(symbol.try_into().ok()?)
    }

    /// The character that stands for it in a map.
    #[inline]
    pub fn symbol(self) -> u8 {
        self as u8
    }

    /// What a move towards it does.
    #[inline]
    pub fn entry(self) -> Entry {
        self.properties().entry
    }

    /// Whether a creature can stand on it, and an item lie on it.
    #[inline]
    pub fn is_walkable(self) -> bool {
        self.entry() == Entry::Walk
    }

    /// Whether a route can lead through it, perhaps after opening it.
    #[inline]
    pub fn is_passable(self) -> bool {
        self.entry() != Entry::Blocked
    }

    /// Whether it hides what is behind it.
    #[inline]
    pub fn blocks_sight(self) -> bool {
        self.properties().is_opaque
    }

    /// Whether enemies cannot hear through it.
    #[inline]
    pub fn stops_noise(self) -> bool {
        self.properties().stops_noise
    }

    /// What `open` turns it into, if it can be opened.
    #[inline]
    pub fn opened(self) -> Option<Self> {
        if let Entry::Opens(tile) = self.entry() { Some(tile) } else { None }
    }

    /// What `close` turns it into, if it can be closed.
    #[inline]
    pub fn closed(self) -> Option<Self> {
        self.properties().closes_into
    }

    /// Whether it can be opened or closed.
    pub fn is_door(self) -> bool {
        self.opened().or(self.closed()).is_some()
    }
}
