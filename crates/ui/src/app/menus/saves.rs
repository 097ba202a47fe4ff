//! The load screen.

use undercroft_army::Army;
use undercroft_engine::{Game, Status};
use undercroft_store::{Location, Recording, SaveEntry, SaveError, Summary};

use crate::app::{App, MenuAction, MenuId, Platform};
use crate::seed::date;
use crate::{Choice, Dialog, GameKind, Paragraph, Tone, Words, say};

type SummaryResult = Result<Summary, SaveError>;

impl App {
    /// The way back into the latest game, if it is not over.
    pub(super) fn continue_choice(&self) -> Option<Choice> {
        let SaveEntry { location, summary, .. } = self.home.latest()?;
        let mut detail = vec![self.save_title(&location, &summary).into()];
        detail.extend(summary.as_ref().err().map(|error| error_line(error, &self.words)));
        let choice = match &summary {
            Ok(Summary { status: Status::Playing, .. }) => {
                self.choice("menu-continue", MenuAction::Resume(location))
            }
            Ok(_) => return None,
            Err(error) => self
                .choice("menu-continue", MenuId::Save(location))
                .with_note(error_label(error, &self.words)),
        };
        Some(choice.with_detail(detail).with_picture("torch"))
    }

    pub(super) fn saves_menu(&self) -> Dialog {
        let words = &self.words;
        let choice = |SaveEntry { location, time, summary, .. }| {
            let (state, tone) = summary.as_ref().map_or_else(
                |error| (error_label(error, words), Tone::Bad),
                |summary| status_words(summary.status, words),
            );
            let detail = self.save_details(&location, &summary);
            Choice::new(self.save_title(&location, &summary), MenuId::Save(location).into())
                .with_note(format!("{state}  {}", date(time)))
                .with_tone(tone)
                .with_detail(detail)
        };
        let mut choices: Vec<_> = self.home.saves().into_iter().map(choice).collect();
        let text = choices.is_empty().then(|| say!(words, "saves-none").into());
        if self.platform == Platform::Browser {
            choices.push(self.choice("saves-import", MenuAction::Import));
        }
        Dialog::menu(say!(words, "menu-load"), choices).with_text(text.into_iter().collect())
    }

    pub(super) fn save_menu(&self, location: &Location) -> Dialog {
        let summary = Recording::read(&self.home, location).map(|recording| recording.summary());
        let here = || location.clone();
        let mut choices = match summary {
            Ok(_) => vec![
                self.choice("saves-resume", MenuAction::Resume(here())),
                self.choice("saves-watch", MenuAction::Watch(here())),
            ],
            Err(SaveError::Damaged { last_good_turn: Some(_), .. }) => {
                vec![self.choice("saves-recover", MenuAction::Recover(here()))]
            }
            Err(_) => Vec::new(),
        };
        if self.platform == Platform::Browser {
            choices.push(self.choice("saves-export", MenuAction::Export(here())));
        }
        choices.extend([
            self.choice("menu-back", MenuAction::Back),
            self.choice("saves-delete", MenuId::ConfirmDelete(here())),
        ]);
        let text = self.save_details(location, &summary);
        Dialog::menu(self.save_title(location, &summary), choices).with_text(text)
    }

    /// The game, its hero and its turn, after the file's name if the player chose that.
    fn save_title(&self, location: &Location, summary: &SummaryResult) -> String {
        let Ok(summary) = summary else { return location.to_string() };
        let title = titled(self.words.name(&summary.name), summary.hero.as_deref());
        let army = || Recording::read(&self.home, location)?.last_position::<Army>();
        // The army's screen counts rounds, which a summary does not know.
        let title = match (summary.kind == Army::KIND).then(army) {
            Some(Ok(army)) => say!(self.words, "saves-round", hero = title, round = army.round()),
            _ => say!(self.words, "saves-summary", hero = title, turn = summary.turn),
        };
        let path = location.to_string();
        let file = path.rsplit(std::path::is_separator).next().unwrap_or_default();
        match file.strip_suffix(Location::SAVE_SUFFIX).unwrap_or(file) {
            automatic if automatic.starts_with(&format!("{}-", summary.kind)) => title,
            chosen => format!("{chosen}: {title}"),
        }
    }

    fn save_details(&self, location: &Location, summary: &SummaryResult) -> Vec<Paragraph> {
        let first = match summary {
            Ok(Summary { kind, setup, .. }) => {
                GameKind::named(kind).and_then(|kind| kind.seed_line(setup, &self.words))
            }
            Err(error) => Some(error_line(error, &self.words)),
        };
        first
            .into_iter()
            .chain([Paragraph::new(self.home.describe(location), Tone::Faint)])
            .collect()
    }
}

/// The menu has a choice for the last good copy, so it names no command for it.
fn error_line(error: &SaveError, words: &Words) -> Paragraph {
    let line = match error {
        SaveError::Damaged { last_good_turn: Some(turn), .. } => {
            say!(words, "saves-damaged-with-copy", turn = *turn)
        }
        _ => words.say(&error.phrase()),
    };
    Paragraph::new(line, Tone::Bad)
}

/// A save that is in use or from a later release must not be called damaged, or it may be deleted.
fn error_label(error: &SaveError, words: &Words) -> String {
    match error {
        SaveError::Damaged { .. } | SaveError::NotASave(_) => say!(words, "saves-damaged"),
        _ => say!(words, "saves-unavailable"),
    }
}

/// A game's title, with the hero's name if the player chose one.
pub(super) fn titled(title: &str, hero: Option<&str>) -> String {
    hero.map_or_else(|| title.to_owned(), |hero| format!("{title} ({hero})"))
}

pub(super) fn status_words(status: Status, words: &Words) -> (String, Tone) {
    match status {
        Status::Playing => (say!(words, "status-playing"), Tone::Plain),
        Status::Won => (say!(words, "status-won"), Tone::Good),
        Status::Lost => (say!(words, "status-lost"), Tone::Grey),
    }
}
