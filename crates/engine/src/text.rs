//! Names and descriptions that content gives, in one language or several.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use compact_str::CompactString;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
    /// Bulgarian.
    #[serde(rename = "bg")]
    Bulgarian,
}

impl Language {
    /// All three.
    pub const ALL: [Self; 3] = [Self::English, Self::Russian, Self::Bulgarian];

    /// Its two-letter code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Bulgarian => "bg",
        }
    }

    /// The language of a locale such as `ru`, `bg-BG` or `ru_RU.UTF-8`, if the game speaks it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.code()))
    }

    /// The language of the first of a user's preferred locales that the game speaks.
    pub fn first_known(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Self> {
        locales.into_iter().find_map(|locale| Self::from_locale(locale.as_ref()))
    }
}

/// Text with everything that could control a terminal replaced: line breaks and tabs by a space,
/// other control characters and direction overrides by `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_unsafe) {
        return Cow::Borrowed(text);
    }
    let replacement = |letter: char| match (is_unsafe(letter), letter.is_whitespace()) {
        (false, _) => letter,
        (true, true) => ' ',
        (true, false) => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().map(replacement).collect())
}

/// A name or description: `"Rat"`, or `{ en = "Rat", ru = "Крыса", bg = "Плъх" }`.
///
/// It is made [`printable`] on the way in, so it is safe to show anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text {
    /// In the order of [`Language::ALL`], and empty where the content gives none.
    translations: Arc<[CompactString; 3]>,
}

impl Text {
    /// The most characters that one text may have.
    pub const MAX_LENGTH: usize = 2_000;

    /// Text in English, Russian and Bulgarian.
    pub fn translated(translations: [&str; 3]) -> Self {
        Self { translations: Arc::new(translations.map(|text| printable(text.trim()).into())) }
    }

    /// The text in a language, or in the first one given if it lacks that one.
    pub fn get(&self, language: Language) -> &str {
        let wanted = &self.translations[language as usize];
        let mut choices = std::iter::once(wanted).chain(self.translations.iter());
        choices.find(|text| !text.is_empty()).unwrap_or(wanted)
    }

    /// The text in English, as the JSON mode gives it.
    pub fn english(&self) -> &str {
        self.get(Language::English)
    }

    /// Whether there is no text in any language.
    pub fn is_empty(&self) -> bool {
        self.english().is_empty()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::translated([text, "", ""])
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let [english, others @ ..] = &*self.translations;
        if others.iter().all(|text| text.is_empty()) {
            return serializer.serialize_str(english);
        }
        let translations = Language::ALL.iter().zip(self.translations.iter());
        serializer.collect_map(translations.filter(|(_, text)| !text.is_empty()))
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected text, or a table of translations")]
        enum Written {
            English(String),
            Translations(HashMap<Language, String>),
        }

        Ok(match Written::deserialize(deserializer)? {
            Written::English(text) => text.as_str().into(),
            Written::Translations(table) => Self::translated(
                Language::ALL.map(|key| table.get(&key).map_or("", String::as_str)),
            ),
        })
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let text = json_schema!({ "type": "string", "maxLength": Self::MAX_LENGTH });
        json_schema!({
            "description": "Text, in one language or in several.",
            "anyOf": [text, {
                "type": "object",
                "properties": { "en": text, "ru": text, "bg": text },
                "additionalProperties": false,
            }],
        })
    }
}
