//! The list of games, and the way from a file's `game` key to the code for it.

use undercroft_engine::{Difficulty, Setup, phrase};
use undercroft_store::{
    ContentError, Home, Recording, RunRecord, SaveError, SaveFile, SaveTarget, Session, Source,
};

use crate::seed::seed_line;
use crate::{AppError, Command, Controls, OpenGame, Paragraph, Presented, Words};

/// An array with a value for every game, in the order of the menu: `each_game!(G => G::KIND)`.
///
/// Adding a game here gives it saves, replays, help, both line modes, `sim` and `schema`.
/// The caller must depend on each game's crate.
#[macro_export]
macro_rules! each_game {
    ($G:ident => $value:expr) => {
        $crate::each_game!($G => $value; in [
            undercroft_campaign::Campaign,
            undercroft_rogue::Rogue,
            undercroft_puzzle::Puzzle,
            undercroft_army::Army,
        ])
    };
    ($G:ident => $value:expr; in [$($game:ty,)+]) => {
        [$({ type $G = $game; $value }),+]
    };
}

/// One kind of game, type-erased so that it can be chosen by name.
#[derive(Clone, Copy)]
pub struct GameKind {
    /// The value of the `game` key in its content.
    pub name: &'static str,
    /// Whether [`GameKind::generate`] can make its content.
    pub has_generator: bool,
    pub(crate) commands: &'static [Command],
    pub(crate) inner_commands: &'static [&'static [Command]],
    has_chance: bool,
    pub(crate) rules: u32,
    pub(crate) cost_of_win: fn(&RunRecord) -> [i64; 2],
    /// The ending of the game that a save holds.
    pub(crate) ending: fn(&Recording, &Words) -> Result<Vec<Paragraph>, SaveError>,
    generate: fn(u64, Difficulty) -> Option<Source>,
    start: fn(&Home, Source, Setup, SaveTarget) -> Result<OpenGame, SaveError>,
    resume: fn(&Home, SaveFile) -> Result<OpenGame, SaveError>,
    replay: fn(Recording, usize) -> Result<OpenGame, SaveError>,
    verify: fn(Recording) -> Result<u64, AppError>,
}

impl GameKind {
    pub(crate) const fn of<G: Presented>() -> Self {
        Self {
            name: G::KIND,
            has_generator: G::GENERATOR.is_some(),
            commands: G::Controls::COMMANDS,
            inner_commands: G::Controls::INNER_COMMANDS,
            has_chance: G::HAS_CHANCE,
            rules: G::RULES_VERSION,
            cost_of_win: G::cost_of_win,
            ending: |recording, words| Ok(recording.last_position::<G>()?.ending(words)),
            generate: |seed, difficulty| {
                Some(Source::from_draft::<G>(&G::GENERATOR?(seed, difficulty)?))
            },
            start: |home, source, setup, target| {
                Ok(OpenGame::live(home, Session::<G>::start(home, source, setup, target)?))
            },
            resume: |home, file| Ok(OpenGame::live(home, file.resume::<G>()?)),
            replay: |recording, steps| {
                let mut replay = recording.replay::<G>()?;
                // The replay keeps any divergence, and gives it at its next step.
                let _ = replay.play_up_to(replay.length().saturating_sub(steps));
                Ok(OpenGame::replay(replay))
            },
            verify: |recording| {
                recording.replay::<G>()?.verify().map_err(|divergence| divergence.phrase().into())
            },
        }
    }

    /// Whether the seed decides anything in a game of this kind.
    pub(crate) fn uses_seed(self, setup: &Setup) -> bool {
        self.has_chance || setup.generated
    }

    /// The seed and the difficulty, if the seed decides anything.
    pub(crate) fn seed_line(self, setup: &Setup, words: &Words) -> Option<Paragraph> {
        self.uses_seed(setup).then(|| seed_line(setup.seed, setup.difficulty, words))
    }

    /// Every kind, in the order of the menu.
    pub fn all() -> impl Iterator<Item = Self> {
        each_game!(G => Self::of::<G>()).into_iter()
    }

    /// The kind with a name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name == name)
    }

    /// The kind that some content is for.
    pub fn of_source(source: &Source) -> Result<Self, ContentError> {
        let names = || Self::all().map(|kind| kind.name).collect::<Vec<_>>();
        Self::named(source.kind()).ok_or_else(|| source.unknown_game(&names()))
    }

    /// Makes content from a seed.
    pub fn generate(name: &str, seed: u64, difficulty: Difficulty) -> Result<Source, AppError> {
        let generated = Self::named(name).and_then(|kind| (kind.generate)(seed, difficulty));
        generated.ok_or_else(|| phrase!("new-no-generator").into())
    }

    /// Begins a game.
    pub fn start(
        home: &Home,
        source: Source,
        setup: Setup,
        target: SaveTarget,
    ) -> Result<OpenGame, AppError> {
        Ok((Self::of_source(&source)?.start)(home, source, setup, target)?)
    }

    /// Goes on with a save.
    pub fn resume(home: &Home, file: SaveFile) -> Result<OpenGame, AppError> {
        Ok((Self::of_save(file.kind())?.resume)(home, file)?)
    }

    /// Opens a save at its start, to be watched.
    pub fn replay(recording: Recording) -> Result<OpenGame, AppError> {
        Self::replay_last(recording, usize::MAX)
    }

    /// Opens a save `steps` steps before its end.
    pub(crate) fn replay_last(recording: Recording, steps: usize) -> Result<OpenGame, AppError> {
        Ok((Self::of_save(recording.kind())?.replay)(recording, steps)?)
    }

    /// Plays a save again unseen, and gives its last turn if nothing differs.
    pub fn verify(recording: Recording) -> Result<u64, AppError> {
        (Self::of_save(recording.kind())?.verify)(recording)
    }

    fn of_save(name: &str) -> Result<Self, AppError> {
        Self::named(name).ok_or_else(|| phrase!("unknown-id", kind = "game", id = name).into())
    }
}
