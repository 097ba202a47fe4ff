//! How content says that things look. The rules never read it.

use undercroft_engine::Text;
use undercroft_engine::content::Id;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    const NAMED: [(&str, u32); 14] = [
        ("white", 0xe8e6e0),
        ("grey", 0x9a9a9a),
        ("gray", 0x9a9a9a),
        ("red", 0xe0504a),
        ("orange", 0xe8903a),
        ("brown", 0xb08050),
        ("gold", 0xe8c050),
        ("yellow", 0xe8e060),
        ("green", 0x68c060),
        ("cyan", 0x60d0d8),
        ("blue", 0x6090f0),
        ("violet", 0xa878e8),
        ("purple", 0xa878e8),
        ("pink", 0xe880b8),
    ];

    /// The colour of a word such as `gold`, or of `#rrggbb`.
    pub fn parse(written: &str) -> Option<Self> {
        let written = written.trim();
        let value = match written.strip_prefix('#') {
            Some(digits) if digits.len() == 6 && !digits.starts_with('+') => {
                u32::from_str_radix(digits, 16).ok()?
            }
            _ => Self::NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(written))?.1,
        };
        let [_, red, green, blue] = value.to_be_bytes();
        Some(Self([red, green, blue]))
    }
}

/// What the player is shown of an item, an enemy or a landmark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// Its name.
    pub name: Text,
    /// A line or two about it, or nothing.
    pub description: Text,
    /// Its colour, if content gives one.
    pub colour: Option<Colour>,
    /// The name of its picture, if content gives one.
    pub picture: Option<Id>,
}

/// A place worth walking to. It blocks nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// The character that stands for it.
    pub glyph: char,
    /// Its name and picture.
    pub look: Look,
}

/// The look and the inhabitants that some floors share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    /// Its name.
    pub name: Text,
    /// The trait that most of its enemies have.
    pub favours: Option<Id>,
    /// What the hero senses of it from the floor above.
    pub hint: Text,
    /// The colour of its walls.
    pub wall: Option<Colour>,
    /// The colour of its floor.
    pub floor: Option<Colour>,
    /// The colour of the hero's light in it.
    pub light: Option<Colour>,
}
