//! Named pictures, drawn at the size shown and kept as textures.

use std::collections::HashMap;

use eframe::egui::{Color32, ColorImage, Context, TextureHandle, TextureId, TextureOptions};
use undercroft_picture::Silhouette;

use super::silhouette::{coverage, shipped};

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
        name: &str,
        authored: Option<&String>,
        pixels: u32,
        outlined: bool,
    ) -> Option<TextureId> {
        if self.by_name.get(name).is_none_or(|known| known.authored.as_ref() != authored) {
            let own = authored.and_then(|svg| Silhouette::read(svg).ok());
            let (silhouette, textures) = (own.or_else(|| shipped(name)), HashMap::new());
            let picture = Picture { authored: authored.cloned(), silhouette, textures };
            self.by_name.insert(name.to_owned(), picture);
        }
        let Picture { silhouette, textures, .. } = self.by_name.get_mut(name)?;
        let (silhouette, pixels) = (silhouette.as_ref()?, pixels.clamp(1, MAX_PIXELS));
        let texture = textures.entry((pixels, outlined)).or_insert_with(|| {
            let colours =
                coverage(silhouette, pixels, outlined).into_iter().map(Color32::from_white_alpha);
            let image = ColorImage::new([pixels as usize; 2], colours.collect());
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
