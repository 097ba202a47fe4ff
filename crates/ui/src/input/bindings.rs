//! Which keys give which commands.

use itertools::Itertools;
use undercroft_engine::content::{ContentIssues, Id, KeyPath};
use undercroft_engine::{Language, Phrase, phrase};
use undercroft_store::{Home, Keyboard, SaveError, Settings};

use super::keyboard::canonical;
use super::{Command, Key};

/// These alone can finish any game, so no setting takes them away or gives them another meaning.
const FIXED: [Key; 6] = [Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Escape];

/// The default keys, as the player's settings change them.
#[derive(Clone, Debug)]
pub struct Bindings {
    keyboard: Keyboard,
    chosen: Vec<(Id, Vec<Key>)>,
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
        let chosen = settings.keys.iter().map(|(command, keys)| (Id::new(command), read(keys)));
        Self { keyboard, chosen: chosen.collect() }
    }

    /// The player's settings, unless they are invalid, their keys included.
    pub fn read_settings(home: &Home) -> Result<Settings, SaveError> {
        home.settings_checked_by(Self::issues)
    }

    fn issues(settings: &Settings) -> ContentIssues {
        let bindings = Self::new(settings, settings.language.unwrap_or_default());
        let (mut issues, commands) = (ContentIssues::default(), Command::all());
        let written = |command: Command| command.name.to_owned();
        for (name, keys) in &settings.keys {
            let (id, path) = (Id::new(name), KeyPath::top("keys").key(name));
            let command = commands.iter().find(|command| command.name == id.as_str());
            if command.is_none() {
                let known: Vec<_> = commands.iter().map(|known| Id::new(known.name)).collect();
                issues.add(path.on_key(), id.unknown("command", &known));
            }
            for (index, key) in keys.iter().enumerate() {
                let issue = match Key::from_name(key) {
                    Some(key) => command.and_then(|&it| bindings.conflict(it, key, written)),
                    None => Some(phrase!("unknown-id", kind = "key", id = key)),
                };
                if let Some(issue) = issue {
                    issues.add(path.index(index), issue);
                }
            }
        }
        issues
    }

    /// Why a command cannot be given a key, if it cannot. A menu `name`s commands by their labels,
    /// and a fault in the file by what is written there.
    pub(crate) fn conflict(
        &self,
        command: Command,
        key: Key,
        name: impl Fn(Command) -> String,
    ) -> Option<Phrase> {
        let (own, shown) = (name(command), key.to_string());
        if FIXED.contains(&key) {
            let is_foreign = !command.keys.contains(&key);
            return is_foreign.then(|| phrase!("settings-key-fixed", key = shown, command = own));
        }
        let owner = self.other_owner(command, self.canonical(key))?;
        Some(phrase!("settings-key-taken", key = shown, command = own, other = name(owner)))
    }

    /// A key as it is stored and compared: the same in every layout, and with Caps Lock.
    pub(crate) fn canonical(&self, key: Key) -> Key {
        canonical(key, self.keyboard)
    }

    /// The command among the active ones that a key gives. A key that the player chose wins
    /// over another command's default.
    pub fn command(&self, key: Key, active: &[Command]) -> Option<Command> {
        let key = self.canonical(key);
        let among = || active.iter().copied();
        among()
            .find(|&command| self.chosen_keys(command).is_some_and(|keys| keys.contains(&key)))
            .or_else(|| among().find(|&command| self.keys(command).contains(&key)))
    }

    /// Every key of a command, the one to show first.
    pub fn keys(&self, command: Command) -> Vec<Key> {
        let Some(chosen) = self.chosen_keys(command) else { return command.keys.to_vec() };
        let kept = command.keys.iter().filter(|key| FIXED.contains(key) && !chosen.contains(key));
        chosen.iter().chain(kept).copied().collect()
    }

    /// The name of the key to show for a command.
    pub fn shown(&self, command: Command) -> String {
        self.names_of_keys(command).next().unwrap_or_default()
    }

    /// The names of all of a command's keys.
    pub fn listed(&self, command: Command) -> String {
        self.names_of_keys(command).join(", ")
    }

    /// A default key is not shown once the player has given it to another command of the same screen.
    fn names_of_keys(&self, command: Command) -> impl Iterator<Item = String> {
        let keys = self.keys(command).into_iter();
        keys.filter(move |&key| self.other_owner(command, key).is_none()).map(|key| key.to_string())
    }

    fn other_owner(&self, command: Command, key: Key) -> Option<Command> {
        let mut owners = self.chosen.iter().filter(|(_, keys)| keys.contains(&key));
        owners.find_map(|(name, _)| {
            command.on_same_screen().find(|owner| owner.name == name.as_str())
        })
    }

    fn chosen_keys(&self, command: Command) -> Option<&[Key]> {
        let (_, keys) = self.chosen.iter().find(|(name, _)| name.as_str() == command.name)?;
        Some(keys)
    }
}
