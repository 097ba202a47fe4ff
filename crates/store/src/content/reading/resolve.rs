//! The keys that all content shares: `game`, `extends`, `pictures` and `file`.

use std::collections::BTreeMap;
use std::ops::Range;

use undercroft_engine::content::{Id, MAX_NESTING, NAMES_KEY, nearest};
use undercroft_engine::{Phrase, phrase, printable};

use super::files::{Address, File};
use super::size::Size;
use super::tree::{Entry, Node, Origin, SpannedError, Value, plain_key};

/// The most bytes that all the files of one game may have together.
const MAX_TOTAL_BYTES: usize = 64 << 20;

/// The keys that are taken off the top of a file before a game sees it.
pub const SHARED_KEYS: [&str; 3] = ["game", "extends", "pictures"];

/// The value of a `game` key, and where it was written.
pub type Kind = (Origin, Id);

/// The files that were read for one game, and what was found in them besides the tree.
#[derive(Debug, Default)]
pub struct Inputs {
    pub files: Vec<File>,
    /// Errors that affect only their own value, and so can be reported along with later ones.
    pub errors: Vec<SpannedError>,
    /// The SVG text of each of the author's pictures.
    pub pictures: BTreeMap<String, String>,
    /// Where the path of each of those was written.
    pub picture_origins: BTreeMap<String, Origin>,
    /// Each `extends` by which an author took in a built-in game, with the files that it brought.
    pub built_in_bases: Vec<(Origin, Range<usize>)>,
    /// The files of each extended game, as against a part of a game, which has no `game` key.
    pub extended_games: Vec<Range<usize>>,
    /// The files that are being extended, outermost first.
    chain: Vec<Address>,
    bytes_read: usize,
    size: Size,
}

/// Whether a table is a whole game's content, or that of a game inside it.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Top,
    Inner,
}

impl Inputs {
    /// Takes in a TOML file, and gives its tree as it is written.
    pub fn parse(&mut self, file: File) -> Result<Node, SpannedError> {
        let file = self.add(file)?;
        let text = &self.files[file].text;
        self.size.add_toml(text).map_err(|(offset, problem)| (Origin { file, offset }, problem))?;
        Node::parse(text, file)
    }

    /// Takes in a file, and gives its number.
    fn add(&mut self, file: File) -> Result<usize, SpannedError> {
        let (number, undecodable_at) = (self.files.len(), file.undecodable_at);
        self.files.push(file);
        match undecodable_at {
            Some(offset) => Err((Origin { file: number, offset }, phrase!("fault-not-utf8"))),
            None => Ok(number),
        }
    }

    /// The tree of a main file, or the error that kept it from being read.
    pub fn resolve(&mut self, address: &Address, file: File) -> Result<(Node, Kind), SpannedError> {
        let (tree, kind) = self.resolve_file(address, file, Level::Top)?;
        let kind = kind.ok_or_else(|| missing_game(&tree))?;
        Ok((tree, kind))
    }

    fn resolve_file(
        &mut self,
        address: &Address,
        file: File,
        level: Level,
    ) -> Result<(Node, Option<Kind>), SpannedError> {
        let mut tree = self.parse(file)?;
        let pictures = tree.take("pictures");
        self.inline_maps(&mut tree, address);
        self.chain.push(address.identity());
        if let (Level::Top, Value::Table(entries)) = (level, &mut tree.value) {
            for entry in entries {
                if Address::of_game(&plain_key(&entry.key)).is_some() {
                    self.extend_inner(entry, address)?;
                }
            }
        }
        let kind = self.extend(&mut tree, address, level)?;
        self.chain.pop();
        if let Some(pictures) = pictures {
            self.read_pictures(&pictures, address);
        }
        Ok((tree, kind))
    }

    /// Extends a table that is named after a game.
    fn extend_inner(&mut self, entry: &mut Entry, address: &Address) -> Result<(), SpannedError> {
        let Some(origin) = entry.node.get("extends").map(|extends| extends.node.origin) else {
            return Ok(());
        };
        let wanted = Id::new(&entry.key);
        match self.extend(&mut entry.node, address, Level::Inner)? {
            Some((_, found)) if found != wanted => {
                Err((origin, other_game(&found, wanted.as_str())))
            }
            _ => Ok(()),
        }
    }

    /// Takes `game` and `extends` out of a table, and merges it into what it extends.
    fn extend(
        &mut self,
        table: &mut Node,
        address: &Address,
        level: Level,
    ) -> Result<Option<Kind>, SpannedError> {
        let kind = match table.take("game") {
            Some(game) => Some((game.node.origin, Id::new(text_of(&game)?))),
            None => None,
        };
        let Some(extends) = table.take("extends") else { return Ok(kind) };
        let origin = extends.node.origin;
        let (base_address, file) =
            self.read_base(text_of(&extends)?, address).map_err(|problem| (origin, problem))?;
        let first_file = self.files.len();
        let (base, base_kind) = self.resolve_file(&base_address, file, level)?;
        if let (Address::Disk(_), Address::BuiltIn(_)) = (address, base_address) {
            self.built_in_bases.push((origin, first_file..self.files.len()));
        }
        if base_kind.is_some() {
            self.extended_games.push(first_file..self.files.len());
        }
        if let (Some((_, wanted)), Some((_, found))) = (&kind, &base_kind)
            && wanted != found
        {
            return Err((origin, other_game(found, wanted.as_str())));
        }
        let changes = std::mem::replace(table, base);
        table.merge(changes, "");
        Ok(kind.or(base_kind))
    }

