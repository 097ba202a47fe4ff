//! Reading a file, and all that it names, into one tree.
//!
//! The build script includes this module too, so it uses nothing else of the crate.

pub mod files;
pub mod resolve;
pub mod size;
pub mod tree;
