//! An open game of any kind, as the screens and the line modes both use it.

mod run;
mod sitting;

use undercroft_engine::{Line, Setup, Status};
use undercroft_store::{Home, Location, Replay, Session, Source};

use self::run::{Live, Run};
use self::sitting::{AnyControls, AnySitting, Sitting};
use crate::lines::Reply;
use crate::presented::Audience;
use crate::{Hint, Kind, Narrated, Presented, Problem, Prose, Tone, Words, say};

/// A game that is being played or replayed.
pub struct OpenGame {
    kind: Kind,
    sitting: Box<dyn AnySitting>,
}

impl OpenGame {
    pub(crate) fn live<G: Presented>(home: &Home, session: Session<G>) -> Self {
        Self::of(Run::Live(Live::new(home.clone(), session)))
    }

    pub(crate) fn replayed<G: Presented>(replay: Replay<G>) -> Self {
        Self::of(Run::Replayed(replay))
    }

    fn of<G: Presented>(run: Run<G>) -> Self {
        Self { kind: Kind::of::<G>(), sitting: Box::new(Sitting::new(run)) }
    }

    pub(crate) fn kind(&self) -> Kind {
        self.kind
    }

    pub(crate) fn narrator(&self) -> &dyn Narrated {
        self.sitting.narrator()
    }

    pub(crate) fn controls(&self) -> &dyn AnyControls {
        &*self.sitting
    }

    pub(crate) fn controls_mut(&mut self) -> &mut dyn AnyControls {
        &mut *self.sitting
    }

    pub(crate) fn source(&self) -> &Source {
        self.sitting.run().source()
    }

    pub(crate) fn setup(&self) -> &Setup {
        self.sitting.run().setup()
    }

    pub(crate) fn status(&self) -> Status {
        self.sitting.run().status()
    }

    pub(crate) fn turn(&self) -> u64 {
        self.sitting.run().turn()
    }

    pub(crate) fn has_resigned(&self) -> bool {
        self.sitting.run().has_resigned()
    }

    /// How many actions of a replay have been shown, and how many it has.
    pub(crate) fn replay_progress(&self) -> Option<(usize, usize)> {
        self.sitting.run().replay_progress()
    }

    /// Whether the game has a save.
    pub(crate) fn is_kept(&self) -> bool {
        self.sitting.run().keeper().is_some_and(|keeper| keeper.is_kept())
    }

    /// Carries out a line of play, and gives its messages or the reason for its refusal.
    pub(crate) fn perform(
        &mut self,
        line: &Line,
        audience: Audience,
        words: &Words,
    ) -> Result<Vec<Prose>, String> {
        self.sitting.perform(line, audience, words)
    }

    /// Shows the next action of a replay, and gives its line and messages.
    pub(crate) fn step_replay(
        &mut self,
        audience: Audience,
        words: &Words,
    ) -> Option<Result<(String, Vec<Prose>), Problem>> {
        self.sitting.step_replay(audience, words)
    }

    pub(crate) fn hint(&self, words: &Words) -> Result<Hint, String> {
        if self.has_resigned() {
            Err(say!(words, "game-is-over"))
        } else {
            self.narrator().hint(words)
        }
    }

    pub(crate) fn resign(&mut self, words: &Words) -> Result<Vec<Prose>, String> {
        if self.status() != Status::Playing {
            return Err(say!(words, "game-is-over"));
        }
        self.sitting.resign();
        Ok(vec![Prose::new(say!(words, "resigned"), Tone::Bad)])
    }

    /// The verdict, then the story, then how to play it again.
    pub(crate) fn ending(&self, words: &Words) -> Vec<Prose> {
        let mut story = vec![match self.status() {
            Status::Won => Prose::new(say!(words, "ending-won"), Tone::Good),
            Status::Playing | Status::Lost => Prose::new(say!(words, "ending-lost"), Tone::Bad),
        }];
        story.extend(self.narrator().ending(words));
        let faint = |text| Prose::new(text, Tone::Faint);
        if self.kind.has_chance {
            let Setup { seed, difficulty, .. } = *self.setup();
            let difficulty = words.label("difficulty", difficulty.word());
            story.push(faint(say!(words, "ending-seed", seed = seed, difficulty = difficulty)));
        }
        if let Some(keeper) = self.sitting.run().keeper() {
            story.extend((!keeper.is_ranked()).then(|| faint(say!(words, "ending-unranked"))));
            story.extend(
                keeper
                    .records_trouble()
                    .map(|error| Prose::new(words.say(&error.phrase()), Tone::Bad)),
            );
        }
        story
    }

    /// The warning to show while the save is behind the game.
    pub(crate) fn saving_alert(&self, words: &Words) -> Option<String> {
        let error = self.sitting.run().keeper()?.trouble()?;
        Some(say!(words, "saving-fails", reason = words.say(&error.phrase())))
    }

    /// That the save has moved to another file, once.
    pub(crate) fn take_news(&mut self, words: &Words) -> Option<String> {
        Some(words.say(&self.sitting.keeper_mut()?.take_news()?))
    }

    /// The best-ever marks that this game has raised.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (&String, &i64)> {
        self.sitting.run().keeper().into_iter().flat_map(|keeper| keeper.marks())
    }

    pub(crate) fn save_as(&mut self, location: &Location) -> Result<(), Problem> {
        Ok(self.sitting.keeper_mut().map_or(Ok(()), |keeper| keeper.save_as(location))?)
    }

    /// Makes the save durable. The game stays open, so that it is not lost if that fails.
    pub(crate) fn close(&mut self) -> Result<(), Problem> {
        Ok(self.sitting.keeper_mut().map_or(Ok(()), |keeper| keeper.close())?)
    }

    pub(crate) fn write_json(&self, reply: &Reply, out: &mut Vec<u8>) {
        self.sitting.write_json(reply, out);
    }
}
