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
const RANDOM: &str = "random";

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

/// A simulation that is ready to be played.
pub struct Simulation<G: Simulated> {
    content: Arc<G::Content>,
    config: SimConfig,
    bot: &'static str,
    /// None for the random bot.
    maker: Option<BotMaker<G>>,
}

impl<G: Simulated> Simulation<G> {
    /// Prepares the bot, or says that the game has no such bot.
    pub fn new(content: Arc<G::Content>, config: SimConfig) -> Result<Self, Phrase> {
        let bot = find_bot(&bots::<G>().collect::<Vec<_>>(), config.bot.as_deref())?;
        let maker = match bot {
            RANDOM => None,
            _ => Some(G::bot(bot, &content, config.difficulty).ok_or_else(|| G::why_no_bot(bot))?),
        };
        Ok(Self { content, config, bot, maker })
    }

    /// Plays all the games on up to `threads` threads, calling `on_game` after each.
    pub fn run(&self, threads: usize, on_game: &(dyn Fn() + Sync)) -> Result<Results, Phrase> {
        let tally = play_in_parallel(self.config.games, threads, &|number, tally| {
            self.play(number, tally, &mut |_| {})?;
            on_game();
            Ok(())
        })?;
        let name = self.content.name();
        let blank = Results {
            game: G::KIND,
            name: if name.is_empty() { G::KIND.into() } else { name.clone() },
            bot: self.bot,
            seed: self.config.seed,
            difficulty: self.config.difficulty,
            turn_limit: self.turn_limit(),
            stage_word: G::STAGE,
            ..Results::default()
        };
        Ok(tally.into_results(blank))
    }

    /// How the game with this number, from 0, begins.
    pub fn setup_of(&self, number: u64) -> Setup {
        // Kept small enough to be typed after `play --seed`, and to be exact in any JSON reader.
        Setup::new(Chance::derive_seed(self.config.seed, number) >> 16, self.config.difficulty)
    }

    /// Plays one of the games again, and shows each accepted action to `on_action`.
    pub fn repeat(
        &self,
        number: u64,
        mut on_action: impl FnMut(&G::Action),
    ) -> Result<Ending, Phrase> {
        self.play(number, &mut Tally::default(), &mut on_action)
    }

    fn turn_limit(&self) -> u64 {
        self.config.turn_limit.unwrap_or(G::TURN_LIMIT)
    }

    /// Plays one game. The listener is type-erased so that this loop is compiled once for each
    /// game.
    fn play(
        &self,
        number: u64,
        tally: &mut Tally,
        on_action: &mut dyn FnMut(&G::Action),
    ) -> Result<Ending, Phrase> {
        let mut game = G::start(self.content.clone(), &self.setup_of(number))?;
        // The bot's random numbers must reveal nothing of the game's.
        let bot_seed = Chance::derive_seed(!self.config.seed, number);
        let mut bot = self.maker.as_ref().map(|make| make(bot_seed));
        let mut chance = Chance::new(bot_seed, 0);
        let (mut actions, mut events, mut notes) = (Vec::new(), Vec::new(), Notes::default());
        let (limit, mut actions_taken) = (self.turn_limit(), 0);

        record_arrivals(&game, &mut notes, tally);
        game.observe_start(&mut notes);
        let ending = loop {
            match game.status() {
                Status::Won => break Ending::Won,
                Status::Lost => break Ending::Lost,
                // Counting actions too stops a bot whose actions take no turn.
                Status::Playing if game.turn().max(actions_taken) >= limit => {
                    break Ending::Unfinished;
                }
                Status::Playing => actions_taken += 1,
            }
            let choice = match &mut bot {
                Some(bot) => bot.choose(&game.view()),
                None => {
                    actions.clear();
                    game.actions(&mut actions);
                    chance.pick(&actions).cloned()
                }
            };
            let Some(action) = choice else { break Ending::GaveUp };
            events.clear();
            if game.apply(&action, &mut events).is_err() {
                break Ending::Refused;
            }
            on_action(&action);
            record_arrivals(&game, &mut notes, tally);
            game.observe(&events, &mut notes);
        };
        tally.add_game(number, ending, game.turn(), notes);
        Ok(ending)
    }
}

/// Reads the gauges for each stage that the game has just reached for the first time.
fn record_arrivals(game: &impl Simulated, notes: &mut Notes, tally: &mut Tally) {
    while notes.stage < game.stage().max(1) {
        notes.stage += 1;
        tally.add_arrival(notes.stage, game.gauges());
    }
}

/// The bot that was asked for, or the first one if none was.
fn find_bot(known: &[&'static str], wanted: Option<&str>) -> Result<&'static str, Phrase> {
    let Some(wanted) = wanted else { return Ok(known[0]) };
    let id = Id::new(wanted);
    let bot = known.iter().copied().find(|&name| name == id.as_str());
    bot.ok_or_else(|| phrase!("lab-unknown-bot", bot = wanted, known = known.join(", ")))
}

/// Calls `play` with each game's number, on up to `threads` threads, and adds up their tallies.
/// It is not generic, so that the threading is compiled only once.
fn play_in_parallel(
    games: u64,
    threads: usize,
    play: &(dyn Fn(u64, &mut Tally) -> Result<(), Phrase> + Sync),
) -> Result<Tally, Phrase> {
    let next = AtomicU64::new(0);
    let work = || -> Result<Tally, Phrase> {
        let mut tally = Tally::default();
        loop {
            let number = next.fetch_add(1, Ordering::Relaxed);
            if number >= games {
                return Ok(tally);
            }
            play(number, &mut tally)?;
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, those already running play all the games.
        let workers: Vec<_> = (1..games.min(threads as u64))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let mut tally = work()?;
        for worker in workers {
            tally.merge(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
        }
        Ok(tally)
    })
}
