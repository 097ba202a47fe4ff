//! The built-in games of Undercroft, in the format that authors use, and the pictures that it ships.
//!
//! Each game is a folder whose main file has the game's name.
//!
//! ```
//! assert!(undercroft_content::file("rogue/rogue.toml").is_some());
//! ```

use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games");

/// A name, a tab and SVG shapes on each line. `pictures/extract` writes it.
const PICTURES: &str = include_str!("../pictures/game-icons.tsv");

/// Each picture's name, and its SVG shapes in a square of 512.
pub fn pictures() -> impl Iterator<Item = (&'static str, &'static str)> {
    PICTURES.lines().filter_map(|line| line.split_once('\t'))
}

/// The shapes of one of the [`pictures`].
pub fn picture(name: &str) -> Option<&'static str> {
    pictures().find_map(|(known, shapes)| (known == name).then_some(shapes))
}

/// The names of the built-in games.
pub fn games() -> impl Iterator<Item = &'static str> {
    FOLDERS.dirs().filter_map(|folder| folder.path().to_str())
}

/// The text of a built-in file, by a path such as `puzzle/puzzle.toml`.
pub fn file(path: &str) -> Option<&'static str> {
    FOLDERS.get_file(path)?.contents_utf8()
}

/// The path of every built-in file in or below a folder, in order.
pub fn files_in(folder: &str) -> Vec<&'static str> {
    let entries = FOLDERS.get_dir(folder).map_or(&[][..], Dir::entries);
    let mut paths = Vec::new();
    for entry in entries {
        match (entry, entry.path().to_str()) {
            (DirEntry::File(_), Some(path)) => paths.push(path),
            (DirEntry::Dir(_), Some(path)) => paths.extend(files_in(path)),
            (_, None) => {}
        }
    }
    paths.sort_unstable();
    paths
}
