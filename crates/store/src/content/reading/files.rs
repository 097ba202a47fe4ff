//! Reading the files of content, within their folder and the limits.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use undercroft_engine::{Phrase, phrase, printable};

/// The most bytes that one file of content may have.
pub const MAX_FILE_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct File {
    /// What diagnostics call it.
    pub name: String,
    /// Without a byte-order mark, and with Unix line ends.
    pub text: String,
    /// Whether all of its text is one value, as that of a map is.
    pub is_one_value: bool,
    /// The offset of its first byte that is not UTF-8, before which `text` stops.
    pub undecodable_at: Option<usize>,
}

impl File {
    pub fn decode(name: String, bytes: &[u8]) -> Self {
        let chunk = bytes.utf8_chunks().next();
        let valid = chunk.as_ref().map_or("", |chunk| chunk.valid());
        let text = valid.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let undecodable_at = chunk.filter(|chunk| !chunk.invalid().is_empty()).map(|_| text.len());
        Self { name, text, is_one_value: false, undecodable_at }
    }
}

/// Where a file of content is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    BuiltIn(String),
    Disk(PathBuf),
}

impl Address {
    /// The main file of the built-in game that is called `name`, if there is one.
    pub fn of_game(name: &str) -> Option<Self> {
        let game = undercroft_content::games().find(|&game| game == name)?;
        Some(Self::BuiltIn(format!("{game}/{game}.toml")))
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(path) => path.clone(),
            Self::Disk(path) => printable(&path.to_string_lossy()).into(),
        }
    }

    /// The address that every name of this file has in common.
    pub fn identity(&self) -> Self {
        match self {
            Self::BuiltIn(_) => self.clone(),
            Self::Disk(path) => Self::Disk(path.canonicalize().unwrap_or_else(|_| path.clone())),
        }
    }

    /// The file that this one names, which must be a regular file in or below its folder. The
    /// folder of a link is that of the file which it leads to.
    pub fn join(&self, written: &str) -> Result<Self, Phrase> {
        let relative = written.trim().replace('\\', "/");
        // In double quotes, TOML reads the `\t` of `maps\tomb.map` as a tab.
        if relative.contains(char::is_control) {
            return Err(phrase!("fault-file-escape"));
        }
        let outside = || phrase!("fault-file-outside", file = &*printable(written));
        let path = match self {
            Self::Disk(link) if link.is_symlink() => {
                &link.canonicalize().map_err(|error| self.unreadable(&error))?
            }
            Self::Disk(path) => path,
            Self::BuiltIn(path) => {
                let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
                return Ok(Self::BuiltIn(format!("{folder}{relative}")));
            }
        };
        if escapes_folder(Path::new(&relative)) {
            return Err(outside());
        }
        let joined = path.with_file_name(&relative);
        let address = Self::Disk(joined.clone());
        let real = |path: &Path| path.canonicalize().map_err(|error| address.unreadable(&error));
        let target = real(&joined)?;
        if !target.starts_with(real(&path.with_file_name("."))?) {
            return Err(outside());
        }
        if !target.is_file() {
            return Err(phrase!("fault-file-irregular", file = address.name()));
        }
        Ok(address)
    }

    pub fn read(&self) -> Result<File, Phrase> {
        let name = self.name();
        match self {
            Self::BuiltIn(path) => match undercroft_content::file(path) {
                Some(text) => Ok(File::decode(name, text.as_bytes())),
                None => Err(self.unreadable(&ErrorKind::NotFound.into())),
            },
            Self::Disk(path) => {
                let mut bytes = Vec::new();
                fs::File::open(path)
                    .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
                    .map_err(|error| self.unreadable(&error))?;
                if bytes.len() > MAX_FILE_BYTES {
                    let limit = MAX_FILE_BYTES >> 20;
                    return Err(phrase!("fault-file-too-large", file = name, limit = limit));
                }
                Ok(File::decode(name, &bytes))
            }
        }
    }

    fn unreadable(&self, error: &io::Error) -> Phrase {
        io_phrase("store-cannot-read", &self.name(), error)
    }
}

/// Whether a path leaves its folder by its words alone. Asking this before the disk is asked keeps
/// content from learning which files exist elsewhere.
fn escapes_folder(path: &Path) -> bool {
    let depth = path.components().try_fold(0_usize, |depth, component| match component {
        Component::Normal(_) => Some(depth + 1),
        Component::CurDir => Some(depth),
        Component::ParentDir => depth.checked_sub(1),
        Component::RootDir | Component::Prefix(_) => None,
    });
    depth.is_none()
}

/// A message about a file, in which the usual causes can be translated.
pub fn io_phrase(id: &'static str, file: &str, error: &io::Error) -> Phrase {
    let cause = match error.kind() {
        ErrorKind::NotFound => "missing",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "full",
        ErrorKind::FileTooLarge => "large",
        ErrorKind::IsADirectory => "folder",
        ErrorKind::NotSeekable => "irregular",
        _ => "other",
    };
    phrase!(id, file = file, cause = cause, reason = &*printable(&error.to_string()))
}
