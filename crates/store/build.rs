//! Reads each built-in game into one JSON text, so that a launch parses no TOML and merges no files.

#[expect(dead_code, reason = "the crate itself uses the rest of the module")]
#[path = "src/content/reading/mod.rs"]
mod reading;

use std::path::Path;
use std::{env, fs, io};

use reading::files::Address;
use reading::resolve::Resolver;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let entries: String = undercroft_content::games().filter_map(prepared).collect();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("prepared.rs"), format!("&[{entries}]"))
}

/// A game as Rust text. One with a fault is left to be read when the program runs, and reported then.
fn prepared(game: &str) -> Option<String> {
    let address = Address::of_game(game)?;
    let mut resolver = Resolver::default();
    let (tree, (_, kind)) = resolver.resolve(&address, address.read().ok()?).ok()?;
    let (path, kind, json) = (address.name(), kind.as_str(), serde_json::to_string(&tree).ok()?);
    (resolver.flaws.is_empty() && resolver.pictures.is_empty())
        .then(|| format!("Prepared {{ path: {path:?}, kind: {kind:?}, json: {json:?} }},\n"))
}
