//! Holding a tree to a shape: every flaw is noted and mended, so that the game can check the rest.

mod choice;

use std::collections::HashSet;

use serde_json::{Map, Value as Json};
use undercroft_engine::content::{Id, Key, nearest};
use undercroft_engine::{Formula, Phrase, phrase, printable};

use super::reading::resolve::SHARED_KEYS;
use super::reading::tree::{Entry, Flaw, Node, Origin, Value, plain_key_in};
use super::shape::{Bounds, Field, Shape, integer_json};

/// The most faults that one report lists.
pub const MAX_ISSUES: usize = 500;

/// After so many flaws the rest of a tree is not looked at, since each takes memory.
const MAX_FLAWS_NOTED: usize = 20 * MAX_ISSUES;

/// What holding a tree found.
#[derive(Debug, Default)]
pub struct Findings {
    pub flaws: Vec<Flaw>,
    /// The values that were made up or changed. What a game says of them is no news.
    pub mended: Vec<Vec<Key>>,
    /// The misspelt keys, and the keys that they were read as.
    pub respelt: Vec<(Origin, String)>,
    /// Whether a whole list or table of ids was lost, so that all that refers to it would fail.
    pub is_gutted: bool,
    /// The value of every `picture` key.
    pub pictures: Vec<(Origin, Id)>,
}

/// The tree as plain JSON of the given shape.
pub fn hold(tree: &Node, shape: &Shape) -> (Json, Findings) {
    let mut holder = Holder::default();
    (holder.hold(tree, shape), holder.findings)
}

#[derive(Clone, Copy)]
enum Step<'a> {
    Name(&'a str),
    Index(usize),
}

#[derive(Default)]
struct Holder<'a> {
    path: Vec<Step<'a>>,
    findings: Findings,
}

impl<'a> Holder<'a> {
    fn hold(&mut self, node: &'a Node, shape: &'a Shape) -> Json {
        if self.findings.flaws.len() > MAX_FLAWS_NOTED {
            self.findings.is_gutted = true;
            return Json::Null;
        }
        if !shape.fits(&node.value) {
            if !matches!(node.value, Value::Broken) {
                self.findings.flaws.push((node.origin, self.wrong_type(&node.value, shape)));
            }
            return self.make_up(shape);
        }
        match (shape, &node.value) {
            (Shape::Either(choices), _) => self.either(node, choices),
            (Shape::Record(fields), _) => self.record(node, fields),
            (Shape::Map { key, value, length }, _) => self.map(node, key, value, *length),
            (Shape::List { items, length }, Value::List(list)) => {
                let kept = self.count(node.origin, list.len(), *length, "entries");
                let shape = |index: usize| &*items[index.min(items.len() - 1)];
                let element = |index| match list.get(index) {
                    Some(node) => self.below(Step::Index(index), |me| me.hold(node, shape(index))),
                    None => shape(index).filler(),
                };
                (0..kept).map(element).collect()
            }
            (Shape::Word(words), Value::Text(text)) => {
                let index = self.word(node.origin, text, words.iter().map(String::as_str));
                index.map_or_else(|| self.make_up(shape), |index| words[index].as_str().into())
            }
            (Shape::Text(length), Value::Text(text)) => self.text(node.origin, text, *length),
            (Shape::Integer(bounds), &Value::Integer(integer)) => {
                integer_json(self.within(node.origin, integer, *bounds))
            }
            (Shape::Number(bounds), &Value::Integer(integer)) => {
                match self.within(node.origin, integer as f64, *bounds) {
                    kept if kept == integer as f64 && i64::try_from(integer).is_ok() => {
                        integer_json(integer)
                    }
                    kept => kept.into(),
                }
            }
            (Shape::Number(bounds), &Value::Float(float)) => {
                self.within(node.origin, float, *bounds).into()
            }
            _ => serde_json::to_value(node).unwrap_or_default(),
        }
    }

    fn wrong_type(&self, value: &Value, shape: &Shape) -> Phrase {
        // A bare 1.5 gets the same advice as one in a formula.
        if let (Value::Float(float), "formula") = (value, shape.expected())
            && float.is_finite()
            && let Err(issue) = Formula::parse(&float.to_string(), &[])
        {
            return issue.problem;
        }
        let key = self.key();
        match (value, shape) {
            (Value::Table(_), Shape::List { .. }) => phrase!("fault-table-for-list", key = key),
            (Value::Text(_), Shape::Record(fields)) => {
                let known = joined(fields.iter().map(|field| field.name.as_str()));
                phrase!("fault-text-for-table", key = key, known = known)
            }
            _ => phrase!("fault-type", key = key, expected = shape.expected()),
        }
    }

    fn text(&mut self, origin: Origin, text: &str, length: Bounds<usize>) -> Json {
        let found = text.chars().count();
        match self.count(origin, found, length, "characters") {
            kept if kept == found => text.into(),
            kept => {
                text.chars().chain(std::iter::repeat('?')).take(kept).collect::<String>().into()
            }
        }
    }

