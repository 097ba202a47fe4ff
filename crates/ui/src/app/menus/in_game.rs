//! The dialogs that open over an open game.

use undercroft_engine::{Game, Setup, Status};
use undercroft_puzzle::Puzzle;

use crate::app::{App, MenuAction, MenuId, Platform};
use crate::seed::fresh_seed;
use crate::{Button, Choice, Command, Dialog, Intent, Origin, Paragraph, Relevance, Tone, say};

impl App {
    pub(super) fn commands_menu(&self) -> Dialog {
        let Some(play_screen) = &self.play_screen else { return Dialog::default() };
        let mut buttons = play_screen.buttons(&self.context());
        buttons.retain(|button| ![Command::CONFIRM, Command::BACK].contains(&button.command));
        buttons.sort_by_key(|&Button { command, relevance, .. }| {
            (relevance == Relevance::Unavailable, Command::GENERAL.contains(&command), relevance)
        });
        let choice = |Button { command, key, label, relevance }| {
            let tone = if relevance == Relevance::Unavailable { Tone::Faint } else { Tone::Plain };
            Choice::new(label, Intent::Command(command)).with_note(key).with_tone(tone)
        };
        let back_key = self.bindings.shown(Command::BACK);
        let more = self.choice("commands-more", MenuId::Pause).with_note(back_key);
        let choices = buttons.into_iter().map(choice).chain([more]).collect();
        Dialog::menu(say!(self.words, "command-confirm"), choices)
    }

    pub(super) fn pause_menu(&self) -> Dialog {
        let mut choices = vec![
            self.choice("pause-resume", MenuAction::Dismiss),
            self.choice("pause-save-as", MenuId::SaveAs),
            self.choice("menu-settings", MenuId::Settings),
            self.choice("menu-help", MenuId::Help),
            self.choice("pause-resign", MenuId::ConfirmResign),
        ];
        if self.game().is_some_and(|game| game.kind().name == Puzzle::KIND) {
            choices.insert(1, self.choice("puzzle-book", MenuId::Book));
        }
        if self.platform == Platform::Browser {
            choices.push(self.choice("saves-export", MenuAction::ExportOpenGame));
        }
        choices.push(self.choice("pause-leave", MenuAction::Leave));
        if self.platform != Platform::Browser {
            choices.push(self.choice("pause-quit", MenuAction::Quit));
        }
        let seed = self.game().and_then(|game| game.seed_line(&self.words));
        Dialog::menu(say!(self.words, "menu-title"), choices).with_text(seed.into_iter().collect())
    }

    pub(super) fn log_page(&self) -> Dialog {
        let newest_first =
            self.play_screen.iter().flat_map(|play_screen| play_screen.log.newest_first());
        let mut messages: Vec<_> = newest_first.map(|(message, _)| message).collect();
        messages.reverse();
        let page = Dialog::page(say!(self.words, "command-log"), messages);
        page.scroll_by(isize::MAX);
        page
    }

    pub(super) fn ending(&self) -> Dialog {
        let Some(game) = self.game() else { return Dialog::default() };
        let (kind, setup) = (game.kind(), game.info().setup);
        let again = |label, origin, seed| {
            self.choice(label, Intent::Begin(origin, Setup { seed, ..setup.clone() }))
        };
        let mut choices =
            if game.has_resigned() { Vec::new() } else { game.ending_choices(&self.context()) };
        if kind.uses_seed(setup) {
            let origin = if setup.generated { Origin::Generated(kind.name) } else { Origin::Same };
            choices.extend([
                again("ending-same-seed", Origin::Same, setup.seed),
                again("ending-new-seed", origin, fresh_seed()),
            ]);
        } else {
            choices.push(again("ending-again", Origin::Same, setup.seed));
        }
        choices.extend([
            self.choice("saves-watch", MenuAction::WatchOpenGame),
            self.choice("ending-look", MenuAction::Dismiss),
            self.choice("ending-menu", MenuAction::Leave),
        ]);
        let mut text = game.ending(&self.words);
        let outcome = text.remove(0);
        let mut dialog = Dialog::menu(outcome.to_string(), choices).with_text(text);
        dialog.tone = outcome.spans.first().map(|span| span.tone);
        dialog.with_picture(if game.status() == Status::Won { "laurel-crown" } else { "tombstone" })
    }

    pub(super) fn unsaved_warning(&self, reason: &str, then: Option<&Intent>) -> Dialog {
        let (words, is_browser) = (&self.words, self.platform == Platform::Browser);
        let mut text = vec![Paragraph::new(reason, Tone::Bad)];
        let back = if self.play_screen.is_some() { "pause-resume" } else { "menu-back" };
        let mut choices = vec![self.choice(back, MenuAction::Back)];
        choices.extend(then.map(|then| self.choice("unsaved-retry", then.clone())));
        let save_elsewhere = match is_browser {
            true => self.choice("saves-export", MenuAction::ExportOpenGame),
            false => self.choice("pause-save-as", MenuId::SaveAs),
        };
        choices.extend(self.game().map(|_| save_elsewhere));
        if is_browser {
            text.push(say!(words, "unsaved-in-browser").into());
        }
        choices.push(self.choice("unsaved-make-room", MenuId::Saves));
        if let Some(then) = then {
            let abandon = MenuAction::Abandon(Box::new(then.clone()));
            choices.push(self.choice("unsaved-abandon", abandon).with_tone(Tone::Bad));
        }
        Dialog::menu(say!(words, "unsaved-title"), choices).with_text(text)
    }
}
