//! The load screen.

use undercroft_engine::Status;
use undercroft_store::{Location, Recording, SaveEntry, SaveError, Summary};

use crate::app::{App, Place, Platform, Route};
use crate::seed::date;
use crate::{Choice, Dialog, Prose, Tone, Words, say};

impl App {
    /// The way back into the latest game, if it is not over.
    pub(super) fn continue_choice(&self) -> Option<Choice> {
        let SaveEntry { location, summary, .. } = self.home.latest()?;
        let choice = match &summary {
            Ok(Summary { status: Status::Playing, .. }) => {
                self.choice("menu-continue", Route::Resume(location))
            }
            Ok(_) => return None,
            Err(error) => self
                .choice("menu-continue", Place::Save(location))
                .with_note(trouble_word(error, &self.words)),
        };
        Some(choice.with_detail(vec![self.summary_line(&summary)]).with_picture("torch"))
    }

    pub(super) fn saves_menu(&self) -> Dialog {
        let words = &self.words;
        let choice = |SaveEntry { location, time, summary }| {
            let (state, tone) = summary.as_ref().map_or_else(
                |error| (trouble_word(error, words), Tone::Bad),
                |summary| status_words(summary.status, words),
            );
            let whereabouts = Prose::new(self.home.describe(&location), Tone::Faint);
            Choice::new(location.to_string(), Place::Save(location).into())
                .with_note(format!("{state}  {}", date(time)))
                .with_tone(tone)
                .with_detail(vec![self.summary_line(&summary), whereabouts])
        };
        let mut choices: Vec<_> = self.home.saves().into_iter().map(choice).collect();
        let text = choices.is_empty().then(|| say!(words, "saves-none").into());
        if self.platform == Platform::Browser {
            choices.push(self.choice("saves-import", Route::Import));
        }
        Dialog::menu(say!(words, "menu-load"), choices).with_text(text.into_iter().collect())
    }

    pub(super) fn save_menu(&self, location: &Location) -> Dialog {
        let summary = Recording::read(&self.home, location).map(|recording| recording.summary());
        let here = || location.clone();
        let mut choices = match summary {
            Ok(_) => vec![
                self.choice("saves-resume", Route::Resume(here())),
                self.choice("saves-watch", Route::Watch(here())),
            ],
            Err(SaveError::Damaged { last_good_turn: Some(_), .. }) => {
                vec![self.choice("saves-recover", Route::Recover(here()))]
            }
            Err(_) => Vec::new(),
        };
        if self.platform == Platform::Browser {
            choices.push(self.choice("saves-export", Route::Export(here())));
        }
        choices.extend([
            self.choice("menu-back", Route::Back),
            self.choice("saves-delete", Place::ConfirmDelete(here())),
        ]);
        Dialog::menu(location.to_string(), choices).with_text(vec![self.summary_line(&summary)])
    }

    fn summary_line(&self, summary: &Result<Summary, SaveError>) -> Prose {
        match summary {
            Ok(Summary { name, hero, turn, .. }) => {
                let title = titled(self.words.name(name), hero.as_deref());
                say!(self.words, "saves-summary", hero = title, turn = *turn).into()
            }
            Err(error) => Prose::new(self.words.say(&error.phrase()), Tone::Bad),
        }
    }
}

/// A save that is in use or from a later release must not be called damaged, or it may be deleted.
fn trouble_word(error: &SaveError, words: &Words) -> String {
    match error {
        SaveError::Damaged { .. } | SaveError::NotASave(_) => say!(words, "saves-damaged"),
        _ => say!(words, "saves-unavailable"),
    }
}

/// A game's title, with its hero if the player named him.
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
