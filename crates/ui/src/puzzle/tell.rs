//! Events and refusals in words. In English they are the rules' own messages, to the letter.

use undercroft_engine::printable;
use undercroft_puzzle::{Event, Message, Refusal};

use crate::{Paragraph, Tone, Words, say};

pub(super) fn event(event: &Event, words: &Words) -> Paragraph {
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
        Message::WeaponFound { damage } => say!(words, "puzzle-weapon-found", damage = damage),
        Message::SpellFound { damage, mana_cost } => {
            say!(words, "puzzle-spell-found", damage = damage, cost = mana_cost)
        }
        Message::HealthPotionFound { points } => {
            say!(words, "puzzle-health-found", points = points)
        }
        Message::ManaPotionFound { points } => say!(words, "puzzle-mana-found", points = points),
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
