//! The dialogs that stand over an open game.

use undercroft_engine::{Setup, Status};

use crate::app::{App, Place, Platform, Route};
use crate::seed::fresh_seed;
use crate::{Button, Choice, Command, Dialog, Intent, Origin, Prose, Relevance, Tone, say};

impl App {
    pub(super) fn commands_menu(&self) -> Dialog {
        let mut buttons =
            self.table.as_ref().map(|table| table.buttons(&self.context())).unwrap_or_default();
        buttons.retain(|button| ![Command::CONFIRM, Command::BACK].contains(&button.command));
        buttons.sort_by_key(|button| {
            (
                button.relevance == Relevance::Unavailable,
                Command::GENERAL.contains(&button.command),
                button.relevance,
            )
        });
        let choice = |Button { command, key, label, relevance }| {
            let tone = if relevance == Relevance::Unavailable { Tone::Faint } else { Tone::Plain };
            Choice::new(label, Intent::Command(command)).with_note(key).with_tone(tone)
        };
        let more = self
            .choice("commands-more", Place::Pause)
            .with_note(self.bindings.shown(Command::BACK));
        let choices = buttons.into_iter().map(choice).chain([more]).collect();
        Dialog::menu(say!(self.words, "command-confirm"), choices)
    }

    pub(super) fn pause_menu(&self) -> Dialog {
        let mut choices = vec![
            self.choice("pause-resume", Route::Dismiss),
            self.choice("pause-save-as", Place::SaveAs),
            self.choice("menu-settings", Place::Settings),
            self.choice("menu-help", Place::Help),
            self.choice("pause-resign", Place::ConfirmResign),
            self.choice("pause-leave", Route::Leave),
        ];
        if self.platform != Platform::Browser {
            choices.push(self.choice("pause-quit", Route::Quit));
        }
        Dialog::menu(say!(self.words, "menu-title"), choices)
    }

    pub(super) fn log_page(&self) -> Dialog {
        let newest_first = self.table.iter().flat_map(|table| table.log.newest_first());
        let mut messages: Vec<_> = newest_first.map(|(message, _)| message).collect();
        messages.reverse();
        let page = Dialog::page(say!(self.words, "command-log"), messages);
        page.scroll_by(isize::MAX);
        page
    }

    pub(super) fn ending(&self) -> Dialog {
        let Some(game) = self.table.as_ref().map(|table| &table.game) else {
            return Dialog::default();
        };
        let again = |label, seed| {
            let setup = Setup { seed, ..game.setup().clone() };
            self.choice(label, Intent::Begin(Origin::Same, setup))
        };
        let mut choices =
            if game.has_resigned() { Vec::new() } else { game.controls().sequels(&self.context()) };
        if game.kind().has_chance {
            choices.extend([
                again("ending-same-seed", game.setup().seed),
                again("ending-new-seed", fresh_seed()),
            ]);
        } else {
            choices.push(again("ending-again", game.setup().seed));
        }
        choices.extend([
            self.choice("ending-look", Route::Dismiss),
            self.choice("ending-menu", Route::Leave),
        ]);
        let mut story = game.ending(&self.words);
        let verdict = story.remove(0);
        let mut dialog = Dialog::menu(verdict.to_string(), choices).with_text(story);
        dialog.tone = verdict.spans.first().map(|span| span.tone);
        match game.status() {
            Status::Won => dialog.with_picture("laurel-crown"),
            _ => dialog.with_picture("tombstone"),
        }
    }

    pub(super) fn unsaved_warning(&self, reason: &str, then: &Intent) -> Dialog {
        let choices = vec![
            self.choice("pause-resume", Route::Dismiss),
            self.choice("unsaved-retry", then.clone()),
            self.choice("pause-save-as", Place::SaveAs),
            self.choice("unsaved-abandon", Route::Abandon(Box::new(then.clone())))
                .with_tone(Tone::Bad),
        ];
        Dialog::menu(say!(self.words, "unsaved-title"), choices)
            .with_text(vec![Prose::new(reason, Tone::Bad)])
    }
}
