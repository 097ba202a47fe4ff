//! Schema validation that repairs each error it reports, so that the game can check the rest.

mod choice;

use std::collections::HashSet;

use serde_json::{Map, Value as Json};
use undercroft_engine::content::{Id, Key, nearest};
use undercroft_engine::{Formula, Phrase, phrase, printable};

use super::compiled_schema::{Bounds, CompiledSchema, Field, integer_json};
use super::reading::resolve::SHARED_KEYS;
use super::reading::tree::{Entry, Node, Origin, SpannedError, Value, plain_key_in};

/// The most issues that one report lists.
pub const MAX_ISSUES: usize = 500;

/// After so many errors the rest of a tree is not looked at, since each takes memory.
const MAX_ERRORS: usize = 20 * MAX_ISSUES;

#[derive(Debug, Default)]
pub struct Report {
    pub errors: Vec<SpannedError>,
    /// The values that were replaced. A game's issues with them are not reported.
    pub repaired: Vec<Vec<Key>>,
    /// The misspelt keys, and the keys that they were read as.
    pub corrected_keys: Vec<(Origin, String)>,
    /// Whether a whole list or table of ids was lost, so that all that refers to it would fail.
    pub lost_collection: bool,
    /// The value of every `picture` key.
    pub pictures: Vec<(Origin, Id)>,
}

/// The tree as plain JSON that fits the schema.
pub fn validate(tree: &Node, schema: &CompiledSchema) -> (Json, Report) {
    let mut validator = Validator::default();
    (validator.validate(tree, schema), validator.report)
}

#[derive(Default)]
struct Validator {
    path: Vec<Key>,
    report: Report,
}

impl Validator {
    fn validate(&mut self, node: &Node, schema: &CompiledSchema) -> Json {
        if self.report.errors.len() > MAX_ERRORS {
            self.report.lost_collection = true;
            return Json::Null;
        }
        if !schema.fits(&node.value) {
            if !matches!(node.value, Value::Broken) {
                self.report.errors.push((node.origin, self.wrong_type(&node.value, schema)));
            }
            return self.placeholder(schema);
        }
        match (schema, &node.value) {
            (CompiledSchema::Either(choices), _) => self.either(node, choices),
            (CompiledSchema::Record(fields), _) => self.record(node, fields),
            (CompiledSchema::Map { key, value, length }, _) => self.map(node, key, value, *length),
            (CompiledSchema::List { items, length }, Value::List(list)) => {
                let kept = self.count(node.origin, list.len(), *length, "entries");
                let schema = |index: usize| &*items[index.min(items.len() - 1)];
                let element = |index| match list.get(index) {
                    Some(node) => {
                        self.descend(Key::Index(index), |this| this.validate(node, schema(index)))
                    }
                    None => schema(index).any_value(),
                };
                (0..kept).map(element).collect()
            }
            (CompiledSchema::Word(words), Value::Text(text)) => {
                let word = self.word(node.origin, text, words.iter().map(String::as_str));
                word.map_or_else(|| self.placeholder(schema), Json::from)
            }
            (CompiledSchema::Text(length), Value::Text(text)) => {
                let kept = self.count(node.origin, text.chars().count(), *length, "characters");
                text.chars().chain(std::iter::repeat('?')).take(kept).collect::<String>().into()
            }
            (CompiledSchema::Integer(bounds), &Value::Integer(integer)) => {
                integer_json(self.clamped(node.origin, integer, *bounds))
            }
            (CompiledSchema::Number(bounds), &Value::Integer(integer)) => {
                match self.clamped(node.origin, integer as f64, *bounds) {
                    kept if kept == integer as f64 && i64::try_from(integer).is_ok() => {
                        integer_json(integer)
                    }
                    kept => kept.into(),
                }
            }
            (CompiledSchema::Number(bounds), &Value::Float(float)) => {
                self.clamped(node.origin, float, *bounds).into()
            }
            _ => serde_json::to_value(node).unwrap_or_default(),
        }
    }

