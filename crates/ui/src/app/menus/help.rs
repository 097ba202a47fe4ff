//! How to play.

use crate::app::{App, MenuId};
use crate::{Choice, Command, Dialog, GameKind, Paragraph, lines, say};

impl App {
    pub(super) fn help(&self) -> Dialog {
        let words = &self.words;
        if let Some(play_screen) = &self.play_screen {
            return self.help_on(&play_screen.game.narrator().help_topics());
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
        let mut commands: Vec<Command> = Vec::new();
        let own =
            topics.iter().filter_map(|topic| GameKind::named(topic)).flat_map(|kind| kind.commands);
        for command in own.chain(&Command::GENERAL) {
            if !commands.contains(command) {
                commands.push(*command);
            }
        }
        let binding = |command: Command| {
            Paragraph::entry(self.bindings.listed(command), words.label("command", command.name))
        };
        let mut text = Paragraph::paragraphs(&say!(words, "help-general"));
        text.extend([Paragraph::default(), Paragraph::heading(say!(words, "help-keys"))]);
        text.extend(commands.into_iter().map(binding));
        for topic in topics {
            text.extend([Paragraph::default(), Paragraph::heading(words.label("game", topic))]);
            text.extend(Paragraph::paragraphs(&words.label(topic, "help")));
            let part = if self.platform.draws_pictures() { "help-mouse" } else { "help-glyphs" };
            text.extend(Paragraph::paragraphs(
                &words.optional_label(topic, part).unwrap_or_default(),
            ));
        }
        Dialog::page(say!(words, "menu-help"), text)
    }
}
