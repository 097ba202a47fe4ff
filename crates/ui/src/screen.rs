//! Everything that an interface has to draw.

use std::collections::BTreeMap;

use undercroft_store::Settings;

use crate::{Bar, Command, Dialog, Log, Relevance, Words, army, campaign, puzzle, rogue};

/// One frame's worth of view models. The interface owns only their layout.
pub struct Screen<'a> {
    /// The open game, or `None` for the title.
    pub game: Option<GameScreen<'a>>,
    /// The box on top, which takes all input. At the title there is always one.
    pub dialog: Option<&'a Dialog>,
    /// Whether the dialog is the main menu, which belongs with the title's art.
    pub is_main_menu: bool,
    /// A lasting warning, such as that the game cannot be saved.
    pub alert: Option<String>,
    /// For the few labels that belong to a layout.
    pub words: &'a Words,
    /// The theme, and whether to keep to ASCII and to animate.
    pub settings: &'a Settings,
}

/// What every game shows around its own scene.
pub struct GameScreen<'a> {
    /// The game itself.
    pub scene: Scene<'a>,
    /// Its messages.
    pub log: &'a Log,
    /// The commands that can be given, the most useful first.
    pub buttons: Vec<Button>,
    /// Those of them that have a slot on the bar.
    pub bar: Bar,
    /// The state of a replay, for the free part of the bar.
    pub banner: Option<String>,
    /// How many actions have been accepted. A change starts the scene's animations.
    pub action_count: u64,
    /// The content's own pictures, as SVG text by name.
    pub pictures: &'a BTreeMap<String, String>,
}

/// The view model of one game.
pub enum Scene<'a> {
    /// A dungeon.
    Rogue(rogue::Scene<'a>),
    /// A puzzle level.
    Puzzle(puzzle::Scene<'a>),
    /// A battle.
    Army(army::Scene<'a>),
    /// One of the other three, within the campaign.
    Campaign(campaign::Scene<'a>),
}

/// A command, ready to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    /// What a click gives.
    pub command: Command,
    /// The name of its key.
    pub key: String,
    /// What it does.
    pub label: String,
    /// How much it matters now.
    pub relevance: Relevance,
}
