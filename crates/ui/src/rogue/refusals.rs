//! Why an action was refused, in words.

use undercroft_rogue::Refusal;

use crate::{Words, say};

pub(super) fn explain(refusal: Refusal, words: &Words) -> String {
    let name = match refusal {
        Refusal::NoRoom { room } => return say!(words, "rogue-refusal-no-room", room = room),
        Refusal::GameOver => return say!(words, "game-is-over"),
        Refusal::Wall | Refusal::OutOfBounds => "wall",
        Refusal::Chest => "chest",
        Refusal::NothingHere => "nothing-here",
        Refusal::NoSuchPotion => "no-such-potion",
        Refusal::NoClosedDoor => "no-closed-door",
        Refusal::NoOpenDoor => "no-open-door",
        Refusal::Occupied => "occupied",
        Refusal::NoChest => "no-chest",
        Refusal::NoLockpicks => "no-lockpicks",
        Refusal::NoStairsDown => "no-stairs-down",
        Refusal::NoStairsUp => "no-stairs-up",
        Refusal::StairsBarred => "stairs-barred",
        Refusal::NoTraining => "no-training",
        Refusal::Untrainable => "untrainable",
        Refusal::Explored => "explored",
        Refusal::NoEnemy => "no-enemy",
        Refusal::Unseen => "unseen",
        Refusal::NoRoute => "no-route",
        Refusal::EnemyInTheWay => "enemy-in-the-way",
        Refusal::AlreadyThere => "already-there",
    };
    words.label("rogue-refusal", name)
}
