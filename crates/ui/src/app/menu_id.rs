//! The dialogs that all games share, and what their choices do.

use undercroft_store::{Location, RunRecord, Settings};

use crate::records::TableKey;
use crate::{Command, Intent};

/// One of the dialogs that all games share. Its contents are built from the app's state.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuId {
    /// The main menu.
    Main,
    /// The choice of a game.
    NewGame,
    /// The puzzle's book of levels.
    Book,
    /// The prompt for a seed.
    Seed,
    /// The prompt for the hero's name.
    Hero,
    /// The list of saved games.
    Saves,
    /// What can be done with one save.
    Save(Location),
    /// Asks before deleting a save.
    ConfirmDelete(Location),
    /// Finished games.
    Records,
    /// Those of one content and one version of the rules.
    RecordTable(TableKey),
    /// One finished game.
    Record(Box<RunRecord>),
    /// The settings.
    Settings,
    /// The list of key bindings.
    Keys,
    /// Waits for a command's new key.
    Rebind(Command),
    /// How to play the open game, or the list of games to read about.
    Help,
    /// How to play one kind of game.
    HelpOn(&'static str),
    /// Who made what.
    Credits,
    /// Every command of the open game.
    Commands,
    /// Saving, resigning and leaving.
    Pause,
    /// The prompt for the name of a copy.
    SaveAs,
    /// Asks before resigning.
    ConfirmResign,
    /// Earlier messages.
    Log,
    /// How a finished game went.
    Ending,
    /// Says why the game could not be saved, and offers the ways out.
    Unsaved {
        /// The cause, in words.
        reason: String,
        /// What the player was about to do, if anything.
        then: Option<Box<Intent>>,
    },
}

/// What a choice in one of those dialogs does.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuAction {
    /// Opens a dialog on top of the present one.
    Open(MenuId),
    /// Closes the dialog on top.
    Back,
    /// Closes every dialog over the game.
    Dismiss,
    /// Accepts what was typed into a prompt.
    Submit,
    /// Sets the seed of the next game.
    SetSeed(Option<u64>),
    /// Changes and stores the settings.
    SetSettings(Box<Settings>),
    /// Resumes a save.
    Resume(Location),
    /// Resumes the last good copy of a damaged save.
    Recover(Location),
    /// Resumes a level of the book, by its built-in path, or begins it if it is not in play.
    OpenLevel(&'static str),
    /// Replays the open game.
    WatchOpenGame,
    /// Hands the open game to the interface as a save, whether or not it could be stored.
    ExportOpenGame,
    /// Replays a save.
    Watch(Location),
    /// Hands a save to the interface, to be written elsewhere.
    Export(Location),
    /// Asks the interface for a save from elsewhere.
    Import,
    /// Deletes a save.
    Delete(Location),
    /// Ends the open game as a loss.
    Resign,
    /// Saves the open game and goes to the main menu.
    Leave,
    /// Saves the open game and quits. If it cannot be saved, the player is told and stays.
    Quit,
    /// Drops a game that cannot be saved, and then does something.
    Abandon(Box<Intent>),
}

impl From<MenuAction> for Intent {
    fn from(action: MenuAction) -> Self {
        Self::Go(action)
    }
}

impl From<MenuId> for Intent {
    fn from(menu: MenuId) -> Self {
        Self::Go(MenuAction::Open(menu))
    }
}
