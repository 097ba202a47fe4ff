//! Changes some values in a TOML file, and keeps its comments, order and spelling.

use serde_json::Value as Json;
use toml_edit::{DocumentMut, Item, TableLike, TomlError, Value};
use undercroft_engine::content::Id;

/// The text, with each value that differs between two tables set as the second has it.
pub fn patched(text: &str, before: &Json, after: &Json) -> Result<String, TomlError> {
    let mut document: DocumentMut = text.parse()?;
    let mut orphaned_comments = String::new();
    patch(document.as_table_mut(), before, after, &mut orphaned_comments);
    Ok(document.to_string() + &orphaned_comments)
}

fn patch(table: &mut dyn TableLike, before: &Json, after: &Json, orphaned_comments: &mut String) {
    let keys = [before, after].into_iter().filter_map(Json::as_object).flat_map(|it| it.keys());
    for key in keys.filter(|&key| before[key] != after[key]) {
        let written = table.iter().find(|(name, _)| Id::new(name) == Id::new(key));
        let name = written.map_or(key.as_str(), |(name, _)| name).to_owned();
        if after[key].is_object() {
            if let Some(inner) =
                table.entry(&name).or_insert(toml_edit::table()).as_table_like_mut()
            {
                patch(inner, &before[key], &after[key], orphaned_comments);
            }
            continue;
        }
        match (toml_value(&after[key]), table.get_mut(&name).and_then(Item::as_value_mut)) {
            (Some(mut new), Some(old)) => {
                *new.decor_mut() = old.decor().clone();
                *old = new;
            }
            (Some(new), None) => _ = table.insert(&name, new.into()),
            (None, _) => orphaned_comments.push_str(&remove(table, &name)),
        }
    }
}

/// Removes an entry, and gives the lines of the comments above and beside it.
fn remove(table: &mut dyn TableLike, name: &str) -> String {
    let Some((key, Item::Value(value))) = table.get_key_value(name) else { return String::new() };
    let around = [key.leaf_decor().prefix(), value.decor().suffix()].into_iter().flatten();
    let lines = around.filter_map(|text| text.as_str()).flat_map(str::lines).map(str::trim);
    let comments = lines.filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect();
    table.remove(name);
    comments
}

fn toml_value(json: &Json) -> Option<Value> {
    match json {
        Json::Bool(flag) => Some((*flag).into()),
        Json::Number(number) => number.as_i64().map(Value::from),
        Json::String(text) => Some(text.into()),
        Json::Array(list) => Some(list.iter().filter_map(toml_value).collect()),
        Json::Null | Json::Object(_) => None,
    }
}
