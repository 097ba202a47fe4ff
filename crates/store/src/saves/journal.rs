//! The file of a game in play: what is appended to it, and when it is written afresh.

use std::io;
use std::time::Duration;

use web_time::Instant;

use super::format::End;
use crate::{Durability, LockedFile, frame};

/// The fewest plays between two snapshots.
const SNAPSHOT_PLAYS: usize = 200;
/// A large state is written less often, so that it costs about this many bytes a play.
const SNAPSHOT_BYTES_A_PLAY: usize = 64;
/// The least time between two waits for the disk, which piped play would otherwise crawl under.
const SYNC_INTERVAL: Duration = Duration::from_secs(2);

pub struct Journal {
    pub locked: Box<dyn LockedFile>,
    /// Without it the file's end is in doubt, and nothing can be appended.
    end: Option<End>,
    plays_since_snapshot: usize,
    snapshot_bytes: usize,
    whole_bytes: usize,
    appended_bytes: usize,
    synced: Instant,
}

impl Journal {
    /// Takes over a file of about `whole_bytes`. Without an `end` it cannot be appended to.
    pub fn new(locked: Box<dyn LockedFile>, end: Option<End>, whole_bytes: usize) -> Self {
        Self {
            locked,
            end,
            plays_since_snapshot: 0,
            snapshot_bytes: 0,
            whole_bytes,
            appended_bytes: 0,
            synced: Instant::now(),
        }
    }

    /// Takes over a file that has just been written whole.
    pub fn sealed(locked: Box<dyn LockedFile>, checksum: u32, bytes: &[u8]) -> Self {
        Self::new(locked, Some(End { checksum, is_sealed: true }), bytes.len())
    }

    /// Whether the file is in its place, and nothing has been appended since it was written whole.
    pub fn is_sealed(&self) -> bool {
        self.end.is_some_and(|end| end.is_sealed) && self.locked.is_in_place()
    }

    pub fn can_append(&self) -> bool {
        self.end.is_some() && self.locked.is_in_place()
    }

    pub fn is_snapshot_due(&self) -> bool {
        self.plays_since_snapshot >= SNAPSHOT_PLAYS
            && (self.plays_since_snapshot >= self.snapshot_bytes / SNAPSHOT_BYTES_A_PLAY
                || self.synced.elapsed() >= SYNC_INTERVAL)
    }

    /// Whether the file has doubled, so that rewriting it costs no more than the appends did.
    pub fn needs_compaction(&self, max_stale_bytes: usize) -> bool {
        self.appended_bytes > self.whole_bytes.max(max_stale_bytes)
    }

    /// Appends the plays of one action and the snapshot after them, in one write.
    pub fn append(&mut self, plays: &[String], snapshot: Option<&str>) -> io::Result<()> {
        let mut checksum = self.end.take().ok_or(io::ErrorKind::InvalidData)?.checksum;
        let mut lines = Vec::with_capacity(256);
        if !plays.is_empty() {
            checksum = frame::write(&mut lines, checksum, "plays", &["[", &plays.join(","), "]"]);
            self.plays_since_snapshot += plays.len();
        }
        if let Some(snapshot) = snapshot {
            checksum = frame::write(&mut lines, checksum, "snapshot", &[snapshot]);
            (self.plays_since_snapshot, self.snapshot_bytes) = (0, snapshot.len());
        }
        self.locked.append(&lines)?;
        self.appended_bytes += lines.len();
        if snapshot.is_some() && self.synced.elapsed() >= SYNC_INTERVAL {
            self.sync()?;
        }
        self.end = Some(End { checksum, is_sealed: false });
        Ok(())
    }

    /// Replaces the file with a whole one.
    pub fn rewrite(&mut self, bytes: &[u8], checksum: u32) -> io::Result<()> {
        // After a failure too, so that a disk with no room for a second copy is not asked each turn.
        self.appended_bytes = 0;
        self.locked.replace(bytes, Durability::PowerCut)?;
        self.end = Some(End { checksum, is_sealed: true });
        (self.plays_since_snapshot, self.whole_bytes) = (0, bytes.len());
        self.synced = Instant::now();
        Ok(())
    }

    pub fn sync(&mut self) -> io::Result<()> {
        self.synced = Instant::now();
        self.locked.sync()
    }
}
