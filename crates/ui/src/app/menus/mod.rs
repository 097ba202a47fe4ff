//! Builds the dialog for each [`MenuId`].

mod help;
mod in_game;
mod main_menu;
mod records;
mod saves;
mod settings;

pub(super) use main_menu::NewGameOptions;

use super::{App, MenuAction, MenuId};
use crate::{Choice, Dialog, Intent, Paragraph, puzzle, say};

impl App {
    pub(super) fn build_dialog(&self, menu: &MenuId) -> Dialog {
        let words = &self.words;
        match menu {
            MenuId::Main => self.main_menu(),
            MenuId::NewGame => self.new_game_menu(),
            MenuId::Book => puzzle::book(&self.context(), &self.home.saves(), self.new_game.seed),
            MenuId::Seed => {
                self.prompt("new-seed", self.new_game.seed.map(|seed| seed.to_string()))
            }
            MenuId::Hero => self.prompt("new-hero", self.new_game.hero.clone()),
            MenuId::Saves => self.saves_menu(),
            MenuId::Save(location) => self.save_menu(location),
            MenuId::ConfirmDelete(location) => {
                self.confirmation("saves-delete", MenuAction::Delete(location.clone()))
            }
            MenuId::Records => self.records_menu(None),
            MenuId::RecordTable(key) => self.records_menu(Some(key)),
            MenuId::Record(run) => self.record_page(run),
            MenuId::Settings => self.settings_menu(),
            MenuId::Keys => self.keys_menu(),
            MenuId::Rebind(command) => {
                let request = vec![say!(words, "settings-press-key").into()];
                Dialog::page(command.label(words), request)
            }
            MenuId::Help => self.help(),
            MenuId::HelpOn(kind) => self.help_on(&[kind]),
            MenuId::Credits => Dialog::page(
                say!(words, "menu-credits"),
                Paragraph::paragraphs(&say!(words, "credits")),
            ),
            MenuId::Commands => self.commands_menu(),
            MenuId::Pause => self.pause_menu(),
            MenuId::SaveAs => self.prompt("pause-save-as", None),
            MenuId::ConfirmResign => self.confirmation("pause-resign", MenuAction::Resign),
            MenuId::Log => self.log_page(),
            MenuId::Ending => self.ending(),
            MenuId::Unsaved { reason, then } => self.unsaved_warning(reason, then.as_deref()),
        }
    }

    /// A choice whose label is a message with no details.
    fn choice(&self, label: &'static str, intent: impl Into<Intent>) -> Choice {
        Choice::new(say!(self.words, label), intent.into())
    }

    /// The explanation that goes with a label, which is the message `LABEL-about`.
    fn about(&self, label: &str) -> Vec<Paragraph> {
        vec![self.words.label(label, "about").into()]
    }

    fn prompt(&self, label: &'static str, answer: Option<String>) -> Dialog {
        let choices = vec![
            self.choice("menu-accept", MenuAction::Submit),
            self.choice("menu-back", MenuAction::Back),
        ];
        let mut dialog =
            Dialog::menu(say!(self.words, label), choices).with_text(self.about(label));
        dialog.field = Some(answer.unwrap_or_default());
        dialog
    }

    /// The cursor starts on going back, so that one key too many does no harm.
    fn confirmation(&self, label: &'static str, action: MenuAction) -> Dialog {
        let choices = vec![self.choice("menu-back", MenuAction::Back), self.choice(label, action)];
        Dialog::menu(say!(self.words, label), choices).with_text(self.about(label))
    }
}
