//! The whole application as one model: intents go in, and a screen comes out.

mod games;
mod menu_id;
mod menus;
mod navigation;
mod play_screen;
mod playback;
mod settings;

use std::time::Duration;

use undercroft_engine::{Language, printable};
use undercroft_store::{Home, MemoryStorage, Records, Settings};

pub use self::menu_id::{MenuAction, MenuId};
use self::play_screen::PlayScreen;
pub(crate) use self::playback::REPLAY_COMMANDS;
use crate::error::saving_alert;
use crate::play::DynGame;
use crate::{AppError, Bindings, Command, Context, Dialog, Intent, Key, OpenGame, Screen, Words};

/// How many choices or lines PageUp and PageDown move by.
const PAGE: isize = 10;

/// Where the app runs, which decides what its menus offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    /// The full-screen terminal.
    #[default]
    Terminal,
    /// A window on the desktop.
    Window,
    /// A page that cannot quit, whose saves must be exported and imported.
    Browser,
    /// A program that is read and answered line by line.
    Lines,
    /// The same driven by another program, which keeps no save that it was not asked to.
    Script,
}

impl Platform {
    fn has_keys(self) -> bool {
        !matches!(self, Self::Lines | Self::Script)
    }

    fn draws_pictures(self) -> bool {
        matches!(self, Self::Window | Self::Browser)
    }
}

/// Something that only the interface can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// End the program. Any game is saved.
    Quit,
    /// Draw this frame, then drop the keys that were pressed before the player could see it.
    DropTypedAhead,
    /// Give the player a file.
    Export {
        /// Its name.
        name: String,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// Ask the player for a file, and hand it to [`App::import`].
    Import,
}

/// Which language to speak.
#[derive(Clone, Copy, Debug, Default)]
pub struct Languages {
    /// Asked for on the command line, which overrides the settings.
    pub asked: Option<Language>,
    /// The system's, for when the settings name none.
    pub system: Language,
}

impl Languages {
    /// The language to speak under some settings.
    pub fn chosen(self, settings: &Settings) -> Language {
        self.asked.or(settings.language).unwrap_or(self.system)
    }
}

/// The menus, and the game that is open under them.
pub struct App {
    home: Home,
    platform: Platform,
    languages: Languages,
    settings: Settings,
    records: Records,
    words: Words,
    bindings: Bindings,
    /// What the next game from the menu begins with.
    new_game: menus::NewGameOptions,
    play_screen: Option<PlayScreen>,
    /// The open dialogs, bottom first. Those that a game opened have no id.
    dialogs: Vec<(Option<MenuId>, Dialog)>,
    request: Option<Request>,
    exit_notices: Vec<String>,
    /// Whether the warning about an unsaved game has been shown since saving began to fail.
    has_offered_export: bool,
}

impl App {
    /// The app at its main menu, or in a game that is already open.
    pub fn new(
        home: Home,
        platform: Platform,
        languages: Languages,
        game: Option<OpenGame>,
    ) -> Self {
        let (settings, records) = (Bindings::read_settings(&home), home.records());
        let results = [settings.as_ref().err(), records.as_ref().err()];
        let errors: Vec<_> = results.into_iter().flatten().cloned().map(AppError::from).collect();
        let (settings, records) = (settings.unwrap_or_default(), records.unwrap_or_default());
        let language = languages.chosen(&settings);
        let mut app = Self {
            words: Words::new(language),
            bindings: Bindings::new(&settings, language),
            home,
            platform,
            languages,
            settings,
            records,
            new_game: menus::NewGameOptions::default(),
            play_screen: None,
            dialogs: Vec::new(),
            request: None,
            exit_notices: Vec::new(),
            has_offered_export: false,
        };
        match game {
            Some(game) => app.enter_game(game),
            None => app.open(MenuId::Main),
        }
        app.report(&errors);
        app
    }

    /// An app in English that keeps everything in memory.
    pub fn in_memory() -> Self {
        let home = Home::new(MemoryStorage::default());
        Self::new(home, Platform::Terminal, Languages::default(), None)
    }