    fn wrong_type(&self, value: &Value, schema: &CompiledSchema) -> Phrase {
        // A bare 1.5 gets the same advice as one in a formula.
        if let (Value::Float(float), "formula") = (value, schema.expected())
            && float.is_finite()
            && let Err(issue) = Formula::parse(&float.to_string(), &[])
        {
            return issue.problem;
        }
        let key = self.key();
        match (value, schema) {
            (Value::Table(_), CompiledSchema::List { .. }) => {
                phrase!("fault-table-for-list", key = key)
            }
            (Value::Text(_), CompiledSchema::Record(fields)) => {
                let known = joined(fields.iter().map(|field| field.name.as_str()));
                phrase!("fault-text-for-table", key = key, known = known)
            }
            _ => phrase!("fault-type", key = key, expected = schema.expected()),
        }
    }

    fn record(&mut self, node: &Node, fields: &[Field]) -> Json {
        let mut table = Map::with_capacity(node.entries().len());
        let mut unknown = Vec::new();
        for entry in node.entries() {
            match fields.iter().find(|field| field.name.eq_ignore_ascii_case(entry.key.trim())) {
                Some(field) if table.contains_key(&field.name) => self.repeated(entry),
                Some(field) => self.fill(&mut table, field, entry),
                None => unknown.push(entry),
            }
        }
        // Finding the nearest key is slow, and is wasted on issues that will not be listed.
        unknown.truncate((MAX_ISSUES + 1).saturating_sub(self.report.errors.len()));
        for entry in unknown {
            if let Some(field) = self.unknown_key(entry, fields, &table) {
                self.report.corrected_keys.push((entry.origin, field.name.clone()));
                self.fill(&mut table, field, entry);
            }
        }
        for field in fields.iter().filter(|field| field.is_required) {
            if !table.contains_key(&field.name) {
                let problem = phrase!("fault-missing-key", key = &field.name);
                self.report.errors.push((node.origin, problem));
                let any_value = self.descend(Key::Name(field.name.as_str().into()), |this| {
                    this.placeholder(&field.schema)
                });
                table.insert(field.name.clone(), any_value);
            }
        }
        table.into()
    }

    fn fill(&mut self, table: &mut Map<String, Json>, field: &Field, entry: &Entry) {
        let value = self.descend(Key::Name(field.name.as_str().into()), |this| {
            this.validate(&entry.node, &field.schema)
        });
        table.insert(field.name.clone(), value);
        if let ("picture", Some(name)) = (field.name.as_str(), entry.node.text()) {
            self.report.pictures.push((entry.node.origin, Id::new(name)));
        }
    }

