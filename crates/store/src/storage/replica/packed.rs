//! A file in the form that is kept in memory and in the database.

use std::io::{self, ErrorKind};
use std::sync::Arc;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

/// The tail is written with every turn, so past this size it is compressed into the body.
const MAX_TAIL_BYTES: usize = 32 << 10;
/// Of 10. Higher levels take much longer, and gain little on a save.
const COMPRESSION_LEVEL: u8 = 3;

/// One version of a file. Appending leaves its body as it is, so that a turn is a small write.
#[derive(Clone, Debug)]
pub struct PackedFile {
    /// When it was written, in milliseconds since 1970. A later version has a higher one.
    pub version: u64,
    /// The start of the file, in the zlib format.
    pub body: Arc<[u8]>,
    /// The rest of the file.
    pub tail: Vec<u8>,
}

impl PackedFile {
    /// Compresses a file.
    pub fn new(version: u64, bytes: &[u8]) -> Self {
        let body = compress_to_vec_zlib(bytes, COMPRESSION_LEVEL).into();
        Self { version, body, tail: Vec::new() }
    }

    pub(super) fn unpack(&self) -> io::Result<Vec<u8>> {
        let mut bytes = decompress_to_vec_zlib(&self.body).map_err(|_| ErrorKind::InvalidData)?;
        bytes.extend_from_slice(&self.tail);
        Ok(bytes)
    }

    pub(super) fn appended(&self, version: u64, bytes: &[u8]) -> io::Result<Self> {
        let body = Arc::clone(&self.body);
        let longer = Self { version, body, tail: [&self.tail, bytes].concat() };
        if longer.tail.len() > MAX_TAIL_BYTES {
            return Ok(Self::new(version, &longer.unpack()?));
        }
        Ok(longer)
    }
}