    fn record(&mut self, node: &'a Node, fields: &'a [Field]) -> Json {
        let mut table = Map::with_capacity(node.entries().len());
        let mut strangers = Vec::new();
        for entry in node.entries() {
            match field_for(entry, fields) {
                Some(field) if table.contains_key(&field.name) => self.repeated(entry),
                Some(field) => self.fill(&mut table, field, entry),
                None => strangers.push(entry),
            }
        }
        // Finding the nearest key is slow, and is wasted on faults that will not be listed.
        strangers.truncate((MAX_ISSUES + 1).saturating_sub(self.findings.flaws.len()));
        for entry in strangers {
            if let Some(field) = self.stranger(entry, fields, &table) {
                self.findings.respelt.push((entry.origin, field.name.clone()));
                self.fill(&mut table, field, entry);
            }
        }
        for field in fields.iter().filter(|field| field.is_required) {
            if !table.contains_key(&field.name) {
                self.missing(node, &field.name);
                let filler = self.below(Step::Name(&field.name), |me| me.make_up(&field.shape));
                table.insert(field.name.clone(), filler);
            }
        }
        table.into()
    }

    fn fill(&mut self, table: &mut Map<String, Json>, field: &'a Field, entry: &'a Entry) {
        let value = self.below(Step::Name(&field.name), |me| me.hold(&entry.node, &field.shape));
        table.insert(field.name.clone(), value);
        if let ("picture", Some(name)) = (field.name.as_str(), entry.node.text()) {
            self.findings.pictures.push((entry.node.origin, Id::new(name)));
        }
    }

    /// Reports an unknown key, and gives the field that it can stand in for.
    fn stranger(
        &mut self,
        entry: &Entry,
        fields: &'a [Field],
        table: &Map<String, Json>,
    ) -> Option<&'a Field> {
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
        self.findings.flaws.push((entry.origin, problem));
        self.findings.is_gutted |= matches!(near, Some("extends" | "file"));
        fields.iter().find(|field| {
            Some(field.name.as_str()) == near
                && !table.contains_key(&field.name)
                && field.shape.fits(&entry.node.value)
        })
    }

    fn map(
        &mut self,
        node: &'a Node,
        key: &Shape,
        value: &'a Shape,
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
            self.below(Step::Name(&entry.key), |me| {
                if let Some(name) = me.map_key(entry, key) {
                    table.insert(name, me.hold(&entry.node, value));
                }
            });
        }
        table.into()
    }

    fn map_key(&mut self, entry: &Entry, shape: &Shape) -> Option<String> {
        match shape {
            Shape::Word(words) => {
                let index = self.word(entry.origin, &entry.key, words.iter().map(String::as_str));
                index.map(|index| words[index].clone())
            }
            Shape::Text(length) => {
                let found = entry.key.chars().count();
                let kept = self.count(entry.origin, found, *length, "characters");
                (kept == found).then(|| entry.key.clone())
            }
            _ => Some(entry.key.clone()),
        }
    }

    fn within<T: PartialOrd + Copy + ToString>(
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
        self.mend(origin, phrase!("fault-range", key = self.key(), least = from, most = to));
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
            self.mend(origin, problem);
            self.findings.is_gutted |= of == "entries";
        }
        limit
    }

    fn missing(&mut self, table: &Node, key: &str) {
        self.findings.flaws.push((table.origin, phrase!("fault-missing-key", key = key)));
    }

    fn repeated(&mut self, entry: &Entry) {
        let problem = phrase!("fault-repeated-key", key = shown(&entry.key));
        self.findings.flaws.push((entry.origin, problem));
    }

    fn make_up(&mut self, shape: &Shape) -> Json {
        let is_collection = matches!(shape, Shape::Map { .. } | Shape::List { .. });
        self.findings.is_gutted |= is_collection && self.path.len() == 1;
        self.mark_mended();
        shape.filler()
    }

    fn mend(&mut self, origin: Origin, problem: Phrase) {
        self.findings.flaws.push((origin, problem));
        self.mark_mended();
    }

    fn mark_mended(&mut self) {
        let key = |step: &Step<'_>| match *step {
            Step::Name(name) => Key::Name(name.into()),
            Step::Index(index) => Key::Index(index),
        };
        self.findings.mended.push(self.path.iter().map(key).collect());
    }

    fn below<T>(&mut self, step: Step<'a>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step);
        let result = work(self);
        self.path.pop();
        result
    }

    /// The innermost key on the way to the present value.
    fn key(&self) -> String {
        let name = self.path.iter().rev().find_map(|step| match step {
            Step::Name(name) => Some(*name),
            Step::Index(_) => None,
        });
        shown(name.unwrap_or_default())
    }
}

fn field_for<'f>(entry: &Entry, fields: &'f [Field]) -> Option<&'f Field> {
    let key = entry.key.trim();
    fields.iter().find(|field| field.name.eq_ignore_ascii_case(key))
}

/// What an author wrote, fit to be quoted in a message.
fn shown(text: &str) -> String {
    printable(text).chars().take(80).collect()
}

fn joined<'w>(words: impl Iterator<Item = &'w str>) -> String {
    words.collect::<Vec<_>>().join(", ")
}
