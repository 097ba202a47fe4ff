//! Files on a disk.

use std::fs::{self, DirBuilder, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::{Builder, NamedTempFile};

use super::{Durability, Location, LockMode, LockedFile, Storage};

/// The largest file that is read, so that a wrong path cannot fill the memory. None larger is written.
const MAX_BYTES: u64 = 1 << 30;

/// How the names of files that are still being written begin.
const TEMPORARY_PREFIX: &str = ".undercroft-";

/// The player's folders, and any path that the player names.
#[derive(Clone, Debug)]
pub struct Disk {
    /// The folders for data and for settings, unless the system knows of no home.
    folders: Option<(PathBuf, PathBuf)>,
}

impl Disk {
    /// The system's usual folders, or those that the XDG variables name.
    pub fn standard() -> Self {
        let folders = etcetera::choose_base_strategy().ok();
        let ours = |folder: PathBuf| folder.join("undercroft");
        Self { folders: folders.map(|base| (ours(base.data_dir()), ours(base.config_dir()))) }
    }

    /// Keeps everything in one folder.
    pub fn in_folder(folder: &Path) -> Self {
        Self { folders: Some((folder.into(), folder.into())) }
    }

    fn path(&self, location: &Location) -> io::Result<PathBuf> {
        let folders = || self.folders.as_ref().ok_or(ErrorKind::NotFound);
        Ok(match location {
            Location::Saves(name) => folders()?.0.join("saves").join(name),
            Location::Data(name) => folders()?.0.join(name),
            Location::Config(name) => folders()?.1.join(name),
            Location::Path(path) => std::path::absolute(path)?,
        })
    }
}

impl Storage for Disk {
    fn read(&self, location: &Location) -> io::Result<Vec<u8>> {
        read_all(&File::open(regular(self.path(location)?)?)?)
    }

    fn modified(&self, location: &Location) -> Option<u64> {
        let time = self.path(location).and_then(fs::metadata).ok()?.modified().ok()?;
        Some(time.duration_since(std::time::UNIX_EPOCH).map_or(0, |age| age.as_millis() as u64))
    }

    fn list(&self, folder: &Location) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(self.path(folder)?)?;
        Ok(entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect())
    }

    fn create(&self, location: &Location, bytes: &[u8]) -> io::Result<Box<dyn LockedFile>> {
        let path = self.path(location)?;
        if path.symlink_metadata().is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        if !matches!(location, Location::Path(_)) {
            // A file in a folder's place must not be taken for a save that exists.
            create_private_folder(folder_of(&path)).map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists => ErrorKind::NotADirectory.into(),
                _ => error,
            })?;
        }
        let temporary = temporary_beside(&path, bytes, Builder::new().prefix(TEMPORARY_PREFIX))?;
        let file = temporary.persist_noclobber(&path)?;
        Ok(Box::new(DiskFile { file, path, length: bytes.len() as u64 }))
    }

    fn lock(&self, location: &Location, mode: LockMode) -> io::Result<Box<dyn LockedFile>> {
        // Through a link, it is the target that must be replaced.
        let path = regular(self.path(location)?.canonicalize()?)?;
        loop {
            let file = File::options().read(true).append(true).open(&path)?;
            lock(&file, mode)?;
            // Its last owner may have replaced it between our opening and our locking.
            let own = file.metadata()?;
            if is_at(&own, &path)? {
                return Ok(Box::new(DiskFile { length: own.len(), file, path }));
            }
        }
    }

    fn remove(&self, location: &Location) -> io::Result<()> {
        fs::remove_file(self.path(location)?)
    }

    fn identify(&self, location: &Location) -> Location {
        let real = |location| self.path(location).and_then(fs::canonicalize);
        let (Location::Path(_), Ok(path)) = (location, real(location)) else {
            return location.clone();
        };
        let is_in_saves = real(&Location::SAVES).is_ok_and(|saves| saves == folder_of(&path));
        match path.file_name().and_then(|name| name.to_str()) {
            Some(name) if is_in_saves && name.ends_with(Location::SAVE_SUFFIX) => {
                Location::Saves(name.into())
            }
            _ => Location::Path(path),
        }
    }

    fn describe(&self, location: &Location) -> String {
        match (location, self.path(location)) {
            (Location::Path(_), _) | (_, Err(_)) => location.to_string(),
            (_, Ok(path)) => Location::Path(path).to_string(),
        }
    }

    fn max_stale_bytes(&self) -> usize {
        4 << 20
    }
}

/// A file with the system's lock on it, which dies with the program and so is never stale.
struct DiskFile {
    file: File,
    path: PathBuf,
    length: u64,
}

