//! Where one cell is from another, for a player who sees no map.

use undercroft_engine::{Direction, Position};

use crate::{Words, say};

/// Such as "2 north 1 east".
pub(crate) fn bearing(from: Position, to: Position, words: &Words) -> String {
    let legs = [
        (from.row.saturating_sub(to.row), Direction::Up),
        (to.row.saturating_sub(from.row), Direction::Down),
        (from.column.saturating_sub(to.column), Direction::Left),
        (to.column.saturating_sub(from.column), Direction::Right),
    ];
    let leg = |(steps, way): (u16, Direction)| {
        (steps > 0).then(|| format!("{steps} {}", words.label("compass", way.word())))
    };
    let legs: Vec<_> = legs.into_iter().filter_map(leg).collect();
    if legs.is_empty() { say!(words, "compass-here") } else { legs.join(" ") }
}
