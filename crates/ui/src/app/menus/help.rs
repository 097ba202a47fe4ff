//! How to play.

use itertools::Itertools;

use crate::app::{App, MenuId};
use crate::{Choice, Command, Dialog, GameKind, Paragraph, lines, say};

impl App {
    pub(super) fn help(&self) -> Dialog {
        let words = &self.words;
        if let Some(game) = self.game() {
            return self.help_on(&game.narrator().help_topics());
        }
        let topic = |kind: GameKind| {
            Choice::new(words.label("game", kind.name), MenuId::HelpOn(kind.name).into())
        };
        let choices =
            GameKind::all().map(topic).chain([self.choice("menu-credits", MenuId::Credits)]);
        let general =
            self.platform.has_keys().then(|| Paragraph::paragraphs(&say!(words, "help-general")));
        Dialog::menu(say!(words, "menu-help"), choices.collect())
            .with_text(general.unwrap_or_default())
    }

    pub(super) fn help_on(&self, topics: &[&str]) -> Dialog {
        let words = &self.words;
        if !self.platform.has_keys() {
            return Dialog::page(say!(words, "menu-help"), lines::help(topics, words));
        }
        let kinds = topics.iter().filter_map(|topic| GameKind::named(topic));
        let commands = kinds.flat_map(|kind| kind.commands).chain(&Command::GENERAL).unique();
        let binding = |command: Command| {
            Paragraph::entry(self.bindings.listed(command), command.label(words))
        };
        let mut text = Paragraph::paragraphs(&say!(words, "help-general"));
        text.extend([Paragraph::default(), Paragraph::heading(say!(words, "help-keys"))]);
        text.extend(commands.copied().map(binding));
        for topic in topics {
            text.extend([Paragraph::default(), Paragraph::heading(words.label("game", topic))]);
            text.extend(Paragraph::paragraphs(&words.label(topic, "help")));
            let part = if self.platform.draws_pictures() { "help-mouse" } else { "help-glyphs" };
            let part = words.optional_label(topic, part).unwrap_or_default();
            text.extend(Paragraph::paragraphs(&part));
        }
        Dialog::page(say!(words, "menu-help"), text)
    }
}
