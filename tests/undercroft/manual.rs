//! The manual: its examples work, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Sandbox;

fn pages() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = manual.filter(|path| path.is_file()).chain([root.join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn toml_blocks(page: &str) -> impl Iterator<Item = &str> {
    page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap())
}

#[test]
fn every_whole_content_file_passes_check_and_plays() {
    let (sandbox, pages) = (Sandbox::new(), pages());
    let blocks = pages.iter().flat_map(|(_, page)| toml_blocks(page));
    let files: Vec<_> = blocks.filter(|block| block.starts_with("game = ")).collect();
    assert!(files.len() >= 4);
    for file in files {
        sandbox.write("example.toml", file);
        sandbox.run(&["check", "example.toml"], "").success();
        assert_eq!(sandbox.json(&["play", "example.toml"], "")[0]["status"], "playing", "{file}");
    }
}

#[test]
fn the_example_settings_are_read() {
    let sandbox = Sandbox::new();
    let example = toml_blocks(include_str!("../../docs/settings.md")).next().unwrap();
    sandbox.write("config/undercroft/settings.toml", example);
    assert!(sandbox.run(&[], "").success().starts_with("Меню\n1. Нова игра"));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let kept =
            heading.chars().filter(|letter| letter.is_alphanumeric() || " -".contains(*letter));
        kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
    };
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let text = fs::read(target).unwrap_or_else(|_| panic!("{path:?} links to {link}"));
            let text = String::from_utf8_lossy(&text);
            let mut anchors = text.lines().filter(|line| line.starts_with('#')).map(anchor);
            assert!(
                heading.is_empty() || anchors.any(|it| it == heading),
                "{path:?} links to {link}"
            );
        }
    }
}

#[test]
fn every_command_that_the_manual_lists_can_be_given_a_key_and_a_fault_is_told_in_line_play() {
    let page =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/settings.md")).unwrap();
    let rows = page.lines().skip_while(|line| *line != "| where | commands |");
    let table: String = rows.take_while(|line| !line.is_empty()).collect();
    let keys: String =
        table.split('`').skip(1).step_by(2).map(|name| format!("{name} = []\n")).collect();
    assert!(keys.lines().count() > 40, "{keys}");

    let sandbox = Sandbox::new();
    sandbox.write("config/undercroft/settings.toml", format!("[keys]\nfly = []\n{keys}"));
    let report = sandbox.run(&["play", "puzzle"], "").stderr;
    assert!(report.contains("settings.toml:2:1: There is no command called “fly”"), "{report}");
    assert_eq!(report.matches("settings.toml").count(), 1, "{report}");
}
