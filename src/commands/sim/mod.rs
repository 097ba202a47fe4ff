//! `undercroft sim`.

mod keeping;
mod report;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use undercroft_lab::{Results, Say, SimConfig, Simulated, Simulation};
use undercroft_store::Source;
use undercroft_ui::{AppError, Words, say};

use self::keeping::Keeping;
use super::{Task, difficulty, load};
use crate::arguments::{Conditions, game_help};
use crate::output::{print, remark};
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
    conditions: Conditions,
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
    keeping: Keeping,
}

pub fn run(arguments: &Arguments, environment: &Environment) -> Result<(), Failure> {
    let source = load(&arguments.game)?;
    Simulate { arguments, source: &source, words: environment.words() }.run_for(&source)
}

struct Simulate<'a> {
    arguments: &'a Arguments,
    source: &'a Source,
    words: Words,
}

impl Task for Simulate<'_> {
    type Output = ();

    fn run<G: Simulated>(self) -> Result<(), Failure> {
        let Arguments { bot, games, conditions, turn_limit, json, report, keeping, .. } =
            self.arguments;
        let trial = SimConfig {
            bot: bot.clone(),
            games: *games,
            seed: conditions.seed.unwrap_or_default(),
            difficulty: conditions.difficulty,
            turn_limit: *turn_limit,
        };
        let content = self.source.playable::<G>()?;
        let simulation = Simulation::<G>::new(content, trial).map_err(Failure::Usage)?;
        // A wrong path is better found before a long run than after it.
        keeping.make_folder()?;
        if let Some(path) = report {
            report::check_path(path)?;
        }
        difficulty::note_if_unused(self.source, conditions.difficulty, &self.words)?;

        let results = self.play(&simulation)?;
        let say = Say { language: self.words.language(), phrase: &|phrase| self.words.say(phrase) };
        let printed = print(match json {
            true => format!("{}\n", serde_json::json!(results)),
            false => undercroft_lab::summary(&results, say),
        });
        self.explain::<G>(&results);
        if let Some(path) = report {
            report::write(path, &undercroft_lab::page(&results, say))?;
        }
        keeping.keep(&simulation, self.source, &results, &self.words)?;
        printed
    }
}

impl Simulate<'_> {
    /// Where the content may be to blame for the results, says what `check` finds wrong with it.
    fn explain<G: Simulated>(&self, results: &Results) {
        let is_suspect = results.won == 0 || results.gave_up + results.unfinished > 0;
        if is_suspect && let Err(issues) = self.source.audit::<G>() {
            remark(&say!(self.words, "lab-content-has-faults"));
            remark(&AppError::from(issues).report(&self.words));
        }
    }

    fn play<G: Simulated>(&self, simulation: &Simulation<G>) -> Result<Results, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.arguments.threads.map_or_else(cores, usize::from);
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::new(self.arguments.games);
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len}  {eta}") {
            bar.set_style(style);
        }
        let (started, is_shown) = (Instant::now(), !bar.is_hidden());
        let results = simulation.run(threads, &|| {
            if is_shown {
                bar.inc(1);
            }
        });
        bar.finish_and_clear();
        let (results, seconds) = (results?, started.elapsed().as_secs_f64());
        let rate = |count: u64| (count as f64 / seconds).round() as u64;
        let (games, turns) = (rate(results.games), rate(results.turns));
        let seconds = format!("{seconds:.2}");
        remark(&say!(self.words, "lab-timing", seconds = seconds, games = games, turns = turns));
        Ok(results)
    }
}
