//! `undercroft generate`.

use clap::builder::PossibleValuesParser;
use undercroft_ui::{GameKind, fresh_seed};

use crate::Failure;
use crate::options::GameOptions;
use crate::output::print;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// What to generate for
    #[arg(ignore_case = true, value_parser = games())]
    game: String,
    #[command(flatten)]
    options: GameOptions,
}

fn games() -> PossibleValuesParser {
    PossibleValuesParser::new(
        GameKind::all().filter(|kind| kind.has_generator).map(|kind| kind.name),
    )
}

pub fn run(Arguments { game, options }: &Arguments) -> Result<(), Failure> {
    let (game, seed) = (game.to_ascii_lowercase(), options.seed.unwrap_or_else(fresh_seed));
    let content = GameKind::generate(&game, seed, options.difficulty)?.to_toml();
    let difficulty = options.difficulty.word();
    print(format!(
        "# undercroft generate {game} --seed {seed} --difficulty {difficulty}\n{content}"
    ))
}
