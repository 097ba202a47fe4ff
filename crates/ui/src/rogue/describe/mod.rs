//! Puts what the player knows into words. The screens, the menus and `--plain` all draw on it.

pub(super) mod ending;
mod enemies;
mod hero;
mod items;
mod places;
mod plain;

pub use places::Inspection;
use undercroft_engine::content::Id;
use undercroft_engine::{Bounds, Direction, Game, Position, Text};
use undercroft_rogue::{EnemyIndex, ItemIndex, Rogue, View};

use crate::{Paragraph, Span, Tone, Words};

/// A game and a language.
#[derive(Clone, Copy)]
pub(super) struct Describer<'a> {
    pub view: View<'a>,
    pub words: &'a Words,
}

impl<'a> Describer<'a> {
    pub fn new(game: &'a Rogue, words: &'a Words) -> Self {
        Self { view: game.view(), words }
    }

    pub fn item_name(&self, item: ItemIndex) -> &'a str {
        self.words.name(&self.view.catalogue()[item].look.name)
    }

    pub fn enemy_name(&self, kind: EnemyIndex) -> &'a str {
        self.words.name(&self.view.catalogue()[kind].look.name)
    }

    pub fn trait_name(&self, id: &Id) -> &'a str {
        self.words.name(&self.view.catalogue().traits[id])
    }

    pub fn stat_name(&self, stat: usize) -> &'a str {
        self.words.name(&self.view.dungeon().stats()[stat].full_name)
    }

    pub fn direction(&self, way: Direction) -> String {
        self.words.label("compass", way.word())
    }

    /// Where a cell is from the hero, such as "2 north 1 east".
    pub fn bearing(&self, cell: Position) -> String {
        crate::bearing::bearing(self.view.position(), cell, self.words)
    }

    /// A description from content, if it has one.
    pub fn description(&self, text: &Text) -> Option<Paragraph> {
        (!text.is_empty()).then(|| Paragraph::new(self.words.name(text), Tone::Faint))
    }
}

/// Such as "3–7", or "4".
pub(super) fn range(Bounds { low, high }: Bounds) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
}

/// Good above zero, and bad below.
pub(super) fn tone_of(change: impl Into<i64>) -> Tone {
    match change.into() {
        1.. => Tone::Good,
        0 => Tone::Plain,
        _ => Tone::Bad,
    }
}

/// Pieces of text in one paragraph, with commas between them.
pub(super) fn listed(pieces: impl IntoIterator<Item = Span>) -> Paragraph {
    pieces.into_iter().fold(Paragraph::default(), |list, Span { text, tone }| {
        if list.spans.is_empty() { list } else { list.then(", ", Tone::Plain) }.then(text, tone)
    })
}
