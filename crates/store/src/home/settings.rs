//! The player's settings, in a file that can be edited by hand.

use std::collections::BTreeMap;
use std::io;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::json;
use undercroft_engine::content::ContentIssues;
use undercroft_engine::{Difficulty, Language};

use super::toml_patch::patched;
use crate::content::Document;
use crate::{Durability, Home, Location, SaveError};

const VERSION: u64 = 1;

/// The file as it is first made.
const TEMPLATE: &str = "\
# Undercroft's settings. The game changes only the lines that you change in its menu.
#
# language    \"en\", \"ru\" or \"bg\"; without it, the system's
# keyboard    \"russian\", \"bulgarian\" or \"bulgarian-phonetic\"; without it, that of the language
# theme       \"dark\", \"light\" or \"colour-blind\"
# ascii       true to draw with ASCII characters alone
# animations  false to turn them off
# difficulty  \"easy\", \"normal\" or \"hard\", for games begun from the menu
# [keys]      a command's name, with the keys that replace its usual ones: wait = [\"z\", \"space\"]

version = 1

[keys]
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
#[expect(missing_docs, reason = "the other fields explain themselves")]
pub struct Settings {
    /// The language, in place of the system's.
    #[schemars(schema_with = "language_schema")]
    pub language: Option<Language>,
    /// The layout in which Cyrillic letter keys are read, in place of the language's usual one.
    pub keyboard: Option<Keyboard>,
    pub theme: Theme,
    /// Whether to draw with ASCII characters alone.
    pub ascii: bool,
    pub animations: bool,
    /// The difficulty of games that are begun from the menu.
    #[schemars(schema_with = "difficulty_schema")]
    pub difficulty: Difficulty,
    /// The names of commands, each with the names of the keys that replace its usual ones.
    pub keys: BTreeMap<String, Vec<String>>,
}

impl Default for Settings {
    fn default() -> Self {
        let (language, keyboard, theme, difficulty, keys) = Default::default();
        Self { language, keyboard, theme, ascii: false, animations: true, difficulty, keys }
    }
}

fn difficulty_schema(_: &mut SchemaGenerator) -> Schema {
    json_schema!({ "enum": Difficulty::ALL.map(Difficulty::word) })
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

    /// The settings, or the usual ones if there is no file. The issues of a bad file come as
    /// [`SaveError::Content`].
    pub fn settings(&self) -> Result<Settings, SaveError> {
        self.settings_checked_by(|_| ContentIssues::default())
    }

    /// As [`Home::settings`], with the issues that only the caller can find, such as unknown keys.
    pub fn settings_checked_by(
        &self,
        check: impl FnOnce(&Settings) -> ContentIssues,
    ) -> Result<Settings, SaveError> {
        let location = Self::settings_location();
        Settings::parse(self.describe(&location), &self.read_or_empty(&location)?, check)
    }

    /// Stores what differs between two settings. All else stays as the file has it now: comments,
    /// and what another copy of the game has changed. A file with an issue is left as it is.
    pub fn change_settings(&self, before: &Settings, after: &Settings) -> Result<(), SaveError> {
        let location = Self::settings_location();
        let failed = |error| SaveError::writing(&location, &error);
        let mut locked = self.lock_shared(&location).map_err(failed)?;
        let bytes = locked.read().map_err(failed)?;
        Settings::parse(self.describe(&location), &bytes, |_| ContentIssues::default())?;
        let new = before.patch(&bytes, after).map_err(failed)?;
        locked.replace(&new, Durability::PowerCut).map_err(failed)
    }
}

impl Settings {
    /// The file `theirs`, with what differs between `base` and `ours`, unless one has an issue.
    pub(crate) fn merge(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
        let parse = |bytes| Self::parse(String::new(), bytes, |_| ContentIssues::default()).ok();
        parse(theirs)?;
        parse(base)?.patch(theirs, &parse(ours)?).ok()
    }

    /// A file, with each value that differs between these settings and `after` as `after` has it.
    fn patch(&self, file: &[u8], after: &Self) -> io::Result<Vec<u8>> {
        let old = if file.is_empty() { TEMPLATE.into() } else { String::from_utf8_lossy(file) };
        patched(&old, &json!(self), &json!(after)).map(Vec::from).map_err(io::Error::other)
    }

    fn parse(
        file_name: String,
        bytes: &[u8],
        check: impl FnOnce(&Self) -> ContentIssues,
    ) -> Result<Self, SaveError> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        let document = Document::from_bytes(file_name, bytes)?;
        match document.integer("version").and_then(|version| u64::try_from(version).ok()) {
            Some(version) if version > VERSION => Err(SaveError::Newer(Home::settings_location())),
            _ => Ok(document.read(|file: SettingsFile| check(&file.settings).or(file.settings))?),
        }
    }
}
