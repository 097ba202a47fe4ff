//! A game in play, saved after every action.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use undercroft_engine::content::Content;
use undercroft_engine::{Game, Phrase, Setup, Status, Step, Text, phrase};
use web_time::Instant;

use super::autosave::SaveFailure;
use super::format::{Fingerprint, History, Play, Progress, Recording, SaveHeader, Snapshot};
use super::journal::Journal;
use super::recording::SaveFile;
use crate::frame::json;
use crate::{Home, Location, RunRecord, SaveError, Source, now};

/// Where a new game is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveTarget {
    /// It is not.
    Nowhere,
    /// In the folder of saves, under a free name made from that of its hero or its content. The
    /// file is made at the first action, so that a game which is only looked at leaves none.
    Automatic,
    /// At a location where nothing is yet.
    At(Location),
}

/// What saving needs to know of a game.
pub trait Saveable {
    /// As for a ranked game that has not been resigned.
    fn progress(&self) -> Progress;

    fn snapshot(&self, progress: Progress) -> String;
}

impl<G: Game> Saveable for G {
    fn progress(&self) -> Progress {
        Progress {
            turn: self.turn(),
            free_turns: self.turn().saturating_sub(self.turns_taken()),
            status: self.status(),
            rules: G::RULES_VERSION,
            ..Progress::default()
        }
    }

    fn snapshot(&self, progress: Progress) -> String {
        json(&Snapshot { progress, state: self.state() })
    }
}

/// A game with its content, its history and its save.
///
/// Dropping it is like a kill: the save keeps every action, and its lock is freed. Most methods are
/// on the type-erased form, to which it dereferences, so they are compiled once for all games.
pub struct Session<G: ?Sized = dyn Saveable> {
    pub(super) home: Home,
    pub(super) source: Source,
    pub(super) header: SaveHeader,
    pub(super) history: History,
    pub(super) resigned: bool,
    pub(super) unranked: bool,
    /// It stays `Automatic` until a file could be made.
    pub(super) target: SaveTarget,
    pub(super) journal: Option<Journal>,
    pub(super) failure: Option<SaveFailure>,
    /// Where a displaced save was, until the player has been told of its new location.
    pub(super) moved_from: Option<Location>,
    /// When the save was last known to be the latest.
    pub(super) last_marked: Option<Instant>,
    pub(super) game: G,
}

impl<G: Game> Deref for Session<G> {
    type Target = Session;

    fn deref(&self) -> &Session {
        self
    }
}

impl<G: Game> DerefMut for Session<G> {
    fn deref_mut(&mut self) -> &mut Session {
        self
    }
}

impl SaveFile {
    /// Goes on with the game.
    pub fn resume<G: Game>(self) -> Result<Session<G>, SaveError> {
        let source = self.recording.source::<G>()?;
        let (game, tail) = self.recording.replay_tail::<G>(&source)?;
        let target = SaveTarget::At(self.recording.location.clone());
        let mut session =
            Session::new(&self.home, source, self.recording.header.clone(), target, game);
        session.take_over(self, &tail);
        Ok(session)
    }
}

impl<G: Game> Session<G> {
    /// Begins a game.
    pub fn start(
        home: &Home,
        source: Source,
        setup: Setup,
        target: SaveTarget,
    ) -> Result<Self, SaveError> {
        let content = source.playable::<G>()?;
        let name = content.name().clone();
        let game = G::start(content, &setup).map_err(SaveError::Setup)?;
        let header = SaveHeader::new(G::KIND, G::RULES_VERSION, name, setup);
        let mut session = Self::new(home, source, header, target, game);
        if session.location().is_some() {
            session.write_whole()?;
            session.mark_latest();
        }
        Ok(session)
    }

    fn new(home: &Home, source: Source, header: SaveHeader, target: SaveTarget, game: G) -> Self {
        Self {
            home: home.clone(),
            source,
            header,
            history: History::default(),
            resigned: false,
            unranked: false,
            target,
            journal: None,
            failure: None,
            moved_from: None,
            last_marked: None,
            game,
        }
    }

