//! Fonts, colours, pictures and stone: what every screen is drawn with.

pub(crate) mod fonts;
mod noise;
mod palette;
mod pictures;
pub(crate) mod silhouette;
mod stone;

pub(crate) use noise::{hash_noise, noise, noise_square};
pub(crate) use palette::{Palette, shade, tinted};
pub(crate) use pictures::Pictures;
pub(crate) use stone::{StonePattern, StoneTextures};
