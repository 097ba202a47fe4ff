//! Reads an SVG picture as a silhouette, or says why it cannot be drawn.
//!
//! The window draws what is read here and `check` reports what is not, so the two cannot disagree.
//!
//! ```
//! use undercroft_picture::Silhouette;
//!
//! let svg = |inside| format!("<svg viewBox='0 0 8 8'>{inside}</svg>");
//! let disc = Silhouette::read(&svg("<circle cx='4' cy='4' r='3'/>")).unwrap();
//! assert_eq!(disc.areas().len(), 1);
//! assert_eq!(Silhouette::read(&svg("")).unwrap_err().id, "picture-empty");
//! ```

mod silhouette;
mod svg;

pub use silhouette::{Area, Silhouette};
