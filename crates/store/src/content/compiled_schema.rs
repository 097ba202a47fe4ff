//! A JSON Schema, compiled to the form that validation uses.

use std::collections::HashMap;
use std::rc::Rc;

use schemars::Schema;
use serde_json::{Map, Value as Json};

use super::reading::tree::Value;

/// The least and the most, both included.
pub type Bounds<T> = (T, T);

#[derive(Debug)]
pub enum CompiledSchema {
    Any,
    Flag,
    Integer(Bounds<i128>),
    Number(Bounds<f64>),
    Text(Bounds<usize>),
    /// One of some fixed words.
    Word(Vec<String>),
    /// The last of `items` serves for all further elements.
    List {
        items: Vec<Rc<CompiledSchema>>,
        length: Bounds<usize>,
    },
    /// A table with fixed keys.
    Record(Vec<Field>),
    /// A table whose keys the author chooses.
    Map {
        key: Rc<CompiledSchema>,
        value: Rc<CompiledSchema>,
        length: Bounds<usize>,
    },
    Either(Vec<Rc<CompiledSchema>>),
}

#[derive(Debug)]
pub struct Field {
    pub name: String,
    pub schema: Rc<CompiledSchema>,
    pub is_required: bool,
}

impl CompiledSchema {
    pub fn compile(schema: &Schema) -> Rc<Self> {
        Compiler { root: schema.as_value(), compiled: HashMap::new() }.compile(schema.as_value())
    }

    /// Whether a value is of the right type, whatever it holds.
    pub fn fits(&self, value: &Value) -> bool {
        match (self, value) {
            (_, Value::Date | Value::Broken) => false,
            (Self::Either(choices), _) => choices.iter().any(|choice| choice.fits(value)),
            (Self::Any, _)
            | (Self::Flag, Value::Flag(_))
            | (Self::Integer(_) | Self::Number(_), Value::Integer(_))
            | (Self::Number(_), Value::Float(_))
            | (Self::Text(_) | Self::Word(_), Value::Text(_))
            | (Self::List { .. }, Value::List(_))
            | (Self::Record(_) | Self::Map { .. }, Value::Table(_)) => true,
            _ => false,
        }
    }

    /// What is expected here, as a variant of the `fault-type` message.
    pub fn expected(&self) -> &'static str {
        match self {
            Self::Flag => "flag",
            Self::Integer(_) => "integer",
            Self::Number(_) => "number",
            Self::Any | Self::Text(_) | Self::Word(_) => "text",
            Self::List { .. } => "list",
            Self::Record(_) | Self::Map { .. } => "table",
            Self::Either(choices) => {
                let takes = |value| self.fits(&value);
                if takes(Value::Integer(0)) && takes(Value::Text(String::new())) {
                    "formula"
                } else {
                    choices[0].expected()
                }
            }
        }
    }

    /// The key and word that mark this as one variant of an enum, such as `kind = "potion"`.
    pub fn tag(&self) -> Option<(&str, &str)> {
        let Self::Record(fields) = self else { return None };
        fields.iter().find_map(|field| match &*field.schema {
            Self::Word(words) if words.len() == 1 && field.is_required => {
                Some((field.name.as_str(), words[0].as_str()))
            }
            _ => None,
        })
    }

    /// Some value that fits this schema, to stand in for one that is wrong or missing.
    pub fn any_value(&self) -> Json {
        match self {
            Self::Any => Json::Null,
            Self::Flag => false.into(),
            Self::Integer((least, most)) => integer_json(1.max(*least).min(*most)),
            Self::Number((least, most)) => 1_f64.max(*least).min(*most).into(),
            Self::Text((least, _)) => "?".repeat(*least).into(),
            Self::Word(words) => words[0].as_str().into(),
            Self::List { items, length: (least, _) } => {
                (0..*least).map(|index| items[index.min(items.len() - 1)].any_value()).collect()
            }
            Self::Record(fields) => (fields.iter().filter(|field| field.is_required))
                .map(|field| (field.name.clone(), field.schema.any_value()))
                .collect(),
            Self::Map { .. } => Map::new().into(),
            Self::Either(choices) => choices[0].any_value(),
        }
    }
}

pub fn integer_json(integer: i128) -> Json {
    serde_json::Number::from_i128(integer).map_or(Json::Null, Json::Number)
}

struct Compiler<'a> {
    root: &'a Json,
    compiled: HashMap<String, Rc<CompiledSchema>>,
}

