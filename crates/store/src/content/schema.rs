//! The JSON Schema by which editors complete and check content files.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, json_schema};
use serde_json::{Map, Value as Json, json};
use undercroft_engine::Game;
use undercroft_engine::content::Content;

/// The schema of a game's content files, as JSON text.
///
/// It requires no key, since a file that `extends` another states only what differs.
pub fn schema<G: Game>() -> String {
    let settings = SchemaSettings::draft07().with_transform(RecursiveTransform(as_written));
    let draft = settings.into_generator().into_root_schema_for::<<G::Content as Content>::Draft>();
    with_shared_keys(draft, G::KIND)
}

fn with_shared_keys(mut schema: Schema, kind: &str) -> String {
    schema.insert("title".into(), format!("Undercroft: {kind}").into());
    let mut schema = schema.to_value();
    for game in undercroft_content::games() {
        let inner = &schema["properties"][game];
        let reference = ["/$ref", "/allOf/0/$ref", "/anyOf/0/$ref"]
            .into_iter()
            .find_map(|pointer| inner.pointer(pointer)?.as_str());
        let pointer = reference.map(|reference| format!("{}/properties", &reference[1..]));
        if let Some(keys) = pointer.and_then(|pointer| schema.pointer_mut(&pointer)) {
            keys["extends"] = extends().to_value();
        }
    }
    let shared = json!({
        "game": { "description": "Which rules this content is for.", "const": kind },
        "extends": extends(),
        "pictures": {
            "description": "Pictures of your own: each name with the path of its SVG file.",
            "type": "object",
            "additionalProperties": { "type": "string" },
        },
    });
    let own = schema["properties"].take();
    let keys = [shared, own].into_iter().filter_map(|keys| keys.as_object().cloned()).flatten();
    schema["properties"] = keys.collect::<Map<_, _>>().into();
    format!("{schema:#}\n")
}

fn extends() -> Schema {
    json_schema!({
        "description": "A built-in game's name or a file's path, to start from and state only what differs.",
        "type": "string",
    })
}

/// Turns the schema of a part of a draft into that of the same part of a file.
fn as_written(schema: &mut Schema) {
    schema.remove("required");
    // TOML has no null: the key is left out.
    if schema.get("default") == Some(&Json::Null) {
        schema.remove("default");
    }
    // With nothing required, a table may suit several variants.
    if let Some(choices) = schema.remove("oneOf") {
        schema.insert("anyOf".into(), choices);
    }
    if let Some(Json::Object(keys)) = schema.get_mut("properties")
        && keys.contains_key("map")
    {
        let description = "The path of a file that holds the map, in place of `map`.";
        keys.insert("file".into(), json!({ "description": description, "type": "string" }));
    }
}
