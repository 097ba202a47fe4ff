//! From a key path in a draft to the byte at which it was written.

use undercroft_engine::content::{Id, Key, KeyPath, Part};

use super::reading::files::File;
use super::reading::tree::{Entry, Node, Origin, Value};

/// Where a key path was written, or else the nearest thing around it that was.
pub fn locate(
    path: &KeyPath,
    tree: &Node,
    files: &[File],
    corrected_keys: &[(Origin, String)],
) -> Origin {
    let (mut node, mut key_origin) = (tree, tree.origin);
    for key in &path.keys {
        let next = match (key, &node.value) {
            (Key::Index(index), Value::List(list)) => list.get(*index).map(|one| (one, one.origin)),
            (Key::Name(name), Value::Table(entries)) => {
                find(entries, name, corrected_keys).map(|entry| (&entry.node, entry.origin))
            }
            _ => None,
        };
        match next {
            Some(next) => (node, key_origin) = next,
            None => return node.origin,
        }
    }
    match (path.part, &node.value, files.get(node.origin.file)) {
        (Part::Key, ..) => key_origin,
        (Part::Character { line, column }, Value::Text(_), Some(file)) => {
            let written = &file.text[node.origin.offset..];
            let within = if file.is_one_value {
                offset_of(written.char_indices(), line, column)
            } else {
                offset_of(string_characters(written), line, column)
            };
            Origin { offset: node.origin.offset + within, ..node.origin }
        }
        _ => node.origin,
    }
}

fn find<'a>(
    entries: &'a [Entry],
    name: &str,
    corrected_keys: &[(Origin, String)],
) -> Option<&'a Entry> {
    let id = Id::new(name);
    let read_as_name = |entry: &&Entry| {
        corrected_keys.iter().any(|(origin, meant)| *origin == entry.origin && meant == name)
    };
    (entries.iter().find(|entry| entry.key == name))
        .or_else(|| entries.iter().find(|entry| Id::new(&entry.key) == id))
        .or_else(|| entries.iter().find(read_as_name))
}

/// The offset of a character, or of the end of its line or text if that comes first.
fn offset_of(characters: impl Iterator<Item = (usize, char)>, line: usize, column: usize) -> usize {
    let (mut here, mut end) = ((0, 0), 0);
    for (offset, character) in characters {
        if here == (line, column) || (here.0 == line && character == '\n') {
            return offset;
        }
        here = if character == '\n' { (here.0 + 1, 0) } else { (here.0, here.1 + 1) };
        end = offset;
    }
    end
}

/// The characters of the TOML string with which `written` begins, each with its offset, and then
/// its closing quote. Of the escapes only a line break is told apart, since only positions matter.
fn string_characters(written: &str) -> impl Iterator<Item = (usize, char)> {
    let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| written.starts_with(quote));
    let quote = quote.unwrap_or("'");
    let body = written.get(quote.len()..).unwrap_or_default();
    let mut rest = Some(body.strip_prefix('\n').unwrap_or(body));
    std::iter::from_fn(move || {
        loop {
            let text = rest.take()?;
            let offset = written.len() - text.len();
            let mut characters = text.chars();
            let first = characters.next()?;
            if text.starts_with(quote) {
                return Some((offset, first));
            }
            if first != '\\' || quote.starts_with('\'') {
                rest = Some(characters.as_str());
                return Some((offset, first));
            }
            let escape = characters.next()?;
            let after = characters.as_str();
            let digits = match escape {
                'x' => 2,
                'u' => 4,
                'U' => 8,
                _ => 0,
            };
            if escape.is_whitespace() {
                rest = Some(after.trim_start());
                continue;
            }
            rest = after.get(digits..);
            let is_break = escape == 'n' || u32::from_str_radix(after.get(..digits)?, 16) == Ok(10);
            return Some((offset, if is_break { '\n' } else { first }));
        }
    })
}
