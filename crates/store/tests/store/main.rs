//! Tests of content files, saves, records and settings, on a toy game.

mod damage;
mod faults;
mod files;
mod home;
mod replica;
mod saves;
mod toy;
