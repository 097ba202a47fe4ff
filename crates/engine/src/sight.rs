//! Symmetric shadowcasting, after Albert Ford, on whole lines of bits.

use std::iter::from_fn;

use crate::bitboard::{CENTRE, Lines};
use crate::{Bitboard, Position};

/// A slope of 1. Slopes are kept in fixed point.
const ONE: i32 = 1 << 16;
/// More than the rounding error of a slope at any depth, and less than the gap between two
/// fractions that sight compares, so that ties fall as they would in exact arithmetic.
const TOLERANCE: i32 = 1 << 8;

/// What can be seen from one cell. Of two cells that light passes, each sees the other or neither does.
///
/// Looking allocates nothing, and its cost depends on the radius and not on the size of the map.
///
/// ```
/// use undercroft_engine::{Bitboard, Grid, Position, Sight};
///
/// let corridor = Grid::from_cells(1, 5, "..#..".chars().collect()).unwrap();
/// let mut sight = Sight::new(8);
/// sight.look(&Bitboard::from_grid(&corridor, |&cell| cell == '.'), Position::new(0, 0));
/// assert!(sight.contains(Position::new(0, 2)));
/// assert!(!sight.contains(Position::new(0, 3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    origin: Position,
    /// For each depth, the bits within the radius.
    disc: [u64; DEPTHS],
    radius: u16,
    /// Left, right, up and down: for each depth, the bits seen.
    quadrants: [Quadrant; 4],
}

const DEPTHS: usize = Sight::MAX_RADIUS as usize + 1;

/// Whether each quadrant's lines are rows, and which way it goes through them.
const QUADRANTS: [(bool, isize); 4] = [(false, -1), (false, 1), (true, -1), (true, 1)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Quadrant {
    lines: [u64; DEPTHS],
    /// How many of the lines are in use. The rest are stale, which saves clearing them.
    depths: usize,
}

impl Sight {
    /// The farthest that anyone can see.
    pub const MAX_RADIUS: u16 = 31;

    /// Sight that has seen nothing yet. A radius past the limit is clamped to it.
    pub fn new(radius: u16) -> Self {
        let radius = radius.min(Self::MAX_RADIUS);
        // The extra half cell rounds off the single cells that would jut out along the axes.
        let squared = i32::from(radius * radius + radius);
        let disc = std::array::from_fn(|depth| {
            let half = (squared - (depth * depth) as i32).checked_isqrt();
            half.map_or(0, |half| span(-half, half))
        });
        Self { origin: Position::default(), disc, radius, quadrants: Default::default() }
    }

    /// Where it last looked from.
    #[inline]
    pub fn origin(&self) -> Position {
        self.origin
    }

    /// How far it reaches.
    #[inline]
    pub fn radius(&self) -> u16 {
        self.radius
    }

    /// Looks from a cell. `clear` has a bit set for each cell that light passes.
    pub fn look(&mut self, clear: &Bitboard, from: Position) {
        self.origin = from;
        for (quadrant, (by_rows, way)) in self.quadrants.iter_mut().zip(QUADRANTS) {
            quadrant.depths = 0;
            if !clear.contains(from) {
                continue;
            }
            let (lines, line, along, length) = match by_rows {
                true => (&clear.rows, from.row, from.column, clear.columns.count),
                false => (&clear.columns, from.column, from.row, clear.rows.count),
            };
            let room = if way < 0 { line } else { lines.count - 1 - line };
            let (before, after) = (i32::from(along), i32::from(length - 1 - along));
            let caster = Caster {
                lines,
                line: usize::from(line),
                way,
                along,
                deepest: usize::from(room.min(self.radius)),
                on_map: span(-before.min(CENTRE - 1), after.min(CENTRE - 1)),
                disc: &self.disc,
            };
            quadrant.lines[0] = span(0, 0);
            quadrant.depths = 1;
            caster.cast(quadrant, 1, -ONE, ONE);
        }
    }

    /// Whether a cell is seen.
    #[inline]
    pub fn contains(&self, cell: Position) -> bool {
        let down = i32::from(cell.row) - i32::from(self.origin.row);
        let right = i32::from(cell.column) - i32::from(self.origin.column);
        down.abs().max(right.abs()) <= i32::from(self.radius)
            && (self.quadrants[usize::from(right > 0)].contains(right, down)
                || self.quadrants[2 + usize::from(down > 0)].contains(down, right))
    }

    /// Every cell seen, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Position> {
        let around = |at: u16| at.saturating_sub(self.radius)..=at.saturating_add(self.radius);
        around(self.origin.row)
            .flat_map(move |row| around(self.origin.column).map(move |at| Position::new(row, at)))
            .filter(|&cell| self.contains(cell))
    }

    /// Adds what is seen to the cells already seen, and calls `on_new` once for each cell that
    /// it lacked. This is far quicker than going through [`Sight::cells`].
    pub fn reveal(&self, explored: &mut Bitboard, mut on_new: impl FnMut(Position)) {
        let Position { row, column } = self.origin;
        for (quadrant, (by_rows, way)) in self.quadrants.iter().zip(QUADRANTS) {
            let (line, along) = if by_rows { (row, column) } else { (column, row) };
            for (depth, seen) in (0..).zip(&quadrant.lines[..quadrant.depths]) {
                let line = usize::from(line).wrapping_add_signed(way * depth);
                let known = if by_rows { &explored.rows } else { &explored.columns };
                for offset in offsets(seen & !known.window(line, along)) {
                    let (line, along) = (line as u16, along.wrapping_add_signed(offset as i16));
                    let cell = Position::from(if by_rows { [line, along] } else { [along, line] });
                    explored.set(cell, true);
                    on_new(cell);
                }
            }
        }
    }
}

