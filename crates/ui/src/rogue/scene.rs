//! What the rogue's screen shows. Everything is already in words; an interface only lays it out.

#![expect(missing_docs, reason = "a field has a comment where its name is not enough")]

use undercroft_engine::{Game, Position};
use undercroft_rogue::{Activity, Discovery, Event, ItemIndex, Rogue, SeenEnemy};

use super::commands::is_low;
use super::{Cue, Describer, Inspection, Look, Map, RogueControls};
use crate::{Context, Intent, Paragraph, Tone, say};

/// What the rogue's screen shows.
pub struct Scene<'a> {
    pub map: Map<'a>,
    /// Its number and its name, such as "Floor 2 of 11: The Ossuary".
    pub title: String,
    /// How long the run has taken, such as "turn 412".
    pub turn: String,
    /// Such as "difficulty: hard".
    pub difficulty: String,
    pub hero: HeroPanel<'a>,
    /// The enemies in sight: the one that `fight` would strike, and then the nearest first.
    pub enemies: Vec<EnemyCard<'a>>,
    /// The cell under the look cursor or the pointer.
    pub cursor: Option<Position>,
    /// The cell that the map follows in place of the hero, while the keys move the cursor. The
    /// pointer does not move it, or the map would run away from under the pointer.
    pub looked_at: Option<Position>,
    /// The cells that a click on the cursor's cell would walk through.
    pub path: &'a [Position],
    /// What is under the cursor.
    pub inspection: Option<Inspection<'a>>,
    /// The item, stairs or landmark under the hero, or else an adjacent chest, or else what the
    /// hero has just stopped to look at.
    pub underfoot: Option<Inspection<'a>>,
    /// What to animate of the last action.
    pub cues: Vec<Cue<'a>>,
}

/// The hero's numbers and items.
pub struct HeroPanel<'a> {
    pub name: String,
    pub look: Look<'a>,
    pub position: Position,
    pub health: u32,
    pub max_health: u32,
    /// Good, or a warning, or bad, by how much is left.
    pub health_tone: Tone,
    pub level: u32,
    /// The experience gained towards the next level, and how much it takes.
    pub progress: (u64, u64),
    pub trainings: usize,
    /// The primary stats, health aside.
    pub stats: Vec<StatLine<'a>>,
    /// Hit chance, damage, dodge and defence.
    pub figures: Vec<Figure>,
    /// Poison, chill, and potions that have not worn off.
    pub conditions: Vec<Condition<'a>>,
    pub weapon: Held<'a>,
    /// Every slot, worn or not.
    pub gear: Vec<GearSlot<'a>>,
    /// The potions on the belt, each with what drinks it.
    pub potions: Vec<(Held<'a>, Intent)>,
    pub potion_room: usize,
    pub lockpicks: u32,
    pub coins: u64,
}

/// One primary stat.
pub struct StatLine<'a> {
    /// Such as `str`.
    pub short_name: &'a str,
    /// Such as "Strength".
    pub full_name: &'a str,
    /// Its value in play.
    pub value: i32,
    /// Good or bad if items raise or lower it.
    pub tone: Tone,
}

/// A number that follows from the hero's stats and items.
pub struct Figure {
    /// Such as "damage".
    pub label: String,
    /// Such as "3–7".
    pub value: String,
}

/// Something that will pass.
pub struct Condition<'a> {
    /// What it is, and for how many turns.
    pub text: String,
    pub picture: Option<&'a str>,
    pub tone: Tone,
}

/// An item that the hero has.
pub struct Held<'a> {
    pub look: Look<'a>,
    pub name: &'a str,
    /// Its damage or defence, such as "3–7"; empty for a potion.
    pub numbers: String,
    /// All that it does.
    pub detail: Vec<Paragraph>,
}

/// A place where gear is worn.
pub struct GearSlot<'a> {
    /// Such as `helmet`.
    pub id: &'a str,
    pub name: &'a str,
    pub worn: Option<Held<'a>>,
}

