//! Tests of the simulator and of each game's bots.

mod army;
mod campaign;
mod simulation;
