//! Writing a file whole or not at all: beside its place first, and then renamed into it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::{Builder, NamedTempFile};

/// Writes a file that must not exist yet.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_beside(path, bytes)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file in the place of any old one, whose permissions it keeps. Through a link it is the
/// target that is replaced.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.exists() {
        return create(path, bytes);
    }
    let path = path.canonicalize()?;
    let temporary = write_beside(&path, bytes)?;
    // Some file systems have no permissions to copy.
    let _ = temporary.as_file().set_permissions(fs::metadata(&path)?.permissions());
    temporary.persist(path)?;
    Ok(())
}

/// Finds out whether [`replace`] is allowed, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if !path.exists() {
        return write_beside(path, &[]).map(drop);
    }
    File::options().append(true).open(path)?;
    write_beside(&path.canonicalize()?, &[]).map(drop)
}

fn write_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Opened by hand, since tempfile's own files can be read only by their owner.
    let open = |path: &Path| File::create_new(path);
    let temporary =
        Builder::new().prefix(".undercroft-").make_in(path.with_file_name("."), open)?;
    temporary.as_file().write_all(bytes)?;
    Ok(temporary)
}
