//! The layouts. Each digs freely, and the builder then joins whatever is left apart.

mod caves;
mod halls;
mod lattice;

use undercroft_engine::{Chance, Paths};

use super::builder::MapBuilder;
use crate::draft::Style;

impl Style {
    pub(super) fn dig(self, builder: &mut MapBuilder, paths: &mut Paths, chance: &mut Chance) {
        match self {
            Self::Rooms => lattice::ROOMS.dig(builder, chance),
            Self::Catacombs => lattice::CATACOMBS.dig(builder, chance),
            Self::Caves => caves::dig(builder, chance),
            Self::Halls => halls::dig(builder, builder.inside, chance),
        }
        builder.join(paths);
        builder.fill_dead_ends();
        builder.place_doors(chance);
        if self == Self::Catacombs {
            lattice::dig_niches(builder, chance);
        }
    }
}
