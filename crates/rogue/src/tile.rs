//! What a cell is made of. The rules ask for a tile's properties, so a new tile is one row here.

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

struct Properties {
    name: &'static str,
    entry: Entry,
    closes_into: Option<Tile>,
    is_opaque: bool,
    stops_noise: bool,
}

macro_rules! tiles {
    ($($tile:ident $symbol:literal $name:literal $entry:expr, $closed:expr, $opaque:literal $muffles:literal;)*) => {
        /// What a cell of a floor is made of.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Tile {$(
            #[doc = concat!("Written as `", stringify!($symbol), "` in a map.")]
            $tile = $symbol,
        )*}

        impl Tile {
            /// The tile that a character of a map stands for.
            #[inline]
            pub fn from_symbol(symbol: char) -> Option<Self> {
                match u8::try_from(symbol).ok()? {
                    $($symbol => Some(Self::$tile),)*
                    _ => None,
                }
            }

            #[inline]
            fn properties(self) -> Properties {
                use {Entry::*, Tile::*};
                match self {$(
                    $tile => Properties {
                        name: $name,
                        entry: $entry,
                        closes_into: $closed,
                        is_opaque: $opaque,
                        stops_noise: $muffles,
                    },
                )*}
            }
        }
    };
}

tiles! {
    //       symbol name          entry            closes into       opaque stops noise
    Wall       b'#' "wall"        Blocked,         None,             true   true;
    Floor      b'.' "floor"       Walk,            None,             false  false;
    ClosedDoor b'+' "closed-door" Opens(OpenDoor), None,             true   true;
    OpenDoor   b'/' "open-door"   Walk,            Some(ClosedDoor), false  false;
    StairsUp   b'<' "stairs-up"   Walk,            None,             false  false;
    StairsDown b'>' "stairs-down" Walk,            None,             false  false;
}

#[expect(clippy::derivable_impls, reason = "the table has no column for `#[default]`")]
impl Default for Tile {
    fn default() -> Self {
        Self::Wall
    }
}

impl Tile {
    /// The character that stands for it in a map.
    #[inline]
    pub fn symbol(self) -> u8 {
        self as u8
    }

    /// Its part of a message's id, such as `closed-door`.
    pub fn name(self) -> &'static str {
        self.properties().name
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
