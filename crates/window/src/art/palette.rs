//! The colours of a theme: the shared tones, and the window's own surfaces.

use eframe::egui::Color32;
use undercroft_store::Theme;
use undercroft_ui::Tone;

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    theme: Theme,
    /// Behind everything, and where the map is unknown.
    pub background: Color32,
    /// Panels and dialogs.
    pub panel: Color32,
    /// Buttons and cards, which stand out of a panel.
    pub raised: Color32,
    /// Slots and the tracks of bars, which sink into one.
    pub sunken: Color32,
    /// Borders and dividing lines.
    pub edge: Color32,
    /// The outline that separates a picture or a number from what is behind it.
    pub outline: Color32,
}

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let surfaces = match theme {
            Theme::Light => [0xe6dbc3, 0xf6efdf, 0xfffaee, 0xdfd3b9, 0xb39b6d, 0xfffaf0],
            _ => [0x09080c, 0x16131b, 0x272130, 0x0c0a10, 0x54452f, 0x070509],
        };
        let [background, panel, raised, sunken, edge, outline] = surfaces.map(|packed: u32| {
            let [_, red, green, blue] = packed.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        });
        Self { theme, background, panel, raised, sunken, edge, outline }
    }

    /// The palette for what stands on a painted backdrop, which is a night scene in every theme.
    pub fn dark(self) -> Self {
        if self.is_light() { Self::of(Theme::Dark) } else { self }
    }

    pub fn is_light(self) -> bool {
        self.theme == Theme::Light
    }

    pub fn tone(self, tone: Tone) -> Color32 {
        let [red, green, blue] = tone.colour(self.theme);
        Color32::from_rgb(red, green, blue)
    }
}

/// A colour made darker or, above 1, brighter, and no more transparent.
pub(crate) fn shade(colour: Color32, brightness: f32) -> Color32 {
    let [red, green, blue, _] = colour.to_array().map(|part| (f32::from(part) * brightness) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, colour.a())
}

/// A surface with some of another colour mixed in.
pub(crate) fn tinted(surface: Color32, tint: Color32, share: f32) -> Color32 {
    // In whole numbers, since a map does this for every corner of every cell.
    let share = (share.clamp(0.0, 1.0) * 256.0) as u16;
    let mixed = |part: usize| {
        ((u16::from(surface[part]) * (256 - share) + u16::from(tint[part]) * share) >> 8) as u8
    };
    Color32::from_rgba_premultiplied(mixed(0), mixed(1), mixed(2), mixed(3))
}
