//! Drives an app as a player would.

use std::fs;
use std::path::{Path, PathBuf};

use undercroft_engine::{Language, Setup};
use undercroft_store::{Home, MemoryStorage, Records, Settings};
use undercroft_ui::{
    App, Bindings, Context, Dialog, Intent, Key, Languages, Origin, Platform, Words,
};

pub struct Player {
    pub app: App,
    pub storage: MemoryStorage,
    pub home: Home,
}

impl Player {
    pub fn new() -> Self {
        Self::on(Platform::Terminal, MemoryStorage::default(), Language::English)
    }

    pub fn on(platform: Platform, storage: MemoryStorage, system: Language) -> Self {
        let home = Home::new(storage.clone());
        let app = App::new(home.clone(), platform, Languages { asked: None, system }, None);
        Self { app, storage, home }
    }

    /// The same player, launching the game again.
    pub fn again(self) -> Self {
        let Self { app, storage, .. } = self;
        drop(app);
        Self::on(Platform::Terminal, storage, Language::English)
    }

    pub fn begin(&mut self, game: &str) -> &mut Self {
        self.app
            .handle(Intent::Begin(Origin::built_in(game), Setup { seed: 7, ..Setup::default() }));
        self
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.app.handle(Intent::Key(key));
        self
    }

    pub fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |player, letter| player.press(Key::Char(letter)))
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        let dialog = self.dialog();
        let choice = dialog.choices.iter().position(|choice| choice.label.starts_with(label));
        self.app.handle(Intent::Choose(
            choice.unwrap_or_else(|| panic!("no “{label}” in {dialog:#?}")),
        ));
        self
    }

    #[track_caller]
    pub fn dialog(&self) -> Dialog {
        self.app.screen().dialog.expect("a dialog is open").clone()
    }

    /// All the words of the open dialog.
    pub fn text(&self) -> String {
        let dialog = self.dialog();
        let choices =
            dialog.choices.iter().map(|choice| format!("{} {}", choice.label, choice.note));
        let lines =
            [dialog.title.clone()].into_iter().chain(dialog.text.iter().map(ToString::to_string));
        lines.chain(choices).collect::<Vec<_>>().join("\n")
    }

    /// Lets every background search finish, and counts the slices that it took.
    pub fn finish_searches(&mut self) -> usize {
        let mut slices = 0;
        while self.app.wake_in().is_some() {
            self.app.tick();
            slices += 1;
        }
        slices
    }

    #[track_caller]
    pub fn turn(&self) -> u64 {
        self.app.screen().game.expect("a game is open").action_count
    }
}

pub fn in_context<T>(read: impl FnOnce(&Context<'_>) -> T) -> T {
    let (bindings, records) =
        (Bindings::new(&Settings::default(), Language::English), Records::default());
    read(&Context { words: &Words::new(Language::English), bindings: &bindings, records: &records })
}

pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| match path.extension() {
            _ if path.is_dir() => files_under(&path, extension),
            Some(found) if found == extension => vec![path],
            _ => Vec::new(),
        })
        .collect()
}
