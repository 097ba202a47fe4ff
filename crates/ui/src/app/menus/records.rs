//! The page of finished games.

use std::cmp::Reverse;

use undercroft_engine::Status;
use undercroft_store::{Finished, Records};

use super::saves::{status_words, titled};
use crate::app::{App, Route};
use crate::seed::date;
use crate::{Choice, Dialog, Prose, Tone, Words, say};

/// The most games that the page lists.
const LISTED: usize = 200;

impl App {
    /// Ranked games come first: wins by difficulty and speed, and then losses, newest first.
    pub(super) fn records_menu(&self) -> Dialog {
        let (words, title) = (&self.words, say!(self.words, "menu-records"));
        let Records { mut runs, damaged_lines, .. } = match self.home.records() {
            Ok(records) => records,
            Err(error) => {
                return Dialog::page(
                    title,
                    vec![Prose::new(words.say(&error.phrase()), Tone::Bad)],
                );
            }
        };
        runs.sort_by_key(|run| {
            let win = (run.status == Status::Won).then_some((run.difficulty, Reverse(run.turns)));
            Reverse((run.ranked, win, run.date))
        });
        let ranked = || runs.iter().filter(|run| run.ranked);
        let won = ranked().filter(|run| run.status == Status::Won).count();
        let mut text = vec![Prose::from(match runs.len() {
            0 => say!(words, "records-none"),
            _ => say!(words, "records-tally", games = ranked().count(), won = won),
        })];
        if damaged_lines > 0 {
            text.push(Prose::new(say!(words, "records-damaged", lines = damaged_lines), Tone::Bad));
        }
        let choices = runs.iter().take(LISTED).map(|run| listed(run, words)).collect();
        Dialog::menu(title, choices).with_text(text)
    }
}

fn listed(run: &Finished, words: &Words) -> Choice {
    let (status, tone) = status_words(run.status, words);
    let note =
        if run.ranked { status } else { format!("{status}, {}", say!(words, "records-unranked")) };
    let difficulty = words.label("difficulty", run.difficulty.word());
    let mut facts = vec![say!(words, "ending-seed", seed = run.seed, difficulty = difficulty)];
    facts.extend(run.daily.then(|| say!(words, "records-daily")));
    let figures: Vec<_> =
        run.figures.iter().filter_map(|(name, &value)| words.figure(name, value)).collect();
    Choice::new(
        format!("{}  {}", date(run.date), titled(words.name(&run.name), run.hero.as_deref())),
        Route::Back.into(),
    )
    .with_note(note)
    .with_tone(tone)
    .with_detail(vec![figures.join(" · ").into(), Prose::new(facts.join(" "), Tone::Faint)])
}