impl LockedFile for DiskFile {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        self.file.rewind()?;
        read_all(&self.file)
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let length = within_limit(self.length + bytes.len() as u64)?;
        let written = self.file.write_all(bytes);
        self.length = if written.is_ok() { length } else { self.file.metadata()?.len() };
        written
    }

    fn replace(&mut self, bytes: &[u8], durability: Durability) -> io::Result<()> {
        // The lock makes this name ours, so what a kill left under it is cleared by the next write.
        let name = crc32fast::hash(self.path.as_os_str().as_encoded_bytes());
        let prefix = format!("{TEMPORARY_PREFIX}{name:08x}");
        let _ = fs::remove_file(self.path.with_file_name(&prefix));
        let mut temporary =
            temporary_beside(&self.path, bytes, Builder::new().prefix(&prefix).rand_bytes(0))?;
        // Some file systems have no permissions to copy.
        let _ = temporary.as_file().set_permissions(self.file.metadata()?.permissions());
        if durability == Durability::PowerCut {
            sync(temporary.as_file())?;
        }
        // Unlike tempfile's, this rename can replace an open file on Windows.
        fs::rename(temporary.path(), &self.path)?;
        temporary.disable_cleanup(true);
        (self.file, self.length) = (temporary.into_file(), bytes.len() as u64);
        if durability == Durability::PowerCut {
            sync_folder_of(&self.path);
        }
        Ok(())
    }

    fn is_in_place(&self) -> bool {
        // A copy over the file leaves it the same file, but hardly ever of the same length.
        let found = self.file.metadata().ok().filter(|own| own.len() == self.length);
        found.is_some_and(|own| is_at(&own, &self.path).unwrap_or(false))
    }

    fn sync(&mut self) -> io::Result<()> {
        sync(&self.file)?;
        sync_folder_of(&self.path);
        Ok(())
    }
}

/// Makes a file's name durable, on the systems that can be asked to.
fn sync_folder_of(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// A locked temporary file in the same folder, so that it can be renamed into place.
fn temporary_beside(path: &Path, bytes: &[u8], name: &Builder) -> io::Result<NamedTempFile> {
    within_limit(bytes.len() as u64)?;
    let open = |path: &Path| File::options().read(true).append(true).create_new(true).open(path);
    let temporary = name.make_in(folder_of(path), open)?;
    lock(temporary.as_file(), LockMode::Refuse)?;
    temporary.as_file().write_all(bytes)?;
    Ok(temporary)
}

/// Only another's lock is a refusal. On a file system without locks, [`LockedFile::is_in_place`] still
/// keeps two copies of the game from writing over each other.
fn lock(file: &File, mode: LockMode) -> io::Result<()> {
    match (file.try_lock(), mode) {
        (Err(TryLockError::WouldBlock), LockMode::Wait) => file.lock(),
        (Err(TryLockError::WouldBlock), LockMode::Refuse) => Err(ErrorKind::WouldBlock.into()),
        (Ok(()) | Err(TryLockError::Error(_)), _) => Ok(()),
    }
}

/// On a file system that cannot sync, a written file is as durable as it can be made.
fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::Unsupported => Ok(()),
        _ => Err(error),
    })
}

/// For the owner alone, as the XDG specification asks.
fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Opening a pipe would wait for ever, and a device has no end.
fn regular(path: PathBuf) -> io::Result<PathBuf> {
    match path.metadata()? {
        found if found.is_dir() => Err(ErrorKind::IsADirectory.into()),
        found if !found.is_file() => Err(ErrorKind::NotSeekable.into()),
        _ => Ok(path),
    }
}

fn within_limit(length: u64) -> io::Result<u64> {
    if length > MAX_BYTES { Err(ErrorKind::FileTooLarge.into()) } else { Ok(length) }
}

fn read_all(mut file: &File) -> io::Result<Vec<u8>> {
    within_limit(file.metadata()?.len())?;
    let mut bytes = Vec::new();
    // On Windows a lock bars readers too, with `ERROR_LOCK_VIOLATION`.
    match file.read_to_end(&mut bytes) {
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(33) => {
            Err(ErrorKind::WouldBlock.into())
        }
        outcome => outcome.map(|_| bytes),
    }
}

#[cfg(unix)]
fn is_at(file: &Metadata, path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::MetadataExt;
    Ok(file.ino() == path.metadata()?.ino())
}

#[cfg(not(unix))]
fn is_at(file: &Metadata, path: &Path) -> io::Result<bool> {
    Ok(file.modified()? == path.metadata()?.modified()?)
}
