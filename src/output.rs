//! Standard output and error, either of which may have closed.

use std::io::{self, Write};

use crate::Failure;

/// Writes to standard output, where `print!` would panic on a closed pipe.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    output
        .write_all(text.as_ref())
        .and_then(|()| output.flush())
        .map_err(|error| Failure::from_io(&error))
}

/// Writes a line to standard error. If that has closed, nobody is left to tell.
pub fn eprint(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
