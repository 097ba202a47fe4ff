//! Sorts finished runs into tables, so that only those of one content and one rule set compete.

use std::cmp::Reverse;
use std::sync::LazyLock;

use indexmap::IndexMap;
use undercroft_engine::Status;
use undercroft_store::{Fingerprint, Home, RunRecord, Source};

use crate::GameKind;

/// The built-in game that has a seed of the day.
pub(crate) const DAILY_GAME: &str = "rogue";

/// What the runs of one table have in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TableKey {
    kind: String,
    /// All that tells contents apart where no fingerprint was recorded.
    name: String,
    content: Option<Fingerprint>,
    rules: u32,
}

impl TableKey {
    pub(crate) fn of(run: &RunRecord) -> Self {
        let (kind, name) = (run.kind.clone(), run.name.english().to_owned());
        Self { kind, name, content: run.content, rules: run.rules }
    }
}

/// The name of the built-in game that a run was played on, if it was.
pub(crate) fn built_in_game(run: &RunRecord) -> Option<&'static str> {
    static GAMES: LazyLock<Vec<(&str, Fingerprint)>> = LazyLock::new(|| {
        let fingerprint = |name| Some((name, Fingerprint::of(&Source::built_in(name).ok()?)));
        undercroft_content::games().filter_map(fingerprint).collect()
    });
    GAMES.iter().find(|&&(_, content)| Some(content) == run.content).map(|&(name, _)| name)
}

/// The runs in tables, the last played on first. Each has its ranked runs first: wins by
/// difficulty and cost, and then losses, newest first.
pub(crate) fn tables(mut runs: Vec<RunRecord>, home: &Home) -> Vec<Vec<RunRecord>> {
    complete_from_saves(&mut runs, home);
    let mut tables = IndexMap::<_, Vec<_>>::new();
    for run in runs.into_iter().rev() {
        tables.entry(TableKey::of(&run)).or_default().push(run);
    }
    let sorted = |(key, mut table): (TableKey, Vec<RunRecord>)| {
        let kind = GameKind::named(&key.kind);
        table.sort_by_key(|run| {
            let cost = kind.map(|kind| (kind.cost_of_win)(run));
            let win = (run.status == Status::Won).then_some((run.difficulty, Reverse(cost)));
            Reverse((run.ranked, win))
        });
        table
    };
    tables.into_iter().map(sorted).collect()
}

/// The first release recorded no content or rules, but the run's save still knows them.
fn complete_from_saves(runs: &mut [RunRecord], home: &Home) {
    if runs.iter().all(|run| run.content.is_some()) {
        return;
    }
    let saves: Vec<_> = home.saves().into_iter().filter_map(|save| save.summary.ok()).collect();
    for run in runs.iter_mut().filter(|run| run.content.is_none()) {
        if let Some(save) = saves.iter().find(|save| save.run == run.run) {
            (run.content, run.rules) = (Some(save.content), save.rules);
            run.daily &= built_in_game(run) == Some(DAILY_GAME);
        }
    }
}
