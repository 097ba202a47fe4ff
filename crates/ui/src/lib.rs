//! What each screen of Undercroft shows, what each key does, and all wording.
//!
//! Data takes one way: key or line → action → rules → events and view → words and pictures. An
//! interface hands [`Intent`]s to the [`App`] and draws its [`Screen`]; the line modes hand lines
//! to a [`LineSession`]. A game joins both by implementing [`Presented`].
//!
//! ```
//! use undercroft_ui::{App, Intent, Key};
//!
//! let mut app = App::in_memory();
//! app.handle(Intent::Key(Key::Enter));
//! assert_eq!(app.screen().dialog.unwrap().title, "New game");
//! ```

mod app;
pub mod army;
mod bar;
mod bearing;
pub mod campaign;
mod catalogue;
mod confirm;
mod dialog;
mod error;
mod fact;
mod hint;
mod input;
mod kind;
mod lines;
mod log;
mod paragraph;
mod play;
mod presented;
pub mod puzzle;
mod records;
pub mod rogue;
mod screen;
mod seed;
mod tone;
mod words;

pub use app::{App, Languages, MenuAction, MenuId, Platform, Request};
pub use bar::{Bar, BarButton, Emphasis, Slot};
pub use dialog::{Choice, Dialog};
pub use error::AppError;
pub use fact::Fact;
pub use hint::{Advice, Hint};
pub use input::{
    AnyAction, Bindings, ClickFilter, Command, DOUBLE_CLICK, Intent, Key, Offer, Origin, Relevance,
};
pub use kind::GameKind;
pub use lines::{Flow, LineMode, LineSession};
pub use log::Log;
pub use paragraph::{Paragraph, Span};
pub use play::OpenGame;
pub use presented::{
    Audience, Context, Controls, Generator, Narrated, Presented, Reaction, Response,
};
pub use screen::{Button, GameScreen, Scene, Screen};
pub use seed::fresh_seed;
pub use tone::Tone;
#[doc(hidden)]
pub use undercroft_engine::phrase;
pub use words::Words;
