//! The layouts. Each digs freely, and the canvas then joins whatever is left apart.

mod caves;
mod halls;
mod lattice;

use undercroft_engine::{Chance, Paths};

use super::canvas::Canvas;
use crate::draft::Style;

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
