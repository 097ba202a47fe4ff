//! `undercroft new`.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use undercroft_engine::quoted;
use undercroft_store::Location;
use undercroft_ui::say;

use super::schema;
use crate::arguments::built_in_name;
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
    let mut made = Vec::new();
    for (path, text) in &files {
        if let Err(error) = create(path, text, &mut made) {
            // Half a copy would stand in the way of the next try.
            made.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(Failure::writing(path, &error));
        }
    }
    let (file, words) = (&Location::path(main).to_string(), environment.words());
    print(say!(words, "store-copy-written", file = file, typed = &*quoted(file)) + "\n")
}

fn create<'a>(path: &'a Path, text: &str, made: &mut Vec<&'a Path>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
        _ => error,
    })?;
    let mut file = fs::File::create_new(path)?;
    made.push(path);
    file.write_all(text.as_bytes())
}
