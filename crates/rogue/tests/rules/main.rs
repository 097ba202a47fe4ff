//! The rogue's rules, through the library's public interface: draw a small map, act, name the result.

mod behaviours;
mod built_in;
mod circles;
mod effects;
mod example;
mod fixture;
mod generator;
mod issues;
mod items;
mod library;
mod orders;
mod random_play;
mod script;
mod shown_odds;
mod worst_case;
