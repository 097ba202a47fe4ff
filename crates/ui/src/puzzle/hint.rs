//! A hint in words, and the names of the places that it can lead to.

use undercroft_engine::{Game, Position};
use undercroft_puzzle::{Action, Cell, GameEngine, Hint, Puzzle};

use crate::bearing::bearing;
use crate::{Advice, Paragraph, Tone, Words, say};

pub(super) fn advise(puzzle: &Puzzle, hint: Hint, words: &Words) -> Advice {
    match hint {
        Hint::Go { goal, step, health, optimal, .. } => {
            let place = place(puzzle.engine(), goal, words);
            let step = words.label("puzzle-way", step.word());
            let go = say!(words, "puzzle-hint-go", place, step);
            let outlook = match puzzle.level().best_health() {
                _ if !optimal => say!(words, "puzzle-hint-unproved", health),
                Some(best) if best > health => {
                    say!(words, "puzzle-hint-short", health, best)
                }
                _ => say!(words, "puzzle-hint-best", health),
            };
            Advice {
                text: vec![Paragraph::new(go, Tone::Accent), outlook.into()],
                lines: vec![puzzle.write(&Action::Travel(goal))],
                goal: Some(goal),
                ..Advice::default()
            }
        }
        Hint::Undo { undos } => Advice {
            lines: vec![puzzle.write(&Action::Undo); undos as usize],
            ..Advice::warning(say!(words, "puzzle-hint-undo", undos))
        },
        Hint::Doomed => Advice::warning(say!(words, "puzzle-hint-doomed")),
        Hint::Hopeless => Advice::warning(say!(words, "puzzle-hint-hopeless")),
        Hint::Finished => Advice::warning(say!(words, "game-is-over")),
        Hint::Unknown => Advice::warning(say!(words, "puzzle-hint-unknown")),
    }
}

/// What is at a cell and where it is from the hero: "treasure, 2 north 1 east".
pub(super) fn place(engine: &GameEngine, cell: Position, words: &Words) -> String {
    let bearing = bearing(engine.hero_position(), cell, words);
    format!("{}, {bearing}", cell_name(engine.map()[cell], words))
}

pub(super) fn cell_name(cell: Cell, words: &Words) -> String {
    match cell {
        Cell::Treasure => say!(words, "puzzle-cell-treasure"),
        Cell::Enemy => say!(words, "puzzle-cell-enemy"),
        _ => say!(words, "puzzle-cell-exit"),
    }
}
