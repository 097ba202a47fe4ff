//! Named pictures, drawn at the size shown and kept as textures.

use std::collections::{BTreeMap, HashMap};

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use undercroft_picture::Silhouette;

use super::silhouette::coverage;

const MAX_PIXELS: u32 = 1_024;
/// Zooming and resizing leave textures of old sizes behind. Past this, all are dropped.
const MAX_CACHED_BYTES: usize = 48 << 20;

#[derive(Default)]
pub(crate) struct Pictures {
    by_name: HashMap<String, Picture>,
    cached_bytes: usize,
}

struct Picture {
    /// The content's SVG that this was read from. Another game may give the name to another.
    authored: Option<String>,
    silhouette: Option<Silhouette>,
    /// By side in pixels, and whether outlined.
    textures: HashMap<(u32, bool), TextureHandle>,
}

impl Pictures {
    /// A white texture of the content's own picture of that name, or else of the built-in one.
    pub fn texture(
        &mut self,
        context: &Context,
        (name, authored): (&str, &BTreeMap<String, String>),
        pixels: u32,
        outlined: bool,
    ) -> Option<TextureId> {
        let authored = authored.get(name);
        if self.by_name.get(name).is_none_or(|known| known.authored.as_ref() != authored) {
            self.by_name.insert(name.to_owned(), Picture::read(name, authored));
        }
        let Picture { silhouette, textures, .. } = self.by_name.get_mut(name)?;
        let (silhouette, pixels) = (silhouette.as_ref()?, pixels.clamp(1, MAX_PIXELS));
        let texture = textures.entry((pixels, outlined)).or_insert_with(|| {
            let white = |cover| Color32::from_rgba_premultiplied(cover, cover, cover, cover);
            let colours = coverage(silhouette, pixels, outlined).into_iter().map(white).collect();
            let image = ColorImage::new([pixels as usize; 2], colours);
            let texture = context.load_texture(name, image, TextureOptions::LINEAR);
            self.cached_bytes += texture.byte_size();
            texture
        });
        Some(texture.id())
    }

    /// Frees memory if need be. Only between frames, while no shape refers to a texture.
    pub fn trim(&mut self) {
        if self.cached_bytes > MAX_CACHED_BYTES {
            *self = Self::default();
        }
    }
}

impl Picture {
    fn read(name: &str, authored: Option<&String>) -> Self {
        let shipped = || {
            let opening = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">"#;
            Silhouette::read(&format!("{opening}{}</svg>", undercroft_content::picture(name)?)).ok()
        };
        let silhouette = authored.and_then(|svg| Silhouette::read(svg).ok()).or_else(shipped);
        Self { authored: authored.cloned(), silhouette, textures: HashMap::new() }
    }
}

/// The picture that a desktop shows for the program.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn program_icon() -> eframe::egui::IconData {
    const SIDE: u32 = 64;
    let palette = super::Palette::of(undercroft_store::Theme::Dark);
    let gold = palette.tone(undercroft_ui::Tone::Accent);
    let gate = Picture::read("dungeon-gate", None).silhouette;
    let coverage = gate.map(|gate| coverage(&gate, SIDE, false)).unwrap_or_default();
    let pixel = |cover| super::tinted(palette.panel, gold, f32::from(cover) / 255.0).to_array();
    eframe::egui::IconData {
        rgba: coverage.into_iter().flat_map(pixel).collect(),
        width: SIDE,
        height: SIDE,
    }
}
