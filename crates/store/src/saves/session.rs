//! A game in play, saved after every action.

use undercroft_engine::content::Content;
use undercroft_engine::{Game, Phrase, Setup, Status, phrase};

use super::format::SaveHeader;
use super::recording::{Recording, SaveFile};
use super::saver::{SaveTarget, Saver};
use crate::{Home, Location, RunRecord, SaveError, Source};

/// A game with its content, its history and its save.
///
/// Dropping it is like a kill: the save keeps every action, and its lock is freed.
pub struct Session<G: Game>(Saver<G>);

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
        let mut session = Self(Saver::new(home.clone(), source, header, target, game));
        session.saver_mut().start()?;
        Ok(session)
    }

    pub(super) fn resume(file: SaveFile) -> Result<Self, SaveError> {
        let source = file.recording.source::<G>()?;
        let (game, tail) = file.recording.replay_tail::<G>(&source)?;
        let header = file.recording.parts.header.clone();
        let target = SaveTarget::At(file.recording.location.clone());
        let mut session = Self(Saver::new(file.home.clone(), source, header, target, game));
        session.saver_mut().resume(file, &tail);
        Ok(session)
    }

    fn saver(&self) -> &Saver {
        &self.0
    }

    fn saver_mut(&mut self) -> &mut Saver {
        &mut self.0
    }

    /// The game after every action so far.
    pub fn game(&self) -> &G {
        &self.0.game
    }

    /// The content that it is played with.
    pub fn source(&self) -> &Source {
        &self.0.source
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.0.header.setup
    }

    /// When it began, in seconds since 1970.
    pub fn started(&self) -> u64 {
        self.0.header.started
    }

    /// Where it is saved, if it is.
    pub fn location(&self) -> Option<&Location> {
        self.saver().location()
    }

    /// The game's status, or lost if the player has resigned.
    pub fn status(&self) -> Status {
        self.saver().progress().status
    }

    /// Keeps the run out of the ranks for good, as for one that a bot plays.
    pub fn unrank(&mut self) {
        self.0.unranked = true;
        self.saver_mut().save(&[], true);
    }

    /// False after [`Session::unrank`], an author's option, or a resume from an earlier point than
    /// the run had reached.
    pub fn is_ranked(&self) -> bool {
        self.saver().is_ranked()
    }

    /// Why the save is behind the game, if it is. Later actions try again.
    pub fn trouble(&self) -> Option<&SaveError> {
        self.0.failure.as_ref().map(|failure| &failure.error)
    }

    /// What to tell the player, once, if the save was displaced and now has another location.
    pub fn take_moved_notice(&mut self) -> Option<Phrase> {
        let now = self.location()?.to_string();
        Some(phrase!("store-moved", file = self.0.moved_from.take()?.to_string(), now = now))
    }

    /// Carries out an action, and saves it before returning.
    ///
    /// After resigning it does nothing: ask [`Session::status`] first, to tell the player.
    pub fn act(
        &mut self,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Result<(), G::Refusal> {
        if self.0.resigned {
            return Ok(());
        }
        let (before, mut steps) = (self.saver().progress(), Vec::new());
        self.0.game.apply_in_steps(action, events, &mut steps)?;
        self.saver_mut().add_steps(steps, before);
        Ok(())
    }

    /// Gives the game up for good, unless it is over already.
    pub fn resign(&mut self) {
        if self.status() == Status::Playing {
            self.0.resigned = true;
            self.saver_mut().save(&[], true);
        }
    }

    /// Writes a copy that stands alone. It overwrites nothing but an earlier save of this same run.
    pub fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        self.saver_mut().save_as(location)
    }

    /// Makes the save compact and durable. Whether or not that works, play can go on; the lock is
    /// held until the session is dropped.
    pub fn close(&mut self) -> Result<(), SaveError> {
        self.saver_mut().close()
    }

    /// The game so far, to be replayed or exported, whether or not its save can be written.
    pub fn recording(&self) -> Result<Recording, SaveError> {
        self.saver().recording()
    }

    /// The run as it would stand in the records, without what only its game can say.
    pub fn finished(&self) -> RunRecord {
        self.saver().run_record()
    }
}
