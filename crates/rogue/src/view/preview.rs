//! Previews. Each runs the code that play runs, on a copy or with loaded dice.

use serde::Serialize;
use undercroft_engine::{Bounds, Position};

use super::View;
use super::worst_case::{Blows, WorstCase};
use crate::enemy::AiState;
use crate::game::PACK_LIMIT;
use crate::{
    Dice, Dungeon, Effect, Enemy, EnemyIndex, Event, Hero, ItemIndex, Multiplier, Refusal, Shape,
    Style,
};

/// The odds of the next blow each way between the hero and one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The percentage of the hero's blows that land.
    pub hit: u8,
    /// The damage of one that lands.
    pub damage: Bounds,
    /// The percentage of the enemy's ordinary blows that land.
    pub its_hit: u8,
    /// The damage of one that lands. For a pack, the most is with its packmates' help.
    pub its_damage: Bounds,
    /// The damage of its heavy blow, if it has one.
    pub its_heavy_damage: Option<Bounds>,
}

/// What a fight with one enemy holds. No blow leaves the ranges given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct FightPreview {
    /// The percentage of the hero's blows that land.
    pub hit_chance: u8,
    /// The damage of one that lands.
    pub damage: Bounds,
    /// The multiplier in that damage, from enchantment and ambush.
    pub multiplier: Multiplier,
    /// Whether the hero's next blow would be an ambush.
    pub ambush: bool,
    /// The fewest such blows that could kill it, if any number could.
    pub blows_to_kill: Option<u32>,
    /// The percentage of its ordinary blows that land.
    pub enemy_hit_chance: u8,
    /// The damage of one that lands. For a pack, the most is with its packmates' help.
    pub enemy_damage: Bounds,
    /// The damage of its heavy blow, if it has one.
    pub heavy_damage: Option<Bounds>,
    /// The damage of its ordinary blow once it rages, if that is still to come.
    pub enraged_damage: Option<Bounds>,
    /// The damage that it does beside it as it dies.
    pub burst: Option<i32>,
    /// The most health that it, and any poison in the hero, could cost him in the next turn.
    pub worst_turn: i32,
    /// While the hero strikes it or waits, it cannot kill him in fewer turns than this; `None` if it
    /// cannot at all.
    pub turns_to_die: Option<u32>,
}

/// The numbers that follow from the hero's stats and items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sheet {
    /// Each stat as it counts in play, in the order of the hero's table.
    pub stats: Vec<i32>,
    /// The percentage of the hero's blows that land.
    pub hit_chance: u8,
    /// What is taken from an enemy's hit chance.
    pub dodge: i64,
    /// The hero's damage, before multipliers and the enemy's defence.
    pub damage: Bounds,
    /// The hero's defence.
    pub defence: Bounds,
    /// The percentage of tries that open a lock of level 1.
    pub pick_chance: u8,
    /// The health that a rise in level gives back.
    pub level_healing: i32,
    /// How many potions the hero can carry.
    pub potion_room: usize,
}

/// How taking, drinking or training something would change the hero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The item that the hero would leave behind.
    pub replaces: Option<ItemIndex>,
    /// The hero's numbers now.
    pub before: Sheet,
    /// The hero's numbers then.
    pub after: Sheet,
    /// The hero that he would be.
    pub hero: Hero,
}

fn bounds(mut roll: impl FnMut(&mut Dice) -> i64) -> Bounds {
    let [first, second] = [Dice::Weakest, Dice::Strongest]
        .map(|mut dice| roll(&mut dice).clamp(i32::MIN.into(), i32::MAX.into()) as i32);
    Bounds { low: first.min(second), high: first.max(second) }
}

impl Sheet {
    /// The numbers of a hero.
    pub fn of(dungeon: &Dungeon, hero: &Hero) -> Self {
        Self {
            stats: hero.values()[..hero.stats().len()].to_vec(),
            hit_chance: hero.hit_chance(dungeon),
            dodge: hero.dodge(dungeon),
            damage: bounds(|dice| hero.roll_damage(dungeon, None, dice).against(0).damage.into()),
            defence: bounds(|dice| hero.roll_defence(dungeon, dice)),
            pick_chance: hero.lock_odds(dungeon, 1).opens,
            level_healing: hero.level_healing(dungeon),
            potion_room: hero.potion_room(),
        }
    }
}

/// The least and the most damage of an enemy's blow in a style.
fn enemy_damage(dungeon: &Dungeon, hero: &Hero, enemy: &Enemy, style: Style) -> Bounds {
    bounds(|dice| {
        let packmates = if matches!(dice, Dice::Strongest) { PACK_LIMIT } else { 0 };
        let attack = enemy.attack(dungeon, hero, (style, packmates), dice);
        attack.against(hero.roll_defence(dungeon, dice)).damage.into()
    })
}

