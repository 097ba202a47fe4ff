//! TOML laid out as an author would write it: maps as they look, and short tables on one line.

use serde_json::Value as Json;
use toml_edit::{Key, Value};

/// The longest line that a table or a list is squeezed into.
const WIDTH: usize = 120;

/// The text of a file that holds a table. Nulls are left out.
pub(crate) fn toml_text(table: &Json) -> String {
    let mut text = String::new();
    write_table(&mut text, table, "");
    text
}

fn entries(table: &Json) -> impl Iterator<Item = (String, &Json)> {
    let entries = table.as_object().into_iter().flatten();
    entries
        .filter(|(_, value)| !value.is_null())
        .map(|(name, value)| (Key::new(name).to_string(), value))
}

/// Writes the body of the table whose keys are reached by `prefix`, such as `items.`.
fn write_table(text: &mut String, table: &Json, prefix: &str) {
    let is_section = |name: &str, value: &Json| {
        let line = format!("{name} = {}", inline(value));
        let holds_tables = match value {
            Json::Object(table) => !table.is_empty() || prefix.is_empty(),
            Json::Array(list) => !list.is_empty() && list.iter().all(Json::is_object),
            _ => false,
        };
        let is_top = prefix.is_empty() && value.get("en").is_none();
        holds_tables && (is_top || line.chars().count() > WIDTH || line.contains('\n'))
    };
    let (sections, lines): (Vec<_>, Vec<_>) =
        entries(table).partition(|(name, value)| is_section(name, value));
    for (name, value) in lines {
        text.push_str(&format!("{name} = {}\n", inline(value)));
    }
    for (name, value) in sections {
        let (tables, header) = match value {
            Json::Array(list) => (list.as_slice(), format!("\n[[{prefix}{name}]]\n")),
            _ => (std::slice::from_ref(value), format!("\n[{prefix}{name}]\n")),
        };
        for table in tables {
            let mut body = String::new();
            write_table(&mut body, table, &format!("{prefix}{name}."));
            // A table that has only sections is implied by their headers.
            if value.is_array() || !body.starts_with('\n') {
                text.push_str(&header);
            }
            text.push_str(&body);
        }
    }
}

fn inline(value: &Json) -> String {
    match value {
        Json::String(text) => Value::from(text).to_string(),
        Json::Array(list) => {
            format!("[{}]", list.iter().map(inline).collect::<Vec<_>>().join(", "))
        }
        Json::Object(_) => {
            let pairs: Vec<_> =
                entries(value).map(|(name, value)| format!("{name} = {}", inline(value))).collect();
            if pairs.is_empty() { "{}".into() } else { format!("{{ {} }}", pairs.join(", ")) }
        }
        _ => value.to_string(),
    }
}
