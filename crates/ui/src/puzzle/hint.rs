//! A hint in words.

use undercroft_engine::Game;
use undercroft_puzzle::{Action, Hint, Puzzle};

use super::describe;
use crate::{Advice, Paragraph, Tone, Words, say};

pub(super) fn begin(puzzle: &Puzzle, words: &Words) -> crate::Hint {
    let (search, puzzle, words) = (puzzle.hint(), puzzle.clone(), words.clone());
    crate::Hint::new(search, move |hint| advise(&puzzle, hint, &words))
}

fn advise(puzzle: &Puzzle, hint: Hint, words: &Words) -> Advice {
    let warn =
        |text| Advice { text: vec![Paragraph::new(text, Tone::Warning)], ..Advice::default() };
    match hint {
        Hint::Go { goal, step, health, optimal, .. } => {
            let place = describe::place(puzzle.engine(), goal, words);
            let step = words.label("puzzle-way", step.word());
            let go = say!(words, "puzzle-hint-go", place = place, step = step);
            let outlook = match puzzle.level().best_health() {
                _ if !optimal => say!(words, "puzzle-hint-unproved", health = health),
                Some(best) if best > health => {
                    say!(words, "puzzle-hint-short", health = health, best = best)
                }
                _ => say!(words, "puzzle-hint-best", health = health),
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
            ..warn(say!(words, "puzzle-hint-undo", undos = undos))
        },
        Hint::Doomed => warn(say!(words, "puzzle-hint-doomed")),
        Hint::Hopeless => warn(say!(words, "puzzle-hint-hopeless")),
        Hint::Finished => warn(say!(words, "game-is-over")),
        Hint::Unknown => warn(say!(words, "puzzle-hint-unknown")),
    }
}
