//! `sim --report`: the file that the page goes into.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use undercroft_engine::phrase;
use undercroft_store::Location;

use crate::Failure;
use crate::commands::atomic_write;

/// No report is this long, so no more of a file is read to find out whether it is one.
const MAX_REPORT_BYTES: u64 = 256 << 20;

/// Makes sure that the page can be written. It may replace another report, but no other file.
pub fn check_path(path: &Path) -> Result<(), Failure> {
    let failure = |error| Failure::writing(path, &error);
    if is_stream(path) {
        return Ok(());
    }
    if path.is_file() && !is_replaceable(path).map_err(failure)? {
        return Err(phrase!("lab-not-a-report", file = Location::path(path).to_string()).into());
    }
    atomic_write::check_writable(path).map_err(failure)
}

pub fn write(path: &Path, page: &str) -> Result<(), Failure> {
    // The file may have changed while the games were played.
    check_path(path)?;
    let written = match is_stream(path) {
        true => fs::write(path, page),
        false => atomic_write::replace(path, page.as_bytes()),
    };
    written.map_err(|error| Failure::writing(path, &error))
}

/// Whether it is a pipe or a device, such as `/dev/stdout`, which must be written into.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

fn is_replaceable(path: &Path) -> io::Result<bool> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_REPORT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes.is_empty() || str::from_utf8(&bytes).is_ok_and(undercroft_lab::is_page))
}
