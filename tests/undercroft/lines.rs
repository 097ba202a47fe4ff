//! What the line modes do for every game.
