//! The player's settings, in a file that can be edited by hand.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use undercroft_engine::Language;
use undercroft_engine::content::Faults;

use crate::content::{Document, toml_text};
use crate::{Durability, Home, Location, SaveError};

const VERSION: u64 = 1;

const LEGEND: &str = "\
# Undercroft's settings. The game writes this file anew when they are changed in its menu.
#
# language    \"en\", \"ru\" or \"bg\"; without it, the system's
# keyboard    \"russian\", \"bulgarian\" or \"bulgarian-phonetic\"; without it, that of the language
# theme       \"dark\", \"light\" or \"colour-blind\"
# ascii       true to draw with ASCII characters alone
# animations  false to turn them off
# [keys]      a command's name, with the keys that replace its usual ones: wait = [\"z\", \"space\"]

";

/// The colours of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Light on dark.
    #[default]
    Dark,
    /// Dark on light.
    Light,
    /// Never sets red against green.
    ColourBlind,
}

impl Theme {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::ColourBlind];
}

/// A Cyrillic layout, by which a letter is traced to the key that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Keyboard {
    /// ЙЦУКЕН.
    Russian,
    /// The BDS standard.
    Bulgarian,
    /// The traditional phonetic one.
    BulgarianPhonetic,
}

impl Keyboard {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Russian, Self::Bulgarian, Self::BulgarianPhonetic];
}

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Settings {
    /// The language, in place of the system's.
    #[schemars(schema_with = "language_schema")]
    pub language: Option<Language>,
    /// The layout in which Cyrillic letter keys are read, in place of the language's usual one.
    pub keyboard: Option<Keyboard>,
    /// The colours.
    pub theme: Theme,
    /// Whether to draw with ASCII characters alone.
    pub ascii: bool,
    /// Whether to animate what happens.
    pub animations: bool,
    /// The names of commands, each with the names of the keys that replace its usual ones.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        let (language, keyboard, keys) = (None, None, BTreeMap::new());
        Self { language, keyboard, theme: Theme::Dark, ascii: false, animations: true, keys }
    }
}

impl Settings {
    /// These settings, with whatever differs between two others changed in the same way.
    #[must_use]
    pub fn with_change(self, before: &Self, after: &Self) -> Self {
        fn changed<T: Clone + PartialEq>(own: T, before: &T, after: &T) -> T {
            if before == after { own } else { after.clone() }
        }
        Self {
            language: changed(self.language, &before.language, &after.language),
            keyboard: changed(self.keyboard, &before.keyboard, &after.keyboard),
            theme: changed(self.theme, &before.theme, &after.theme),
            ascii: changed(self.ascii, &before.ascii, &after.ascii),
            animations: changed(self.animations, &before.animations, &after.animations),
            keys: changed(self.keys, &before.keys, &after.keys),
        }
    }
}

fn language_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "enum": Language::ALL.map(Language::code) })
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct SettingsFile {
    #[serde(default)]
    version: u64,
    #[serde(flatten)]
    settings: Settings,
}

impl Home {
    /// Where the settings are kept.
    pub fn settings_location() -> Location {
        Location::Config("settings.toml".into())
    }

    /// The settings, or the usual ones if there is no file. The faults of a bad file come as
    /// [`SaveError::Content`].
    pub fn settings(&self) -> Result<Settings, SaveError> {
        self.settings_checked_by(|_| Faults::default())
    }

    /// As [`Home::settings`], with the faults that only the caller can find, such as unknown keys.
    pub fn settings_checked_by(
        &self,
        check: impl FnOnce(&Settings) -> Faults,
    ) -> Result<Settings, SaveError> {
        let location = Self::settings_location();
        let bytes = self.read_or_empty(&location)?;
        if bytes.is_empty() {
            return Ok(Settings::default());
        }
        let document = Document::from_bytes(self.describe(&location), &bytes)?;
        match document.integer("version").and_then(|version| u64::try_from(version).ok()) {
            Some(version) if version > VERSION => Err(SaveError::Newer(location)),
            _ => Ok(document.read(|file: SettingsFile| check(&file.settings).or(file.settings))?),
        }
    }

    /// Stores the settings. A file that cannot be read is left as it is, and its error is given.
    pub fn save_settings(&self, settings: &Settings) -> Result<(), SaveError> {
        self.settings()?;
        let file = serde_json::json!(SettingsFile { version: VERSION, settings: settings.clone() });
        let text = format!("{LEGEND}{}", toml_text(&file));
        self.write(&Self::settings_location(), text.as_bytes(), Durability::PowerCut)
    }
}
