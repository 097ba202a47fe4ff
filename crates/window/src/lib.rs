//! Undercroft in a window, on the desktop and in the browser.
//!
//! This crate owns layout and drawing, and nothing else: every rule, sentence and key binding
//! comes from [`undercroft_ui`]. A [`Window`] draws an app into any egui context. Two thin drivers
//! give it one: `run` on the desktop, and `start` in a browser.
//!
//! ```
//! use eframe::egui::{Context, RawInput};
//! use undercroft_ui::App;
//! use undercroft_window::Window;
//!
//! let (context, mut app) = (Context::default(), App::in_memory());
//! let mut window = Window::new(&context);
//! let frame = context.run_ui(RawInput::default(), |ui| {
//!     window.show(ui, &mut app);
//! });
//! frame.drop_without_applying_deltas();
//! assert!(window.announcement().contains("New game"));
//! ```

mod alert;
mod army;
mod art;
mod backdrop;
mod board;
mod canvas;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod dialog;
mod game;
mod keys;
mod messages;
mod puzzle;
mod rogue;
mod screen_reader;
mod title;
#[cfg(target_arch = "wasm32")]
mod web;
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{check_display, run};
pub use window::Window;

/// The game's name, which is the same in every language.
const NAME: &str = "Undercroft";
