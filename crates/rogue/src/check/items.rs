//! Checks items, filling each in from the one that it is `like`.

use indexmap::IndexMap;
use undercroft_engine::content::{Id, KeyPath, MAX_NESTING, find};
use undercroft_engine::phrase;

use super::Checker;
use crate::draft::{ItemDraft, LikeItemDraft, PotionDraft};
use crate::{Category, Factor, Gear, Item, ItemKind, Look, Multiplier, Potion, Powers, Weapon};

/// How far an item has been checked.
enum Progress<'a> {
    Checked(Item),
    /// It is like the item at this index, which must be checked first.
    Waiting(&'a LikeItemDraft, usize),
    /// Its `like` leads nowhere, which has been reported.
    Failed,
}

fn key_path(item: &Id) -> KeyPath {
    KeyPath::top("items").key(item)
}

impl<'a> Checker<'a> {
    pub(super) fn items(&mut self) -> IndexMap<Id, Item> {
        let drafts = &self.draft.items;
        let mut items: Vec<_> =
            drafts.iter().map(|(id, it)| self.item(it, &key_path(id))).collect();
        // Each round checks one more link of every chain.
        for _ in 0..MAX_NESTING {
            let mut settled = Vec::new();
            for (index, (id, item)) in drafts.keys().zip(&items).enumerate() {
                let &Progress::Waiting(draft, parent) = item else { continue };
                match &items[parent] {
                    Progress::Checked(parent) => {
                        let item = self.item_like(parent.clone(), draft, &key_path(id));
                        settled.push((index, Progress::Checked(item)));
                    }
                    Progress::Failed => settled.push((index, Progress::Failed)),
                    Progress::Waiting(..) => {}
                }
            }
            if settled.is_empty() {
                break;
            }
            for (index, item) in settled {
                items[index] = item;
            }
        }
        let is_waiting = |(_, item): &(&Id, &Progress<'_>)| matches!(item, Progress::Waiting(..));
        if let Some((id, _)) = drafts.keys().zip(&items).find(is_waiting) {
            let problem = phrase!("rogue-fault-like-cycle", limit = MAX_NESTING);
            self.issues.add(key_path(id).key("like"), problem);
        }
        drafts.keys().cloned().zip(items.into_iter().map(Progress::into_item)).collect()
    }

    fn item(&mut self, draft: &'a ItemDraft, place: &KeyPath) -> Progress<'a> {
        let (look, kind, changes, powers) = match draft {
            ItemDraft::Weapon(weapon) => (
                self.look(weapon.appearance(), place),
                ItemKind::Weapon(Weapon {
                    damage: self.formula(&weapon.damage, &place.key("damage")),
                    multipliers: self.multipliers(&weapon.multipliers, place),
                }),
                self.changes(&weapon.bonuses, &place.key("bonuses")),
                weapon.powers,
            ),
            ItemDraft::Gear(gear) => (
                self.look(gear.appearance(), place),
                ItemKind::Gear(Gear {
                    slot: self.slot(&gear.slot, place),
                    defence: self.formula(&gear.defence, &place.key("defence")),
                }),
                self.changes(&gear.bonuses, &place.key("bonuses")),
                gear.powers,
            ),
            ItemDraft::Potion(potion) => (
                self.look(potion.appearance(), place),
                ItemKind::Potion(self.potion(potion, place)),
                self.changes(&potion.changes, &place.key("changes")),
                potion.powers,
            ),
            ItemDraft::Lockpicks(bunch) => (
                self.look(bunch.appearance(), place),
                ItemKind::Lockpicks(bunch.count),
                Vec::new(),
                Powers::default(),
            ),
            ItemDraft::Like(item) => {
                let place = place.key("like");
                let parent = find(&self.draft.items, "item", &item.like, &place, &mut self.issues);
                return parent.map_or(Progress::Failed, |parent| Progress::Waiting(item, parent));
            }
        };
        Progress::Checked(Item { look, kind, changes, powers })
    }

    /// Lays the keys that a draft states over a copy of the item that it is like.
    fn item_like(&mut self, mut item: Item, draft: &LikeItemDraft, place: &KeyPath) -> Item {
        for key in misplaced_keys(draft, item.category()) {
            let (like, kind) = (&draft.like, <&str>::from(item.category()));
            let problem = phrase!("rogue-fault-like-kind", key = key, like = like, kind = kind);
            self.issues.add(place.key(key).on_key(), problem);
        }
        item.look = Look {
            name: draft.name.clone().unwrap_or(item.look.name),
            description: draft.description.clone().unwrap_or(item.look.description),
            colour: self.colour(draft.colour.as_deref(), place.key("colour")).or(item.look.colour),
            picture: draft.picture.clone().or(item.look.picture),
        };
        item.powers = draft.powers.unwrap_or(item.powers);
        for (key, changes) in [("bonuses", &draft.bonuses), ("changes", &draft.changes)] {
            if let Some(changes) = changes {
                item.changes = self.changes(changes, &place.key(key));
            }
        }
        match &mut item.kind {
            ItemKind::Weapon(weapon) => {
                if let Some(damage) = &draft.damage {
                    weapon.damage = self.formula(damage, &place.key("damage"));
                }
                if let Some(multipliers) = &draft.multipliers {
                    weapon.multipliers = self.multipliers(multipliers, place);
                }
            }
            ItemKind::Gear(gear) => {
                if let Some(slot) = &draft.slot {
                    gear.slot = self.slot(slot, place);
                }
                if let Some(defence) = &draft.defence {
                    gear.defence = self.formula(defence, &place.key("defence"));
                }
            }
            ItemKind::Potion(potion) => {
                potion.duration = draft.duration.or(potion.duration);
                potion.cures = draft.cures.unwrap_or(potion.cures);
                potion.reveals = draft.reveals.unwrap_or(potion.reveals);
                potion.dazzles = draft.dazzles.or(potion.dazzles);
                potion.burns = draft.burns.or(potion.burns);
                self.potion_powers(&draft.powers.unwrap_or_default(), potion.duration, place);
            }
            ItemKind::Lockpicks(count) => *count = draft.count.unwrap_or(*count),
        }
        item
    }

    fn multipliers(
        &mut self,
        drafts: &IndexMap<Id, Factor>,
        item: &KeyPath,
    ) -> Vec<(Id, Multiplier)> {
        let multipliers = drafts.iter().map(|(id, &factor)| {
            (self.known_trait(id, &item.key("multipliers").key(id).on_key()), factor.into())
        });
        multipliers.collect()
    }

    fn slot(&mut self, id: &Id, item: &KeyPath) -> usize {
        let found = find(&self.catalogue.slots, "slot", id, &item.key("slot"), &mut self.issues);
        found.unwrap_or(usize::MAX)
    }

    fn potion(&mut self, draft: &PotionDraft, place: &KeyPath) -> Potion {
        let PotionDraft { duration, cures, reveals, dazzles, burns, .. } = *draft;
        self.potion_powers(&draft.powers, duration, place);
        Potion { duration, cures, reveals, dazzles, burns }
    }

    fn potion_powers(&mut self, powers: &Powers, duration: Option<u32>, item: &KeyPath) {
        if duration.is_none() && !powers.is_empty() {
            self.issues.add(item.key("powers"), phrase!("rogue-fault-powers-duration"));
        }
    }
}

impl Progress<'_> {
    /// The item, or a stand-in that keeps its place in the catalogue.
    fn into_item(self) -> Item {
        match self {
            Self::Checked(item) => item,
            Self::Waiting(..) | Self::Failed => Item {
                look: Look::default(),
                kind: ItemKind::Weapon(Weapon::default()),
                changes: Vec::new(),
                powers: Powers::default(),
            },
        }
    }
}

/// The keys that a draft states, but that do not suit an item of this category.
fn misplaced_keys(draft: &LikeItemDraft, category: Category) -> Vec<&'static str> {
    use Category::{Gear, Lockpicks, Potion, Weapon};
    let keys: [(_, _, &[Category]); 14] = [
        ("kind", draft.kind.is_some(), draft.kind.as_slice()),
        ("damage", draft.damage.is_some(), &[Weapon]),
        ("multipliers", draft.multipliers.is_some(), &[Weapon]),
        ("slot", draft.slot.is_some(), &[Gear]),
        ("defence", draft.defence.is_some(), &[Gear]),
        ("bonuses", draft.bonuses.is_some(), &[Weapon, Gear]),
        ("powers", draft.powers.is_some(), &[Weapon, Gear, Potion]),
        ("changes", draft.changes.is_some(), &[Potion]),
        ("duration", draft.duration.is_some(), &[Potion]),
        ("cures", draft.cures.is_some(), &[Potion]),
        ("reveals", draft.reveals.is_some(), &[Potion]),
        ("dazzles", draft.dazzles.is_some(), &[Potion]),
        ("burns", draft.burns.is_some(), &[Potion]),
        ("count", draft.count.is_some(), &[Lockpicks]),
    ];
    let misplaced =
        keys.iter().filter(|(_, is_stated, suits)| *is_stated && !suits.contains(&category));
    misplaced.map(|&(key, ..)| key).collect()
}
