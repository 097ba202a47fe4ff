//! Turns message ids into sentences, with the Fluent catalogues in `words/`.

use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use undercroft_engine::{Detail, Language, Phrase, Text, printable};

static CATALOGUES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");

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
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl Words {
    /// Loads a language's catalogues.
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals and screen readers show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        let folder = CATALOGUES.get_dir(language.code()).into_iter().flat_map(Dir::files);
        for source in folder.filter_map(|file| file.contents_utf8()) {
            let (Ok(resource) | Err((resource, _))) = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource);
        }
        Self { language, bundle: Rc::new(bundle) }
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

    /// A figure from the records, unless it is one that this release does not know.
    pub(crate) fn figure(&self, name: &str, value: i64) -> Option<String> {
        let id = format!("figure-{name}");
        self.bundle.has_message(&id).then(|| self.message(&id, &[("value", value.into())]))
    }

    /// A name or description from content.
    pub fn name<'a>(&self, text: &'a Text) -> &'a str {
        text.get(self.language)
    }

    fn message(&self, id: &str, details: &[(&str, Detail)]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}` in {:?}", self.language);
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut arguments = FluentArgs::with_capacity(details.len());
        for (name, detail) in details {
            match detail {
                Detail::Number(number) => arguments.set(*name, *number),
                Detail::Text(text) => arguments.set(*name, FluentValue::String(printable(text))),
            }
        }
        let mut errors = Vec::new();
        let sentence = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "`{id}` in {:?}: {errors:?}", self.language);
        sentence.into_owned()
    }
}
