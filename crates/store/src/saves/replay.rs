//! A saved game, played again from its start.

use undercroft_engine::{Game, Phrase, Setup, Status, phrase};

use super::format::{Play, Recording};
use super::recording::repeat;
use crate::frame::json;
use crate::{SaveError, Source};

/// Steps through the history of a save.
pub struct Replay<G: Game> {
    recording: Recording,
    source: Source,
    plays: Vec<Play<'static>>,
    /// How many of the plays come before the last snapshot.
    snapshot_at: usize,
    game: G,
    played: usize,
    divergence: Option<Divergence>,
}

/// Where a replay went another way than the game that was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// The first turn that differs, as a player is shown it.
    pub turn: u64,
    /// The versions of the rules then and now, if they differ.
    pub rules: Option<(u32, u32)>,
}

impl Divergence {
    /// What to tell the player.
    pub fn phrase(&self) -> Phrase {
        match self.rules {
            Some((then, now)) => {
                phrase!("store-replay-other-rules", turn = self.turn, then = then, now = now)
            }
            None => phrase!("store-replay-differs", turn = self.turn),
        }
    }
}

impl Recording {
    /// The game from its start.
    pub fn replay<G: Game>(self) -> Result<Replay<G>, SaveError> {
        let source = self.source::<G>()?;
        let game = G::start(source.playable::<G>()?, &self.header.setup);
        let game = game.map_err(|_| self.damaged())?;
        let mut plays = self.plays(&self.history)?;
        let snapshot_at = plays.len();
        plays.extend(self.plays(&self.tail)?);
        Ok(Replay {
            recording: self,
            source,
            plays,
            snapshot_at,
            game,
            played: 0,
            divergence: None,
        })
    }
}

impl<G: Game> Replay<G> {
    /// The game as far as it has been replayed.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The content that it was played with.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// How it began.
    pub fn setup(&self) -> &Setup {
        &self.recording.header.setup
    }

    /// The status so far. A game that was resigned is lost once all of it has been replayed.
    pub fn status(&self) -> Status {
        let has_resigned = self.played == self.plays.len() && self.recording.progress.resigned;
        if has_resigned { Status::Lost } else { self.game.status() }
    }

    /// How many actions have been replayed.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many actions the history has.
    pub fn length(&self) -> usize {
        self.plays.len()
    }

    /// Plays the next action and gives it, or `None` at the end.
    pub fn step(&mut self, events: &mut Vec<G::Event>) -> Result<Option<G::Action>, Divergence> {
        if let Some(divergence) = self.divergence {
            return Err(divergence);
        }
        let Some(play) = self.plays.get(self.played) else { return Ok(None) };
        let Some(action) = repeat(&mut self.game, play, events) else {
            return Err(*self.divergence.insert(self.divergence_at(play.1)));
        };
        self.played += 1;
        Ok(Some(action))
    }

    /// Goes on until `played` actions have been replayed.
    pub fn play_up_to(&mut self, played: usize) -> Result<(), Divergence> {
        let mut events = Vec::new();
        while self.played < played && self.step(&mut events)?.is_some() {
            events.clear();
        }
        Ok(())
    }

    /// Plays all of the history unseen, checking each action and the whole of the saved state, and
    /// gives the last turn, as a player is shown it.
    pub fn verify(mut self) -> Result<u64, Divergence> {
        self.play_up_to(self.snapshot_at)?;
        // Both states go through today's types, so that a field added since is no difference.
        let saved =
            self.recording.restore::<G>(&self.source).map(|game| json(&game.verified_state()));
        if saved != Ok(json(&self.game.verified_state())) {
            return Err(self.divergence_at(self.game.turn()));
        }
        self.play_up_to(self.plays.len())?;
        Ok(self.game.turns_taken())
    }

    fn divergence_at(&self, turn: u64) -> Divergence {
        let turn = turn.saturating_sub(self.game.turn() - self.game.turns_taken());
        let then = self.recording.header.rules;
        Divergence { turn, rules: (then != G::RULES_VERSION).then_some((then, G::RULES_VERSION)) }
    }
}
