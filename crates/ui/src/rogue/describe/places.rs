//! Floors, and what is on their cells.

use undercroft_engine::{Direction, Position};
use undercroft_rogue::{Look as Written, SeenChest, Tile};

use super::Describer;
use crate::rogue::Look;
use crate::rogue::rating::Rating;
use crate::{Paragraph, Tone, say};

/// All that there is to know of one thing, the most pressing first.
pub struct Inspection<'a> {
    /// Its name.
    pub title: String,
    /// How it is drawn.
    pub look: Look<'a>,
    /// Its odds, its comparison with what it would replace, or its description.
    pub text: Vec<Paragraph>,
}

/// Something on the floor that the hero may want to walk to.
pub(in crate::rogue) struct TravelTarget<'a> {
    pub position: Position,
    pub about: Inspection<'a>,
    /// What taking it would come to, if it is an item.
    pub rating: Option<Rating>,
}

/// The most places that are listed. They are the nearest, and the stairs.
const LISTED: usize = 60;

impl<'a> Describer<'a> {
    /// Such as "Floor 2 of 11: The Ossuary".
    pub fn floor_title(&self) -> String {
        let (dungeon, floor) = (self.view.dungeon(), self.view.floor());
        let number = say!(self.words, "rogue-floor", floor = floor, floors = dungeon.last_floor());
        match dungeon.floor_name(floor - 1) {
            Some(name) => format!("{number}: {}", self.words.name(name)),
            None => number,
        }
    }

    /// Such as "difficulty: hard".
    pub fn difficulty(&self) -> String {
        let difficulty = self.words.label("difficulty", self.view.difficulty().word());
        say!(self.words, "rogue-difficulty", difficulty = difficulty)
    }

    /// The hint of the floor below, and which enemies it favours.
    pub fn floor_below(&self) -> Vec<Paragraph> {
        let Some(theme) = self.view.theme_below() else { return Vec::new() };
        let text = |id| say!(self.words, "rogue-below", kind = self.trait_name(id));
        let favoured = theme.favours.as_ref().map(|id| Paragraph::new(text(id), Tone::Strong));
        let warning = self.weapon_warning(self.view.floor());
        favoured.into_iter().chain(warning).chain(self.description(&theme.hint)).collect()
    }

    /// A warning that the hero's weapon is weak against what a floor, counted from 0, favours.
    pub fn weapon_warning(&self, floor: usize) -> Option<Paragraph> {
        let favoured = self.view.dungeon().theme(floor)?.favours.as_ref()?;
        Some(Paragraph::new(self.weakness(std::slice::from_ref(favoured))?, Tone::Warning))
    }

