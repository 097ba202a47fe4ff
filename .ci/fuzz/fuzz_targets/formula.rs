//! Any text is a formula or a fault, and no roll leaves the bounds that the player is shown.
#![no_main]

use undercroft_engine::content::Id;
use undercroft_engine::{Chance, Formula};

libfuzzer_sys::fuzz_target!(|input: ([i32; 3], &str)| {
    let (values, text) = input;
    let Ok(formula) = Formula::parse(text, &["str", "d", "сила"].map(Id::new)) else { return };
    let (bounds, mut chance) = (formula.bounds(&values), Chance::new(text.len() as u64, 0));
    for _ in 0..4 {
        assert!((bounds.low..=bounds.high).contains(&formula.roll(&values, &mut chance)));
    }
});
