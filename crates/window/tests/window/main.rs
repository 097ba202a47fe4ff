//! Every screen, driven through egui's harness, which fails on a glyph that the fonts lack and on a
//! control with no name for screen readers.

mod army;
mod campaign;
mod clicks;
mod keys;
mod menus;
mod pictures;
mod puzzle;
mod rogue;
mod screens;
mod scrolling;
mod support;
mod text_fields;
