//! Games that save themselves, and the files that they leave.

mod format;
mod journal;
mod recording;
mod replay;
mod saver;
mod session;

pub(crate) use format::is_save;
pub use format::{Fingerprint, Summary};
pub use recording::{Recording, SaveFile};
pub use replay::{Divergence, Replay};
pub use saver::SaveTarget;
pub use session::Session;
