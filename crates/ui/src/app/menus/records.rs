//! The pages of finished games: the tables, one table, and one game.

use itertools::Itertools;
use undercroft_engine::{Setup, Status};
use undercroft_store::{Recording, Records, RunRecord};

use super::saves::{status_words, titled};
use crate::app::{App, MenuAction, MenuId};
use crate::records::{self, TableKey};
use crate::seed::{date, seed_line};
use crate::{Choice, Dialog, GameKind, Intent, Origin, Paragraph, Tone, Words, say};

/// The most games that a table lists.
const LISTED: usize = 1_000;

impl App {
    /// The table that is wanted, or the only one, or else the list of them.
    pub(super) fn records_menu(&self, wanted: Option<&TableKey>) -> Dialog {
        let (words, title) = (&self.words, say!(self.words, "menu-records"));
        let Records { runs, damaged_lines, .. } = match self.home.records() {
            Ok(records) => records,
            Err(error) => {
                let reason = Paragraph::new(words.say(&error.phrase()), Tone::Bad);
                return Dialog::page(title, vec![reason]);
            }
        };
        let mut tables = records::tables(runs, &self.home);
        tables.retain(|table| wanted.is_none_or(|key| *key == TableKey::of(&table[0])));
        let mut dialog = match &tables[..] {
            [] => Dialog::page(title, vec![say!(words, "records-none").into()]),
            [table] => table_menu(table, words),
            _ => Dialog::menu(title, tables.iter().map(|it| table_choice(it, words)).collect()),
        };
        if damaged_lines > 0 {
            let warning = say!(words, "records-damaged", lines = damaged_lines);
            dialog.text.push(Paragraph::new(warning, Tone::Bad));
        }
        dialog
    }

    pub(super) fn record_page(&self, run: &RunRecord) -> Dialog {
        let (words, kind) = (&self.words, GameKind::named(&run.kind));
        let save = self.save_of(run);
        let ending = save.as_ref().filter(|save| save.summary().status == run.status);
        let ending = ending.zip(kind).and_then(|(save, kind)| (kind.ending)(save, words).ok());
        let mut text = ending.unwrap_or_else(|| outcome(run, words));
        text.extend(conditions(run, words));

        let mut choices = Vec::new();
        match save {
            Some(save) => {
                let watch = MenuAction::Watch(save.location().clone());
                choices.push(self.choice("saves-watch", watch));
            }
            None => text.push(Paragraph::new(say!(words, "records-no-save"), Tone::Faint)),
        }
        let generator =
            if run.generated { kind.map(|kind| Origin::Generated(kind.name)) } else { None };
        if let Some(origin) = records::built_in_game(run).map(Origin::built_in).or(generator) {
            let setup = Setup { hero: run.hero.clone(), ..Setup::new(run.seed, run.difficulty) };
            choices.push(self.choice("ending-again", Intent::Begin(origin, setup)));
        }
        choices.push(self.choice("menu-back", MenuAction::Back));
        let (status, tone) = status_of(run, words);
        let mut page = Dialog::menu(format!("{}: {status}", heading(run, words)), choices);
        page.tone = Some(tone);
        page.with_text(text)
    }

    /// The save that has a run up to this ending, wherever it is now.
    fn save_of(&self, run: &RunRecord) -> Option<Recording> {
        let read = |location| {
            let save = Recording::read(&self.home, &location).ok()?;
            let summary = save.summary();
            (summary.run == run.run && summary.status != Status::Playing).then_some(save)
        };
        run.save.clone().and_then(read).or_else(|| {
            let mut saves = self.home.saves();
            saves.retain(|save| save.summary.as_ref().is_ok_and(|save| save.run == run.run));
            saves.into_iter().find_map(|save| read(save.location))
        })
    }
}

fn table_choice(table: &[RunRecord], words: &Words) -> Choice {
    let menu = MenuId::RecordTable(TableKey::of(&table[0]));
    Choice::new(table_title(&table[0], words), menu.into()).with_detail(table_text(table, words))
}

fn table_menu(table: &[RunRecord], words: &Words) -> Dialog {
    let choice = |run: &RunRecord| {
        let (status, tone) = status_of(run, words);
        let difficulty = words.label("difficulty", run.difficulty.word());
        // The first figure, such as the rounds taken, tells the games of one day apart.
        let figure = run.figures.iter().find_map(|(name, &value)| words.figure(name, value));
        let label = [heading(run, words)].into_iter().chain(figure).join(", ");
        Choice::new(label, MenuId::Record(Box::new(run.clone())).into())
            .with_note(format!("{difficulty}, {status}"))
            .with_tone(tone)
            .with_detail([outcome(run, words), conditions(run, words)].concat())
    };
    Dialog::menu(table_title(&table[0], words), table.iter().take(LISTED).map(choice).collect())
        .with_text(table_text(table, words))
}

/// The content's title, with whatever sets it apart from today's built-in game of that title.
fn table_title(run: &RunRecord, words: &Words) -> String {
    let mut remarks = Vec::new();
    match run.content {
        None => remarks.push(say!(words, "records-first-release")),
        Some(_) if run.generated => remarks.push(words.label("difficulty", run.difficulty.word())),
        Some(_) if records::built_in_game(run).is_some() => {}
        Some(content) => remarks.push(say!(words, "records-content", id = content.to_string())),
    }
    if run.content.is_some()
        && GameKind::named(&run.kind).is_none_or(|kind| kind.rules != run.rules)
    {
        remarks.push(say!(words, "records-rules", version = run.rules));
    }
    let remarks = (!remarks.is_empty()).then(|| remarks.join(", "));
    titled(words.name(&run.name), remarks.as_deref())
}

fn table_text(table: &[RunRecord], words: &Words) -> Vec<Paragraph> {
    let ranked = || table.iter().filter(|run| run.ranked);
    let won = ranked().filter(|run| run.status == Status::Won).count();
    let mut text = vec![say!(words, "records-tally", games = ranked().count(), won).into()];
    if table[0].content.is_none() {
        text.push(Paragraph::new(say!(words, "records-first-release-about"), Tone::Faint));
    }
    text
}

fn heading(run: &RunRecord, words: &Words) -> String {
    format!("{}  {}", date(run.date), titled(words.name(&run.name), run.hero.as_deref()))
}

fn status_of(run: &RunRecord, words: &Words) -> (String, Tone) {
    match status_words(run.status, words) {
        ranked if run.ranked => ranked,
        (status, tone) => (format!("{status}, {}", say!(words, "records-unranked")), tone),
    }
}

/// Why a run ended, and its figures.
fn outcome(run: &RunRecord, words: &Words) -> Vec<Paragraph> {
    let figures: Vec<_> =
        run.figures.iter().filter_map(|(name, &value)| words.figure(name, value)).collect();
    let lines = [words.name(&run.cause).to_owned(), figures.join(" · ")];
    lines.into_iter().filter(|line| !line.is_empty()).map(Paragraph::from).collect()
}

fn conditions(run: &RunRecord, words: &Words) -> Vec<Paragraph> {
    let line = seed_line(run.seed, run.difficulty, words);
    match run.daily {
        true => vec![line.and(say!(words, "records-daily"), Tone::Faint)],
        false => vec![line],
    }
}
