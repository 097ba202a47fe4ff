//! Joins one game's rules, controls and save behind [`DynGame`].

use undercroft_engine::{Line, Status};
use undercroft_store::{Home, Location, Recording, Replay, SaveError, Session};

use super::record_writer::RecordWriter;
use super::{DynGame, GameInfo, OpenGame, Played};
use crate::lines::Reply;
use crate::{Advice, AppError, Audience, Choice, Context, Controls, GameKind, Intent, Narrated};
use crate::{Offer, Paragraph, Presented, Reaction, Response, Scene, Slot, Tone, Words, say};

struct GameHost<G: Presented> {
    mode: PlayMode<G>,
    controls: G::Controls,
    /// What the last accepted action did.
    events: Vec<G::Event>,
    records: RecordWriter,
}

/// Where the actions come from: the player, or a save's history.
#[derive(strum::EnumTryAs)]
enum PlayMode<G: Presented> {
    Live(Session<G>),
    Replay(Replay<G>),
}

impl OpenGame {
    pub(crate) fn live<G: Presented>(home: &Home, session: Session<G>) -> Self {
        Self::new(PlayMode::Live(session), RecordWriter::new(home.clone()))
    }

    pub(crate) fn replay<G: Presented>(replay: Replay<G>) -> Self {
        Self::new(PlayMode::Replay(replay), RecordWriter::default())
    }

    fn new<G: Presented>(mode: PlayMode<G>, records: RecordWriter) -> Self {
        let (controls, events) = Default::default();
        Self(Box::new(GameHost { mode, controls, events, records }))
    }
}

impl<G: Presented> PlayMode<G> {
    fn game(&self) -> &G {
        match self {
            Self::Live(session) => session.game(),
            Self::Replay(replay) => replay.game(),
        }
    }
}

impl<G: Presented> GameHost<G> {
    fn act(&mut self, action: &G::Action, words: &Words) -> Played {
        let (false, PlayMode::Live(session)) = (self.has_resigned(), &mut self.mode) else {
            return Err(say!(words, "game-is-over"));
        };
        let before = session.status();
        self.events.clear();
        if let Err(refusal) = session.act(action, &mut self.events) {
            return Err(session.game().refusal_message(&refusal, words));
        }
        let mut marks = Vec::new();
        session.game().marks(&self.events, &mut marks);
        if self.records.raise(marks) || session.status() != before {
            self.write_records();
        }
        Ok(())
    }

    /// Called as soon as there is something to record, so that a kill loses none of it. A game
    /// that is not saved leaves no records either.
    fn write_records(&mut self) {
        if let PlayMode::Live(session) = &self.mode
            && session.location().is_some()
        {
            let run = (session.status() != Status::Playing).then(|| session.finished());
            self.records.write(run, session.started(), session.game());
        }
    }
}

impl<G: Presented> DynGame for GameHost<G> {
    fn kind(&self) -> GameKind {
        GameKind::of::<G>()
    }

