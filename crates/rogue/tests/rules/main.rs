//! The rogue's rules, through the library's public face: draw a small map, act, name the result.

mod behaviours;
mod built_in;
mod circles;
mod errands;
mod example;
mod generator;
mod issues;
mod items;
mod library;
mod peril;
mod random_play;
mod script;
mod shown_odds;
mod table;
