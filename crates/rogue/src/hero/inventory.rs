//! What the hero wears, carries and drinks.

use super::Hero;
use crate::{Dungeon, ItemIndex, ItemKind, Refusal, StatusKind};

impl Hero {
    /// The hero's weapon.
    pub fn weapon(&self) -> ItemIndex {
        self.weapon
    }

    /// What the hero wears in each of [`Catalogue::slots`](crate::Catalogue::slots).
    pub fn gear(&self) -> &[Option<ItemIndex>] {
        &self.gear
    }

    /// The hero's weapon, and then his gear.
    pub fn worn(&self) -> impl Iterator<Item = ItemIndex> {
        std::iter::once(self.weapon).chain(self.gear.iter().flatten().copied())
    }

    /// The potions that the hero carries.
    #[inline]
    pub fn potions(&self) -> &[ItemIndex] {
        &self.potions
    }

    /// How many potions the hero can carry, with what he wears.
    #[inline]
    pub fn potion_room(&self) -> usize {
        usize::from(self.max_potions) + usize::from(self.powers().potion_room)
    }

    /// Whether the hero could carry one more potion.
    #[inline]
    pub fn has_potion_room(&self) -> bool {
        self.potions.len() < self.potion_room()
    }

    /// Whether the hero could take an item now. Only a potion can be one too many.
    #[inline]
    pub fn can_take(&self, dungeon: &Dungeon, item: ItemIndex) -> Result<(), Refusal> {
        match dungeon.catalogue[item].kind {
            ItemKind::Potion(_) if !self.has_potion_room() => {
                Err(Refusal::NoRoom { room: self.potion_room() })
            }
            _ => Ok(()),
        }
    }

    /// Takes an item, sorting it by kind, and hands back what it replaces.
    pub fn take(
        &mut self,
        dungeon: &Dungeon,
        item: ItemIndex,
    ) -> Result<Option<ItemIndex>, Refusal> {
        self.can_take(dungeon, item)?;
        let replaced = match &dungeon.catalogue[item].kind {
            ItemKind::Weapon(_) => Some(std::mem::replace(&mut self.weapon, item)),
            ItemKind::Gear(gear) => self.gear[gear.slot].replace(item),
            ItemKind::Potion(_) => {
                self.potions.push(item);
                return Ok(None);
            }
            ItemKind::Lockpicks(count) => {
                self.lockpicks = self.lockpicks.saturating_add(*count);
                return Ok(None);
            }
        };
        let health = self.derived.health_stat;
        let lends = |item: ItemIndex| i64::from(dungeon.catalogue[item].change_to(health));
        let change = lends(item) - replaced.map_or(0, lends);
        let wanted = self.unsettled_health.saturating_add(i64::from(self.health()) + change);
        self.derive(dungeon);
        if change != 0 {
            self.settle_health(wanted);
        }
        Ok(replaced)
    }

    /// Drinks the potion at an index of the belt, and says which it was. Only its changes to stats
    /// apply: its other effects need a floor.
    pub fn drink(&mut self, dungeon: &Dungeon, index: usize) -> Result<ItemIndex, Refusal> {
        let potion = self.remove_potion(index).ok_or(Refusal::NoSuchPotion)?;
        self.apply_potion_changes(dungeon, potion);
        Ok(potion)
    }

    /// A second dose of a timed potion makes it last longer, and no stronger.
    pub(crate) fn apply_potion_changes(&mut self, dungeon: &Dungeon, potion: ItemIndex) {
        let (item, health) = (&dungeon.catalogue[potion], self.derived.health_stat);
        let wanted = self.health().saturating_add(item.change_to(health));
        if wanted < self.health() {
            self.spend_reserve();
        }
        if let Some(turns) = item.potion().and_then(|potion| potion.duration) {
            self.statuses.add(StatusKind::Potion(potion).lasting(turns));
        } else {
            for change in &item.changes {
                self.add_to_stat(change.stat, change.amount);
            }
        }
        let unsettled = self.unsettled_health;
        *self.stats.value_mut(health) = wanted;
        self.derive(dungeon);
        // Healing beyond the hero's maximum is wasted, and is no loan.
        self.unsettled_health = self.unsettled_health.min(unsettled);
    }

    pub(crate) fn remove_potion(&mut self, index: usize) -> Option<ItemIndex> {
        if index < self.potions.len() { Some(self.potions.remove(index)) } else { None }
    }

    /// Whether each thing that the hero has exists, and is of the kind that belongs where it is.
    pub(crate) fn has_valid_items(&self, dungeon: &Dungeon) -> bool {
        let catalogue = &dungeon.catalogue;
        let item = |item: ItemIndex| catalogue.has(item).then(|| &catalogue[item]);
        let is_potion = |potion| item(potion).is_some_and(|item| item.potion().is_some());
        let slot_of = |gear| item(gear).and_then(|item| item.gear()).map(|gear| gear.slot);
        let mut slots = self.gear.iter().enumerate();
        item(self.weapon).is_some_and(|item| item.weapon().is_some())
            && self.gear.len() == catalogue.slots.len()
            && slots.all(|(slot, worn)| worn.is_none_or(|worn| slot_of(worn) == Some(slot)))
            && self.potions.iter().all(|&potion| is_potion(potion))
            && self.statuses.potions().all(|(potion, _)| is_potion(potion))
            && self.statuses.poison().is_none_or(|poison| catalogue.has(poison.source))
    }
}
