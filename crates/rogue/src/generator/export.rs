//! Writes a seed's dungeon out as content with every floor drawn.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use undercroft_engine::content::{Content, ContentIssues, Id};
use undercroft_engine::{Difficulty, Position};

use crate::draft::{Legend, LegendDraft};
use crate::drawn::HERO_SYMBOL;
use crate::plan::{Placement, Plan};
use crate::{Catalogue, Draft, Dungeon};

/// The base dungeon with each generated floor drawn as the seed makes it.
///
/// On normal these are the very floors that the seed gives in play. Easy has a quarter fewer
/// wandering enemies, and hard a quarter more.
pub fn generate(base: &Draft, seed: u64, difficulty: Difficulty) -> Result<Draft, ContentIssues> {
    let Dungeon { generator, catalogue, .. } = Dungeon::check(base)?;
    let enemy_percent = match difficulty {
        Difficulty::Easy => 75,
        Difficulty::Normal => 100,
        Difficulty::Hard => 125,
    };
    let mut draft = base.clone();
    draft.rooms.clear();
    for (index, floor) in draft.floors.iter_mut().enumerate() {
        if floor.generate.take().is_some() {
            let (map, legend) =
                draw(&generator.plan(&catalogue, seed, index, enemy_percent), &catalogue);
            (floor.map, floor.legend) = (Some(map), legend);
        }
    }
    Ok(draft)
}

fn draw(plan: &Plan, catalogue: &Catalogue) -> (String, Legend) {
    let mut contents: BTreeMap<Position, Vec<Placement>> = BTreeMap::new();
    for &(cell, placement) in &plan.placements {
        contents.entry(cell).or_default().push(placement);
    }
    let mut cells = plan.tiles.map(|tile| char::from(tile.symbol()));
    plan.start.into_iter().for_each(|start| cells[start] = HERO_SYMBOL);
    // Letters and digits come first; a crowded floor goes on through the rest of Unicode.
    let mut unused = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('\u{4e00}'..=char::MAX);
    let mut symbols: IndexMap<Vec<Placement>, char> = IndexMap::new();
    for (cell, placements) in contents {
        let symbol = symbols.entry(placements).or_insert_with(|| unused.next().unwrap_or('.'));
        cells[cell] = *symbol;
    }
    let map = cells.rows().flat_map(|row| row.iter().copied().chain(['\n'])).collect();
    let entry =
        |(placements, symbol): (Vec<_>, char)| (symbol.into(), describe(&placements, catalogue));
    (map, symbols.into_iter().map(entry).collect())
}

fn describe(placements: &[Placement], catalogue: &Catalogue) -> LegendDraft {
    let mut entry = LegendDraft::default();
    for &placement in placements {
        match placement {
            Placement::Enemy(kind) => entry.enemy = Some(Id::new(catalogue.id(kind))),
            Placement::Item(item) => entry.item = Some(Id::new(catalogue.id(item))),
            Placement::Landmark(kind) => entry.landmark = Some(Id::new(catalogue.id(kind))),
            Placement::Chest { item, lock, coins } => {
                entry.chest = Some(Id::new(catalogue.id(item)));
                (entry.lock, entry.coins) = (Some(lock), Some(coins).filter(|&coins| coins > 0));
            }
        }
    }
    entry
}