    /// The enemy on a cell, or else the thing on it.
    pub fn inspect(&self, cell: Position) -> Option<Inspection<'a>> {
        let (kind, text) = match (self.view.remembered_enemy(cell), self.view.enemy(cell)) {
            (Some(kind), _) => {
                let note = Paragraph::new(say!(self.words, "rogue-enemy-remembered"), Tone::Faint);
                (kind, [vec![note], self.kind_detail(kind)].concat())
            }
            (None, Some(enemy)) => (enemy.kind, self.enemy_detail(&enemy)),
            (None, None) => return self.things_on(cell).next(),
        };
        let look = Look::enemy(self.view.catalogue(), kind);
        Some(Inspection { title: self.enemy_name(kind).to_owned(), look, text })
    }

    /// What a cell is made of.
    pub fn terrain(&self, cell: Position) -> Inspection<'a> {
        let tile = self.view.tile(cell);
        let name = tile.map_or("unseen", <&str>::from);
        let glyph = tile.map_or(' ', |tile| tile.symbol().into());
        let (look, text) = match tile {
            Some(stairs @ Tile::StairsUp) => (Look::stairs(stairs), Vec::new()),
            Some(stairs @ Tile::StairsDown) => (Look::stairs(stairs), self.stairs_down_detail()),
            Some(door) if door.is_door() => (
                Look { glyph, picture: None, tone: Tone::Brown },
                vec![say!(self.words, "rogue-door-about").into()],
            ),
            _ => (Look { glyph, picture: None, tone: Tone::Faint }, Vec::new()),
        };
        Inspection { title: self.words.label("rogue-tile", name), look, text }
    }

    /// What the hero stands on, and the chests beside the hero.
    pub fn at_hand(&self) -> Vec<Inspection<'a>> {
        let here = self.view.position();
        let chests = Direction::ALL.into_iter().filter_map(|way| self.view.chest(here.step(way)));
        let underfoot = self.things_on(here).filter(|thing| !thing.text.is_empty());
        underfoot.chain(chests.map(|chest| self.chest(&chest))).collect()
    }

    /// The stairs down, then the nearest things that the hero has seen, then the stairs up.
    pub(in crate::rogue) fn places(&self) -> Vec<TravelTarget<'a>> {
        let view = self.view;
        let things =
            view.items().map(|(cell, _)| cell).chain(view.landmarks().map(|(cell, _)| cell));
        let mut cells: Vec<_> = things.chain(view.chests().map(|chest| chest.position)).collect();
        cells.retain(|&cell| ![view.stairs_down(), view.stairs_up()].contains(&Some(cell)));
        cells.sort_by_key(|&cell| (cell.distance(view.position()), cell));
        cells.dedup();
        cells.truncate(LISTED);
        let cells = view.stairs_down().into_iter().chain(cells).chain(view.stairs_up());
        let targets = cells.flat_map(|position| {
            // No chest shares a cell with an item, so an item is the first thing on its cell.
            let mut rating = view.item(position).map(|item| Rating::of(view, item));
            let things = self.things_on(position);
            things.map(move |about| TravelTarget { position, about, rating: rating.take() })
        });
        targets.collect()
    }

    /// The cells of the nearest enemies that are remembered out of sight.
    pub fn remembered_enemies(&self) -> Vec<Position> {
        let mut cells: Vec<_> = self.view.remembered_enemies().collect();
        cells.sort_by_key(|cell| cell.distance(self.view.position()));
        cells.truncate(LISTED);
        cells
    }

    /// A chest's three odds, and its hint of what it holds.
    pub fn chest(&self, chest: &SeenChest) -> Inspection<'a> {
        let (words, odds) = (self.words, self.view.lock_odds(chest.lock));
        let hero = self.view.hero();
        let is_noisy = self.view.dungeon().senses.pick_noise > 0 && !hero.powers().silent_picking;
        let text = shown([
            (true, say!(words, "rogue-chest-opens", chance = odds.opens), Tone::Good),
            (true, say!(words, "rogue-chest-stays", chance = odds.holds), Tone::Plain),
            (true, say!(words, "rogue-chest-breaks", chance = odds.breaks), Tone::Bad),
            (true, words.label("rogue-chest-holds", chest.holds.into()), Tone::Plain),
            (chest.precious, say!(words, "rogue-chest-precious"), Tone::Accent),
            (chest.coins > 0, say!(words, "rogue-chest-coins", coins = chest.coins), Tone::Plain),
            (true, say!(words, "rogue-chest-picks", picks = hero.lockpicks), Tone::Strong),
            (is_noisy, say!(words, "rogue-chest-noisy"), Tone::Faint),
        ]);
        let title = say!(words, "rogue-chest", lock = chest.lock);
        Inspection { title, look: Look::chest(chest.precious), text }
    }

    fn stairs_down_detail(&self) -> Vec<Paragraph> {
        let remarks = shown([
            (self.view.stairs_barred(), say!(self.words, "rogue-refusal-stairs-barred"), Tone::Bad),
            (self.view.stairs_win(), say!(self.words, "rogue-last-stairs"), Tone::Good),
        ]);
        [remarks, self.floor_below()].concat()
    }

    /// The chest, item, landmark and stairs on a cell, from the top.
    pub fn things_on(&self, cell: Position) -> impl Iterator<Item = Inspection<'a>> + use<'a> {
        let (view, catalogue) = (self.view, self.view.catalogue());
        let item = view.item(cell).map(|item| Inspection {
            title: self.item_name(item).to_owned(),
            look: Look::item(catalogue, item),
            text: self.item_offer(item),
        });
        let landmark = view.landmark(cell).map(|landmark| {
            let Written { name, description, .. } = &catalogue[landmark].look;
            let text =
                (!description.is_empty()).then(|| self.words.name(description).to_owned().into());
            let (title, look) =
                (self.words.name(name).to_owned(), Look::landmark(catalogue, landmark));
            Inspection { title, look, text: text.into_iter().collect() }
        });
        let is_stairs = matches!(view.tile(cell), Some(Tile::StairsUp | Tile::StairsDown));
        let chest = view.chest(cell).map(|chest| self.chest(&chest));
        [chest, item, landmark, is_stairs.then(|| self.terrain(cell))].into_iter().flatten()
    }
}

/// A paragraph for each line whose condition holds.
fn shown(lines: impl IntoIterator<Item = (bool, String, Tone)>) -> Vec<Paragraph> {
    lines.into_iter().filter(|it| it.0).map(|(_, text, tone)| Paragraph::new(text, tone)).collect()
}
