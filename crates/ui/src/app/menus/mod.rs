//! Builds the dialog for each [`Place`].

mod front;
mod help;
mod in_game;
mod records;
mod saves;
mod settings;

pub(super) use front::Wishes;

use super::{App, Place, Route};
use crate::{Choice, Dialog, Intent, Prose, puzzle, say};

/// The most characters that a prompt takes.
const LONGEST_ANSWER: usize = 60;

impl App {
    pub(super) fn dialog_at(&self, place: &Place) -> Dialog {
        let words = &self.words;
        match place {
            Place::Main => self.main_menu(),
            Place::NewGame => self.new_game_menu(),
            Place::Book => puzzle::book(&self.context(), &self.home.saves(), self.wishes.seed),
            Place::Seed => self.prompt("new-seed", self.wishes.seed.map(|seed| seed.to_string())),
            Place::Hero => self.prompt("new-hero", self.wishes.hero.clone()),
            Place::Saves => self.saves_menu(),
            Place::Save(location) => self.save_menu(location),
            Place::ConfirmDelete(location) => {
                self.confirmation("saves-delete", Route::Delete(location.clone()))
            }
            Place::Records => self.records_menu(None),
            Place::RecordTable(key) => self.records_menu(Some(key)),
            Place::Record(run) => self.record_page(run),
            Place::Settings => self.settings_menu(),
            Place::Keys => self.keys_menu(),
            Place::Rebind(command) => {
                let request = vec![say!(words, "settings-press-key").into()];
                Dialog::page(words.label("command", command.name), request)
            }
            Place::Help => self.help(),
            Place::HelpOn(kind) => self.help_on(&[kind]),
            Place::Credits => Dialog::page(
                say!(words, "menu-credits"),
                Prose::paragraphs(&say!(words, "credits")),
            ),
            Place::Commands => self.commands_menu(),
            Place::Pause => self.pause_menu(),
            Place::SaveAs => self.prompt("pause-save-as", None),
            Place::ConfirmResign => self.confirmation("pause-resign", Route::Resign),
            Place::Log => self.log_page(),
            Place::Ending => self.ending(),
            Place::Unsaved { reason, then } => self.unsaved_warning(reason, then.as_deref()),
        }
    }

    /// A choice whose label is a message with no details.
    fn choice(&self, label: &'static str, intent: impl Into<Intent>) -> Choice {
        Choice::new(say!(self.words, label), intent.into())
    }

    /// The explanation that goes with a label, which is the message `LABEL-about`.
    fn about(&self, label: &str) -> Vec<Prose> {
        vec![self.words.label(label, "about").into()]
    }

    fn prompt(&self, label: &'static str, answer: Option<String>) -> Dialog {
        let choices =
            vec![self.choice("menu-accept", Route::Submit), self.choice("menu-back", Route::Back)];
        let mut dialog =
            Dialog::menu(say!(self.words, label), choices).with_text(self.about(label));
        dialog.field = Some(answer.unwrap_or_default());
        dialog
    }

    /// The cursor starts on going back, so that one key too many does no harm.
    fn confirmation(&self, label: &'static str, deed: Route) -> Dialog {
        let choices = vec![self.choice("menu-back", Route::Back), self.choice(label, deed)];
        Dialog::menu(say!(self.words, label), choices).with_text(self.about(label))
    }
}

/// Adds a typed character to a prompt's field.
pub(super) fn type_into(field: &mut String, letter: char) {
    if field.chars().count() < LONGEST_ANSWER {
        field.push_str(&undercroft_engine::printable(letter.encode_utf8(&mut [0; 4])));
    }
}

/// Makes a choice into a value that Enter and the right key advance, and the left key turns back.
fn cycle<T: Copy + PartialEq>(
    label: String,
    values: &[T],
    present: T,
    set: impl Fn(T) -> Route,
) -> Choice {
    let index = values.iter().position(|&value| value == present).unwrap_or(0);
    let after = |steps: usize| Intent::Go(set(values[(index + steps) % values.len()]));
    Choice { previous: Some(after(values.len() - 1)), ..Choice::new(label, after(1)) }
}
