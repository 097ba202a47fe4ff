//! A [`StatusList`] as a save holds it: with a field for each kind that its owner can have.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Chill, Poison, StatusKind, StatusList};
use crate::ItemIndex;

#[derive(Serialize, Deserialize)]
struct HeroStatuses {
    effects: Vec<ActivePotion>,
    poison: Option<Poison>,
    chill: Option<Chill>,
}

#[derive(Serialize, Deserialize)]
struct ActivePotion {
    potion: ItemIndex,
    turns: u32,
}

pub fn write_hero<S: Serializer>(list: &StatusList, serializer: S) -> Result<S::Ok, S::Error> {
    let effects = list.potions().map(|(potion, turns)| ActivePotion { potion, turns }).collect();
    HeroStatuses { effects, poison: list.poison(), chill: list.chill() }.serialize(serializer)
}

pub fn read_hero<'de, D: Deserializer<'de>>(deserializer: D) -> Result<StatusList, D::Error> {
    let HeroStatuses { effects, poison, chill } = HeroStatuses::deserialize(deserializer)?;
    let poison = poison.map(|it| StatusKind::Poison(it.damage, it.source).lasting(it.turns));
    let chill = chill.map(|it| StatusKind::Chill(it.penalty).lasting(it.turns));
    let potions = effects.iter().map(|it| StatusKind::Potion(it.potion).lasting(it.turns));
    Ok(StatusList(poison.into_iter().chain(chill).chain(potions).collect()))
}

pub fn write_enemy<S: Serializer>(list: &StatusList, serializer: S) -> Result<S::Ok, S::Error> {
    list.stun_turns().serialize(serializer)
}

pub fn read_enemy<'de, D: Deserializer<'de>>(deserializer: D) -> Result<StatusList, D::Error> {
    Ok(match u8::deserialize(deserializer)? {
        0 => StatusList::default(),
        turns => StatusList(vec![StatusKind::Stun.lasting(turns)]),
    })
}