/// An enemy in sight.
pub struct EnemyCard<'a> {
    pub position: Position,
    pub look: Look<'a>,
    pub name: &'a str,
    pub is_boss: bool,
    pub health: u32,
    pub max_health: u32,
    /// Whether it is asleep, unaware or stunned.
    pub is_off_guard: bool,
    /// What it is doing, in a word or two.
    pub doing: Condition<'a>,
    /// The cell on which its heavy blow is about to fall.
    pub aim: Option<Position>,
    /// The odds both ways, and the fewest turns in which it could kill the hero, in short lines.
    pub fight_preview: Vec<Paragraph>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(game: &'a Rogue, controls: &'a RogueControls, context: &Context<'a>) -> Self {
        let (view, describer) = (game.view(), Describer::new(game, context.words));
        let inspection = controls.cursor.and_then(|cell| match controls.is_looking() {
            true => describer.inspect(cell).or_else(|| Some(describer.terrain(cell))),
            false => describer.inspect(cell),
        });
        let enemies = describer.enemies_by_distance();
        let at_hand = describer.at_hand().into_iter().next();
        Self {
            map: Map::new(view),
            title: describer.floor_title(),
            turn: say!(context.words, "rogue-turn", turn = view.turns_taken()),
            difficulty: describer.difficulty(),
            hero: describer.hero_panel(),
            enemies: enemies.iter().map(|it| describer.enemy_card(it)).collect(),
            cursor: controls.cursor,
            looked_at: controls.looked_at,
            path: &controls.path,
            inspection,
            underfoot: at_hand.or_else(|| describer.latest_find(&controls.events)),
            cues: controls.events.iter().filter_map(|event| Cue::of(event, view)).collect(),
        }
    }
}

impl<'a> Describer<'a> {
    /// The last weapon, gear or chest to come into view, while no enemy needs the room.
    fn latest_find(&self, events: &[Event]) -> Option<Inspection<'a>> {
        if self.view.enemies().len() > 0 {
            return None;
        }
        events.iter().rev().find_map(|event| {
            let Event::Discovered { what, position } = event else { return None };
            let is_notable = match what {
                Discovery::Item(item) => !self.item_numbers(item.index).is_empty(),
                _ => *what == Discovery::Chest,
            };
            is_notable.then(|| self.things_on(*position).next())?
        })
    }

    fn hero_panel(&self) -> HeroPanel<'a> {
        let (view, hero) = (self.view, self.view.hero());
        let slots = view.catalogue().slots.iter().zip(hero.gear());
        let gear = slots.map(|((id, name), worn)| GearSlot {
            id: id.as_str(),
            name: self.words.name(name),
            worn: worn.map(|item| self.held(item)),
        });
        let potions = hero.potions().iter().enumerate().map(|(place, &potion)| {
            (self.held(potion), Intent::Rogue(super::Gesture::Drink(place)))
        });
        let is_hurt = i64::from(hero.health()) * 3 <= i64::from(hero.max_health()) * 2;
        HeroPanel {
            name: self.hero_name(),
            look: Look::HERO,
            position: view.position(),
            health: hero.health().unsigned_abs(),
            max_health: hero.max_health().unsigned_abs(),
            health_tone: match (is_low(view), is_hurt) {
                (true, _) => Tone::Bad,
                (false, true) => Tone::Warning,
                (false, false) => Tone::Good,
            },
            level: hero.level(),
            progress: (hero.progress(), hero.level_price(view.dungeon()).into()),
            trainings: hero.trainings(),
            stats: self.stat_lines(),
            figures: self.figures(),
            conditions: self.conditions(),
            weapon: self.held(hero.weapon()),
            gear: gear.collect(),
            potions: potions.collect(),
            potion_room: hero.potion_room(),
            lockpicks: hero.lockpicks,
            coins: hero.coins,
        }
    }

    fn held(&self, item: ItemIndex) -> Held<'a> {
        Held {
            look: Look::item(self.view.catalogue(), item),
            name: self.item_name(item),
            numbers: self.item_numbers(item),
            detail: self.item_detail(item),
        }
    }

    fn enemy_card(&self, enemy: &SeenEnemy) -> EnemyCard<'a> {
        let catalogue = self.view.catalogue();
        let (picture, tone) = match enemy.doing {
            Activity::Sleeping => ("night-sleep", Tone::Faint),
            Activity::Unaware => ("uncertainty", Tone::Faint),
            Activity::Guarding => ("shield", Tone::Plain),
            Activity::Hunting => ("crossed-swords", Tone::Warning),
            Activity::Raging => ("enrage", Tone::Bad),
            Activity::Aiming => ("bullseye", Tone::Warning),
            Activity::Reloading | Activity::Resting => ("sands-of-time", Tone::Good),
            Activity::Fleeing => ("run", Tone::Good),
            Activity::WindingUp => ("hammer-drop", Tone::Bad),
            Activity::Stunned => ("knocked-out-stars", Tone::Good),
        };
        EnemyCard {
            position: enemy.position,
            look: Look::enemy(catalogue, enemy.kind),
            name: self.enemy_name(enemy.kind),
            is_boss: catalogue[enemy.kind].boss,
            health: enemy.health.unsigned_abs(),
            max_health: enemy.max_health.unsigned_abs(),
            is_off_guard: enemy.doing.is_off_guard(),
            doing: Condition { text: self.activity(enemy.doing), picture: Some(picture), tone },
            aim: enemy.aim,
            fight_preview: self.fight_preview_at(enemy.position),
        }
    }
}
