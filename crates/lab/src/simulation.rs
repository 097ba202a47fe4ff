//! Playing many games.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use serde::Serialize;
use undercroft_engine::content::{Content, Id};
use undercroft_engine::{Chance, Difficulty, Phrase, Setup, Status, phrase};

use crate::tally::Tally;
use crate::{BotMaker, Notes, Results, Simulated};

/// The bot that every game has: it picks evenly among the actions that would be accepted.
pub const RANDOM: &str = "random";

/// The names of a game's bots, the usual one first.
pub fn bots<G: Simulated>() -> impl Iterator<Item = &'static str> {
    G::BOTS.iter().copied().chain([RANDOM])
}

/// What to simulate.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SimConfig {
    /// The bot's name, if not the game's usual one.
    pub bot: Option<String>,
    /// How many games.
    pub games: u64,
    /// Decides the seed of every game.
    pub seed: u64,
    /// How hard they are.
    pub difficulty: Difficulty,
    /// The turn at which a game is stopped, if not the game's usual one.
    pub turn_limit: Option<u64>,
}

/// How a simulated game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The bot won.
    Won,
    /// The bot lost by the rules.
    Lost,
    /// The bot gave up, which counts as lost.
    GaveUp,
    /// The turn limit came first.
    Unfinished,
    /// The bot asked for what the rules refuse, which counts as unfinished.
    Refused,
}

/// A trial that is ready to be played.
pub struct Simulation<G: Simulated> {
    content: Arc<G::Content>,
    trial: SimConfig,
    bot: &'static str,
    /// None for the random bot.
    maker: Option<BotMaker<G>>,
}

impl<G: Simulated> Simulation<G> {
    /// Prepares a trial, or says that the game has no such bot.
    pub fn new(content: Arc<G::Content>, trial: SimConfig) -> Result<Self, Phrase> {
        let wanted = trial.bot.as_deref().map(Id::new);
        let unknown = || {
            let known = bots::<G>().collect::<Vec<_>>().join(", ");
            phrase!("lab-unknown-bot", bot = trial.bot.clone().unwrap_or_default(), known = known)
        };
        let bot = bots::<G>().find(|&name| wanted.as_ref().is_none_or(|id| id.as_str() == name));
        let bot = bot.ok_or_else(unknown)?;
        let maker = match bot {
            RANDOM => None,
            _ => Some(G::bot(bot, &content, trial.difficulty).ok_or_else(|| G::why_no_bot(bot))?),
        };
        Ok(Self { content, trial, bot, maker })
    }

    /// Plays all the games on up to `threads` threads, calling `on_game` after each.
    pub fn run(&self, threads: usize, on_game: &(dyn Fn() + Sync)) -> Result<Results, Phrase> {
        let next = AtomicU64::new(0);
        let work = || -> Result<Tally, Phrase> {
            let mut tally = Tally::default();
            loop {
                let number = next.fetch_add(1, Ordering::Relaxed);
                if number >= self.trial.games {
                    return Ok(tally);
                }
                self.play(number, &mut tally, |_| ())?;
                on_game();
            }
        };
        let tally = thread::scope(|scope| {
            // If the system has fewer threads to give, those that it gives play all the games.
            let helpers: Vec<_> = (1..self.trial.games.min(threads as u64))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let mut tally = work()?;
            for helper in helpers {
                tally
                    .merge(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok(tally)
        })?;
        let name = self.content.name();
        let blank = Results {
            game: G::KIND,
            name: if name.is_empty() { G::KIND.into() } else { name.clone() },
            bot: self.bot,
            seed: self.trial.seed,
            difficulty: self.trial.difficulty,
            turn_limit: self.turn_limit(),
            stage_word: G::STAGE,
            ..Results::default()
        };
        Ok(tally.into_results(blank))
    }

    /// How the game with this number, from 0, begins.
    pub fn setup_of(&self, number: u64) -> Setup {
        // Kept small enough to be typed after `play --seed`, and to be exact in any JSON reader.
        Setup::new(Chance::derive_seed(self.trial.seed, number) >> 16, self.trial.difficulty)
    }

    /// Plays one of the games again, and shows each accepted action to `on_action`.
    pub fn repeat(&self, number: u64, on_action: impl FnMut(&G::Action)) -> Result<Ending, Phrase> {
        self.play(number, &mut Tally::default(), on_action)
    }

    fn turn_limit(&self) -> u64 {
        self.trial.turn_limit.unwrap_or(G::TURN_LIMIT)
    }

    fn play(
        &self,
        number: u64,
        tally: &mut Tally,
        on_action: impl FnMut(&G::Action),
    ) -> Result<Ending, Phrase> {
        let setup = self.setup_of(number);
        let game = G::start(self.content.clone(), &setup)?;
        // The bot's chance tells nothing of the game's.
        let bot_seed = Chance::derive_seed(!self.trial.seed, number);
        let mut table = Table { game, tally, notes: Notes::default(), limit: self.turn_limit() };
        let ending = match &self.maker {
            Some(make) => {
                let mut bot = make(bot_seed);
                table.play(|game| bot.choose(&game.view()), on_action)
            }
            None => {
                let (mut chance, mut actions) = (Chance::new(bot_seed, 0), Vec::new());
                let choose = |game: &G| {
                    actions.clear();
                    game.actions(&mut actions);
                    chance.pick(&actions).cloned()
                };
                table.play(choose, on_action)
            }
        };
        table.tally.add_game(number, ending, table.game.turn(), table.notes);
        Ok(ending)
    }
}

/// One game under observation.
struct Table<'a, G> {
    game: G,
    tally: &'a mut Tally,
    notes: Notes,
    limit: u64,
}

impl<G: Simulated> Table<'_, G> {
    fn play(
        &mut self,
        mut choose: impl FnMut(&G) -> Option<G::Action>,
        mut on_action: impl FnMut(&G::Action),
    ) -> Ending {
        let mut events = Vec::new();
        let mut actions = 0;
        self.note_arrivals();
        self.game.observe_start(&mut self.notes);
        loop {
            match self.game.status() {
                Status::Won => return Ending::Won,
                Status::Lost => return Ending::Lost,
                // Counting actions too stops a bot whose actions take no turn.
                Status::Playing if self.game.turn().max(actions) >= self.limit => {
                    return Ending::Unfinished;
                }
                Status::Playing => actions += 1,
            }
            let Some(action) = choose(&self.game) else { return Ending::GaveUp };
            events.clear();
            if self.game.apply(&action, &mut events).is_err() {
                return Ending::Refused;
            }
            on_action(&action);
            self.note_arrivals();
            self.game.observe(&events, &mut self.notes);
        }
    }

    fn note_arrivals(&mut self) {
        while self.notes.stage < self.game.stage().max(1) {
            self.notes.stage += 1;
            self.tally.add_arrival(self.notes.stage, self.game.gauges());
        }
    }
}
