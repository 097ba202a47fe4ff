//! Events as a screen's log tells them. The rules' fixed messages give a treasure's own numbers,
//! so the log has messages of its own, which give what the hero gained and lost.

use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::treasure::{Gain, Treasure};
use undercroft_puzzle::{Event, Fight, Outcome, Puzzle};

use super::{Card, effect, tell};
use crate::{Paragraph, Tone, Words, say};

/// A plain step has no message, since the map shows it.
pub(super) fn event(puzzle: &Puzzle, event: &Event, words: &Words) -> Option<Paragraph> {
    let opening = puzzle.level().opening();
    match *event {
        Event::Moved { .. } => None,
        Event::Collected { treasure, gain, .. } => {
            let treasure = &opening.treasures()[treasure as usize - 1];
            Some(collected(treasure, gain, words).unwrap_or_else(|| tell::event(event, words)))
        }
        Event::Fought { enemy, fight, .. } => {
            let name = Card::of_enemy(&opening.enemies()[enemy as usize - 1], words).name;
            Some(fought(name, fight, words))
        }
        Event::Exited { .. } => {
            let health = puzzle.engine().hero().health();
            Some(Paragraph::new(say!(words, "puzzle-ending-won", health = health), Tone::Good))
        }
        Event::Undone { .. } | Event::Restarted => Some(tell::event(event, words)),
    }
}

/// What a treasure did, unless it is a custom one, which speaks for itself.
fn collected(treasure: &Treasure, gain: Gain, words: &Words) -> Option<Paragraph> {
    let name = Card::of_treasure(treasure, words).name;
    let text = match (gain, treasure) {
        (Gain::Weapon { from, to }, _) => {
            say!(words, "puzzle-log-weapon", name = name, from = from, to = to)
        }
        (Gain::Spell { from, to, affordable }, _) => {
            let id = if affordable { "puzzle-log-spell" } else { "puzzle-log-dear-spell" };
            say!(words, id, name = name, from = from, to = to)
        }
        (Gain::Health { points }, _) => {
            let spilt = effect::spilt(treasure, points);
            say!(words, "puzzle-log-health", points = points, spilt = spilt)
        }
        (Gain::Mana { points }, _) => {
            let spilt = effect::spilt(treasure, points);
            say!(words, "puzzle-log-mana", points = points, spilt = spilt)
        }
        (Gain::Nothing, Treasure::Weapon(_) | Treasure::Spell(_)) => {
            say!(words, "puzzle-log-no-stronger", name = name)
        }
        (Gain::Nothing, _) => say!(words, "puzzle-log-wasted", name = name),
        (Gain::Unknown, _) => return None,
    };
    Some(Paragraph::new(text, effect::gain(treasure, gain).tone))
}

fn fought(name: String, fight: Fight, words: &Words) -> Paragraph {
    let Fight { outcome, health_lost, mana_spent, .. } = fight;
    if outcome != Outcome::Won {
        return Paragraph::new(say!(words, "puzzle-log-lost", name = name), Tone::Bad);
    }
    let text = say!(words, "puzzle-log-won", name = name, health = health_lost, mana = mana_spent);
    Paragraph::new(text, Tone::Strong)
}
