//! The Fluent messages in `words/`. Each is parsed when first said, since a screen says few of them.

use std::cell::RefCell;

use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource};
use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;
use undercroft_engine::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");

/// The messages of one language.
pub(crate) struct Catalogue {
    sources: FxHashMap<&'static str, &'static str>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

impl Catalogue {
    pub fn new(language: Language) -> Self {
        let mut parsed = FluentBundle::new(language.code().parse().into_iter().collect());
        // Terminals and screen readers show the marks that isolate right-to-left text.
        parsed.set_use_isolating(false);
        let files = FILES.get_dir(language.code()).into_iter().flat_map(Dir::files);
        let sources = files.filter_map(|file| file.contents_utf8()).flat_map(messages_in);
        Self { sources: sources.collect(), parsed: parsed.into() }
    }

    pub fn has(&self, id: &str) -> bool {
        self.sources.contains_key(id)
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let sentence = self.format_if_parsed(id, arguments, &mut errors);
        let unparsed = if sentence.is_none() { Some(id) } else { errors.iter().find_map(quoted) };
        if unparsed.is_some_and(|unparsed| self.parse(unparsed)) {
            return self.format(id, arguments);
        }
        debug_assert!(sentence.is_some() && errors.is_empty(), "message `{id}`: {errors:?}");
        sentence.unwrap_or_else(|| id.to_owned())
    }

    fn format_if_parsed(
        &self,
        id: &str,
        arguments: &FluentArgs<'_>,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let parsed = self.parsed.borrow();
        let pattern = parsed.get_message(id)?.value()?;
        Some(parsed.format_pattern(pattern, Some(arguments), errors).into_owned())
    }

    /// Whether the message is there, sound, and was not parsed before.
    fn parse(&self, id: &str) -> bool {
        let source = self.sources.get(id);
        let message = source.and_then(|&source| FluentResource::try_new(source.into()).ok());
        message.is_some_and(|message| self.parsed.borrow_mut().add_resource(message).is_ok())
    }
}

/// The message that another quotes, if the error is that it was not found.
fn quoted(error: &FluentError) -> Option<&str> {
    let FluentError::ResolverError(ResolverError::Reference(reference)) = error else {
        return None;
    };
    match reference {
        ReferenceKind::Message { id, .. } => Some(id),
        _ => None,
    }
}

/// Each message's id and source. In Fluent, a line begins with a letter only if it begins a message.
fn messages_in(mut file: &str) -> impl Iterator<Item = (&str, &str)> {
    let begins_message = |rest: &str| rest.starts_with(|letter: char| letter.is_ascii_alphabetic());
    let pieces = std::iter::from_fn(move || {
        let mut line_starts = file.match_indices('\n').map(|(end, _)| end + 1);
        let end = line_starts.find(|&start| begins_message(&file[start..]));
        let piece;
        (piece, file) = file.split_at(end.unwrap_or(file.len()));
        (!piece.is_empty()).then_some(piece)
    });
    pieces
        .filter(move |piece| begins_message(piece))
        .filter_map(|message| Some((message.split_once('=')?.0.trim_end(), message)))
}
