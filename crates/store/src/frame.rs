//! The lines of saves and records: `{"crc":"1a2b3c4d","NAME":PAYLOAD}`.
//!
//! Each is JSON, so that any tool can read it, but is framed by position, so that a reader parses
//! only the payloads that it needs. The checksum covers all that follows it on the line, and goes
//! on from a given one, so that lines can be chained.

use serde::Serialize;

const OPENING: &str = "{\"crc\":\"";
const AFTER_CHECKSUM: usize = OPENING.len() + 8;

/// Appends a line, and gives its checksum. `payload` is the pieces of one JSON value.
pub fn write(lines: &mut Vec<u8>, previous: u32, name: &str, payload: &[&str]) -> u32 {
    let start = lines.len();
    for piece in [OPENING, "00000000\",\"", name, "\":"].iter().chain(payload) {
        lines.extend_from_slice(piece.as_bytes());
    }
    lines.push(b'}');
    let checksum = checksum(previous, &lines[start + AFTER_CHECKSUM..]);
    lines[start + OPENING.len()..start + AFTER_CHECKSUM].copy_from_slice(&hexadecimal(checksum));
    lines.push(b'\n');
    checksum
}

/// A line whose checksum is right.
pub struct Frame<'a> {
    pub checksum: u32,
    pub name: &'a str,
    pub payload: &'a str,
}

/// Reads a line, with or without the spaces and line end that an editor may leave.
pub fn read(line: &str, previous: u32) -> Option<Frame<'_>> {
    let (stated, body) = line.trim_ascii_end().strip_prefix(OPENING)?.split_at_checked(8)?;
    let checksum = checksum(previous, body.as_bytes());
    let (name, payload) = body.strip_prefix("\",\"")?.strip_suffix('}')?.split_once("\":")?;
    (stated.as_bytes() == hexadecimal(checksum)).then_some(Frame { checksum, name, payload })
}

/// A payload. Stored types are plain data with text keys, which JSON can always hold.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types can be written as JSON")
}

fn checksum(previous: u32, bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(previous);
    hasher.update(bytes);
    hasher.finalize()
}

fn hexadecimal(number: u32) -> [u8; 8] {
    std::array::from_fn(|digit| b"0123456789abcdef"[(number >> (28 - 4 * digit)) as usize & 15])
}
