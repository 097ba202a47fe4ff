//! Undercroft in the full-screen terminal.
//!
//! This crate owns layout and drawing alone: what a screen shows and what a key does come from
//! `undercroft-ui`. [`run`] takes over the terminal, and [`draw`] lays out one frame:
//!
//! ```
//! use ratatui::{buffer::Buffer, layout::Rect};
//! use undercroft_terminal::{Colours, draw};
//!
//! let app = undercroft_ui::App::in_memory();
//! let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
//! let drawn = draw(&app.screen(), Colours::None, &mut buffer);
//! assert!(drawn.cut_off.is_empty());
//! ```

mod army;
mod ascii;
mod bar;
mod campaign;
mod canvas;
mod dialog;
mod events;
mod frame;
mod guard;
mod mouse;
mod palette;
mod puzzle;
mod rogue;
mod run;
mod title;
mod type_ahead;
mod viewport;
mod wrap;

pub use canvas::FrameInfo;
pub use frame::draw;
pub use guard::Guard;
pub use mouse::Mouse;
pub use palette::Colours;
pub use run::run;
