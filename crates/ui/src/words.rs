//! Turns phrases into sentences.

use fluent_bundle::{FluentArgs, FluentValue};
use undercroft_engine::{Detail, Language, Phrase, Text, printable};

use crate::catalogue::{self, Catalogue};

/// Says a message: `say!(words, "rogue-took", item = name)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $($phrase:tt)+) => {
        $words.say(&$crate::phrase!($($phrase)+))
    };
}

/// Everything that the game can say in one language. It is cheap to clone.
#[derive(Clone)]
pub struct Words {
    language: Language,
    catalogue: &'static Catalogue,
}

impl Words {
    /// The words of a language.
    pub fn new(language: Language) -> Self {
        Self { language, catalogue: catalogue::of(language) }
    }

    /// The language spoken.
    pub fn language(&self) -> Language {
        self.language
    }

    /// A phrase as a sentence. Its details are made [`printable`], whatever their origin.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.message(phrase.id, &phrase.details)
    }

    /// A message with no details whose id is a family and a member, such as `command` and `undo`.
    pub fn label(&self, family: &str, member: &str) -> String {
        self.message(&format!("{family}-{member}"), &[])
    }

    /// As [`Words::label`], for a message that not every family has.
    pub(crate) fn optional_label(&self, family: &str, member: &str) -> Option<String> {
        let id = format!("{family}-{member}");
        self.catalogue.has_message(&id).then(|| self.message(&id, &[]))
    }

    /// A figure from the records, unless it is one that this release does not know.
    pub(crate) fn figure(&self, name: &str, value: i64) -> Option<String> {
        let id = format!("figure-{name}");
        self.catalogue.has_message(&id).then(|| self.message(&id, &[("value", value.into())]))
    }

    /// A name or description from content.
    pub fn name<'a>(&self, text: &'a Text) -> &'a str {
        text.get(self.language)
    }

    fn message(&self, id: &str, details: &[(&str, Detail)]) -> String {
        let mut arguments = FluentArgs::with_capacity(details.len());
        for (name, detail) in details {
            match detail {
                Detail::Number(number) => arguments.set(*name, *number),
                Detail::Text(text) => arguments.set(*name, FluentValue::String(printable(text))),
            }
        }
        let pattern = self.catalogue.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let sentence =
            pattern.map(|it| self.catalogue.format_pattern(it, Some(&arguments), &mut errors));
        debug_assert!(sentence.is_some(), "`ui/words` lacks `{id}` in {:?}", self.language);
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        // A missing message shows as its id, so that nothing is dropped in silence.
        sentence.map_or_else(|| id.to_owned(), Into::into)
    }
}
