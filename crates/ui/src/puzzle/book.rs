//! The book of levels, and how far the player has come in it.

use std::sync::{Arc, LazyLock};

use undercroft_engine::{Difficulty, Setup, Status};
use undercroft_puzzle::{Level, Puzzle};
use undercroft_store::{Fingerprint, Location, Records, SaveEntry, Source};

use super::scene::title;
use crate::{
    Choice, Context, Dialog, Intent, MenuAction, Origin, Paragraph, Tone, Words, fresh_seed, say,
};

struct BookLevel {
    path: &'static str,
    level: Arc<Level>,
    mark: String,
    content: Fingerprint,
}

static LEVELS: LazyLock<Vec<BookLevel>> = LazyLock::new(|| {
    let read = |path| {
        let source = Source::built_in(path).ok()?;
        let level = source.playable::<Puzzle>().ok()?;
        Some(BookLevel { path, mark: mark_of(&level), level, content: Fingerprint::of(&source) })
    };
    undercroft_content::files_in("puzzle/book").into_iter().filter_map(read).collect()
});

/// The key under which the records keep the most health with which a level was won.
pub(super) fn mark_of(level: &Level) -> String {
    format!("puzzle-{:08x}", level.fingerprint())
}

impl BookLevel {
    fn won_with(&self, records: &Records) -> Option<i64> {
        records.marks.get(&self.mark).copied()
    }

    fn is_mastered(&self, records: &Records) -> bool {
        self.won_with(records) >= Some(self.level.best_health().unwrap_or(1).into())
    }

    fn begin(&self) -> Intent {
        MenuAction::OpenLevel(self.path).into()
    }

    fn choice(&self, number: usize, context: &Context<'_>, saves: &[SaveEntry]) -> Choice {
        let Context { words, records, .. } = context;
        let best = self.level.best_health().unwrap_or_default();
        let (note, tone, picture) = match self.won_with(records) {
            _ if unfinished_save(self.content, saves).is_some() => {
                (say!(words, "status-playing"), Tone::Accent, "torch")
            }
            None => (String::new(), Tone::Plain, "locked-chest"),
            Some(health) if self.is_mastered(records) => {
                (say!(words, "puzzle-book-mastered", health), Tone::Good, "laurel-crown")
            }
            Some(health) => {
                let note = say!(words, "puzzle-book-solved", health, best);
                (note, Tone::Yellow, "open-chest")
            }
        };
        Choice::new(format!("{number:2}. {}", title(&self.level, words)), self.begin())
            .with_note(note)
            .with_tone(tone)
            .with_picture(picture)
            .with_detail(vec![words.name(self.level.idea()).to_owned().into()])
    }
}

/// The book of levels, and after them the generated ones.
pub(crate) fn book(context: &Context<'_>, saves: &[SaveEntry], seed: Option<u64>) -> Dialog {
    let Context { words, records, .. } = *context;
    let solved = LEVELS.iter().filter(|entry| entry.won_with(records).is_some()).count();
    let mastered = LEVELS.iter().filter(|entry| entry.is_mastered(records)).count();
    let tally = say!(words, "puzzle-book-tally", solved, all = LEVELS.len(), mastered);
    let levels =
        (1..).zip(LEVELS.iter()).map(|(number, entry)| entry.choice(number, context, saves));
    Dialog::menu(say!(words, "puzzle-book"), levels.chain(fresh_levels(words, seed)).collect())
        .with_text(vec![Paragraph::new(tally, Tone::Faint)])
        .with_selected(next_to_play(records))
}

/// The save of the last attempt at a level, if that attempt is not over.
pub(crate) fn unfinished_save(level: Fingerprint, saves: &[SaveEntry]) -> Option<&Location> {
    let attempts = saves.iter().filter(|save| !save.is_copy);
    let mut attempts = attempts.filter_map(|save| Some((save, save.summary.as_ref().ok()?)));
    let (save, summary) = attempts.find(|(_, summary)| summary.content == level)?;
    (summary.status == Status::Playing).then_some(&save.location)
}

/// The built-in path of the first level of the book that is not yet solved.
pub fn first_unsolved(records: &Records) -> &'static str {
    LEVELS.get(next_to_play(records)).map_or("puzzle/puzzle.toml", |entry| entry.path)
}

/// The first level that is not solved, or else the first that could be solved better.
fn next_to_play(records: &Records) -> usize {
    let unsolved = LEVELS.iter().position(|entry| entry.won_with(records).is_none());
    unsolved.or_else(|| LEVELS.iter().position(|entry| !entry.is_mastered(records))).unwrap_or(0)
}

/// What to play after winning a level: the next in the book, or else a generated one.
pub(super) fn after(level: &Level, words: &Words) -> Vec<Choice> {
    let mark = mark_of(level);
    match LEVELS.iter().skip_while(|entry| entry.mark != mark).nth(1) {
        Some(next) => {
            let label = say!(words, "puzzle-next-level", name = title(&next.level, words));
            vec![Choice::new(label, next.begin())]
        }
        None => fresh_levels(words, None).into(),
    }
}

fn fresh_levels(words: &Words, seed: Option<u64>) -> [Choice; 3] {
    let seed = seed.unwrap_or_else(fresh_seed);
    Difficulty::ALL.map(|difficulty| {
        let named = words.label("difficulty", difficulty.word());
        let begin = Intent::Begin(Origin::Generated("puzzle"), Setup::new(seed, difficulty));
        Choice::new(say!(words, "game-fresh-puzzle") + ": " + &named, begin)
            .with_picture("jigsaw-piece")
    })
}
