//! Pillared halls, made by dividing one space again and again.
//!
//! Walls and pillars stand on even rows and columns and doorways on odd ones, so none blocks another.

use undercroft_engine::{Chance, Position};

use crate::generator::area::{Area, between};
use crate::generator::builder::MapBuilder;

const LARGEST: [u16; 2] = [12, 19];
const SMALLEST: [u16; 2] = [5, 7];

pub(super) fn dig(builder: &mut MapBuilder, area: Area, chance: &mut Chance) {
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
        return dig_hall(builder, area, chance);
    };
    dig(builder, first, chance);
    dig(builder, second, chance);
    dig_doorways(builder, wall, chance);
}

/// An even line in the middle half of a side, with room for a hall on either side.
fn divide(first: u16, last: u16, smallest: u16, chance: &mut Chance) -> u16 {
    let margin = smallest.max((last - first) / 4);
    between(chance, (first + margin).div_ceil(2), (last - margin) / 2) * 2
}

/// Opens a wall once in each section of it. A long wall has several, which makes loops.
fn dig_doorways(builder: &mut MapBuilder, wall: Area, chance: &mut Chance) {
    const SECTION_LENGTH: usize = 10;
    const ARCHES_PER_HUNDRED: u32 = 40;
    let cells: Vec<Position> = wall.cells().collect();
    for section in cells.chunks(SECTION_LENGTH).filter(|section| section.len() >= 3) {
        let at = 2 * chance.below(section.len() as u32 / 2) as usize;
        let is_arch = chance.percent(ARCHES_PER_HUNDRED) && at + 2 < section.len();
        let last = section[if is_arch { at + 2 } else { at }];
        builder.dig(Area::cell(section[at]).stretched_to(last));
        builder.doorways.push(section[at]);
    }
}

fn dig_hall(builder: &mut MapBuilder, hall: Area, chance: &mut Chance) {
    builder.dig(hall);
    if hall.height() < SMALLEST[0] || hall.width() < SMALLEST[1] {
        return;
    }
    let (top, bottom) = (hall.top + 1, (hall.bottom - 1) & !1);
    let (left, right) = (hall.left + 1, (hall.right - 1) & !1);
    let pattern = chance.below(3);
    if pattern == 0 && bottom - top >= 4 && right - left >= 8 {
        // A cloister, round a solid middle.
        builder.fill(Area { top: top + 2, left: left + 3, bottom: bottom - 2, right: right - 3 });
    }
    for row in (top..=bottom).step_by(2) {
        for column in (left..=right).step_by(2) {
            let (along, across) = ((column - left) / 2, (row - top) / 2);
            let is_pillar = match pattern {
                0 => [top, bottom].contains(&row) && [left, right].contains(&column),
                1 => [top, bottom].contains(&row),
                _ => (along + across) % 2 == 0,
            };
            if is_pillar {
                builder.fill(Area::cell(Position::new(row, column)));
            }
        }
    }
}
