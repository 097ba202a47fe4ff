//! Fonts, colours, pictures and stone: the materials that every screen is made of.

pub(crate) mod fonts;
mod noise;
mod palette;
mod pictures;
mod silhouette;
mod stone;

pub(crate) use noise::{noise, noise_square, scatter};
pub(crate) use palette::{Palette, shade, tinted};
pub(crate) use pictures::Pictures;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use pictures::program_icon;
pub(crate) use stone::{Masonry, Stonework};
