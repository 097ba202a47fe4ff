//! Sight that is worked out once for a cell while the floor stays as it is.

use undercroft_engine::{Bitboard, Position, Sight};

/// The side of the square of cells around the hero whose sights are kept.
const SIDE: u16 = 8;

/// What can be seen from the cells that the hero has lately stood on. Fights and searches cross
/// the same few cells again and again, and looking is the dearest part of a turn.
#[derive(Clone, Debug)]
pub(super) struct FovCache {
    sights: Vec<Sight>,
    /// For each cell of the square, where its sight is among them; 0 if it has had none.
    places: [u8; (SIDE * SIDE) as usize],
    /// A bit for each cell of the square whose sight is still true.
    fresh: u64,
    present: usize,
}

impl FovCache {
    pub fn new(radius: u16) -> Self {
        Self { sights: vec![Sight::new(radius)], places: [0; _], fresh: 0, present: 0 }
    }

    /// What the hero saw when he last looked.
    #[inline]
    pub fn sight(&self) -> &Sight {
        &self.sights[self.present]
    }

    /// To be called when the floor has changed.
    #[inline]
    pub fn forget(&mut self) {
        self.fresh = 0;
    }

    /// Looks from a cell, and gives what is seen unless the hero has seen just that before.
    #[inline]
    pub fn look(&mut self, clear: &Bitboard, from: Position) -> Option<&Sight> {
        let cell = usize::from(from.row % SIDE * SIDE + from.column % SIDE);
        if self.places[cell] == 0 {
            self.places[cell] = self.sights.len() as u8;
            self.sights.push(self.sights[0].clone());
        }
        self.present = self.places[cell].into();
        let sight = &mut self.sights[self.present];
        if self.fresh >> cell & 1 == 1 && sight.origin() == from {
            return None;
        }
        self.fresh |= 1 << cell;
        sight.look(clear, from);
        Some(sight)
    }
}
