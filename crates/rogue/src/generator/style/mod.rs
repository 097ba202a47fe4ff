//! The layouts. Each digs freely, and the canvas then mends whatever is left apart.

mod caves;
mod halls;
mod lattice;

use undercroft_engine::{Chance, Paths};

use super::Style;
use super::canvas::Canvas;

impl Style {
    pub(super) fn dig(self, canvas: &mut Canvas, paths: &mut Paths, chance: &mut Chance) {
        match self {
            Self::Rooms => lattice::ROOMS.dig(canvas, chance),
            Self::Catacombs => lattice::CATACOMBS.dig(canvas, chance),
            Self::Caves => caves::dig(canvas, chance),
            Self::Halls => halls::dig(canvas, canvas.inside, chance),
        }
        canvas.join(paths);
        canvas.fill_dead_ends();
        canvas.hang_doors(chance);
        if self == Self::Catacombs {
            lattice::dig_niches(canvas, chance);
        }
    }
}
