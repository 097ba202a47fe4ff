//! The options and value parsers that several commands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use undercroft_engine::Difficulty;

/// The `--seed` and `--difficulty` that several commands share.
#[derive(Debug, clap::Args)]
pub struct GameOptions {
    /// The same seed gives the same game [default: a new one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard the game is
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::word))]
    pub difficulty: Difficulty,
}

/// Reads one of a few values by its word, for types that know nothing of the command line.
pub fn one_of<T, const N: usize>(
    values: [T; N],
    word: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Default + Send + Sync + 'static,
{
    PossibleValuesParser::new(values.map(word)).map(move |typed| {
        values
            .into_iter()
            .find(|&value| word(value).eq_ignore_ascii_case(&typed))
            .unwrap_or_default()
    })
}

/// The help for a `GAME` argument.
pub fn game_help() -> String {
    let games: Vec<_> = undercroft_content::games().collect();
    format!("{}, or the path of a content file", games.join(", "))
}

/// Reads the name of a built-in game.
pub fn built_in_name() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(undercroft_content::games()).map(|typed| typed.to_ascii_lowercase())
}
