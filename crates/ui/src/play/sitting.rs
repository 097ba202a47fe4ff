//! Joins one game's rules, wording and controls, and hides its types from the rest of the crate.

use undercroft_engine::{Line, Status};

use super::run::{AnyRun, Keeper, Run};
use crate::lines::{Reply, Standing};
use crate::presented::Audience;
use crate::{
    Advice, AppError, Choice, Context, Controls, Intent, Narrated, Offer, Paragraph, Presented,
};
use crate::{Reaction, Response, Scene, Slot, Words, say};

pub(super) struct Sitting<G: Presented> {
    run: Run<G>,
    controls: G::Controls,
    /// What the last accepted action did.
    events: Vec<G::Event>,
}

/// [`Controls`] for any game, with lines of play for its actions.
pub(crate) trait AnyControls {
    fn offers(&self, context: &Context<'_>) -> Vec<Offer>;
    fn slots(&self) -> Vec<Slot>;
    fn is_typing(&self) -> bool;
    fn handle(&mut self, intent: &Intent, context: &Context<'_>) -> Response<String>;
    fn observe(&mut self, context: &Context<'_>) -> Reaction;
    fn advise(&mut self, advice: &Advice);
    fn is_pondering(&self) -> bool;
    fn ponder(&mut self, nodes: u64);
    fn scene<'a>(&'a self, context: &Context<'a>) -> Scene<'a>;
    fn sequels(&self, context: &Context<'_>) -> Vec<Choice>;
}

/// A [`Sitting`] of any game.
pub(super) trait AnySitting: AnyControls {
    fn run(&self) -> &dyn AnyRun;
    fn keeper_mut(&mut self) -> Option<&mut dyn Keeper>;
    fn narrator(&self) -> &dyn Narrated;
    fn perform(
        &mut self,
        line: &Line,
        audience: Audience,
        words: &Words,
    ) -> Result<Vec<Paragraph>, String>;
    fn resign(&mut self);
    fn step_replay(
        &mut self,
        audience: Audience,
        words: &Words,
    ) -> Option<Result<(String, Vec<Paragraph>), AppError>>;
    fn write_json(&self, reply: &Reply, out: &mut Vec<u8>);
}

impl<G: Presented> Sitting<G> {
    pub fn new(run: Run<G>) -> Self {
        Self { run, controls: G::Controls::default(), events: Vec::new() }
    }
}

impl<G: Presented> AnySitting for Sitting<G> {
    fn run(&self) -> &dyn AnyRun {
        &self.run
    }

    fn keeper_mut(&mut self) -> Option<&mut dyn Keeper> {
        let Run::Live(live) = &mut self.run else { return None };
        Some(live)
    }

    fn narrator(&self) -> &dyn Narrated {
        self.run.game()
    }

    fn perform(
        &mut self,
        line: &Line,
        audience: Audience,
        words: &Words,
    ) -> Result<Vec<Paragraph>, String> {
        let action = self.run.game().read(line).map_err(|problem| words.say(&problem))?;
        let (false, Run::Live(live)) = (self.run.has_resigned(), &mut self.run) else {
            return Err(say!(words, "game-is-over"));
        };
        self.events.clear();
        match live.act(&action, &mut self.events) {
            Ok(()) => Ok(audience.tell(self.run.game(), &self.events, words)),
            Err(refusal) => Err(self.run.game().explain(&refusal, words)),
        }
    }

    fn resign(&mut self) {
        self.events.clear();
        if let Run::Live(live) = &mut self.run {
            live.resign();
        }
    }

    fn step_replay(
        &mut self,
        audience: Audience,
        words: &Words,
    ) -> Option<Result<(String, Vec<Paragraph>), AppError>> {
        let Run::Replayed(replay) = &mut self.run else { return None };
        self.events.clear();
        Some(match replay.step(&mut self.events).transpose()? {
            Ok(action) => Ok((
                self.run.game().write(&action),
                audience.tell(self.run.game(), &self.events, words),
            )),
            Err(divergence) => Err(divergence.phrase().into()),
        })
    }

    fn write_json(&self, reply: &Reply, out: &mut Vec<u8>) {
        let (game, status) = (self.run.game(), self.run.status());
        let mut accepted = Vec::new();
        if status == Status::Playing {
            game.actions(&mut accepted);
            game.shortcuts(&mut accepted);
        }
        let actions: Vec<_> = accepted.iter().map(|action| game.write(action)).collect();
        let (turn, events, state) = (game.turn(), &self.events, game.view());
        reply.write_json(Standing { status, turn, events, actions: &actions, state }, out);
    }
}

impl<G: Presented> AnyControls for Sitting<G> {
    fn offers(&self, context: &Context<'_>) -> Vec<Offer> {
        self.controls.offers(self.run.game(), context)
    }

    fn slots(&self) -> Vec<Slot> {
        self.controls.slots(self.run.game())
    }

    fn is_typing(&self) -> bool {
        self.controls.is_typing()
    }

    fn handle(&mut self, intent: &Intent, context: &Context<'_>) -> Response<String> {
        let game = self.run.game();
        self.controls.handle(game, intent, context).map(|action| game.write(&action))
    }

    fn observe(&mut self, context: &Context<'_>) -> Reaction {
        self.controls.observe(self.run.game(), &self.events, context)
    }

    fn advise(&mut self, advice: &Advice) {
        self.controls.advise(advice);
    }

    fn is_pondering(&self) -> bool {
        self.controls.is_pondering(self.run.game())
    }

    fn ponder(&mut self, nodes: u64) {
        self.controls.ponder(self.run.game(), nodes);
    }

    fn scene<'a>(&'a self, context: &Context<'a>) -> Scene<'a> {
        self.controls.scene(self.run.game(), context)
    }

    fn sequels(&self, context: &Context<'_>) -> Vec<Choice> {
        self.controls.sequels(self.run.game(), context)
    }
}
