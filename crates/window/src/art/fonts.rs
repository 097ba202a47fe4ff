//! The two faces of the game, each with a fallback that has symbols and more scripts.

use std::sync::Arc;

use eframe::egui::{FontData, FontDefinitions, FontFamily, FontId};

/// The size of running text.
pub(crate) const BODY: f32 = 16.0;
/// The size of captions and figures.
pub(crate) const SMALL: f32 = 14.0;

/// egui always has exactly these two families, so the unneeded one holds the display face.
const DISPLAY: FontFamily = FontFamily::Monospace;

/// Running text.
pub(crate) fn text(size: f32) -> FontId {
    FontId::new(size, FontFamily::Proportional)
}

/// Bold small capitals, for names, headings and big numbers.
pub(crate) fn display(size: f32) -> FontId {
    FontId::new(size, DISPLAY)
}

pub(crate) fn definitions() -> FontDefinitions {
    let files: [(&str, &[u8]); 3] = [
        ("text", include_bytes!("../../fonts/text.ttf")),
        ("display", include_bytes!("../../fonts/display.ttf")),
        ("symbols", include_bytes!("../../fonts/symbols.ttf")),
    ];
    let loaded = |(name, bytes): (&str, _)| (name.into(), Arc::new(FontData::from_static(bytes)));
    let with_fallback = |name: &str| vec![name.to_owned(), "symbols".to_owned()];
    FontDefinitions {
        font_data: files.map(loaded).into(),
        families: [
            (FontFamily::Proportional, with_fallback("text")),
            (DISPLAY, with_fallback("display")),
        ]
        .into(),
    }
}
