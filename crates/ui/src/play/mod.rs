//! An open game of any kind, as the screens and the line modes both use it.

mod run;
mod sitting;

use undercroft_engine::{Line, Setup, Status};
use undercroft_store::{Home, Location, Recording, Replay, SaveError, Session, Source};

use self::run::{Live, Run};
use self::sitting::{AnyControls, AnySitting, Sitting};
use crate::lines::Reply;
use crate::presented::Audience;
use crate::seed::seed_line;
use crate::{AppError, GameKind, Hint, Narrated, Paragraph, Presented, Tone, Words, say};

/// How many of a resumed game's last steps are told again in its log.
const RETOLD_STEPS: usize = 1_000;
/// A longer game resumes with an empty log, since all of it would have to be played again.
const MAX_RETOLD_TURN: u64 = 50_000;

/// A game that is being played or replayed.
pub struct OpenGame {
    kind: GameKind,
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
        Self { kind: GameKind::of::<G>(), sitting: Box::new(Sitting::new(run)) }
    }

    pub(crate) fn kind(&self) -> GameKind {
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

    /// Where the game is saved, if it is.
    pub(crate) fn location(&self) -> Option<&Location> {
        self.sitting.run().keeper()?.location()
    }

    /// The game so far, unless it is a replay already.
    pub(crate) fn recording(&self) -> Option<Result<Recording, AppError>> {
        Some(self.sitting.run().keeper()?.recording().map_err(AppError::from))
    }

    /// The seed and the difficulty, if the seed decides anything.
    pub(crate) fn seed_line(&self, words: &Words) -> Option<Paragraph> {
        let Setup { seed, difficulty, .. } = *self.setup();
        self.kind.uses_seed(self.setup()).then(|| seed_line(seed, difficulty, words))
    }

    /// The first messages of a new or resumed game.
    pub(crate) fn introduce(&self, words: &Words) -> Vec<Paragraph> {
        self.seed_line(words).into_iter().chain(self.narrator().introduce(words)).collect()
    }

    /// The messages of a resumed game's last steps, as far as they replay.
    pub(crate) fn earlier_messages(&self, words: &Words) -> Vec<Paragraph> {
        let mut messages = Vec::new();
        if (1..=MAX_RETOLD_TURN).contains(&self.turn())
            && let Some(Ok(recording)) = self.recording()
            && let Ok(mut replay) = GameKind::replay_last(recording, RETOLD_STEPS)
        {
            while let Some(Ok((_, told))) = replay.step_replay(Audience::Screen, words) {
                messages.extend(told);
            }
        }
        messages
    }

    /// Carries out a line of play, and gives its messages or the reason for its refusal.
    pub(crate) fn perform(
        &mut self,
        line: &Line,
        audience: Audience,
        words: &Words,
    ) -> Result<Vec<Paragraph>, String> {
        self.sitting.perform(line, audience, words)
    }

    /// Shows the next action of a replay, and gives its line and messages.
    pub(crate) fn step_replay(
        &mut self,
        audience: Audience,
        words: &Words,
    ) -> Option<Result<(String, Vec<Paragraph>), AppError>> {
        self.sitting.step_replay(audience, words)
    }

    pub(crate) fn hint(&self, words: &Words) -> Result<Hint, String> {
        if self.has_resigned() {
            Err(say!(words, "game-is-over"))
        } else {
            self.narrator().hint(words)
        }
    }

    pub(crate) fn resign(&mut self, words: &Words) -> Result<Vec<Paragraph>, String> {
        if self.status() != Status::Playing {
            return Err(say!(words, "game-is-over"));
        }
        self.sitting.resign();
        Ok(vec![Paragraph::new(say!(words, "resigned"), Tone::Bad)])
    }

    /// The verdict, then the story, then how to play it again.
    pub(crate) fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let mut story = vec![match self.status() {
            Status::Won => Paragraph::new(say!(words, "ending-won"), Tone::Good),
            Status::Playing | Status::Lost => Paragraph::new(say!(words, "ending-lost"), Tone::Bad),
        }];
        story.extend(self.narrator().ending(words));
        let faint = |text| Paragraph::new(text, Tone::Faint);
        story.extend(self.seed_line(words));
        if let Some(keeper) = self.sitting.run().keeper() {
            story.extend((!keeper.is_ranked()).then(|| faint(say!(words, "ending-unranked"))));
            story.extend(
                keeper
                    .records_trouble()
                    .map(|error| Paragraph::new(words.say(&error.phrase()), Tone::Bad)),
            );
        }
        story
    }

    /// Why the save is behind the game, if it is.
    pub(crate) fn saving_trouble(&self) -> Option<&SaveError> {
        self.sitting.run().keeper()?.trouble()
    }

    /// That the save has moved to another file, once.
    pub(crate) fn take_moved_notice(&mut self, words: &Words) -> Option<String> {
        Some(words.say(&self.sitting.keeper_mut()?.take_moved_notice()?))
    }

    /// The best-ever marks that this game has raised.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (&String, &i64)> {
        self.sitting.run().keeper().into_iter().flat_map(|keeper| keeper.marks())
    }

    pub(crate) fn save_as(&mut self, location: &Location) -> Result<(), AppError> {
        Ok(self.sitting.keeper_mut().map_or(Ok(()), |keeper| keeper.save_as(location))?)
    }

    /// Makes the save durable. The game stays open, so that it is not lost if that fails.
    pub(crate) fn close(&mut self) -> Result<(), AppError> {
        Ok(self.sitting.keeper_mut().map_or(Ok(()), |keeper| keeper.close())?)
    }

    pub(crate) fn write_json(&self, reply: &Reply, out: &mut Vec<u8>) {
        self.sitting.write_json(reply, out);
    }
}
