//! Caves, grown by a cellular automaton from noise.

use undercroft_engine::Chance;

use crate::generator::builder::{MapBuilder, Terrain};

pub(super) fn dig(builder: &mut MapBuilder, chance: &mut Chance) {
    const ROCK_PER_HUNDRED: u32 = 46;
    const ROUNDS: usize = 2;
    let width = usize::from(builder.terrain.width());
    let terrain = builder.terrain.cells_mut();
    let noise = |terrain: &Terrain| match terrain {
        Terrain::Rock => u8::from(chance.percent(ROCK_PER_HUNDRED)),
        other => u8::from(!other.is_open()),
    };
    let mut rock: Vec<u8> = terrain.iter().map(noise).collect();
    for _ in 0..ROUNDS {
        // A cell becomes what most of the nine around it are: sums of three, then of three sums.
        let sums: Vec<u8> = rock.windows(3).map(|three| three.iter().sum()).collect();
        let columns = sums.iter().zip(&sums[width..]).zip(&sums[2 * width..]);
        let cells = rock[width + 1..].iter_mut().zip(&terrain[width + 1..]);
        for ((cell, &terrain), ((above, level), below)) in cells.zip(columns) {
            *cell = u8::from(above + level + below >= 5 || terrain == Terrain::Bedrock);
        }
    }
    for (terrain, rock) in terrain.iter_mut().zip(rock) {
        if *terrain == Terrain::Rock && rock == 0 {
            *terrain = Terrain::Open;
        }
    }
}
