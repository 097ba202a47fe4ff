//! `undercroft new`.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use undercroft_engine::quoted;
use undercroft_store::Location;
use undercroft_ui::say;

use super::{atomic_write, schema};
use crate::options::built_in_name;
use crate::output::print;
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The built-in game to copy
    #[arg(ignore_case = true, value_parser = built_in_name())]
    game: String,
    /// The folder to write into. It is made if need be, and nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(
    Arguments { game, folder }: &Arguments,
    environment: &Environment,
) -> Result<(), Failure> {
    let schema_name = format!("{game}.schema.json");
    let mut files = vec![(folder.join(&schema_name), schema::of(Path::new(game))?)];
    for path in undercroft_content::files_in(game) {
        let (name, text) = (&path[game.len() + 1..], undercroft_content::file(path));
        let mut text = text.unwrap_or_default().to_owned();
        if name.ends_with(".toml") {
            // Editors find the schema by this comment.
            let up = "../".repeat(name.matches('/').count());
            text.insert_str(0, &format!("#:schema ./{up}{schema_name}\n"));
        }
        files.push((folder.join(name), text));
    }
    let main = folder.join(format!("{game}.toml"));
    let mut paths = std::iter::once(&main).chain(files.iter().map(|(path, _)| path));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(Failure::writing(taken, &ErrorKind::AlreadyExists.into()));
    }
    for (written, (path, text)) in files.iter().enumerate() {
        if let Err(error) = create(path, text) {
            // Half a copy would stand in the way of the next try.
            for (path, _) in &files[..written] {
                let _ = fs::remove_file(path);
            }
            return Err(Failure::writing(path, &error));
        }
    }
    let (file, words) = (&Location::path(main).to_string(), environment.words());
    print(say!(words, "store-copy-written", file = file, typed = &*quoted(file)) + "\n")
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    atomic_write::create(path, text.as_bytes())
}
