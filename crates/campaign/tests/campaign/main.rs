//! The campaign's rules, played through lines of play on a small campaign.

mod battles;
mod content;
mod saves;
mod support;
mod vaults;
