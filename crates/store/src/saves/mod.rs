//! Games that save themselves, and the files that they leave.

mod autosave;
mod format;
mod journal;
mod recording;
mod replay;
mod session;

pub(crate) use format::is_save;
pub use format::{Fingerprint, Recording, Summary};
pub use recording::SaveFile;
pub use replay::{Divergence, Replay};
pub use session::{SaveTarget, Session};