    fn info(&self) -> GameInfo<'_> {
        let (source, setup, replay_progress) = match &self.mode {
            PlayMode::Live(session) => (session.source(), session.setup(), None),
            PlayMode::Replay(replay) => {
                (replay.source(), replay.setup(), Some((replay.played(), replay.length())))
            }
        };
        let session = self.mode.try_as_live_ref();
        GameInfo {
            source,
            setup,
            turn: self.mode.game().turn(),
            replay_progress,
            location: session.and_then(|session| session.location()),
            is_unranked: session.is_some_and(|session| !session.is_ranked()),
            save_error: session.and_then(|session| session.save_error()),
            records_error: self.records.error.as_ref(),
            marks: &self.records.marks,
        }
    }

    fn status(&self) -> Status {
        match &self.mode {
            PlayMode::Live(session) => session.status(),
            PlayMode::Replay(replay) => replay.status(),
        }
    }

    fn has_resigned(&self) -> bool {
        self.status() != self.mode.game().status()
    }

    fn narrator(&self) -> &dyn Narrated {
        self.mode.game()
    }

    fn handle(&mut self, intent: &Intent, context: &Context<'_>) -> Response<Played> {
        let response = match intent {
            Intent::Act(action) => G::own_action(action).map_or(Response::Ignored, Response::Act),
            _ => self.controls.handle(self.mode.game(), intent, context),
        };
        response.map(|action| self.act(&action, context.words))
    }

    fn play_line(&mut self, line: &Line, words: &Words) -> Played {
        let action = self.mode.game().read(line).map_err(|error| words.say(&error))?;
        self.act(&action, words)
    }

    fn step_replay(&mut self) -> Result<Option<String>, AppError> {
        let PlayMode::Replay(replay) = &mut self.mode else { return Ok(None) };
        self.events.clear();
        let action = replay.step(&mut self.events).map_err(|divergence| divergence.phrase())?;
        Ok(action.map(|action| replay.game().write(&action)))
    }

    fn resign(&mut self, words: &Words) -> Result<Vec<Paragraph>, String> {
        if self.status() != Status::Playing {
            return Err(say!(words, "game-is-over"));
        }
        self.events.clear();
        if let PlayMode::Live(session) = &mut self.mode {
            session.resign();
        }
        self.write_records();
        Ok(vec![Paragraph::new(say!(words, "resigned"), Tone::Bad)])
    }

    fn messages(&self, audience: Audience, words: &Words) -> Vec<Paragraph> {
        self.mode.game().event_messages(&self.events, audience, words)
    }

    fn write_json(&self, reply: &Reply, out: &mut Vec<u8>) {
        let (game, status) = (self.mode.game(), self.status());
        let mut accepted = Vec::new();
        if status == Status::Playing {
            game.actions(&mut accepted);
            game.shortcuts(&mut accepted);
        }
        let actions: Vec<_> = accepted.iter().map(|action| game.write(action)).collect();
        reply.write_json(status, game.turn(), &self.events, &actions, game.view(), out);
    }

    fn offers(&self, context: &Context<'_>) -> Vec<Offer> {
        self.controls.offers(self.mode.game(), context)
    }

    fn slots(&self) -> Vec<Slot> {
        self.controls.slots(self.mode.game())
    }

    fn is_typing(&self) -> bool {
        self.controls.is_typing()
    }

    fn observe(&mut self, context: &Context<'_>) -> Reaction {
        self.controls.observe(self.mode.game(), &self.events, context)
    }

    fn show_hint(&mut self, advice: &Advice) {
        self.controls.show_hint(advice);
    }

    fn is_searching(&self) -> bool {
        self.controls.is_searching(self.mode.game())
    }

    fn advance_search(&mut self, nodes: u64) {
        self.controls.advance_search(self.mode.game(), nodes);
    }

    fn scene<'a>(&'a self, context: &Context<'a>) -> Scene<'a> {
        self.controls.scene(self.mode.game(), context)
    }

    fn ending_choices(&self, context: &Context<'_>) -> Vec<Choice> {
        self.controls.ending_choices(self.mode.game(), context)
    }

    fn recording(&self) -> Result<Option<Recording>, SaveError> {
        self.mode.try_as_live_ref().map(|session| session.recording()).transpose()
    }

    fn take_moved_notice(&mut self, words: &Words) -> Option<String> {
        Some(words.say(&self.mode.try_as_live_mut()?.take_moved_notice()?))
    }

    fn save_as(&mut self, location: &Location) -> Result<(), SaveError> {
        self.mode.try_as_live_mut().map_or(Ok(()), |session| session.save_as(location))
    }

    fn close(&mut self) -> Result<(), SaveError> {
        self.mode.try_as_live_mut().map_or(Ok(()), |session| session.close())?;
        // The save is whole, so records that cannot be written must not keep the game open.
        self.write_records();
        Ok(())
    }
}
