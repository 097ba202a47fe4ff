//! Checks floors, their themes and their landmarks.

use undercroft_engine::content::{ContentIssues, KeyPath, find};
use undercroft_engine::{Position, phrase};

use super::Checker;
use crate::draft::{FloorDraft, LandmarkDraft, ThemeDraft};
use crate::drawn::{Drawn, HERO_SYMBOL, is_reserved};
use crate::dungeon::FloorContent;
use crate::{Draft, Landmark, Theme, Tile};

/// The most cells of all drawn floors and rooms together that may have something on them.
const MAX_DRAWN_THINGS: usize = 4_000_000;

/// Refuses maps that would not fit in memory, before any is read. One file can be the map of many
/// floors, so the limit on files does not see to this.
pub(super) fn check_size(draft: &Draft) -> Result<(), ContentIssues> {
    let floors = draft.floors.iter().filter_map(|floor| floor.map.as_ref());
    let symbols =
        floors.chain(draft.rooms.values().map(|room| &room.map)).flat_map(|it| it.chars());
    let mut things = symbols.filter(|&symbol| !is_reserved(symbol) && !symbol.is_whitespace());
    let mut issues = ContentIssues::default();
    if things.nth(MAX_DRAWN_THINGS).is_some() {
        let problem = phrase!("rogue-fault-too-many-things", limit = MAX_DRAWN_THINGS);
        issues.add(KeyPath::top("floors"), problem);
    }
    issues.or(())
}

