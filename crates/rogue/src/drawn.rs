//! Reads a drawn map and its legend.

use std::collections::BTreeMap;

use undercroft_engine::content::{ContentIssues, Drawing, KeyPath, Spacing};
use undercroft_engine::phrase;
use unicode_width::UnicodeWidthChar;

use crate::draft::{Legend, LegendDraft};
use crate::plan::{Placement, Plan};
use crate::{Catalogue, Tile};

/// The hero, in a map.
pub const HERO_SYMBOL: char = '@';

/// A plan that was drawn, with where each of its cells was written.
#[derive(Clone, Debug)]
pub struct Drawn {
    /// What the map and its legend say.
    pub plan: Plan,
    /// The map's characters and their places.
    pub drawing: Drawing,
}

impl Drawn {
    /// Reads the `map` and `legend` of the table at `place`. The characters of `extra` are read as
    /// floor. It gives `None` if the map is no rectangle.
    pub fn read(
        map: &str,
        legend: &Legend,
        place: &KeyPath,
        catalogue: &Catalogue,
        extra: &str,
        issues: &mut ContentIssues,
    ) -> Option<Self> {
        let meanings = read_legend(legend, &place.key("legend"), catalogue, issues);
        let drawing = Drawing::read(map, Spacing::Tight, &place.key("map"), issues)?;
        let tiles = drawing.cells.map(|&symbol| Tile::from_symbol(symbol).unwrap_or(Tile::Floor));
        let is_known = |symbol| {
            is_reserved(symbol) || extra.contains(symbol) || meanings.contains_key(&symbol)
        };
        let unknown = |symbol: char| match symbol.is_whitespace() {
            true => phrase!("rogue-fault-space"),
            false => phrase!("rogue-fault-symbol", symbol = shown(symbol)),
        };
        drawing.report_unknown(is_known, unknown, issues);
        let mut placements = Vec::new();
        for (cell, &symbol) in drawing.cells.iter().filter(|&(_, &symbol)| !is_reserved(symbol)) {
            let meaning = meanings.get(&symbol).into_iter().flatten();
            placements.extend(meaning.map(|&placement| (cell, placement)));
        }
        let start = drawing.cells_with(&[HERO_SYMBOL]).next();
        Some(Self { plan: Plan { tiles, placements, start }, drawing })
    }
}

/// Whether a map gives the character a meaning of its own.
pub fn is_reserved(symbol: char) -> bool {
    symbol == HERO_SYMBOL || Tile::from_symbol(symbol).is_some()
}

/// Whether a character can stand for something on the screen, where each cell has one column.
pub fn can_be_glyph(symbol: char) -> bool {
    let is_visible = !symbol.is_whitespace() && shown(symbol).starts_with(symbol);
    is_visible && symbol.width() == Some(1) && !is_reserved(symbol)
}

/// The one character that a text holds, spaces aside.
pub fn only_character(text: &str) -> Option<char> {
    text.trim().parse().ok()
}

fn shown(symbol: char) -> String {
    undercroft_engine::printable(&symbol.to_string()).into_owned()
}

fn read_legend(
    legend: &Legend,
    place: &KeyPath,
    catalogue: &Catalogue,
    issues: &mut ContentIssues,
) -> BTreeMap<char, Vec<Placement>> {
    let mut meanings = BTreeMap::new();
    for (key, entry) in legend {
        let place = place.key(key);
        let meaning = read_entry(entry, &place, catalogue, issues);
        match only_character(key).filter(|&symbol| !is_reserved(symbol)) {
            Some(symbol) => drop(meanings.insert(symbol, meaning)),
            None => issues.add(place.on_key(), phrase!("rogue-fault-glyph")),
        }
    }
    meanings
}

fn read_entry(
    entry: &LegendDraft,
    place: &KeyPath,
    catalogue: &Catalogue,
    issues: &mut ContentIssues,
) -> Vec<Placement> {
    let LegendDraft { item, enemy, chest, lock, coins, landmark } = entry;
    if chest.is_some() && (enemy.is_some() || landmark.is_some()) {
        issues.add(place.clone(), phrase!("rogue-fault-legend-crowded"));
    } else if chest.is_none() && (lock.is_some() || coins.is_some()) {
        issues.add(place.clone(), phrase!("rogue-fault-legend-lock"));
    } else if [item, enemy, chest, landmark].iter().all(|id| id.is_none()) {
        issues.add(place.clone(), phrase!("rogue-fault-legend-empty"));
    }
    let (lock, coins) = (lock.unwrap_or(1), coins.unwrap_or(0));
    let item = item.as_ref().and_then(|id| catalogue.find_item(id, &place.key("item"), issues));
    let chest = chest.as_ref().and_then(|id| catalogue.find_item(id, &place.key("chest"), issues));
    let enemy = enemy.as_ref().and_then(|id| catalogue.find_enemy(id, &place.key("enemy"), issues));
    let landmark = landmark.as_ref();
    let landmark =
        landmark.and_then(|id| catalogue.find_landmark(id, &place.key("landmark"), issues));
    let placements = [
        item.map(Placement::Item),
        chest.map(|item| Placement::Chest { item, lock, coins }),
        enemy.map(Placement::Enemy),
        landmark.map(Placement::Landmark),
    ];
    placements.into_iter().flatten().collect()
}
