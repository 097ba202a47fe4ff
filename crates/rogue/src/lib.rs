//! The rules of Undercroft's dungeon RPG.