impl Checker<'_> {
    pub(super) fn landmark(&mut self, draft: &LandmarkDraft, place: &KeyPath) -> Landmark {
        let LandmarkDraft { name, glyph, description, colour, picture } = draft;
        Landmark {
            glyph: glyph.as_ref().map_or('&', |glyph| self.glyph(glyph, place)),
            look: self.look((name, description, colour.as_deref(), picture.as_ref()), place),
        }
    }

    pub(super) fn theme(&mut self, draft: &ThemeDraft, place: &KeyPath) -> Theme {
        Theme {
            name: draft.name.clone(),
            favours: draft.favours.as_ref().map(|id| self.known_trait(id, &place.key("trait"))),
            hint: draft.hint.clone(),
            wall: self.colour(draft.wall.as_deref(), place.key("wall")),
            floor: self.colour(draft.floor.as_deref(), place.key("floor")),
            light: self.colour(draft.light.as_deref(), place.key("light")),
        }
    }

    /// Each floor's map, or `None` where it is generated or cannot be read.
    pub(super) fn drawn_floors(&mut self) -> Vec<Option<Drawn>> {
        let floors = &self.draft.floors;
        if floors.len() < 2 {
            self.issues.add(KeyPath::top("floors"), phrase!("rogue-fault-too-few-floors"));
        }
        let drawn: Vec<_> = floors
            .iter()
            .enumerate()
            .map(|(index, floor)| self.drawn_floor(floor, index))
            .collect();
        for pair in drawn.windows(2) {
            if let [Some(above), Some(below)] = pair {
                self.line_up(above, below);
            }
        }
        drawn
    }

    fn drawn_floor(&mut self, floor: &FloorDraft, index: usize) -> Option<Drawn> {
        let place = KeyPath::top("floors").index(index);
        if floor.map.is_some() == floor.generate.is_some() {
            self.issues.add(place, phrase!("rogue-fault-floor-source"));
            return None;
        }
        let (map, legend) = (floor.map.as_ref()?, &floor.legend);
        let drawn = Drawn::read(map, legend, &place, &self.catalogue, "", &mut self.issues)?;
        let place = place.key("map");
        match drawn.plan.start {
            None if index == 0 => {
                self.issues.add(place.clone(), phrase!("rogue-fault-lacks", symbol = HERO_SYMBOL));
            }
            Some(start) if index > 0 => {
                self.issues.add(drawn.drawing.place_of(start), phrase!("rogue-fault-hero-below"));
            }
            _ => {}
        }
        self.at_most_one(&drawn, HERO_SYMBOL);
        self.stairs(&drawn, Tile::StairsUp, index > 0, &place);
        self.stairs(&drawn, Tile::StairsDown, index + 1 < self.draft.floors.len(), &place);
        Some(drawn)
    }

    fn stairs(&mut self, drawn: &Drawn, stairs: Tile, is_needed: bool, place: &KeyPath) {
        let symbol = char::from(stairs.symbol());
        if is_needed && drawn.plan.find(stairs).is_none() {
            self.issues.add(place.clone(), phrase!("rogue-fault-lacks", symbol = symbol));
        }
        self.at_most_one(drawn, symbol);
    }

    fn at_most_one(&mut self, Drawn { drawing, .. }: &Drawn, symbol: char) {
        let problem = phrase!("rogue-fault-repeated", symbol = symbol);
        drawing.report(drawing.cells_with(&[symbol]).skip(1), problem, &mut self.issues);
    }

    fn line_up(&mut self, above: &Drawn, below: &Drawn) {
        let stairs = above.plan.find(Tile::StairsDown).zip(below.plan.find(Tile::StairsUp));
        if let Some((down, up)) = stairs.filter(|(down, up)| down != up) {
            let problem = phrase!(
                "rogue-fault-stairs-apart",
                up_row = up.row + 1,
                up_column = up.column + 1,
                down_row = down.row + 1,
                down_column = down.column + 1,
            );
            self.issues.add(below.drawing.place_of(up), problem);
        }
    }

    /// What is wrong with the drawn floors but does not stop play: parts that are sealed off,
    /// stairs that lead nowhere, and enemies that look alike.
    pub(super) fn audit(&self, floors: &[Option<Drawn>]) -> ContentIssues {
        let mut audit = ContentIssues::default();
        for (index, drawn) in floors.iter().enumerate() {
            let Some(Drawn { plan, drawing }) = drawn else { continue };
            let enemies =
                plan.placements.iter().filter_map(|&(cell, it)| Some((cell, it.enemy()?)));
            let place = KeyPath::top("floors").index(index).key("legend");
            for clash in self.catalogue.glyph_clashes(enemies.clone().map(|(_, kind)| kind)) {
                audit.add(place.clone(), self.catalogue.same_glyph(clash));
            }
            if let Some(stairs) = plan.find(Tile::StairsUp).filter(|_| index == 0) {
                audit.add(drawing.place_of(stairs), phrase!("flaw-stairs-to-nowhere"));
            }

            let Some(entrance) = plan.start.or_else(|| plan.find(Tile::StairsUp)) else { continue };
            let guards = enemies.filter(|&(_, kind)| self.catalogue[kind].behaviour_set.guards);
            let mut sealed: Vec<Position> = plan.unreachable(entrance);
            sealed.extend(plan.cut_off(entrance, guards.map(|(cell, _)| cell)));
            if let Some(&first) = sealed.first() {
                let symbol = drawing.cells[first];
                let problem = phrase!(
                    "rogue-fault-sealed",
                    floor = index + 1,
                    symbol = symbol,
                    others = sealed.len() - 1
                );
                audit.add(drawing.place_of(first), problem);
            }
        }
        audit
    }

    pub(super) fn floor_contents(&mut self, drawn: Vec<Option<Drawn>>) -> Vec<FloorContent> {
        let floors = self.draft.floors.iter().zip(drawn).enumerate();
        let floor_contents = floors.map(|(index, (floor, drawn))| {
            let place = KeyPath::top("floors").index(index).key("theme");
            let themes = &self.catalogue.themes;
            let theme = floor.theme.as_ref();
            FloorContent {
                name: floor.name.clone(),
                theme: theme.and_then(|id| find(themes, "theme", id, &place, &mut self.issues)),
                drawn: drawn.map(|drawn| drawn.plan),
            }
        });
        floor_contents.collect()
    }
}