impl Odds {
    /// The odds between a hero and an enemy, as both are now.
    pub fn of(dungeon: &Dungeon, hero: &Hero, enemy: &Enemy) -> Self {
        let winds_up = dungeon.catalogue[enemy.kind].behaviour_set.winds_up;
        Self {
            hit: hero.hit_chance(dungeon),
            damage: bounds(|dice| hero.blow_on(dungeon, enemy, dice).damage.into()),
            its_hit: enemy.hit_chance(dungeon, hero),
            its_damage: enemy_damage(dungeon, hero, enemy, Style::Melee),
            its_heavy_damage: winds_up.map(|_| enemy_damage(dungeon, hero, enemy, Style::Heavy)),
        }
    }
}

impl FightPreview {
    /// The preview of a fight between a hero and an enemy, as both are now.
    pub fn of(dungeon: &Dungeon, hero: &Hero, enemy: &Enemy) -> Self {
        let odds = Odds::of(dungeon, hero, enemy);
        let behaviour_set = &dungeon.catalogue[enemy.kind].behaviour_set;
        let enraged = (behaviour_set.enrages.is_some() && !enemy.ai.raging)
            .then(|| Enemy { ai: AiState { raging: true, ..enemy.ai.clone() }, ..*enemy });
        let damage_of = |enemy: &Enemy, style| enemy_damage(dungeon, hero, enemy, style);
        let can_kill = odds.hit > 0 && odds.damage.high > 0;
        let mut fight_preview = Self {
            hit_chance: odds.hit,
            damage: odds.damage,
            multiplier: hero.blow_on(dungeon, enemy, &mut Dice::Strongest).multiplier,
            ambush: hero.ambushes(dungeon, enemy),
            blows_to_kill: can_kill
                .then(|| (enemy.health as u32).div_ceil(odds.damage.high as u32)),
            enemy_hit_chance: odds.its_hit,
            enemy_damage: odds.its_damage,
            heavy_damage: odds.its_heavy_damage,
            enraged_damage: enraged.as_ref().map(|enraged| damage_of(enraged, Style::Melee)),
            burst: behaviour_set.bursts.map(|burst| burst.damage),
            worst_turn: 0,
            turns_to_die: None,
        };
        // A heavy blow never misses, and its chill may let ordinary ones land.
        let lands = fight_preview.enemy_hit_chance > 0
            || behaviour_set.winds_up.and(behaviour_set.chills).is_some();
        let blows = |enemy: &Enemy| Blows {
            ordinary: if lands { damage_of(enemy, Style::Melee).high.into() } else { 0 },
            heavy: behaviour_set.winds_up.map_or(0, |_| damage_of(enemy, Style::Heavy).high.into()),
        };
        let blows = (blows(enemy), enraged.as_ref().map(blows));
        let worst_case = WorstCase::new(dungeon, (hero, enemy), &fight_preview, blows);
        fight_preview.worst_turn = worst_case.most_harm(1).try_into().unwrap_or(i32::MAX);
        fight_preview.turns_to_die = worst_case.fewest_turns(hero.health());
        fight_preview
    }
}

impl View<'_> {
    /// The hero's numbers now.
    pub fn sheet(&self) -> Sheet {
        Sheet::of(self.dungeon, self.hero())
    }

    /// The preview of a fight with the enemy that the hero sees on a cell.
    pub fn fight_preview(&self, position: Position) -> Option<FightPreview> {
        Some(FightPreview::of(self.dungeon, self.hero(), self.enemy_in_sight(position)?))
    }

    /// The part of that preview that is quick to work out.
    pub fn odds(&self, position: Position) -> Option<Odds> {
        Some(Odds::of(self.dungeon, self.hero(), self.enemy_in_sight(position)?))
    }

    /// A fresh enemy of a kind, as it is at this difficulty, for [`FightPreview::of`].
    pub fn fresh_enemy(&self, kind: EnemyIndex) -> Enemy {
        Enemy::new(self.dungeon, kind, self.dungeon.scaling(self.difficulty()))
    }

    /// All that would follow from the hero's using these effects, before any enemy acts. It applies
    /// them to a copy of the floor that has only the enemies in sight.
    pub fn preview(&self, effects: impl IntoIterator<Item = (Shape, Effect)>) -> Vec<Event> {
        self.world.preview(self.dungeon, &Vec::from_iter(effects))
    }

    /// What taking an item would do.
    pub fn if_taken(&self, item: ItemIndex) -> Result<Comparison, Refusal> {
        self.compare(|hero| hero.take(self.dungeon, item))
    }

    /// What drinking the potion at a place on the hero's belt, from 0, would do to him.
    pub fn if_drunk(&self, index: usize) -> Result<Comparison, Refusal> {
        self.compare(|hero| hero.drink(self.dungeon, index).map(|_| None))
    }

    /// What training the stat at a place in the hero's table would do.
    pub fn if_trained(&self, stat: usize) -> Result<Comparison, Refusal> {
        self.compare(|hero| hero.train(self.dungeon, stat).map(|_| None))
    }

    fn compare(
        &self,
        change: impl FnOnce(&mut Hero) -> Result<Option<ItemIndex>, Refusal>,
    ) -> Result<Comparison, Refusal> {
        let mut hero = self.hero().clone();
        let replaces = change(&mut hero)?;
        Ok(Comparison {
            replaces,
            before: self.sheet(),
            after: Sheet::of(self.dungeon, &hero),
            hero,
        })
    }
}