impl Quadrant {
    #[inline]
    fn contains(&self, depth: i32, aside: i32) -> bool {
        let depth = depth.unsigned_abs() as usize;
        depth < self.depths && self.lines[depth % DEPTHS] >> (CENTRE + aside) & 1 != 0
    }
}

/// What stays the same while one quadrant is cast.
struct Caster<'a> {
    lines: &'a Lines,
    line: usize,
    way: isize,
    along: u16,
    deepest: usize,
    on_map: u64,
    disc: &'a [u64; DEPTHS],
}

impl Caster<'_> {
    /// Follows the light between two slopes outwards, from `first_depth` on.
    fn cast(&self, quadrant: &mut Quadrant, first_depth: usize, mut start: i32, mut end: i32) {
        for depth in first_depth..self.deepest + 1 {
            let (low, high) = (start * depth as i32, end * depth as i32);
            let touched =
                span((low + ONE / 2 + TOLERANCE) >> 16, (high + ONE / 2 - TOLERANCE) >> 16);
            let centred = span((low + ONE - TOLERANCE) >> 16, (high + TOLERANCE) >> 16);
            let line = self.line.wrapping_add_signed(self.way * depth as isize);
            let mut open = self.lines.window(line, self.along) & touched;
            let walls = touched ^ open;

            let slot = depth % DEPTHS;
            let earlier = if depth < quadrant.depths { quadrant.lines[slot] } else { 0 };
            quadrant.lines[slot] = earlier | (walls | centred) & self.on_map & self.disc[slot];
            quadrant.depths = quadrant.depths.max(depth + 1);
            if open == 0 {
                return;
            }
            if walls == 0 {
                continue;
            }
            // Each run of open cells lets a beam through. The last goes on in this loop.
            loop {
                let first = open & open.wrapping_neg();
                let past = open.wrapping_add(first) & !open;
                let from = if walls & first >> 1 == 0 { start } else { edge(first, depth) };
                let to = if walls & past == 0 { end } else { edge(past, depth) };
                open &= open.wrapping_add(first);
                if open == 0 {
                    (start, end) = (from, to);
                    break;
                }
                self.cast(quadrant, depth + 1, from, to);
            }
        }
    }
}

/// The slope across half a cell at each depth, with eight more bits. It spares a division.
const HALF_CELLS: [i32; DEPTHS] = {
    let (mut slopes, mut depth) = ([0; DEPTHS], 1);
    while depth < DEPTHS {
        slopes[depth] = (ONE << 7) / depth as i32;
        depth += 1;
    }
    slopes
};

/// The slope to the lower edge of the cell whose bit this is.
#[inline]
fn edge(bit: u64, depth: usize) -> i32 {
    ((2 * (bit.trailing_zeros() as i32 - CENTRE) - 1) * HALF_CELLS[depth % DEPTHS]) >> 8
}

/// The bits from one offset from the centre to another, both included; none if they are backwards.
#[inline]
fn span(first: i32, last: i32) -> u64 {
    u64::MAX << (CENTRE + first) & u64::MAX >> (CENTRE - 1 - last)
}

/// The offset from the centre of each bit that is set.
#[inline]
fn offsets(mut bits: u64) -> impl Iterator<Item = i32> {
    from_fn(move || {
        let offset = (bits != 0).then(|| bits.trailing_zeros() as i32 - CENTRE);
        bits &= bits.wrapping_sub(1);
        offset
    })
}
