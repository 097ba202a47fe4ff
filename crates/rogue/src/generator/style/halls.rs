//! Pillared halls, made by dividing one space again and again.
//!
//! Walls and pillars stand on even rows and columns and doorways on odd ones, so none blocks another.

use undercroft_engine::{Chance, Position};

use crate::generator::area::{Area, between};
use crate::generator::canvas::Canvas;

const LARGEST: [u16; 2] = [12, 19];
const SMALLEST: [u16; 2] = [5, 7];

pub(super) fn dig(canvas: &mut Canvas, area: Area, chance: &mut Chance) {
    let is_tall = area.height() > LARGEST[0];
    let is_wide = area.width() > LARGEST[1];
    let (first, wall, second) = if is_wide && (!is_tall || area.width() > area.height() * 3 / 2) {
        let at = divide(area.left, area.right, SMALLEST[1], chance);
        let wall = Area { left: at, right: at, ..area };
        (Area { right: at - 1, ..area }, wall, Area { left: at + 1, ..area })
    } else if is_tall {
        let at = divide(area.top, area.bottom, SMALLEST[0], chance);
        let wall = Area { top: at, bottom: at, ..area };
        (Area { bottom: at - 1, ..area }, wall, Area { top: at + 1, ..area })
    } else {
        return dig_hall(canvas, area, chance);
    };
    dig(canvas, first, chance);
    dig(canvas, second, chance);
    pierce(canvas, wall, chance);
}

/// An even line in the middle half of a side, with room for a hall on either hand.
fn divide(first: u16, last: u16, smallest: u16, chance: &mut Chance) -> u16 {
    let margin = smallest.max((last - first) / 4);
    between(chance, (first + margin).div_ceil(2), (last - margin) / 2) * 2
}

/// Opens a wall once in each stretch of it. A long wall has several, which makes loops.
fn pierce(canvas: &mut Canvas, wall: Area, chance: &mut Chance) {
    const STRETCH: usize = 10;
    const ARCHES_PER_HUNDRED: u32 = 40;
    let cells: Vec<Position> = wall.cells().collect();
    for stretch in cells.chunks(STRETCH).filter(|stretch| stretch.len() >= 3) {
        let at = 2 * chance.below(stretch.len() as u32 / 2) as usize;
        let is_arch = chance.percent(ARCHES_PER_HUNDRED) && at + 2 < stretch.len();
        canvas
            .dig(Area::cell(stretch[at]).stretched_to(stretch[if is_arch { at + 2 } else { at }]));
        canvas.doorways.push(stretch[at]);
    }
}

fn dig_hall(canvas: &mut Canvas, hall: Area, chance: &mut Chance) {
    canvas.dig(hall);
    if hall.height() < SMALLEST[0] || hall.width() < SMALLEST[1] {
        return;
    }
    let (top, bottom) = (hall.top + 1, (hall.bottom - 1) & !1);
    let (left, right) = (hall.left + 1, (hall.right - 1) & !1);
    let design = chance.below(3);
    if design == 0 && bottom - top >= 4 && right - left >= 8 {
        // A cloister, round a solid middle.
        canvas.fill(Area { top: top + 2, left: left + 3, bottom: bottom - 2, right: right - 3 });
    }
    for row in (top..=bottom).step_by(2) {
        for column in (left..=right).step_by(2) {
            let (along, across) = ((column - left) / 2, (row - top) / 2);
            let is_pillar = match design {
                0 => [top, bottom].contains(&row) && [left, right].contains(&column),
                1 => [top, bottom].contains(&row),
                _ => (along + across) % 2 == 0,
            };
            if is_pillar {
                canvas.fill(Area::cell(Position::new(row, column)));
            }
        }
    }
}
