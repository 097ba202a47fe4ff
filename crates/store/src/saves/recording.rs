//! Saves that have been read, before it is known which game's rules they need.

use undercroft_engine::{Game, Line};

use super::format::{History, Play, ReadError, Recording};
use crate::{Durability, Home, Location, LockMode, LockedFile, SaveError, Source};

impl Recording {
    /// Reads a save, even one that is being played.
    pub fn read(home: &Home, location: &Location) -> Result<Self, SaveError> {
        let bytes = home.read(location)?;
        Self::from_bytes(home, location, &bytes)
    }

    /// Reads the bytes that were found at a location.
    fn from_bytes(home: &Home, location: &Location, bytes: &[u8]) -> Result<Self, SaveError> {
        Self::parse(location, bytes).or_else(|failure| {
            let last_good_turn = Some(last_good(home, location, failure)?.turns_taken());
            Err(SaveError::Damaged { location: location.clone(), last_good_turn })
        })
    }

    /// Reads a save without looking for a last good copy. `location` only names it.
    pub(crate) fn detached(location: &Location, bytes: &[u8]) -> Result<Self, SaveError> {
        Self::parse(location, bytes).map_err(|failure| failure.error)
    }

    /// Where it was read from.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// The game as the save left it.
    pub fn last_position<G: Game>(&self) -> Result<G, SaveError> {
        Ok(self.replay_tail(&self.source::<G>()?)?.0)
    }

    /// Which game it is, as in a `game` key.
    pub fn kind(&self) -> &str {
        &self.header.game
    }

    /// How far it has come, if it is a save of the given run.
    pub(crate) fn play_count_of(&self, run: &str) -> Option<u64> {
        (self.header.id == run).then(|| self.play_count())
    }

    pub(super) fn plays(&self, history: &History) -> Result<Vec<Play<'static>>, SaveError> {
        history.plays().ok_or_else(|| self.damaged())
    }

    pub(super) fn damaged(&self) -> SaveError {
        SaveError::damaged(&self.location)
    }

    /// Its content, unless later rules wrote it: these would drop what they do not know of its state.
    pub fn source<G: Game>(&self) -> Result<Source, SaveError> {
        self.source_under(G::RULES_VERSION)
    }

    fn source_under(&self, rules: u32) -> Result<Source, SaveError> {
        if self.progress.rules > rules {
            return Err(SaveError::Newer(self.location.clone()));
        }
        let pictures = serde_json::from_str(&self.pictures).map_err(|_| self.damaged())?;
        Source::from_save(self.kind(), self.location.to_string(), &self.content, pictures)
            .ok_or_else(|| self.damaged())
    }

    /// The game at the last snapshot.
    pub(super) fn restore<G: Game>(&self, source: &Source) -> Result<G, SaveError> {
        let content = source.playable::<G>()?;
        let game = match &self.state {
            Some(json) => serde_json::from_str(json).ok().and_then(|it| G::restore(content, it)),
            None => G::start(content, &self.header.setup).ok(),
        };
        game.ok_or_else(|| self.damaged())
    }

    /// The game after the plays that follow the last snapshot, and those plays. Under other rules
    /// than they were made with, they count only as far as they still go the same way.
    pub(super) fn replay_tail<G: Game>(
        &self,
        source: &Source,
    ) -> Result<(G, Vec<Play<'static>>), SaveError> {
        let mut tail = self.plays(&self.tail)?;
        loop {
            let mut game = self.restore::<G>(source)?;
            match tail.iter().position(|play| repeat(&mut game, play, &mut Vec::new()).is_none()) {
                None => return Ok((game, tail)),
                Some(_) if self.progress.rules == G::RULES_VERSION => {
                    return Err(self.damaged());
                }
                Some(matching) => tail.truncate(matching),
            }
        }
    }
}

/// Plays a recorded action again, and gives it if all went as it did the first time.
pub(super) fn repeat<G: Game>(
    game: &mut G,
    Play(line, turn, check): &Play<'_>,
    events: &mut Vec<G::Event>,
) -> Option<G::Action> {
    let action = game.read(&Line::read(line).ok()??).ok()?;
    game.apply_recorded(&action, events).ok()?;
    (game.turn() == *turn && game.check_value() == *check).then_some(action)
}

/// The further of what comes before the damage, and the copy made when the save was last closed.
fn last_good(home: &Home, location: &Location, failure: ReadError) -> Result<Recording, SaveError> {
    let ReadError { error, prefix } = failure;
    if matches!(error, SaveError::Newer(_)) {
        return Err(error);
    }
    let copy = home.read(&home.backup_of(location)).ok();
    let copy = copy.and_then(|bytes| Recording::parse(location, &bytes).ok());
    let copy =
        copy.filter(|copy| prefix.as_ref().is_none_or(|own| own.header.id == copy.header.id));
    let best =
        prefix.map(|prefix| *prefix).into_iter().chain(copy).max_by_key(Recording::play_count);
    best.map(|best| Recording { end: None, ..best }).ok_or(error)
}

/// A save that is locked against other copies of the game, and ready to be resumed.
pub struct SaveFile {
    pub(super) home: Home,
    pub(super) locked: Box<dyn LockedFile>,
    pub(super) recording: Recording,
    pub(super) length: usize,
}

impl SaveFile {
    /// Locks and reads a save.
    pub fn open(home: &Home, location: &Location) -> Result<Self, SaveError> {
        let (locked, bytes) = lock_and_read(home, location)?;
        let recording = Recording::from_bytes(home, location, &bytes)?;
        Ok(Self { home: home.clone(), locked, recording, length: bytes.len() })
    }

    /// As [`SaveFile::open`], but a damaged save gives way to its last good copy. The damaged file
    /// is kept beside that copy.
    pub fn recover(home: &Home, location: &Location) -> Result<Self, SaveError> {
        let (locked, bytes) = lock_and_read(home, location)?;
        let recording = Recording::parse(location, &bytes).or_else(|failure| {
            let copy = last_good(home, location, failure)?;
            let aside = home.damaged_copy_of(location);
            home.write(&aside, &bytes, Durability::PowerCut).map(|()| copy)
        })?;
        Ok(Self { home: home.clone(), locked, recording, length: bytes.len() })
    }

    /// Which game it is, as in a `game` key.
    pub fn kind(&self) -> &str {
        self.recording.kind()
    }
}

fn lock_and_read(
    home: &Home,
    location: &Location,
) -> Result<(Box<dyn LockedFile>, Vec<u8>), SaveError> {
    // A lock is the right to write, which a file that can be read may still deny.
    let refused = |error| match home.read(location) {
        Ok(_) => SaveError::writing(location, &error),
        Err(_) => SaveError::reading(location, &error),
    };
    let mut locked = home.storage.lock(location, LockMode::Refuse).map_err(refused)?;
    let bytes = locked.read().map_err(|error| SaveError::reading(location, &error))?;
    Ok((locked, bytes))
}