    fn read_base(&mut self, written: &str, from: &Address) -> Result<(Address, File), Phrase> {
        let name = Id::new(written);
        let address = match Address::of_game(name.as_str()) {
            Some(address) => address,
            None => from.join(written).map_err(|problem| {
                match nearest(name.as_str(), undercroft_content::games()) {
                    Some(near) => {
                        phrase!("unknown-id-near", kind = "game", id = &name, nearest = near)
                    }
                    None => problem,
                }
            })?,
        };
        if let Some(first) = self.chain.iter().position(|link| *link == address.identity()) {
            let length = self.chain.len() - first;
            return Err(phrase!("fault-extends-cycle", file = address.name(), length = length));
        }
        if self.chain.len() > MAX_NESTING {
            return Err(phrase!("fault-extends-too-deep", limit = MAX_NESTING));
        }
        let file = self.read(&address)?;
        Ok((address, file))
    }

    fn read(&mut self, address: &Address) -> Result<File, Phrase> {
        if self.bytes_read <= MAX_TOTAL_BYTES {
            let file = address.read()?;
            self.bytes_read += file.text.len();
            if self.bytes_read <= MAX_TOTAL_BYTES {
                return Ok(file);
            }
        }
        Err(phrase!("fault-files-too-large", limit = MAX_TOTAL_BYTES >> 20))
    }

    /// The file that an entry names.
    fn read_named(&mut self, entry: &Entry, from: &Address) -> Result<File, SpannedError> {
        let file = from.join(text_of(entry)?).and_then(|address| self.read(&address));
        file.map_err(|problem| (entry.node.origin, problem))
    }

    fn read_map(&mut self, entry: &Entry, from: &Address) -> Result<Node, SpannedError> {
        let file = self.read_named(entry, from)?;
        let value = Value::Text(file.text.clone());
        let file = self.add(File { is_one_value: true, ..file })?;
        Ok(Node { origin: Origin { file, offset: 0 }, value })
    }

    fn read_picture(&mut self, entry: &Entry, from: &Address) -> Result<String, SpannedError> {
        let file = self.read_named(entry, from)?;
        // Asked first, so that a PNG is not taken for text in the wrong encoding.
        if !file.text.contains("<svg") {
            return Err((entry.node.origin, phrase!("fault-not-svg")));
        }
        let number = self.add(file)?;
        Ok(self.files[number].text.clone())
    }

    /// Swaps each `file` in or below a node for a `map`.
    fn inline_maps(&mut self, node: &mut Node, from: &Address) {
        let names_file = node.get("file").is_some_and(|entry| entry.node.text().is_some());
        if names_file && let Some(entry) = node.take("file") {
            if node.get("map").is_some() {
                self.errors.push((entry.origin, phrase!("fault-map-and-file")));
            } else if let Value::Table(entries) = &mut node.value {
                let map = self.read_map(&entry, from).unwrap_or_else(|error| {
                    self.errors.push(error);
                    Node { origin: entry.node.origin, value: Value::Broken }
                });
                entries.push(Entry { key: "map".into(), origin: entry.origin, node: map });
            }
        }
        match &mut node.value {
            Value::List(list) => {
                for node in list {
                    self.inline_maps(node, from);
                }
            }
            Value::Table(entries) => {
                for entry in entries.iter_mut().filter(|entry| plain_key(&entry.key) != NAMES_KEY) {
                    self.inline_maps(&mut entry.node, from);
                }
            }
            _ => {}
        }
    }

    fn read_pictures(&mut self, pictures: &Entry, from: &Address) {
        if !matches!(pictures.node.value, Value::Table(_)) {
            self.errors.push(wrong_type(pictures, "table"));
        }
        for entry in pictures.node.entries() {
            match self.read_picture(entry, from) {
                Ok(svg) => {
                    let name = Id::new(&entry.key).to_string();
                    self.picture_origins.insert(name.clone(), entry.node.origin);
                    self.pictures.insert(name, svg);
                }
                Err(error) => self.errors.push(error),
            }
        }
    }
}

fn text_of(entry: &Entry) -> Result<&str, SpannedError> {
    entry.node.text().ok_or_else(|| wrong_type(entry, "text"))
}

fn wrong_type(entry: &Entry, expected: &str) -> SpannedError {
    let key = &*printable(&entry.key);
    (entry.node.origin, phrase!("fault-type", key = key, expected = expected))
}

pub fn other_game(found: &Id, wanted: &str) -> Phrase {
    phrase!("fault-other-game", found = found, wanted = wanted)
}

fn missing_game(tree: &Node) -> SpannedError {
    let misspelt = tree.entries().iter().find_map(|entry| {
        let key = plain_key(&entry.key);
        // `name` is as near to `game` as any typo, but every game has it.
        let near = nearest(&key, ["game", "extends", "name"]).filter(|&near| near != "name")?;
        let key = &*printable(&entry.key);
        Some((entry.origin, phrase!("fault-unknown-key-near", key = key, nearest = near)))
    });
    misspelt.unwrap_or_else(|| (tree.origin, phrase!("fault-no-game")))
}
