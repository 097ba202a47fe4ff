//! Any file is a save that can be played and replayed, or is refused in words.
#![no_main]

use undercroft_fuzz::{Player, words};
use undercroft_store::{Home, MemoryStorage, Recording, SaveFile};
use undercroft_ui::{AppError, GameKind};

/// Where a line's checksum stands: after `{"crc":"`.
const CHECKSUM: std::ops::Range<usize> = 8..16;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let words = words(file.len());
    let open = || -> Result<(), AppError> {
        let home = Home::new(MemoryStorage::default());
        let location = home.import("fuzzed.save", &with_right_checksums(file))?;
        let game = GameKind::resume(&home, SaveFile::open(&home, &location)?)?;
        Player::new(game, words.clone()).wander(file.len());
        GameKind::verify(Recording::read(&home, &location)?).map(drop)
    };
    if let Err(problem) = open() {
        assert!(!problem.report(&words).contains('\x1b'));
    }
});

/// Without this, every change would be caught as damage before it reached the code behind.
fn with_right_checksums(file: &[u8]) -> Vec<u8> {
    let (mut mended, mut checksum) = (file.to_vec(), 0);
    for line in mended.split_mut(|&byte| byte == b'\n').filter(|line| line.len() > CHECKSUM.end) {
        let mut hasher = crc32fast::Hasher::new_with_initial(checksum);
        hasher.update(&line[CHECKSUM.end..]);
        checksum = hasher.finalize();
        line[CHECKSUM].copy_from_slice(format!("{checksum:08x}").as_bytes());
    }
    mended
}
