//! `undercroft play`.

use std::path::PathBuf;

use undercroft_engine::{Setup, phrase, printable};
use undercroft_store::{Location, SaveTarget, Source};
use undercroft_ui::{GameKind, MenuAction, MenuId, Platform, fresh_seed, puzzle};

use super::{built_in_game, difficulty, load};
use crate::interface::Interface;
use crate::options::{GameOptions, game_help};
use crate::{Environment, Failure};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[arg(help = game_help())]
    game: PathBuf,
    #[command(flatten)]
    options: GameOptions,
    /// Keep the game in this file, which must not exist yet
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The hero's name
    #[arg(long)]
    name: Option<String>,
    /// The level of the puzzle's book, from 1
    #[arg(long, value_name = "N")]
    level: Option<usize>,
    /// For authors: begin on this floor
    #[arg(long, value_name = "N")]
    floor: Option<u32>,
    /// For authors: begin with this item; may be repeated
    #[arg(long, value_name = "ITEM")]
    give: Vec<String>,
    #[command(flatten)]
    pub interface: Interface,
}

pub fn run(
    arguments: Arguments,
    outer: Interface,
    environment: &Environment,
) -> Result<(), Failure> {
    let Arguments { game, options, save, name, level, floor, give, interface } = arguments;
    let interface = interface.or(outer);
    let platform = interface.platform()?;
    let source = match (built_in_game(&game) == Some("puzzle"), level, platform) {
        (true, Some(number), _) => book_level(number)?,
        (true, None, Platform::Terminal | Platform::Window) if save.is_none() => {
            let actions = [MenuAction::SetSeed(options.seed), MenuAction::Open(MenuId::Book)];
            return interface.open(environment, None, &actions);
        }
        (true, None, Platform::Script) => book_level(1)?,
        (true, None, _) => Source::built_in(puzzle::first_unsolved(
            &environment.home.records().unwrap_or_default(),
        ))?,
        (false, Some(_), _) => return Err(Failure::Usage(phrase!("cli-level-needs-book"))),
        (false, None, _) => load(&game)?,
    };
    difficulty::note_if_unused(&source, options.difficulty, &environment.words())?;
    let setup = Setup {
        seed: options.seed.unwrap_or_else(fresh_seed),
        difficulty: options.difficulty,
        hero: name.map(|name| printable(name.trim()).into_owned()).filter(|name| !name.is_empty()),
        floor,
        gifts: give,
        generated: false,
    };
    let target = match (save, platform) {
        (Some(path), _) => SaveTarget::At(Location::Path(path)),
        (None, Platform::Script) => SaveTarget::Nowhere,
        (None, _) => SaveTarget::Automatic,
    };
    let game = GameKind::start(&environment.home, source, setup, target)?;
    interface.open(environment, Some(game), &[])
}

fn book_level(number: usize) -> Result<Source, Failure> {
    let levels = undercroft_content::files_in("puzzle/book");
    match number.checked_sub(1).and_then(|index| levels.get(index)) {
        Some(path) => Ok(Source::built_in(path)?),
        None => Err(Failure::Usage(phrase!("cli-no-such-level", levels = levels.len()))),
    }
}
