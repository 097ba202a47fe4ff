//! Tests of content files, saves, records and settings, on a toy game.

mod damage;
mod files;
mod home;
mod issues;
mod replica;
mod saves;
mod toy;
