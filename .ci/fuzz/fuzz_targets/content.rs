//! Any file is content that can be played, or gives faults that can be worded.
#![no_main]

use std::sync::LazyLock;

use tempfile::TempDir;
use undercroft_engine::Setup;
use undercroft_fuzz::{Player, words};
use undercroft_store::{Home, MemoryStorage, SaveTarget, Source};
use undercroft_ui::{AppError, GameKind};

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let (path, words) = (FOLDER.path().join("content.toml"), words(file.len()));
    std::fs::write(&path, file).unwrap();
    let start = |source| {
        GameKind::start(
            &Home::new(MemoryStorage::default()),
            source,
            Setup::default(),
            SaveTarget::Nowhere,
        )
    };
    match Source::open(&path).map_err(AppError::from).and_then(start) {
        Ok(game) => Player::new(game, words).wander(file.len()),
        Err(problem) => assert!(!problem.report(&words).contains('\x1b')),
    }
});
