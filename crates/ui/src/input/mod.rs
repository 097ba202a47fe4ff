//! From a key or a click to what the player means by it.

mod bindings;
mod clicks;
mod command;
mod intent;
mod key;
mod keyboard;

pub use bindings::Bindings;
pub use clicks::{ClickFilter, DOUBLE_CLICK};
pub use command::{Command, Offer, Relevance};
pub use intent::{AnyAction, Intent, Origin};
pub use key::Key;
