//! The two faces of the game, each with a fallback that has symbols and more scripts.

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId};

pub(crate) const LARGE: FontId = text(17.0);
pub(crate) const BODY: FontId = text(16.0);
pub(crate) const SMALL: FontId = text(14.0);
pub(crate) const TITLE: FontId = display(21.0);
pub(crate) const HEADING: FontId = display(17.0);
pub(crate) const LABEL: FontId = display(15.0);

/// egui always has exactly these two families, so the unneeded one holds the display face.
const DISPLAY: FontFamily = FontFamily::Monospace;

/// Running text.
pub(crate) const fn text(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

/// Bold small capitals, for names, headings and big numbers.
pub(crate) const fn display(size: f32) -> FontId {
    FontId::new(size, DISPLAY)
}

pub(crate) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let files: [(&str, &[u8]); 3] = [
        ("text", include_bytes!("../../fonts/text.ttf")),
        ("display", include_bytes!("../../fonts/display.ttf")),
        ("symbols", include_bytes!("../../fonts/symbols.ttf")),
    ];
    for (name, bytes) in files {
        fonts.font_data.insert(name.into(), FontData::from_static(bytes).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["text".into(), "symbols".into()]);
    fonts.families.insert(DISPLAY, vec!["display".into(), "symbols".into()]);
    fonts
}
