//! What a game tells the simulator: its bots, and what is worth noting as they play.

use std::collections::BTreeMap;
use std::sync::Arc;

use undercroft_engine::{Bot, Difficulty, Game, Phrase, Text, phrase};

/// Makes a fresh bot for each game, from a seed for the bot's own choices.
pub type BotMaker<G> = Box<dyn Fn(u64) -> Box<dyn Bot<G>> + Sync>;

/// A game that can be simulated. Every such game also has the `random` bot.
pub trait Simulated: Game {
    /// The names of its own bots. The first is the one that plays unless another is asked for.
    const BOTS: &'static [&'static str];
    /// The turn at which a game is stopped as unfinished, unless another limit is asked for.
    const TURN_LIMIT: u64;
    /// What its stages are, as a variant of the `lab-stage` message, such as `floor`.
    const STAGE: &'static str = "stage";

    /// The maker of one of [`Simulated::BOTS`]. It is asked for once for a whole simulation, so
    /// work that is the same in every game, such as a plan for a game with no luck, belongs here.
    fn bot(
        name: &str,
        content: &Arc<Self::Content>,
        difficulty: Difficulty,
    ) -> Option<BotMaker<Self>>;

    /// Why [`Simulated::bot`] has no bot of this name for some content.
    fn why_no_bot(name: &str) -> Phrase {
        phrase!("lab-bot-does-not-fit", bot = name)
    }

    /// The present stage, from 1. It is asked after every action.
    fn stage(&self) -> usize {
        1
    }

    /// Figures to note on first reaching a stage, each named by a variant of the `lab-gauge`
    /// message.
    fn gauges(&self) -> Vec<(&'static str, i64)> {
        Vec::new()
    }

    /// Notes what is known before the first action.
    fn observe_start(&self, _notes: &mut Notes) {}

    /// Notes what an accepted action brought about. It is called after every one, so it should cost
    /// next to nothing unless there is something to note.
    fn observe(&self, _events: &[Self::Event], _notes: &mut Notes) {}
}

/// What has been noted of one game.
#[derive(Debug, Default)]
pub struct Notes {
    /// The furthest stage so far.
    pub(crate) stage: usize,
    /// The items that were had, by id, each with the stage at which it was first had.
    pub(crate) items: BTreeMap<String, (Text, usize)>,
    /// The items that were on offer, by id.
    pub(crate) seen: BTreeMap<String, Text>,
    pub(crate) cause: Option<(String, Text)>,
    pub(crate) counts: BTreeMap<&'static str, u64>,
}

impl Notes {
    /// The player has an item, or has made some other choice whose effect on the odds is of
    /// interest.
    pub fn had(&mut self, id: &str, name: &Text) {
        self.items.entry(id.into()).or_insert((name.clone(), self.stage));
    }

    /// The player has seen an item that could be had.
    pub fn saw(&mut self, id: &str, name: &Text) {
        self.seen.insert(id.into(), name.clone());
    }

    /// Names the cause of defeat, in case the game is lost. The last call counts.
    pub fn blame(&mut self, id: &str, name: &Text) {
        self.cause = Some((id.into(), name.clone()));
    }

    /// Adds to a total that is kept over all games, named by a variant of the `lab-gauge` message.
    pub fn count(&mut self, name: &'static str, amount: u64) {
        let total = self.counts.entry(name).or_default();
        *total = total.saturating_add(amount);
    }
}
