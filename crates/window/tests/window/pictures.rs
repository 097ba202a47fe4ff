use std::fs;
use std::path::Path;

use eframe::egui::Shape;
use undercroft_content::picture;

use crate::support::Player;

/// Every quoted name that directly follows one of some marks.
fn names_after<'a>(text: &'a str, marks: &'a [&str]) -> impl Iterator<Item = &'a str> {
    marks
        .iter()
        .flat_map(move |mark| text.split(mark).skip(1))
        .filter_map(|rest| rest.split('"').next())
}

fn source_in(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() { source_in(&path) } else { fs::read_to_string(path).unwrap() }
    };
    folder.read_dir().unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_picture_that_the_built_in_games_name_is_shipped() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let folders = ["content/games", "ui/src", "window/src"];
    let text: String = folders.map(|folder| source_in(&crates.join(folder))).concat();
    let marks = ["picture = \"", "picture: \"", "picture(\"", "picture: Some(\""];
    assert!(names_after(&text, &marks).count() > 100);
    let missing: Vec<_> =
        names_after(&text, &marks).filter(|name| picture(name).is_none()).collect();
    assert!(missing.is_empty(), "run crates/content/pictures/extract, for {missing:?}");
}

/// Whether a level whose enemy has this SVG for its picture shows the enemy's glyph in its place.
fn falls_back_to_the_glyph(inside: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>"#);
    fs::write(folder.path().join("own.svg"), svg).unwrap();
    let level = r#"
        game = "puzzle"
        map = "SEG"
        pictures = { own = "own.svg" }
        hero = { name = "Ann", health = 9, mana = 0 }
        enemies = [{ name = "Blot", health = 1, mana = 0, picture = "own" }]
    "#;
    fs::write(folder.path().join("level.toml"), level).unwrap();
    let player = Player::in_file(&folder.path().join("level.toml"));
    let mut shapes = player.0.output().shapes.iter();
    shapes.any(|clipped| matches!(&clipped.shape, Shape::Text(text) if text.galley.text() == "E"))
}

#[test]
fn an_authors_picture_is_drawn_if_it_is_plain_shapes() {
    let disc = r#"<circle cx="5" cy="5" r="4"/>"#;
    assert!(!falls_back_to_the_glyph(disc));
    let dashes = r#"<path d="M0 0L9 9" stroke="red" stroke-dasharray="0.00000001"/>"#;
    assert!(!falls_back_to_the_glyph(dashes));

    let image = r#"<image href="own.svg" width="9" height="9"/>"#;
    assert!(falls_back_to_the_glyph(&format!("{disc}{image}")));
}

#[test]
fn every_shipped_picture_can_be_drawn() {
    for (name, shapes) in undercroft_content::pictures() {
        let svg = format!(r#"<svg viewBox="0 0 512 512">{shapes}</svg>"#);
        assert!(undercroft_picture::Silhouette::read(&svg).is_ok(), "{name}");
    }
}
