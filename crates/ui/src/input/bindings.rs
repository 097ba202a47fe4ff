//! Which keys give which commands.

use undercroft_engine::content::Id;
use undercroft_engine::{Language, Phrase};
use undercroft_store::{Keyboard, Settings};

use super::keyboard::canonical;
use super::{Command, Key};

/// The usual keys, as the player's settings change them.
#[derive(Clone, Debug)]
pub struct Bindings {
    keyboard: Keyboard,
    chosen: Vec<(String, Vec<Key>)>,
}

impl Bindings {
    /// The bindings that settings give. One Cyrillic letter is on different keys in different
    /// layouts, so unless the settings name a layout the language decides.
    pub fn new(settings: &Settings, language: Language) -> Self {
        let keyboard = settings.keyboard.unwrap_or(match language {
            Language::Bulgarian => Keyboard::Bulgarian,
            Language::English | Language::Russian => Keyboard::Russian,
        });
        let read = |names: &[String]| {
            let keys = names.iter().filter_map(|name| Key::from_name(name));
            keys.map(|key| canonical(key, keyboard)).collect()
        };
        let chosen = settings.keys.iter().map(|(command, keys)| (command.to_string(), read(keys)));
        Self { keyboard, chosen: chosen.collect() }
    }

    /// What is wrong with the keys in some settings: unknown commands and unknown keys.
    pub(crate) fn faults(settings: &Settings) -> impl Iterator<Item = Phrase> {
        settings.keys.iter().flat_map(|(command, keys)| {
            let known: Vec<_> = Command::all().iter().map(|known| Id::new(known.name)).collect();
            let command = Id::new(command.as_ref());
            let unknown_keys = keys.iter().filter(|name| Key::from_name(name).is_none());
            (!known.contains(&command))
                .then(|| command.unknown("command", &known))
                .into_iter()
                .chain(unknown_keys.map(|name| Id::new(name).unknown("key", [])))
        })
    }

    /// The command among those listened for that a key gives. A key that the player chose wins
    /// over another command's usual one.
    pub fn command(&self, key: Key, listened_for: &[Command]) -> Option<Command> {
        let key = canonical(key, self.keyboard);
        let among = || listened_for.iter().copied();
        among()
            .find(|&command| self.chosen_keys(command).is_some_and(|keys| keys.contains(&key)))
            .or_else(|| among().find(|&command| self.keys(command).contains(&key)))
    }

    /// Every key of a command, the one to show first.
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Some(chosen) = self.chosen_keys(command) else { return command.keys.to_vec() };
        // The arrows, Enter and Esc can finish any game, so no setting takes them away.
        let fixed = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Escape];
        let kept = command.keys.iter().filter(|key| fixed.contains(key) && !chosen.contains(key));
        chosen.iter().chain(kept).copied().collect()
    }

    /// The name of the key to show for a command.
    pub fn shown(&self, command: Command) -> String {
        self.keys(command).first().map(Key::to_string).unwrap_or_default()
    }

    /// The names of all of a command's keys.
    pub fn listed(&self, command: Command) -> String {
        self.keys(command).iter().map(Key::to_string).collect::<Vec<_>>().join(" ")
    }

    fn chosen_keys(&self, command: Command) -> Option<&[Key]> {
        self.chosen.iter().find(|(name, _)| name == command.name).map(|(_, keys)| keys.as_slice())
    }
}
