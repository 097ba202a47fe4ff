//! What the full-screen terminal does for every game.
