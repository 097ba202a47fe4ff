//! Checks items.

use undercroft_engine::content::{Place, find};
use undercroft_engine::phrase;

use super::Checker;
use crate::draft::{GearDraft, ItemDraft, PotionDraft, WeaponDraft};
use crate::{Gear, Item, ItemKind, Potion, Powers, Weapon};

impl Checker<'_> {
    pub(super) fn item(&mut self, draft: &ItemDraft, place: &Place) -> Item {
        let look = self.look(draft.appearance(), place);
        let (kind, changes, powers) = match draft {
            ItemDraft::Weapon(weapon) => (
                ItemKind::Weapon(self.weapon(weapon, place)),
                self.changes(&weapon.bonuses, &place.key("bonuses")),
                weapon.powers,
            ),
            ItemDraft::Gear(gear) => (
                ItemKind::Gear(self.gear(gear, place)),
                self.changes(&gear.bonuses, &place.key("bonuses")),
                gear.powers,
            ),
            ItemDraft::Potion(potion) => (
                ItemKind::Potion(self.potion(potion, place)),
                self.changes(&potion.changes, &place.key("changes")),
                potion.powers,
            ),
            ItemDraft::Lockpicks(bunch) => {
                (ItemKind::Lockpicks(bunch.count), Vec::new(), Powers::default())
            }
        };
        Item { look, kind, changes, powers }
    }

    fn weapon(&mut self, draft: &WeaponDraft, place: &Place) -> Weapon {
        let damage = self.formula(&draft.damage, &place.key("damage"));
        let multipliers = draft.multipliers.iter().map(|(id, &factor)| {
            (self.known_trait(id, &place.key("multipliers").key(id).on_key()), factor.into())
        });
        Weapon { damage, multipliers: multipliers.collect() }
    }

    fn gear(&mut self, draft: &GearDraft, place: &Place) -> Gear {
        let slots = &self.catalogue.slots;
        let slot = find(slots, "slot", &draft.slot, &place.key("slot"), &mut self.faults);
        let defence = self.formula(&draft.defence, &place.key("defence"));
        Gear { slot: slot.unwrap_or(usize::MAX), defence }
    }

    fn potion(&mut self, draft: &PotionDraft, place: &Place) -> Potion {
        let PotionDraft { duration, cures, reveals, dazzles, burns, .. } = *draft;
        if duration.is_none() && !draft.powers.is_empty() {
            self.faults.add(place.key("powers"), phrase!("rogue-fault-powers-duration"));
        }
        Potion { duration, cures, reveals, dazzles, burns }
    }
}