    /// What to draw now.
    pub fn screen(&self) -> Screen<'_> {
        let top = self.dialogs.last();
        Screen {
            game: self.play_screen.as_ref().map(|play_screen| play_screen.screen(&self.context())),
            dialog: top.map(|(_, dialog)| dialog),
            is_main_menu: matches!(top, Some((Some(MenuId::Main), _))),
            alert: self.save_error().map(|error| saving_alert(&error, &self.words)),
            words: &self.words,
            settings: &self.settings,
        }
    }

    /// Does what the player asks.
    pub fn handle(&mut self, intent: Intent) {
        match intent {
            Intent::Go(action) => self.perform(action),
            Intent::Begin(origin, setup) => self.begin(origin, setup),
            _ if self.dialogs.is_empty() => {
                self.with_game(|screen, context| screen.handle(intent, context))
            }
            _ => self.handle_in_dialog(intent),
        }
        self.offer_export();
    }

    /// Whether characters are text for a field, rather than commands.
    pub fn is_typing(&self) -> bool {
        match self.dialogs.last() {
            Some((_, dialog)) => dialog.field.is_some(),
            None => self.game().is_some_and(DynGame::is_typing),
        }
    }

    /// How soon [`App::tick`] has work to do, if it has any.
    pub fn wake_in(&self) -> Option<Duration> {
        if self.must_offer_export() {
            return Some(Duration::ZERO);
        }
        if self.dialogs.is_empty() { self.play_screen.as_ref()?.wake_in() } else { None }
    }

    /// Moves a search or a replay along, if it is time to, and notices a failure to store.
    pub fn tick(&mut self) {
        self.offer_export();
        if self.wake_in().is_some_and(|wait| wait.is_zero()) {
            self.with_game(PlayScreen::tick);
        }
    }

    /// What the app wants of the interface after the last intent, once.
    pub fn take_request(&mut self) -> Option<Request> {
        self.request.take()
    }

    /// Saves and closes the open game, for when the program must end whatever the player wants.
    pub fn close(&mut self) -> Result<(), AppError> {
        if let Some(play_screen) = &mut self.play_screen {
            play_screen.game.close()?;
            self.exit_notices.extend(play_screen.game.take_moved_notice(&self.words));
        }
        self.play_screen = None;
        Ok(())
    }

    /// Notices of saves that moved as they were closed, to be printed when the program exits.
    pub fn exit_notices(&self) -> &[String] {
        &self.exit_notices
    }

    /// Hands over the open game, for a line mode to go on with.
    pub fn take_game(&mut self) -> Option<OpenGame> {
        self.play_screen.take().map(|play_screen| OpenGame(play_screen.game))
    }

    /// The messages of the current language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    fn game(&self) -> Option<&dyn DynGame> {
        Some(self.play_screen.as_ref()?.game.as_ref())
    }

    fn context(&self) -> Context<'_> {
        Context { words: &self.words, bindings: &self.bindings, records: &self.records }
    }

    fn handle_in_dialog(&mut self, intent: Intent) {
        let Some((menu, dialog)) = self.dialogs.last_mut() else { return };
        let is_rebinding = matches!(menu, Some(MenuId::Rebind(_)));
        match (intent, &mut dialog.field) {
            (Intent::Key(key), _) if is_rebinding && !matches!(key, Key::Escape | Key::Enter) => {
                self.rebind(key)
            }
            (Intent::Key(Key::Char(letter)), Some(field)) => type_into(field, &letter.to_string()),
            (Intent::Paste(text), Some(field)) => type_into(field, text.trim()),
            (Intent::Key(Key::Backspace), Some(field)) => drop(field.pop()),
            (Intent::SetText(text), Some(field)) => {
                field.clear();
                type_into(field, &text);
            }
            (Intent::Key(Key::PageUp), _) => dialog.page_by(-PAGE),
            (Intent::Key(Key::PageDown), _) => dialog.page_by(PAGE),
            (Intent::Key(Key::Home), _) => dialog.page_by(isize::MIN),
            (Intent::Key(Key::End), _) => dialog.page_by(isize::MAX),
            (Intent::Key(key), _) => self.press_in_dialog(key),
            (Intent::Scroll(lines), _) => dialog.page_by(lines),
            (Intent::Highlight(choice), _) => dialog.select(choice),
            (Intent::Choose(choice), _) => {
                dialog.select(choice);
                self.choose();
            }
            (Intent::Command(command), _) => self.command_in_dialog(command),
            _ => {}
        }
    }

    /// Besides moving and choosing, a key can pick the choice that stands for its command.
    fn press_in_dialog(&mut self, key: Key) {
        let Some((_, dialog)) = self.dialogs.last() else { return };
        let offered = dialog.choices.iter().filter_map(|choice| match choice.intent {
            Intent::Command(command) => Some(command),
            _ => None,
        });
        let active: Vec<_> =
            Command::MOVES.into_iter().chain(Command::GENERAL).chain(offered).collect();
        if let Some(command) = self.bindings.command(key, &active) {
            self.command_in_dialog(command);
        }
    }

    fn command_in_dialog(&mut self, command: Command) {
        let Some((menu, dialog)) = self.dialogs.last_mut() else { return };
        let previous =
            dialog.choices.get(dialog.selected).and_then(|choice| choice.previous.clone());
        let offered =
            dialog.choices.iter().position(|choice| choice.intent == Intent::Command(command));
        match (command, previous, offered) {
            (Command::CONFIRM, ..) => self.choose(),
            (Command::BACK, ..) => self.perform(MenuAction::Back),
            (Command::UP, ..) => dialog.step_by(-1),
            (Command::DOWN, ..) => dialog.step_by(1),
            (Command::LEFT, Some(previous), _) => self.handle(previous),
            (Command::RIGHT, Some(_), _) => self.choose(),
            (.., Some(choice)) => self.handle_in_dialog(Intent::Choose(choice)),
            (Command::HELP, ..) if *menu == Some(MenuId::Help) => self.perform(MenuAction::Back),
            (Command::HELP, ..) => self.open(MenuId::Help),
            _ => {}
        }
    }

    fn choose(&mut self) {
        let Some((_, dialog)) = self.dialogs.last() else { return };
        let chosen = dialog.choices.get(dialog.selected).map(|choice| choice.intent.clone());
        let intent = chosen.unwrap_or(Intent::Go(MenuAction::Back));
        if !matches!(intent, Intent::Go(_) | Intent::Begin(..)) {
            self.dialogs.clear();
        }
        self.handle(intent);
    }
}

/// Adds as much of some text to a prompt's field as fits.
fn type_into(field: &mut String, text: &str) {
    let room = Dialog::MAX_FIELD_LENGTH.saturating_sub(field.chars().count());
    field.extend(printable(text).chars().take(room));
}
