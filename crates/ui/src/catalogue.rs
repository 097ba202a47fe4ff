//! The Fluent messages in `words/`.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use include_dir::{Dir, include_dir};
use undercroft_engine::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");

pub(crate) type Catalogue = FluentBundle<FluentResource>;

/// The messages of a language, which are parsed once for the whole program.
pub(crate) fn of(language: Language) -> &'static Catalogue {
    static PARSED: [OnceLock<Catalogue>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    PARSED[language as usize].get_or_init(|| parse(language))
}

fn parse(language: Language) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(language.code().parse().into_iter().collect());
    // Terminals and screen readers show the marks that isolate right-to-left text.
    catalogue.set_use_isolating(false);
    for file in FILES.get_dir(language.code()).expect("every language has a folder").files() {
        let source = String::from_utf8_lossy(file.contents()).into_owned();
        let messages = FluentResource::try_new(source).expect("a test parses every catalogue");
        catalogue.add_resource_overriding(messages);
    }
    catalogue
}
