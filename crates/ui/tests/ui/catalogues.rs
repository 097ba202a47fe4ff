//! The three catalogues say the same things, and all that the code asks for.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use undercroft_engine::Language;
use undercroft_ui::{Words, say};

use crate::support::files_under;

/// Each message's id, with its text as it is written.
fn catalogue(language: Language) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for path in files_under(&Path::new("words").join(language.code()), "ftl") {
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(source.as_str());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let text = fluent_syntax::serializer::serialize(&fluent_syntax::ast::Resource {
                body: vec![entry],
            });
            assert!(
                messages.insert(id.clone(), text).is_none(),
                "`{id}` is defined twice in {language:?}"
            );
        }
    }
    messages
}

fn variables(text: &str) -> BTreeSet<String> {
    let name = |rest: &str| {
        rest.chars().take_while(|letter| letter.is_alphanumeric() || *letter == '_').collect()
    };
    text.split('$').skip(1).map(name).collect()
}

#[test]
fn no_catalogue_lacks_a_message_or_drops_a_number() {
    let english = catalogue(Language::English);
    for language in [Language::Russian, Language::Bulgarian] {
        let other = catalogue(language);
        let ids =
            |messages: &BTreeMap<String, String>| messages.keys().cloned().collect::<BTreeSet<_>>();
        let odd: Vec<_> = ids(&english).symmetric_difference(&ids(&other)).cloned().collect();
        assert!(odd.is_empty(), "only in English or only in {language:?}: {odd:?}");
        let differing: Vec<_> =
            english.keys().filter(|&id| variables(&english[id]) != variables(&other[id])).collect();
        assert!(differing.is_empty(), "other variables in {language:?}: {differing:?}");
    }
}

#[test]
fn russian_has_its_three_plural_forms() {
    let words = Words::new(Language::Russian);
    for cells in ["1 клетка,", "3 клетки,", "5 клеток,", "11 клеток,", "21 клетка,", "102 клетки,"]
    {
        let found: u32 = cells.split(' ').next().unwrap().parse().unwrap();
        let sentence = say!(words, "fault-map-ragged", found = found, expected = 9);
        assert!(sentence.contains(cells), "{sentence}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = catalogue(Language::English);
    let crates = fs::read_dir("..").unwrap().map(|entry| entry.unwrap().path().join("src"));
    let (mut named, mut missing) = (0, BTreeSet::new());
    for path in crates.chain(["../../src".into()]).flat_map(|folder| files_under(&folder, "rs")) {
        let source = fs::read_to_string(path).unwrap();
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let after_words =
            code.split("say!(").skip(1).filter_map(|call| Some(call.split_once(',')?.1));
        for arguments in code.split("phrase!(").skip(1).chain(after_words) {
            let Some((id, _)) =
                arguments.trim().strip_prefix('"').and_then(|rest| rest.split_once('"'))
            else {
                continue;
            };
            named += 1;
            if !english.contains_key(id) {
                missing.insert(id.to_owned());
            }
        }
    }
    assert!(named > 300, "only {named} messages were found in the code");
    assert!(missing.is_empty(), "add these to a catalogue in `words/en`: {missing:#?}");
}
