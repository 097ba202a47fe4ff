//! Which of several schemas or words an author meant.

use std::rc::Rc;

use serde_json::Value as Json;
use undercroft_engine::content::{Id, nearest};
use undercroft_engine::phrase;

use super::{Validator, joined, shown, validate};
use crate::content::compiled_schema::CompiledSchema;
use crate::content::reading::tree::{Entry, Node, Origin, plain_key};

impl Validator {
    pub(super) fn either(&mut self, node: &Node, choices: &[Rc<CompiledSchema>]) -> Json {
        let fitting = choices.iter().map(|choice| &**choice).filter(|one| one.fits(&node.value));
        let mut fitting: Vec<&CompiledSchema> = fitting.collect();
        // Beside variants with a tag, one without is meant only by a table that has its keys.
        if fitting.iter().any(|choice| choice.tag().is_some()) {
            let is_meant = |choice: &&CompiledSchema| {
                choice.tag().is_none() && has_required_keys(node, choice)
            };
            match fitting.iter().copied().find(is_meant) {
                Some(choice) => fitting = vec![choice],
                None => fitting.retain(|choice| choice.tag().is_some()),
            }
        }
        if let [only] = fitting[..] {
            return self.validate(node, only);
        }
        let tags: Option<Vec<_>> = fitting.iter().map(|choice| choice.tag()).collect();
        let chosen = match tags {
            Some(tags) => self.variant(node, &tags).map(|index| fitting[index]),
            None => fitting.iter().copied().min_by_key(|choice| mismatch(node, choice)),
        };
        match chosen {
            Some(choice) => self.validate(node, choice),
            None => self.placeholder(fitting[0]),
        }
    }

    /// Which variant a table's tag chooses. A tag that is only misspelt is reported by the variant.
    fn variant(&mut self, node: &Node, tags: &[(&str, &str)]) -> Option<usize> {
        let name = tags[0].0;
        let words = tags.iter().map(|&(_, word)| word);
        let Some(tag) = node.get(name).or_else(|| misspelt(node, name)) else {
            let problem = phrase!("fault-missing-word", key = name, known = joined(words));
            self.report.errors.push((node.origin, problem));
            return None;
        };
        let written = Id::new(tag.node.text().unwrap_or_default());
        let meant = words.clone().find(|&word| word == written.as_str());
        let meant = meant.or_else(|| nearest(written.as_str(), words.clone()));
        if meant.is_none() {
            self.word(tag.node.origin, written.as_str(), words.clone());
        }
        words.into_iter().position(|word| Some(word) == meant)
    }

    /// Which of the words a text is, or was meant to be.
    pub(super) fn word<'w>(
        &mut self,
        origin: Origin,
        text: &str,
        words: impl Iterator<Item = &'w str> + Clone,
    ) -> Option<&'w str> {
        let exact = words.clone().find(|word| word.eq_ignore_ascii_case(text.trim()));
        if exact.is_some() {
            return exact;
        }
        let near = nearest(Id::new(text).as_str(), words.clone());
        let problem = match near {
            Some(near) => phrase!("fault-unknown-word-near", word = shown(text), nearest = near),
            None => phrase!("fault-unknown-word", word = shown(text), known = joined(words)),
        };
        self.report.errors.push((origin, problem));
        near
    }
}

/// How badly a value suits one choice of an untagged enum; the least is the one that was meant.
fn mismatch(node: &Node, schema: &CompiledSchema) -> (bool, usize, usize) {
    let errors = validate(node, schema).1.errors.len();
    let CompiledSchema::Record(fields) = schema else { return (errors > 0, 0, errors) };
    let names = fields.iter().map(|field| field.name.as_str());
    let is_unknown = |entry: &&Entry| nearest(&plain_key(&entry.key), names.clone()).is_none();
    (errors > 0, node.entries().iter().filter(is_unknown).count(), errors)
}

fn has_required_keys(node: &Node, schema: &CompiledSchema) -> bool {
    let CompiledSchema::Record(fields) = schema else { return false };
    let has = |name| node.get(name).is_some() || misspelt(node, name).is_some();
    fields.iter().all(|field| !field.is_required || has(&field.name))
}

/// An entry whose key is near to a name.
fn misspelt<'a>(table: &'a Node, name: &str) -> Option<&'a Entry> {
    table.entries().iter().find(|entry| nearest(&plain_key(&entry.key), [name]).is_some())
}
