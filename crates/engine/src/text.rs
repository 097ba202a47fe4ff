//! Names and descriptions that content gives, in one language or several.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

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
}

/// Text with everything that could steer a terminal replaced: line breaks and tabs by a space,
/// other control characters and direction overrides by `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let harmless = |letter: char| match (steers(letter), letter.is_whitespace()) {
        (false, _) => letter,
        (true, true) => ' ',
        (true, false) => char::REPLACEMENT_CHARACTER,
    };
    Cow::Owned(text.chars().map(harmless).collect())
}

/// A name or description: `"Rat"`, or `{ en = "Rat", ru = "Крыса", bg = "Плъх" }`.
///
/// It is made [`printable`] on the way in, so it is safe to show anywhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct Text {
    /// In the order of [`Language::ALL`]; empty where the content gives none.
    translations: [Box<str>; 3],
}

impl Text {
    /// The most characters that one text may have.
    pub const MAX_LENGTH: usize = 2_000;

    /// Text in English, Russian and Bulgarian.
    pub fn translated(translations: [&str; 3]) -> Self {
        Self { translations: translations.map(|text| printable(text.trim()).into()) }
    }

    /// The text in a language, or in the first one given if it lacks that one.
    pub fn get(&self, language: Language) -> &str {
        let wanted = &self.translations[language as usize];
        let mut choices = std::iter::once(wanted).chain(&self.translations);
        choices.find(|text| !text.is_empty()).map_or("", |text| text)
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

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Plain(Box<str>),
    Translated {
        #[serde(default, skip_serializing_if = "str::is_empty")]
        en: Box<str>,
        #[serde(default, skip_serializing_if = "str::is_empty")]
        ru: Box<str>,
        #[serde(default, skip_serializing_if = "str::is_empty")]
        bg: Box<str>,
    },
}

impl From<Written> for Text {
    fn from(written: Written) -> Self {
        match written {
            Written::Plain(text) => Self::from(&*text),
            Written::Translated { en, ru, bg } => Self::translated([&en, &ru, &bg]),
        }
    }
}

impl From<Text> for Written {
    fn from(Text { translations: [en, ru, bg] }: Text) -> Self {
        if ru.is_empty() && bg.is_empty() {
            Self::Plain(en)
        } else {
            Self::Translated { en, ru, bg }
        }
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
