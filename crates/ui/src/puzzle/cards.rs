//! The entries of the two queues, each with what it would do to the hero now.

use undercroft_engine::Text;
use undercroft_engine::content::Id;
use undercroft_puzzle::GameEngine;
use undercroft_puzzle::actor::{Actor, Enemy};
use undercroft_puzzle::treasure::{Spell, Treasure, Weapon};

use super::effect::{Effect, cost, fight_preview, gain_if_taken, treasure_preview};
use crate::{Span, Tone, Words, say};

/// The most cards that a queue shows before its next entry, and from it on.
const MOST_PAST: usize = 12;
const MOST_WAITING: usize = 60;

/// One of the two queues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Queue<'a> {
    /// Its heading.
    pub title: String,
    /// What the cards' figures are, as a heading for them.
    pub legend: String,
    /// The same, for cards in place of columns.
    pub card_legend: String,
    /// The last few entries that are past, then those to come, in order.
    pub cards: Vec<Card<'a>>,
    /// How many more come after the last card.
    pub more: usize,
    /// Exactly what stepping on a cell of this kind would do now, as a short line.
    pub preview: Span,
}

/// An enemy, a treasure, or something that the hero holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card<'a> {
    /// Where it stands in its queue.
    pub turn: Turn,
    /// The name of its picture.
    pub picture: &'a str,
    /// Stands in for a missing picture.
    pub glyph: char,
    /// The tone of the picture.
    pub tone: Tone,
    /// What it is called.
    pub name: String,
    /// Its numbers, in a dozen characters or so.
    pub figures: String,
    /// Its numbers, spelt out.
    pub description: String,
    /// Its cost or gain if it came now, in a few characters; empty once it is past.
    pub effect: Effect,
}

/// Where a card stands in its queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// It has been beaten or taken.
    Past,
    /// It comes next, so its effect is exact.
    Next,
    /// It comes later, and its effect will change with the hero.
    Later,
}

impl<'a> Queue<'a> {
    pub(super) fn of_enemies(engine: &'a GameEngine, words: &Words) -> Self {
        let card = |enemy| Card::of_enemy(enemy, words);
        let effect = |enemy| cost(engine.fight_with(enemy), words);
        Self {
            title: say!(words, "puzzle-enemies"),
            legend: say!(words, "puzzle-enemies-legend"),
            card_legend: say!(words, "puzzle-enemies-card-legend"),
            cards: cards(engine.beaten(), engine.enemies(), card, effect),
            more: engine.enemies().len().saturating_sub(MOST_WAITING),
            preview: fight_preview(engine, words),
        }
    }

    pub(super) fn of_treasures(engine: &'a GameEngine, words: &Words) -> Self {
        let card = |treasure| Card::of_treasure(treasure, words);
        let effect = |treasure| gain_if_taken(treasure, engine.hero(), words);
        Self {
            title: say!(words, "puzzle-treasures"),
            legend: say!(words, "puzzle-treasures-legend"),
            card_legend: say!(words, "puzzle-treasures-card-legend"),
            cards: cards(engine.taken(), engine.treasures(), card, effect),
            more: engine.treasures().len().saturating_sub(MOST_WAITING),
            preview: treasure_preview(engine, words),
        }
    }

    /// The cards that are still to come.
    pub fn waiting(&self) -> &[Card<'a>] {
        &self.cards[self.cards.partition_point(|card| card.turn == Turn::Past)..]
    }
}

fn cards<'a, T>(
    past: &'a [T],
    waiting: &'a [T],
    card: impl Fn(&'a T) -> Card<'a>,
    effect: impl Fn(&'a T) -> Effect,
) -> Vec<Card<'a>> {
    let to_come = waiting.iter().take(MOST_WAITING).enumerate().map(|(place, entry)| {
        let turn = if place == 0 { Turn::Next } else { Turn::Later };
        Card { turn, effect: effect(entry), ..card(entry) }
    });
    past[past.len().saturating_sub(MOST_PAST)..].iter().map(&card).chain(to_come).collect()
}

impl<'a> Card<'a> {
    /// A card with the usual name and picture of a kind, which is also the name of its messages.
    fn plain(kind: &str, picture: &'a str, glyph: char, tone: Tone, words: &Words) -> Self {
        let (turn, name) = (Turn::Past, words.label("puzzle", kind));
        let (figures, description, effect) = Default::default();
        Self { turn, picture, glyph, tone, name, figures, description, effect }
    }

    /// The card with the name and picture that the content gives it, where it does.
    fn called(mut self, name: &Text, picture: Option<&'a Id>, words: &Words) -> Self {
        if !name.is_empty() {
            words.name(name).clone_into(&mut self.name);
        }
        Self { picture: picture.map_or(self.picture, Id::as_str), ..self }
    }

    pub(super) fn of_enemy(enemy: &'a Enemy, words: &Words) -> Self {
        let (health, weapon) = (enemy.health(), enemy.weapon().map_or(0, Weapon::damage));
        let spell = enemy.spell().map_or(0, Spell::damage);
        let with_one_attack = |damage| {
            let description = say!(words, "puzzle-enemy-about", health, damage);
            (format!("{health}/{damage}"), description)
        };
        let (figures, description) = match enemy.casts() {
            0 => with_one_attack(weapon),
            u64::MAX => with_one_attack(spell),
            casts => (
                format!("{health}/{spell}×{casts}→{weapon}"),
                say!(words, "puzzle-caster-about", health, spell, casts, damage = weapon),
            ),
        };
        let card = Self::plain("enemy", "orc-head", 'E', Tone::Red, words);
        Self { figures, description, ..card.called(enemy.name(), enemy.picture(), words) }
    }

    pub(super) fn of_treasure(treasure: &'a Treasure, words: &Words) -> Self {
        match treasure {
            Treasure::Weapon(weapon) => Self::of_weapon(weapon, words),
            Treasure::Spell(spell) => Self::of_spell(spell, words),
            Treasure::HealthPotion(potion) => Self {
                figures: potion.heal().to_string(),
                description: say!(words, "puzzle-health-about", points = potion.heal()),
                ..Self::plain("health-potion", "health-potion", '!', Tone::Green, words)
            },
            Treasure::ManaPotion(potion) => Self {
                figures: potion.heal().to_string(),
                description: say!(words, "puzzle-mana-about", points = potion.heal()),
                ..Self::plain("mana-potion", "magic-potion", '!', Tone::Blue, words)
            },
            Treasure::Custom(_) => Self::plain("treasure", "uncertainty", '?', Tone::Yellow, words),
        }
    }

    pub(super) fn of_weapon(weapon: &'a Weapon, words: &Words) -> Self {
        let card = Self::plain("weapon", "broadsword", ')', Tone::Cyan, words);
        Self {
            figures: weapon.damage().to_string(),
            description: say!(words, "puzzle-weapon-about", damage = weapon.damage()),
            ..card.called(weapon.name(), weapon.picture(), words)
        }
    }

    pub(super) fn of_spell(spell: &'a Spell, words: &Words) -> Self {
        let card = Self::plain("spell", "fireball", '*', Tone::Purple, words);
        let (damage, cost) = (spell.damage(), spell.mana_cost());
        Self {
            figures: say!(words, "puzzle-spell-figures", damage, cost),
            description: say!(words, "puzzle-spell-about", damage, cost),
            ..card.called(spell.name(), spell.picture(), words)
        }
    }
}