impl Compiler<'_> {
    fn compile(&mut self, schema: &Json) -> Rc<CompiledSchema> {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.follow(reference, schema);
        }
        if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
            let choices = choices.iter().filter(|choice| choice["type"] != "null");
            return either(choices.map(|choice| self.compile(&narrow(choice, schema))).collect());
        }
        let words = listed(schema.get("enum").unwrap_or(&schema["const"]));
        if !words.is_empty() {
            return Rc::new(CompiledSchema::Word(words.into_iter().map(String::from).collect()));
        }
        let types = listed(&schema["type"]).into_iter().filter(|&name| name != "null");
        either(types.map(|name| Rc::new(self.compile_type(name, schema))).collect())
    }

    fn follow(&mut self, reference: &str, schema: &Json) -> Rc<CompiledSchema> {
        let target = self.root.pointer(&reference[1..]).unwrap_or(&Json::Null);
        if narrows(schema) {
            return self.compile(&narrow(target, schema));
        }
        if let Some(schema) = self.compiled.get(reference) {
            return schema.clone();
        }
        // A type that holds itself is left to serde from the second level down.
        self.compiled.insert(reference.into(), Rc::new(CompiledSchema::Any));
        let schema = self.compile(target);
        self.compiled.insert(reference.into(), schema.clone());
        schema
    }

    fn compile_type(&mut self, name: &str, schema: &Json) -> CompiledSchema {
        let length = |least: &str, most: &str| {
            let bound = |key: &str| usize::try_from(schema[key].as_u64()?).ok();
            (bound(least).unwrap_or(0), bound(most).unwrap_or(usize::MAX))
        };
        match name {
            "boolean" => CompiledSchema::Flag,
            "integer" => CompiledSchema::Integer(integer_bounds(schema)),
            "number" => CompiledSchema::Number((
                schema["minimum"].as_f64().unwrap_or(f64::MIN),
                schema["maximum"].as_f64().unwrap_or(f64::MAX),
            )),
            "string" => CompiledSchema::Text(length("minLength", "maxLength")),
            "array" => {
                let each = std::slice::from_ref(&schema["items"]);
                let items = schema["prefixItems"].as_array().map_or(each, Vec::as_slice);
                let items = items.iter().map(|item| self.compile(item)).collect();
                CompiledSchema::List { items, length: length("minItems", "maxItems") }
            }
            _ => self.compile_table(schema, length("minProperties", "maxProperties")),
        }
    }

    fn compile_table(&mut self, schema: &Json, length: Bounds<usize>) -> CompiledSchema {
        let patterned = schema["patternProperties"].as_object().and_then(|map| map.values().next());
        let others = schema.get("additionalProperties").filter(|&others| others != false);
        if let Some(value) = patterned.or(others) {
            let key = self.compile(&schema["propertyNames"]);
            return CompiledSchema::Map { key, value: self.compile(value), length };
        }
        let required = listed(&schema["required"]);
        let fields = schema["properties"].as_object().into_iter().flatten();
        let field = |(name, schema): (&String, &Json)| Field {
            name: name.clone(),
            schema: self.compile(schema),
            is_required: required.contains(&name.as_str()),
        };
        CompiledSchema::Record(fields.map(field).collect())
    }
}

/// A text, or the texts of a list.
fn listed(json: &Json) -> Vec<&str> {
    let each = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    each.iter().filter_map(Json::as_str).collect()
}

fn is_constraint(keyword: &str) -> bool {
    keyword.starts_with("min")
        || keyword.starts_with("max")
        || matches!(keyword, "properties" | "required")
}

fn narrows(schema: &Json) -> bool {
    schema.as_object().is_some_and(|schema| schema.keys().any(|keyword| is_constraint(keyword)))
}

/// A schema with the constraints that stand beside the `$ref` or the choice that leads to it.
fn narrow<'a>(inner: &'a Json, outer: &Json) -> std::borrow::Cow<'a, Json> {
    let mut narrowed = std::borrow::Cow::Borrowed(inner);
    let constraints = outer.as_object().into_iter().flatten();
    for (keyword, added) in constraints.filter(|(key, _)| inner.is_object() && is_constraint(key)) {
        match (&mut narrowed.to_mut()[keyword], added.clone()) {
            (Json::Object(own), Json::Object(added)) => own.extend(added),
            (Json::Array(own), Json::Array(added)) => own.extend(added),
            (own, added) => *own = added,
        }
    }
    narrowed
}

/// A choice of schemas, flattened, with all its words in one list.
fn either(choices: Vec<Rc<CompiledSchema>>) -> Rc<CompiledSchema> {
    let (mut words, mut others) = (Vec::new(), Vec::new());
    for choice in choices {
        match &*choice {
            CompiledSchema::Word(more) => words.extend_from_slice(more),
            CompiledSchema::Either(more) => others.extend_from_slice(more),
            _ => others.push(choice),
        }
    }
    if !words.is_empty() {
        others.insert(0, Rc::new(CompiledSchema::Word(words)));
    }
    match others.len() {
        0 => Rc::new(CompiledSchema::Any),
        1 => others.remove(0),
        _ => Rc::new(CompiledSchema::Either(others)),
    }
}

/// The stated range, within that of the Rust type, which a format such as `uint16` names.
fn integer_bounds(schema: &Json) -> Bounds<i128> {
    let format = schema["format"].as_str().unwrap_or("int64");
    let bits = format.trim_start_matches(char::is_alphabetic).parse().unwrap_or(32_u32).min(64);
    let least = if format.starts_with('u') { 0 } else { -(1_i128 << (bits - 1)) };
    let most = least + (1 << bits) - 1;
    let stated = |key: &str| {
        let number = schema[key].as_number()?;
        number.as_i128().or(number.as_f64().map(|float| float as i128))
    };
    (
        stated("minimum").map_or(least, |n| n.max(least)),
        stated("maximum").map_or(most, |n| n.min(most)),
    )
}
