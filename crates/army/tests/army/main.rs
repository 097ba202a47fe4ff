//! The army's rules, planner and generator, through the crate's public interface.

mod balance;
mod content;
mod limits;
mod model;
mod orders;
mod planner;
mod properties;
mod rounds;
mod stages;
mod support;
