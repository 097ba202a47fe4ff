//! The wording and the menus, through the crate's public face.

mod army;
mod arrows;
mod catalogues;
mod keys;
mod menus;
mod support;