    /// Reports an unknown key, and gives the field that it can stand in for.
    fn unknown_key<'f>(
        &mut self,
        entry: &Entry,
        fields: &'f [Field],
        table: &Map<String, Json>,
    ) -> Option<&'f Field> {
        let key = Id::new(&entry.key);
        let names = fields.iter().map(|field| field.name.as_str());
        let shared = SHARED_KEYS.into_iter().filter(|_| self.path.is_empty());
        let file = names.clone().any(|name| name == "map").then_some("file");
        let absent = names.clone().filter(|&name| !table.contains_key(name));
        let near = nearest(key.as_str(), absent.chain(names.clone()).chain(shared).chain(file));
        let problem = match near {
            Some(near) => {
                phrase!("fault-unknown-key-near", key = shown(&entry.key), nearest = near)
            }
            None => phrase!("fault-unknown-key", key = shown(&entry.key), known = joined(names)),
        };
        self.report.errors.push((entry.origin, problem));
        self.report.lost_collection |= matches!(near, Some("extends" | "file"));
        fields.iter().find(|field| {
            Some(field.name.as_str()) == near
                && !table.contains_key(&field.name)
                && field.schema.fits(&entry.node.value)
        })
    }

    fn map(
        &mut self,
        node: &Node,
        key: &CompiledSchema,
        value: &CompiledSchema,
        length: Bounds<usize>,
    ) -> Json {
        let kept = self.count(node.origin, node.entries().len(), length, "entries");
        let mut table = Map::with_capacity(node.entries().len());
        let mut seen = HashSet::with_capacity(node.entries().len());
        let table_name = self.key();
        for entry in node.entries().iter().take(kept) {
            if !seen.insert(plain_key_in(&table_name, &entry.key)) {
                self.repeated(entry);
                continue;
            }
            self.descend(Key::Name(entry.key.as_str().into()), |this| {
                if let Some(name) = this.map_key(entry, key) {
                    table.insert(name, this.validate(&entry.node, value));
                }
            });
        }
        table.into()
    }

    fn map_key(&mut self, entry: &Entry, schema: &CompiledSchema) -> Option<String> {
        match schema {
            CompiledSchema::Word(words) => {
                let words = words.iter().map(String::as_str);
                self.word(entry.origin, &entry.key, words).map(String::from)
            }
            CompiledSchema::Text(length) => {
                let found = entry.key.chars().count();
                let kept = self.count(entry.origin, found, *length, "characters");
                (kept == found).then(|| entry.key.clone())
            }
            _ => Some(entry.key.clone()),
        }
    }

    fn clamped<T: PartialOrd + Copy + ToString>(
        &mut self,
        origin: Origin,
        number: T,
        (least, most): Bounds<T>,
    ) -> T {
        if least <= number && number <= most {
            return number;
        }
        let shown = |bound: T| Some(bound.to_string()).filter(|digits| digits.len() <= 20);
        let [from, to] = [(least, "-∞"), (most, "∞")]
            .map(|(bound, endless)| shown(bound).unwrap_or_else(|| endless.into()));
        self.repair(origin, phrase!("fault-range", key = self.key(), least = from, most = to));
        if number > most { most } else { least }
    }

    /// The allowed count that is nearest to the one found.
    fn count(&mut self, origin: Origin, found: usize, bounds: Bounds<usize>, of: &str) -> usize {
        let limit = found.min(bounds.1).max(bounds.0);
        if limit != found {
            let key = self.key();
            let problem = if found > limit {
                phrase!("fault-too-many", key = key, of = of, found = found, limit = limit)
            } else {
                phrase!("fault-too-few", key = key, of = of, found = found, limit = limit)
            };
            self.repair(origin, problem);
            self.report.lost_collection |= of == "entries";
        }
        limit
    }

    fn repeated(&mut self, entry: &Entry) {
        let problem = phrase!("fault-repeated-key", key = shown(&entry.key));
        self.report.errors.push((entry.origin, problem));
    }

    fn placeholder(&mut self, schema: &CompiledSchema) -> Json {
        let is_collection =
            matches!(schema, CompiledSchema::Map { .. } | CompiledSchema::List { .. });
        self.report.lost_collection |= is_collection && self.path.len() == 1;
        self.report.repaired.push(self.path.clone());
        schema.any_value()
    }

    fn repair(&mut self, origin: Origin, problem: Phrase) {
        self.report.errors.push((origin, problem));
        self.report.repaired.push(self.path.clone());
    }

    fn descend<T>(&mut self, key: Key, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(key);
        let result = work(self);
        self.path.pop();
        result
    }

    /// The innermost key on the way to the present value.
    fn key(&self) -> String {
        let name = self.path.iter().rev().find_map(|key| match key {
            Key::Name(name) => Some(name.as_str()),
            Key::Index(_) => None,
        });
        shown(name.unwrap_or_default())
    }
}

/// What an author wrote, fit to be quoted in a message.
fn shown(text: &str) -> String {
    printable(text).chars().take(80).collect()
}

fn joined<'w>(words: impl Iterator<Item = &'w str>) -> String {
    words.collect::<Vec<_>>().join(", ")
}
