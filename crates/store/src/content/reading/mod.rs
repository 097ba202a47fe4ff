//! Reading a file, and all that it names, into one tree.

pub mod files;
pub mod resolve;
pub mod size;
pub mod tree;
