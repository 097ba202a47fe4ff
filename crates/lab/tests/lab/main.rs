//! Tests of the simulator and of each game's bots.

mod army;
mod campaign;
mod hidden_state;
mod random_dungeon;
mod rogue;
mod simulation;
mod soak;
