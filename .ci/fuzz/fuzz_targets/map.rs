//! Any text is a map or a fault, and every cell knows where it was written.
#![no_main]

use undercroft_engine::content::{ContentIssues, Drawing, KeyPath, Part, Spacing};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines: Vec<Vec<char>> = text.lines().map(|line| line.chars().collect()).collect();
    for spacing in [Spacing::Tight, Spacing::Loose] {
        let mut issues = ContentIssues::default();
        let drawing = Drawing::read(text, spacing, &KeyPath::top("map"), &mut issues);
        assert_eq!(drawing.is_some(), issues.is_empty());
        for drawing in drawing.iter() {
            for (position, &cell) in drawing.cells.iter() {
                let Part::Character { line, column } = drawing.place_of(position).part else {
                    panic!("a cell's place is a character");
                };
                assert_eq!(lines[line][column], cell);
            }
        }
    }
});
