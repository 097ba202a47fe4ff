//! The floor as the hero knows it, cell by cell.

use undercroft_engine::Position;
use undercroft_engine::content::Id;
use undercroft_rogue::{
    Catalogue, Category, Colour, EnemyIndex, ItemIndex, LandmarkIndex, Tile, View,
};
use undercroft_store::Theme;

use crate::Tone;

/// How a thing is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look<'a> {
    /// The character that stands for it.
    pub glyph: char,
    /// The name of its picture. Where there is none, the glyph is drawn.
    pub picture: Option<&'a str>,
    /// Its colour.
    pub tone: Tone,
}

/// A colour that content gave, with the tone that is nearest to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// For a theme or a terminal that cannot show it as it is.
    pub tone: Tone,
    /// Red, green and blue.
    pub colour: [u8; 3],
}

/// A cell that the hero has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<'a> {
    /// What it was made of when last seen.
    pub tile: Tile,
    /// Whether the hero sees it now.
    pub in_sight: bool,
    /// The remembered enemy, chest, item or landmark on it. The enemies in sight are in
    /// [`Scene::enemies`](super::Scene::enemies).
    pub thing: Option<Look<'a>>,
}

/// The floor as the hero knows it. Asking for a cell costs the same on any size of floor.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    view: View<'a>,
    /// The colour of the walls.
    pub wall: Paint,
    /// The colour of the ground.
    pub ground: Paint,
    /// The colour of the hero's light.
    pub light: Paint,
}

impl<'a> Map<'a> {
    pub(super) fn new(view: View<'a>) -> Self {
        let theme = view.dungeon().theme(view.floor() - 1);
        let paint = |colour: Option<Colour>, usual: [u8; 3]| {
            let colour = colour.map_or(usual, |colour| colour.0);
            Paint { tone: nearest_tone(colour), colour }
        };
        Self {
            view,
            wall: paint(theme.and_then(|theme| theme.wall), [0x8a, 0x86, 0x90]),
            ground: paint(theme.and_then(|theme| theme.floor), [0x58, 0x54, 0x5a]),
            light: paint(theme.and_then(|theme| theme.light), [0xff, 0xd8, 0x98]),
        }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (u16, u16) {
        (self.view.map().height(), self.view.map().width())
    }

    /// How many cells away the hero sees.
    pub fn sight_radius(&self) -> u16 {
        self.view.sight_radius()
    }

    /// Whether an enemy bars the stairs down.
    pub fn stairs_barred(&self) -> bool {
        self.view.stairs_barred()
    }

    /// A cell, if the hero has seen it.
    pub fn cell(&self, position: Position) -> Option<Cell<'a>> {
        let (view, catalogue) = (self.view, self.view.catalogue());
        let tile = view.tile(position)?;
        let thing = (view.remembered_enemy(position).map(|kind| Look::enemy(catalogue, kind)))
            .or_else(|| Some(Look::chest(view.chest(position)?.precious)))
            .or_else(|| Some(Look::item(catalogue, view.item(position)?)))
            .or_else(|| Some(Look::landmark(catalogue, view.landmark(position)?)));
        Some(Cell { tile, in_sight: view.sees(position), thing })
    }

    /// How brightly the hero's light falls on a cell in sight, from 100 on the hero's cell down to 0.
    pub fn brightness(&self, position: Position) -> u8 {
        let hero = self.view.position();
        let apart = [position.row.abs_diff(hero.row), position.column.abs_diff(hero.column)];
        let squared: u64 = apart.iter().map(|&cells| (100 * u64::from(cells)).pow(2)).sum();
        100_u64.saturating_sub(squared.isqrt() / (u64::from(self.sight_radius()) + 1)) as u8
    }
}

impl<'a> Look<'a> {
    /// The hero.
    pub const HERO: Self = Self { glyph: '@', picture: Some("hooded-figure"), tone: Tone::Accent };

    pub(super) fn chest(is_precious: bool) -> Self {
        let tone = if is_precious { Tone::Yellow } else { Tone::Brown };
        Self { glyph: '=', picture: Some("locked-chest"), tone }
    }

    pub(super) fn stairs(tile: Tile) -> Self {
        Self { glyph: tile.symbol().into(), picture: Some("3d-stairs"), tone: Tone::Strong }
    }

    pub(super) fn item(catalogue: &'a Catalogue, item: ItemIndex) -> Self {
        let item = &catalogue[item];
        let (glyph, picture, tone) = match item.category() {
            Category::Weapon => (')', "broadsword", Tone::Cyan),
            Category::Gear => ('[', "breastplate", Tone::Blue),
            Category::Potion => ('!', "standing-potion", Tone::Pink),
            Category::Lockpicks => ('~', "lockpicks", Tone::Yellow),
        };
        Self { glyph, picture: Some(picture), tone }.overridden_by(&item.look)
    }

    pub(super) fn enemy(catalogue: &'a Catalogue, kind: EnemyIndex) -> Self {
        let kind = &catalogue[kind];
        Self { glyph: kind.glyph, picture: None, tone: Tone::Red }.overridden_by(&kind.look)
    }

    pub(super) fn landmark(catalogue: &'a Catalogue, landmark: LandmarkIndex) -> Self {
        let landmark = &catalogue[landmark];
        let usual = Self { glyph: landmark.glyph, picture: Some("obelisk"), tone: Tone::Purple };
        usual.overridden_by(&landmark.look)
    }

    fn overridden_by(self, look: &'a undercroft_rogue::Look) -> Self {
        Self {
            picture: look.picture.as_ref().map(Id::as_str).or(self.picture),
            tone: look.colour.map_or(self.tone, |colour| nearest_tone(colour.0)),
            ..self
        }
    }
}

/// Content may give any colour, but only tones are readable in every theme.
fn nearest_tone(colour: [u8; 3]) -> Tone {
    use Tone::{Blue, Brown, Cyan, Green, Grey, Orange, Pink, Plain, Purple, Red, Yellow};
    // Hue counts for more than brightness, so that a dark green is green and not grey.
    let distance = |tone: &Tone| -> i32 {
        let [own, other] = [colour, tone.colour(Theme::Dark)].map(|colour| {
            let peak = i32::from(colour.into_iter().max().unwrap_or(0).max(1));
            let [red, green, blue] = colour.map(|channel| i32::from(channel) * 255 / peak);
            [red, green, blue, peak / 2]
        });
        own.into_iter().zip(other).map(|(own, other)| (own - other).pow(2)).sum()
    };
    let hues = [Plain, Grey, Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink, Brown];
    hues.into_iter().min_by_key(distance).unwrap_or_default()
}
