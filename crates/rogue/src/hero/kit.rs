//! What the hero wears, carries and drinks.

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::{Dungeon, ItemIndex, ItemKind, Refusal};

/// A potion that has not yet worn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// The potion.
    pub potion: ItemIndex,
    /// For how many more turns it holds.
    pub turns: u32,
}

impl Hero {
    /// His weapon.
    pub fn weapon(&self) -> ItemIndex {
        self.weapon
    }

    /// What he wears in each of [`Catalogue::slots`](crate::Catalogue::slots).
    pub fn gear(&self) -> &[Option<ItemIndex>] {
        &self.gear
    }

    /// His weapon, and then his gear.
    pub fn worn(&self) -> impl Iterator<Item = ItemIndex> {
        std::iter::once(self.weapon).chain(self.gear.iter().flatten().copied())
    }

    /// The potions that he carries.
    #[inline]
    pub fn potions(&self) -> &[ItemIndex] {
        &self.potions
    }

    /// How many potions he can carry, with what he wears.
    #[inline]
    pub fn potion_room(&self) -> usize {
        usize::from(self.max_potions) + usize::from(self.powers().potion_room)
    }

    /// Whether he could carry one more potion.
    #[inline]
    pub fn has_potion_room(&self) -> bool {
        self.potions.len() < self.potion_room()
    }

    /// The potions that have not yet worn off.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Whether he could take an item now. Only a potion can be one too many.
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

    /// Drinks the potion at that place on his belt, from 0, and says which it was. Drinking one
    /// whose effect still holds makes it last longer, and no stronger.
    pub fn drink(&mut self, dungeon: &Dungeon, place: usize) -> Result<ItemIndex, Refusal> {
        let potion = *self.potions.get(place).ok_or(Refusal::NoSuchPotion)?;
        self.potions.remove(place);
        let (item, health) = (&dungeon.catalogue[potion], self.derived.health_stat);
        let wanted = self.health().saturating_add(item.change_to(health));
        if wanted < self.health() {
            self.spend_reserve();
        }
        match item.potion().and_then(|potion| potion.duration) {
            Some(turns) => match self.effects.iter_mut().find(|effect| effect.potion == potion) {
                Some(effect) => effect.turns = effect.turns.saturating_add(turns),
                None => self.effects.push(Effect { potion, turns }),
            },
            None => {
                item.changes.iter().for_each(|change| self.add_to_stat(change.stat, change.amount));
            }
        }
        let unsettled = self.unsettled_health;
        *self.stats.value_mut(health) = wanted;
        self.derive(dungeon);
        // Healing beyond his maximum is wasted, and is no loan.
        self.unsettled_health = self.unsettled_health.min(unsettled);
        Ok(potion)
    }

    /// Takes away the potion at that place on his belt, if he has one there.
    pub(crate) fn lose_potion(&mut self, place: usize) -> Option<ItemIndex> {
        (place < self.potions.len()).then(|| self.potions.remove(place))
    }

    /// Counts a turn of each effect but the one just drunk, and reports those that wear off.
    #[inline]
    pub(crate) fn tick_effects(
        &mut self,
        dungeon: &Dungeon,
        just_drunk: Option<ItemIndex>,
        mut wore_off: impl FnMut(ItemIndex),
    ) {
        let before = self.effects.len();
        self.effects.retain_mut(|effect| {
            if just_drunk != Some(effect.potion) {
                effect.turns = effect.turns.saturating_sub(1);
            }
            if effect.turns == 0 {
                wore_off(effect.potion);
            }
            effect.turns > 0
        });
        if self.effects.len() < before {
            self.derive(dungeon);
        }
    }

    /// Whether each thing that he has exists, and is of the kind that belongs where it is.
    pub(crate) fn holds_only_what_fits(&self, dungeon: &Dungeon) -> bool {
        let catalogue = &dungeon.catalogue;
        let item = |item: ItemIndex| catalogue.has(item).then(|| &catalogue[item]);
        let is_potion = |potion| item(potion).is_some_and(|item| item.potion().is_some());
        let slot_of = |gear| item(gear).and_then(|item| item.gear()).map(|gear| gear.slot);
        let mut slots = self.gear.iter().enumerate();
        item(self.weapon).is_some_and(|item| item.weapon().is_some())
            && self.gear.len() == catalogue.slots.len()
            && slots.all(|(slot, worn)| worn.is_none_or(|worn| slot_of(worn) == Some(slot)))
            && self.potions.iter().all(|&potion| is_potion(potion))
            && self.effects.iter().all(|effect| is_potion(effect.potion))
            && self.poison.is_none_or(|poison| catalogue.has(poison.source))
    }
}
