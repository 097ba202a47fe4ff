//! Games that save themselves, and the files that they leave.

mod format;
mod journal;
mod recording;
mod replay;
mod session;

pub use format::Summary;
pub(crate) use format::is_save;
pub use recording::{Recording, SaveFile};
pub use replay::{Divergence, Replay};
pub use session::{Keep, Session};
