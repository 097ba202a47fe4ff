//! `undercroft sim`.

mod keep;
mod report;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use undercroft_lab::{Results, Say, SimConfig, Simulated, Simulation};
use undercroft_store::{ContentError, Home, Source};
use undercroft_ui::{AppError, Words, each_game, say};

use self::keep::{KeepOptions, SaveGame, save_of};
use super::{difficulty, for_game_of, load};
use crate::options::{GameOptions, game_help};
use crate::output::{eprint, print};
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
#[command(mut_arg("seed", |seed| seed.default_value("0").help("Decides the seed of every game")))]
pub struct Arguments {
    #[arg(help = game_help())]
    game: PathBuf,
    /// Which bot plays [default: the game's best]
    #[arg(long, value_name = "NAME")]
    bot: Option<String>,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    games: u64,
    #[command(flatten)]
    options: GameOptions,
    /// How many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1_024))]
    threads: Option<u16>,
    /// Stop a game as unfinished at this turn [default: the game's own limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    turn_limit: Option<u64>,
    /// Print the results as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    keep: KeepOptions,
}

pub fn run(arguments: &Arguments, json: bool, environment: &Environment) -> Result<(), Failure> {
    let (source, words) = (load(&arguments.game)?, environment.words());
    let run = for_game_of(&source, each_game!(G => run_game::<G> as fn(&_, &_) -> _))?;
    run(&Simulate { arguments, json, source, words }, &environment.home)
}

struct Simulate<'a> {
    arguments: &'a Arguments,
    json: bool,
    source: Source,
    words: Words,
}

fn run_game<G: Simulated>(task: &Simulate<'_>, home: &Home) -> Result<(), Failure> {
    let content = task.source.playable::<G>()?;
    let simulation = Simulation::<G>::new(content, task.config()).map_err(Failure::Usage)?;
    task.simulate(
        &|threads, on_game| Ok(simulation.run(threads, on_game)?),
        &|| task.source.audit::<G>().err(),
        &|number| save_of(&simulation, home, &task.source, number),
    )
}

/// Plays all the games on a number of threads, and calls a function after each game.
type PlayAll<'a> = &'a dyn Fn(usize, &(dyn Fn() + Sync)) -> Result<Results, Failure>;

impl Simulate<'_> {
    fn config(&self) -> SimConfig {
        let Arguments { bot, games, options, turn_limit, .. } = self.arguments;
        SimConfig {
            bot: bot.clone(),
            games: *games,
            seed: options.seed.unwrap_or_default(),
            difficulty: options.difficulty,
            turn_limit: *turn_limit,
        }
    }

    /// All that depends on the game is in the closures, so that the rest is compiled once.
    fn simulate(
        &self,
        play_all: PlayAll<'_>,
        audit: &dyn Fn() -> Option<ContentError>,
        save_game: SaveGame<'_>,
    ) -> Result<(), Failure> {
        let Arguments { options, report, keep, .. } = self.arguments;
        // A wrong path is better found before a long run than after it.
        keep.make_folder()?;
        if let Some(path) = report {
            report::check_path(path)?;
        }
        difficulty::note_if_unused(&self.source, options.difficulty, &self.words)?;

        let results = self.play_with_progress(play_all)?;
        let say = Say { language: self.words.language(), phrase: &|phrase| self.words.say(phrase) };
        let printed = print(match self.json {
            true => format!("{}\n", serde_json::json!(results)),
            false => undercroft_lab::summary(&results, say),
        });
        // The content may be the cause of such results.
        let is_suspect = results.won == 0 || results.gave_up + results.unfinished > 0;
        if is_suspect && let Some(issues) = audit() {
            eprint(&say!(self.words, "lab-content-has-faults"));
            eprint(&AppError::from(issues).report(&self.words));
        }
        if let Some(path) = report {
            report::write(path, &undercroft_lab::page(&results, say))?;
        }
        keep.write_saves(save_game, &results, &self.words)?;
        printed
    }

    fn play_with_progress(&self, play_all: PlayAll<'_>) -> Result<Results, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.arguments.threads.map_or_else(cores, usize::from);
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.arguments.games);
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}") {
            bar.set_style(style);
        }
        let (started, is_shown) = (Instant::now(), !bar.is_hidden());
        let results = play_all(threads, &|| {
            if is_shown {
                bar.inc(1);
            }
        });
        bar.finish_and_clear();
        let (results, seconds) = (results?, started.elapsed().as_secs_f64());
        let rate = |count: u64| (count as f64 / seconds).round() as u64;
        let (games, turns) = (rate(results.games), rate(results.turns));
        let seconds = format!("{seconds:.2}");
        eprint(&say!(self.words, "lab-timing", seconds = seconds, games = games, turns = turns));
        Ok(results)
    }
}
