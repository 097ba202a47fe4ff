//! What colours mean, and which each theme gives them.

use undercroft_store::Theme;

/// The role or hue of a piece of text or a picture. No meaning may rest on it alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the hues are the colours' own names")]
pub enum Tone {
    /// Ordinary text.
    #[default]
    Plain,
    /// Of lesser interest: labels, old messages, what is only remembered.
    Faint,
    /// Names and numbers that stand out.
    Strong,
    /// Headings, keys and the hero.
    Accent,
    /// In the player's favour.
    Good,
    /// Worth a second thought.
    Warning,
    /// Harm and danger.
    Bad,
    // The hues that content can choose.
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Brown,
    Grey,
}

impl Tone {
    /// Its red, green and blue in a theme.
    pub fn colour(self, theme: Theme) -> [u8; 3] {
        let (on_dark, on_light) = match self {
            // Blue against orange stays apart under every common kind of colour blindness.
            Self::Good if theme == Theme::ColourBlind => return rgb(0x56b4e9),
            Self::Bad if theme == Theme::ColourBlind => return rgb(0xff8a3d),
            Self::Warning if theme == Theme::ColourBlind => return rgb(0xf0e442),
            Self::Plain => (0xd8d0c0, 0x2e2a26),
            Self::Faint => (0x8c8690, 0x6e665c),
            Self::Strong => (0xfff8e8, 0x0c0a08),
            Self::Accent => (0xf2b84b, 0x8a5200),
            Self::Good | Self::Green => (0x7fcf6e, 0x1f6b1f),
            Self::Warning | Self::Orange => (0xf59a45, 0xa84600),
            Self::Bad | Self::Red => (0xf2635a, 0xb01c1c),
            Self::Yellow => (0xeedc6a, 0x756200),
            Self::Cyan => (0x66d4d4, 0x00696e),
            Self::Blue => (0x72a4ff, 0x1c4cb0),
            Self::Purple => (0xb78cf5, 0x6830b0),
            Self::Pink => (0xf590c4, 0xa82470),
            Self::Brown => (0xc0905e, 0x74481c),
            Self::Grey => (0xa8aeb8, 0x545a64),
        };
        rgb(if theme == Theme::Light { on_light } else { on_dark })
    }

    /// The colour behind everything in a theme.
    pub fn background(theme: Theme) -> [u8; 3] {
        rgb(if theme == Theme::Light { 0xf4ecdc } else { 0x121016 })
    }
}

fn rgb(packed: u32) -> [u8; 3] {
    let [_, red, green, blue] = packed.to_be_bytes();
    [red, green, blue]
}
