//! Fits tones to the colours that a terminal has.

use ratatui::style::{Color, Style};
use undercroft_store::Theme;
use undercroft_ui::Tone;

/// How many colours may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// None, as `NO_COLOR` asks.
    None,
    /// The terminal's own sixteen, on its own background, which may be light or dark.
    Sixteen,
    /// The usual palette of 256.
    Indexed,
    /// Any.
    True,
}

impl Colours {
    /// What the environment allows.
    pub fn detect() -> Self {
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Self::None;
        }
        // Crossterm reads `TERM` only where `COLORTERM` is not set, whatever that is set to.
        let has_256 = std::env::var("TERM").is_ok_and(|name| name.contains("256"));
        match crossterm::style::available_color_count() {
            ..256 if has_256 => Self::Indexed,
            ..256 => Self::Sixteen,
            256 => Self::Indexed,
            _ => Self::True,
        }
    }
}

/// The styles of one theme on one terminal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub colours: Colours,
    pub theme: Theme,
}

impl Palette {
    /// The style of an empty cell. Painting our own background keeps every tone readable
    /// whatever the terminal's is.
    pub fn blank(self) -> Style {
        let background = self.exact(Tone::background(self.theme));
        background.map_or(Style::new(), |colour| self.style(Tone::Plain).bg(colour))
    }

    /// The style of text in a tone.
    pub fn style(self, tone: Tone) -> Style {
        let style = match (self.exact(tone.colour(self.theme)), self.colours) {
            (Some(colour), _) => Style::new().fg(colour),
            (None, _) if tone == Tone::Faint => Style::new().dim(),
            (None, Colours::Sixteen) => Style::new().fg(self.named(tone)),
            (None, _) => Style::new(),
        };
        let stands_out = matches!(tone, Tone::Strong | Tone::Accent);
        if stands_out { style.bold() } else { style }
    }

    /// Text in a tone mixed into the background, or else in the style of `fallback`.
    pub fn foreground(self, tone: Tone, percent: u8, fallback: Tone) -> Style {
        self.blend(tone, percent).map_or(self.style(fallback), Style::from)
    }

    /// A background with a tone mixed into it, where there are colours enough.
    pub fn background(self, tone: Tone, percent: u8) -> Option<Style> {
        Some(Style::new().bg(self.blend(tone, percent)?))
    }

    /// A tone mixed into the background, `percent` being its share.
    fn blend(self, tone: Tone, percent: u8) -> Option<Color> {
        let (front, back) = (tone.colour(self.theme), Tone::background(self.theme));
        let share = u16::from(percent.min(100));
        let mixed = |at: usize| u16::from(front[at]) * share + u16::from(back[at]) * (100 - share);
        self.exact([0, 1, 2].map(|channel| (mixed(channel) / 100) as u8))
    }

    fn exact(self, [red, green, blue]: [u8; 3]) -> Option<Color> {
        match self.colours {
            Colours::None | Colours::Sixteen => None,
            Colours::Indexed => Some(Color::Indexed(nearest_index([red, green, blue]))),
            Colours::True => Some(Color::Rgb(red, green, blue)),
        }
    }

    /// Never white, black or a bright colour, which vanish on one background or the other.
    fn named(self, tone: Tone) -> Color {
        match tone {
            Tone::Good if self.theme == Theme::ColourBlind => Color::Cyan,
            Tone::Plain | Tone::Faint | Tone::Strong | Tone::Grey => Color::Reset,
            Tone::Accent | Tone::Warning | Tone::Orange | Tone::Yellow | Tone::Brown => {
                Color::Yellow
            }
            Tone::Good | Tone::Green => Color::Green,
            Tone::Bad | Tone::Red => Color::Red,
            Tone::Cyan | Tone::Blue => Color::Cyan,
            Tone::Purple | Tone::Pink => Color::Magenta,
        }
    }
}

/// The nearest of the 256 colours: a 6×6×6 cube from index 16, and 24 greys from index 232.
fn nearest_index(colour: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let steps = colour.map(|channel| match channel {
        ..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    });
    let brightness = colour.iter().map(|&channel| u16::from(channel)).sum::<u16>() / 3;
    let grey = (brightness.saturating_sub(3) / 10).min(23) as u8;
    let distance = |other: [u8; 3]| -> u32 {
        colour.iter().zip(other).map(|(own, other)| u32::from(own.abs_diff(other)).pow(2)).sum()
    };
    if distance([8 + grey * 10; 3]) < distance(steps.map(|step| LEVELS[usize::from(step)])) {
        232 + grey
    } else {
        16 + 36 * steps[0] + 6 * steps[1] + steps[2]
    }
}
