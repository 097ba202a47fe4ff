//! What a cell is made of.

/// What a cell of a floor is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// `#`
    #[default]
    Wall = b'#',
    /// `.`
    Floor = b'.',
    /// `+`
    ClosedDoor = b'+',
    /// `/`
    OpenDoor = b'/',
    /// `<`
    StairsUp = b'<',
    /// `>`
    StairsDown = b'>',
}

impl Tile {
    /// The character that stands for it in a map.
    #[inline]
    pub fn symbol(self) -> u8 {
        self as u8
    }

    /// The tile that a character of a map stands for.
    #[inline]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '#' => Some(Self::Wall),
            '.' => Some(Self::Floor),
            '+' => Some(Self::ClosedDoor),
            '/' => Some(Self::OpenDoor),
            '<' => Some(Self::StairsUp),
            '>' => Some(Self::StairsDown),
            _ => None,
        }
    }

    /// Whether it stops sight. These are also the tiles that nobody can stand on.
    #[inline]
    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Wall | Self::ClosedDoor)
    }
}
