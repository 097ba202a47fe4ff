//! The wording and the menus, through the crate's public face.

mod army;
mod arrows;
mod campaign;
mod catalogues;
mod commands;
mod game_messages;
mod game_screens;
mod games;
mod keys;
mod menus;
mod records;
mod rogue;
mod rogue_actions;
mod slips;
mod support;
