//! What a fight would cost and a treasure would give, in a few characters or a short line.

use undercroft_puzzle::actor::Hero;
use undercroft_puzzle::treasure::{Gain, Treasure};
use undercroft_puzzle::{Fight, GameEngine, Outcome};

use crate::{Span, Tone, Words, say};

/// A cost or a gain.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    /// A number with its sign, or a word.
    pub text: String,
    /// How welcome it is.
    pub tone: Tone,
    /// A picture that says the word in less room.
    pub picture: Option<&'static str>,
}

pub(super) fn cost(fight: Fight, words: &Words) -> Effect {
    let number = |text, tone| Effect { text, tone, picture: None };
    match fight.outcome {
        Outcome::Won if fight.health_lost == 0 => number("0".to_owned(), Tone::Good),
        Outcome::Won => number(format!("−{}", fight.health_lost), Tone::Warning),
        Outcome::Lost => {
            let text = say!(words, "puzzle-cost-fatal");
            Effect { text, tone: Tone::Bad, picture: Some("death-skull") }
        }
        Outcome::Endless => {
            let text = say!(words, "puzzle-cost-endless");
            Effect { text, tone: Tone::Faint, picture: Some("sands-of-time") }
        }
    }
}

/// What a treasure would do for the hero now.
pub(super) fn gain_if_taken(treasure: &Treasure, hero: &Hero, words: &Words) -> Effect {
    match treasure.gain(hero) {
        Gain::Spell { affordable: false, .. } => {
            let text = say!(words, "puzzle-too-dear");
            Effect { text, tone: Tone::Bad, picture: Some("magic-potion") }
        }
        real => gain(treasure, real),
    }
}

/// What a treasure adds, toned by whether any of it is wasted.
pub(super) fn gain(treasure: &Treasure, gain: Gain) -> Effect {
    let points = match gain {
        Gain::Weapon { from, to } | Gain::Spell { from, to, .. } => to - from,
        Gain::Health { points } | Gain::Mana { points } => points,
        Gain::Nothing => 0,
        Gain::Unknown => return Effect { text: "?".to_owned(), ..Effect::default() },
    };
    let is_whole = points > 0 && wasted(treasure, points) == 0;
    let tone = if is_whole { Tone::Good } else { Tone::Warning };
    Effect { text: format!("+{points}"), tone, picture: None }
}

/// How much of a potion did not fit.
pub(super) fn wasted(treasure: &Treasure, gained: u32) -> u32 {
    match treasure {
        Treasure::HealthPotion(potion) => potion.heal() - gained,
        Treasure::ManaPotion(potion) => potion.heal() - gained,
        Treasure::Weapon(_) | Treasure::Spell(_) | Treasure::Custom(_) => 0,
    }
}

pub(super) fn fight_preview(engine: &GameEngine, words: &Words) -> Span {
    let Some(fight) = engine.next_fight() else {
        return Span { text: say!(words, "puzzle-fight-none"), tone: Tone::Faint };
    };
    let text = match fight.outcome {
        Outcome::Won => {
            say!(words, "puzzle-fight-cost", health = fight.health_lost, mana = fight.mana_spent)
        }
        Outcome::Lost => say!(words, "puzzle-fight-fatal"),
        Outcome::Endless => say!(words, "puzzle-fight-endless"),
    };
    Span { text, tone: cost(fight, words).tone }
}

pub(super) fn treasure_preview(engine: &GameEngine, words: &Words) -> Span {
    let Some((treasure, next)) = engine.treasures().first().zip(engine.next_gain()) else {
        return Span { text: say!(words, "puzzle-gain-none"), tone: Tone::Faint };
    };
    let text = match next {
        Gain::Weapon { from, to } => say!(words, "puzzle-gain-weapon", from, to),
        Gain::Spell { affordable: false, .. } => {
            say!(words, "puzzle-gain-dear-spell")
        }
        Gain::Spell { from, to, .. } => say!(words, "puzzle-gain-spell", from, to),
        Gain::Health { points } => {
            say!(words, "puzzle-gain-health", points, wasted = wasted(treasure, points))
        }
        Gain::Mana { points } => {
            say!(words, "puzzle-gain-mana", points, wasted = wasted(treasure, points))
        }
        Gain::Nothing => say!(words, "puzzle-gain-nothing"),
        Gain::Unknown => say!(words, "puzzle-gain-unknown"),
    };
    Span { text, tone: gain_if_taken(treasure, engine.hero(), words).tone }
}