    /// The game after every action so far.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Carries out an action, and saves it before returning.
    ///
    /// After resigning it does nothing: ask [`Session::status`] first, to tell the player.
    pub fn act(
        &mut self,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        if self.resigned {
            return Ok(());
        }
        let (before, mut steps) = (self.progress(), Vec::new());
        self.game.apply_in_steps(action, events, &mut steps)?;
        self.add_steps(steps, before);
        Ok(())
    }
}

impl Session {
    /// The content that it is played with.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.header.setup
    }

    /// When it began, in seconds since 1970.
    pub fn started(&self) -> u64 {
        self.header.started
    }

    /// Where it is saved, if it is.
    pub fn location(&self) -> Option<&Location> {
        match &self.target {
            SaveTarget::At(location) => Some(location),
            SaveTarget::Nowhere | SaveTarget::Automatic => None,
        }
    }

    /// The game's status, or lost if the player has resigned.
    pub fn status(&self) -> Status {
        self.progress().status
    }

    /// Keeps the run out of the ranks for good, as for one that a bot plays.
    pub fn unrank(&mut self) {
        self.unranked = true;
        self.save(&[], true);
    }

    /// False after [`Session::unrank`], an author's option, or a resume from an earlier point than
    /// the run had reached.
    pub fn is_ranked(&self) -> bool {
        !self.unranked && !self.header.setup.is_trial()
    }

    /// Why the save is behind the game, if it is. Later actions try again.
    pub fn save_error(&self) -> Option<&SaveError> {
        self.failure.as_ref().map(|failure| &failure.error)
    }

    /// What to tell the player, once, if the save was displaced and now has another location.
    pub fn take_moved_notice(&mut self) -> Option<Phrase> {
        let now = self.location()?.to_string();
        Some(phrase!("store-moved", file = self.moved_from.take()?.to_string(), now = now))
    }

    /// Gives the game up for good, unless it is over already.
    pub fn resign(&mut self) {
        if self.status() == Status::Playing {
            self.resigned = true;
            self.save(&[], true);
        }
    }

    /// The game so far, to be replayed or exported, whether or not its save can be written.
    pub fn recording(&self) -> Result<Recording, SaveError> {
        let location = self.location().cloned().unwrap_or(Location::named(&self.header.title()));
        Recording::detached(&location, &self.whole_file().0)
    }

    /// The run as it would stand in the records, without what only its game can say.
    pub fn finished(&self) -> RunRecord {
        let SaveHeader { id, game, name, setup, rules, .. } = self.header.clone();
        let progress = self.progress();
        RunRecord {
            run: id,
            kind: game,
            name,
            content: Some(Fingerprint::of(&self.source)),
            rules,
            generated: setup.generated,
            save: self.location().map(|save| self.home.storage.identify(save)),
            cause: Text::default(),
            hero: setup.hero,
            seed: setup.seed,
            difficulty: setup.difficulty,
            status: progress.status,
            turns: progress.turn - progress.free_turns,
            date: now(),
            ranked: self.is_ranked(),
            daily: false,
            figures: BTreeMap::new(),
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let progress = self.game.progress();
        let status = if self.resigned { Status::Lost } else { progress.status };
        Progress { status, resigned: self.resigned, unranked: self.unranked, ..progress }
    }

    /// Adds the steps of one action to the history, and saves them.
    fn add_steps(&mut self, steps: Vec<Step>, before: Progress) {
        let play = |step: Step| json(&Play(step.line.into(), step.turn, step.check_value));
        let plays: Vec<_> = steps.into_iter().map(play).collect();
        for play in &plays {
            self.history.push(play);
        }
        let after = self.progress();
        self.save(&plays, (after.status, after.free_turns) != (before.status, before.free_turns));
    }
}
