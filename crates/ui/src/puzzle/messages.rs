//! Events and refusals in words.

use undercroft_engine::printable;
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::treasure::{Gain, Treasure};
use undercroft_puzzle::{Event, Fight, Message, Outcome, Puzzle, Refusal};

use super::Card;
use super::effect::{self, wasted};
use crate::{Paragraph, Tone, Words, say};

/// An event for the line modes. In English it is the rules' own message, to the letter.
pub(super) fn for_lines(event: &Event, words: &Words) -> Paragraph {
    match event {
        Event::Moved { .. }
        | Event::Collected { .. }
        | Event::Fought { .. }
        | Event::Exited { .. } => {
            let said = event.message().expect("every step has a message");
            Paragraph::new(message(&said, words), tone(&said))
        }
        Event::Undone { .. } => say!(words, "puzzle-undone").into(),
        Event::Restarted => say!(words, "puzzle-restarted").into(),
    }
}

/// An event for the log, with what the hero gained and lost where the rules' messages give a
/// treasure's own numbers. A plain step has no message, since the map shows it.
pub(super) fn for_screen(puzzle: &Puzzle, event: &Event, words: &Words) -> Option<Paragraph> {
    let opening = puzzle.level().opening();
    match *event {
        Event::Moved { .. } => None,
        Event::Collected { treasure, gain, .. } => {
            let treasure = &opening.treasures()[treasure as usize - 1];
            Some(collected(treasure, gain, words).unwrap_or_else(|| for_lines(event, words)))
        }
        Event::Fought { enemy, fight, .. } => {
            let name = Card::of_enemy(&opening.enemies()[enemy as usize - 1], words).name;
            Some(fought(name, fight, words))
        }
        Event::Exited { .. } => {
            let health = puzzle.engine().hero().health();
            Some(Paragraph::new(say!(words, "puzzle-ending-won", health), Tone::Good))
        }
        Event::Undone { .. } | Event::Restarted => Some(for_lines(event, words)),
    }
}

/// What a treasure did, unless it is a custom one, which speaks for itself.
fn collected(treasure: &Treasure, gain: Gain, words: &Words) -> Option<Paragraph> {
    let name = Card::of_treasure(treasure, words).name;
    let text = match (gain, treasure) {
        (Gain::Weapon { from, to }, _) => {
            say!(words, "puzzle-log-weapon", name, from, to)
        }
        (Gain::Spell { from, to, affordable }, _) => {
            let id = if affordable { "puzzle-log-spell" } else { "puzzle-log-dear-spell" };
            say!(words, id, name, from, to)
        }
        (Gain::Health { points }, _) => {
            say!(words, "puzzle-log-health", points, wasted = wasted(treasure, points))
        }
        (Gain::Mana { points }, _) => {
            say!(words, "puzzle-log-mana", points, wasted = wasted(treasure, points))
        }
        (Gain::Nothing, Treasure::Weapon(_) | Treasure::Spell(_)) => {
            say!(words, "puzzle-log-no-stronger", name)
        }
        (Gain::Nothing, _) => say!(words, "puzzle-log-wasted", name),
        (Gain::Unknown, _) => return None,
    };
    Some(Paragraph::new(text, effect::gain(treasure, gain).tone))
}

fn fought(name: String, fight: Fight, words: &Words) -> Paragraph {
    let Fight { outcome, health_lost, mana_spent, .. } = fight;
    if outcome != Outcome::Won {
        return Paragraph::new(say!(words, "puzzle-log-lost", name), Tone::Bad);
    }
    let text = say!(words, "puzzle-log-won", name, health = health_lost, mana = mana_spent);
    Paragraph::new(text, Tone::Strong)
}

pub(super) fn refusal(refusal: Refusal, words: &Words) -> String {
    match refusal {
        Refusal::Obstacle => message(&Message::Obstacle, words),
        Refusal::EndlessFight => message(&Message::EndlessFight, words),
        Refusal::GameOver => message(&Message::GameOver, words),
        Refusal::NoWay => say!(words, "puzzle-no-way"),
        Refusal::AlreadyThere => say!(words, "puzzle-already-there"),
        Refusal::NothingToUndo => say!(words, "puzzle-nothing-to-undo"),
    }
}

fn message(message: &Message, words: &Words) -> String {
    match *message {
        Message::Moved => say!(words, "puzzle-moved"),
        Message::Obstacle => say!(words, "puzzle-obstacle"),
        Message::WeaponFound { damage } => say!(words, "puzzle-weapon-found", damage),
        Message::SpellFound { damage, mana_cost } => {
            say!(words, "puzzle-spell-found", damage, cost = mana_cost)
        }
        Message::HealthPotionFound { points } => {
            say!(words, "puzzle-health-found", points)
        }
        Message::ManaPotionFound { points } => say!(words, "puzzle-mana-found", points),
        Message::Custom(ref text) => printable(text).into_owned(),
        Message::EnemyDied => say!(words, "puzzle-enemy-died"),
        Message::HeroDied => say!(words, "puzzle-hero-died"),
        Message::Won => say!(words, "puzzle-won"),
        Message::UnknownCommand => say!(words, "line-unknown"),
        Message::EndlessFight => say!(words, "puzzle-endless-fight"),
        Message::GameOver => say!(words, "game-is-over"),
    }
}

fn tone(message: &Message) -> Tone {
    match message {
        Message::Moved => Tone::Plain,
        Message::HeroDied => Tone::Bad,
        Message::Won => Tone::Good,
        _ => Tone::Strong,
    }
}
