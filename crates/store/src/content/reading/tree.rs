//! Content as a tree of values, each of which knows where it was written.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;

use serde::{Serialize, Serializer};
use serde_json::Value as Json;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use undercroft_engine::content::{Id, LEGEND_KEY, MAX_NESTING};
use undercroft_engine::{Phrase, phrase};

/// Where something begins: a byte of one of a document's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin {
    pub file: usize,
    pub offset: usize,
}

/// A problem, and where it was written.
pub type SpannedError = (Origin, Phrase);

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub origin: Origin,
    pub value: Value,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    Flag(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Table(Vec<Entry>),
    /// TOML has dates, but no content does.
    Date,
    /// Stands for a value whose issue has been reported.
    #[default]
    Broken,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub origin: Origin,
    pub node: Node,
}

/// The form in which keys are compared.
pub fn plain_key(key: &str) -> Cow<'_, str> {
    if Id::is_plain_ascii(key) { Cow::Borrowed(key) } else { Cow::Owned(Id::new(key).to_string()) }
}

/// The same within the table that has a name.
pub fn plain_key_in<'a>(table: &str, key: &'a str) -> Cow<'a, str> {
    if table == LEGEND_KEY { Cow::Borrowed(key.trim()) } else { plain_key(key) }
}

impl Node {
    /// Parses the text of the document's file number `file`.
    pub fn parse(text: &str, file: usize) -> Result<Self, SpannedError> {
        let table = DeTable::parse(text).map_err(|error| {
            let span = error.span().unwrap_or_default();
            let (offset, problem) = look_alike(text, span.clone())
                .unwrap_or_else(|| (span.start, phrase!("fault-syntax", reason = error.message())));
            (Origin { file, offset }, problem)
        })?;
        Self::from_toml(Spanned::new(0..0, DeValue::Table(table.into_inner())), file, 0)
    }

    fn from_toml(
        toml: Spanned<DeValue<'_>>,
        file: usize,
        depth: usize,
    ) -> Result<Self, SpannedError> {
        let origin = Origin { file, offset: toml.span().start };
        if depth > MAX_NESTING {
            return Err((origin, phrase!("fault-nested-too-deep", limit = MAX_NESTING)));
        }
        let child = |toml| Self::from_toml(toml, file, depth + 1);
        let value = match toml.into_inner() {
            DeValue::Boolean(flag) => Value::Flag(flag),
            DeValue::String(text) => Value::Text(text.into_owned()),
            DeValue::Datetime(_) => Value::Date,
            DeValue::Float(float) => Value::Float(float.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Integer(digits) => {
                // What does not fit here is outside every range, and is reported as that.
                let extreme = if digits.as_str().starts_with('-') { i128::MIN } else { i128::MAX };
                let parsed = i128::from_str_radix(digits.as_str(), digits.radix());
                Value::Integer(parsed.unwrap_or(extreme))
            }
            DeValue::Array(list) => {
                Value::List(list.into_iter().map(child).collect::<Result<_, _>>()?)
            }
            DeValue::Table(table) => {
                let mut entries = Vec::with_capacity(table.len());
                for (key, toml) in table {
                    let origin = Origin { file, offset: key.span().start };
                    entries.push(Entry {
                        key: key.into_inner().into(),
                        origin,
                        node: child(toml)?,
                    });
                }
                Value::Table(entries)
            }
        };
        Ok(Self { origin, value })
    }

    /// A tree that was written nowhere. A null in a table counts as a key left out.
    pub fn from_json(json: Json) -> Self {
        let origin = Origin::default();
        let value = match json {
            Json::Null => Value::Date,
            Json::Bool(flag) => Value::Flag(flag),
            Json::String(text) => Value::Text(text),
            Json::Number(number) => match number.as_i128() {
                Some(integer) => Value::Integer(integer),
                None => Value::Float(number.as_f64().unwrap_or(f64::NAN)),
            },
            Json::Array(list) => Value::List(list.into_iter().map(Self::from_json).collect()),
            Json::Object(table) => Value::Table(
                (table.into_iter())
                    .filter(|(_, json)| !json.is_null())
                    .map(|(key, json)| Entry { key, origin, node: Self::from_json(json) })
                    .collect(),
            ),
        };
        Self { origin, value }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The entries of a table; none for any other value.
    pub fn entries(&self) -> &[Entry] {
        match &self.value {
            Value::Table(entries) => entries,
            _ => &[],
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| plain_key(&entry.key) == key)
    }

    pub fn take(&mut self, key: &str) -> Option<Entry> {
        let Value::Table(entries) = &mut self.value else { return None };
        let index = entries.iter().position(|entry| plain_key(&entry.key) == key)?;
        Some(entries.remove(index))
    }

    /// Merges `newer` into this, the value of the key `name`. Tables merge, unless their `kind`
    /// differs; all else is replaced.
    pub fn merge(&mut self, newer: Self, name: &str) {
        let kind = |node: &Self| node.get("kind")?.node.text().map(Id::new);
        let same_kind = kind(&newer).zip(kind(self)).is_none_or(|(newer, older)| newer == older);
        self.origin = newer.origin;
        match (&mut self.value, newer.value) {
            (Value::Table(entries), Value::Table(changes)) if same_kind => {
                let keys = entries.iter().map(|entry| plain_key_in(name, &entry.key).into());
                let mut unchanged: HashMap<String, usize> = keys.zip(0..).collect();
                for change in changes {
                    // A key is used up, so that a second spelling of it stays, to be reported.
                    match unchanged.remove(&*plain_key_in(name, &change.key)) {
                        Some(index) => {
                            entries[index].origin = change.origin;
                            entries[index].node.merge(change.node, &plain_key(&change.key));
                        }
                        None => entries.push(change),
                    }
                }
            }
            (value, newer) => *value = newer,
        }
    }
}

/// A quote or a space from a word processor or a web page, at the place of a syntax error. It looks
/// right, so the parser's own words for it would confuse.
fn look_alike(text: &str, span: Range<usize>) -> Option<(usize, Phrase)> {
    let is_look_alike = |letter: char| {
        "“”„‘’«»\u{200b}".contains(letter) || (letter.is_whitespace() && !letter.is_ascii())
    };
    let letters = text.get(span.start..)?.char_indices();
    let mut in_span = letters.take_while(|&(offset, _)| offset <= span.len());
    let (offset, letter) = in_span.find(|&(_, letter)| is_look_alike(letter))?;
    let code = format!("U+{:04X}", u32::from(letter));
    Some((span.start + offset, phrase!("fault-look-alike", code = code)))
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Flag(flag) => serializer.serialize_bool(*flag),
            Value::Integer(integer) => serializer.serialize_i128(*integer),
            Value::Float(float) => serializer.serialize_f64(*float),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List(list) => serializer.collect_seq(list),
            Value::Table(entries) => {
                serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.node)))
            }
            Value::Date | Value::Broken => serializer.serialize_none(),
        }
    }
}
