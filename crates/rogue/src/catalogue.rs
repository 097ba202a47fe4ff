//! Everything that a dungeon's content names, and the indices that stand for the names in play.

use std::ops::Index;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize, Serializer};

use undercroft_engine::content::{ContentIssues, Id, KeyPath, find};
use undercroft_engine::{Phrase, Text, phrase};

use crate::{EnemyKind, Item, Landmark, Theme};

const IN_TABLE: &str = "an index is checked as content or a save is read";

/// The kinds of thing that a dungeon has, each table in the order in which it was written.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    /// Where gear is worn, with what each place is called.
    pub slots: IndexMap<Id, Text>,
    /// What an enemy can be, with what each trait is called.
    pub traits: IndexMap<Id, Text>,
    /// Every kind of item.
    pub items: IndexMap<Id, Item>,
    /// Every kind of enemy.
    pub enemies: IndexMap<Id, EnemyKind>,
    /// Every kind of landmark.
    pub landmarks: IndexMap<Id, Landmark>,
    /// Every theme.
    pub themes: IndexMap<Id, Theme>,
}

/// How an event names a piece of content: by index to a program, and by id in JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag<I> {
    /// Where it is in the [`Catalogue`].
    pub index: I,
    id: Id,
}

impl<I> Tag<I> {
    pub(crate) fn new(index: I, id: &Id) -> Self {
        Self { index, id: id.clone() }
    }

    /// Its id.
    pub fn id(&self) -> &str {
        self.id.as_str()
    }
}

impl<I> Serialize for Tag<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// An index into one of the tables of a [`Catalogue`].
pub trait CatalogueIndex: Copy {
    /// Its id, unless it is past the end of its table.
    fn id_in(self, catalogue: &Catalogue) -> Option<&Id>;
}

macro_rules! indices {
    ($($index:ident of $entry:ty, $table:ident, $find:ident, $kind:literal;)*) => {$(
        #[doc = concat!("One of [`Catalogue::", stringify!($table), "`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        pub struct $index(pub u16);

        impl CatalogueIndex for $index {
            #[inline]
            fn id_in(self, catalogue: &Catalogue) -> Option<&Id> {
                catalogue.$table.get_index(self.0.into()).map(|(id, _)| id)
            }
        }

        impl Index<$index> for Catalogue {
            type Output = $entry;

            #[inline]
            fn index(&self, index: $index) -> &$entry {
                &self.$table[usize::from(index.0)]
            }
        }

        impl Catalogue {
            #[doc = concat!("The ", $kind, " of that id; if there is none, a fault is noted.")]
            pub fn $find(&self, id: &Id, place: &KeyPath, issues: &mut ContentIssues) -> Option<$index> {
                find(&self.$table, $kind, id, place, issues).map(|found| $index(found as u16))
            }
        }
    )*};
}

indices! {
    ItemIndex of Item, items, find_item, "item";
    EnemyIndex of EnemyKind, enemies, find_enemy, "enemy";
    LandmarkIndex of Landmark, landmarks, find_landmark, "landmark";
}

impl Catalogue {
    /// The item of that id.
    pub fn item(&self, id: &str) -> Option<ItemIndex> {
        self.items.get_index_of(&Id::new(id)).map(|found| ItemIndex(found as u16))
    }

    /// The enemy of that id.
    pub fn enemy(&self, id: &str) -> Option<EnemyIndex> {
        self.enemies.get_index_of(&Id::new(id)).map(|found| EnemyIndex(found as u16))
    }

    /// The id of an item, an enemy or a landmark.
    pub fn id<I: CatalogueIndex>(&self, index: I) -> &str {
        index.id_in(self).expect(IN_TABLE).as_str()
    }

    /// How an event names an item, an enemy or a landmark.
    #[inline]
    pub fn tag<I: CatalogueIndex>(&self, index: I) -> Tag<I> {
        Tag::new(index, index.id_in(self).expect(IN_TABLE))
    }

    /// Whether the index is within its table, as one from a save may not be.
    pub(crate) fn has<I: CatalogueIndex>(&self, index: I) -> bool {
        index.id_in(self).is_some()
    }

    /// Each enemy that shares its glyph with one declared before it, and that other one, among
    /// these and what they summon. Without colour, the glyph is all that tells them apart.
    pub(crate) fn glyph_clashes(
        &self,
        kinds: impl IntoIterator<Item = EnemyIndex>,
    ) -> Vec<(EnemyIndex, EnemyIndex)> {
        let with_summoned = |kind: EnemyIndex| {
            [Some(kind), self[kind].behaviour_set.summons.map(|call| call.enemy)]
        };
        let mut present: Vec<_> = kinds.into_iter().flat_map(with_summoned).flatten().collect();
        present.sort_unstable_by_key(|&kind| (self[kind].glyph, kind));
        present.dedup();
        let pairs = present.array_windows().map(|&[earlier, later]| (later, earlier));
        pairs.filter(|&(later, earlier)| self[later].glyph == self[earlier].glyph).collect()
    }

    /// What to say of one of the [`Catalogue::glyph_clashes`].
    pub(crate) fn same_glyph(&self, (later, earlier): (EnemyIndex, EnemyIndex)) -> Phrase {
        let (glyph, first, second) = (self[later].glyph, self.id(earlier), self.id(later));
        phrase!("rogue-fault-same-glyph", glyph = glyph, first = first, second = second)
    }
}
