//! The rogue's commands, and which of them matter at each moment.

use undercroft_engine::{Direction, Status};
use undercroft_rogue::{Action, Doing, SeenEnemy, Tile, View};

use super::worth::{self, Worth};
use crate::Key::{Char, Tab};
use crate::{Command, Offer, Relevance, Words, say};

/// Walks towards what has not been seen.
pub const EXPLORE: Command = Command::new("explore", &[Char('e')]);
/// Walks to the nearest enemy and strikes it once.
pub const FIGHT: Command = Command::new("fight", &[Char('f'), Tab]);
/// Takes the item underfoot, or walks to one that is worth taking.
pub const TAKE: Command = Command::new("take", &[Char('g')]);
/// Opens the list of potions.
pub const DRINK: Command = Command::new("drink", &[Char('p'), Char('q')]);
/// Lets a turn pass.
pub const WAIT: Command = Command::new("wait", &[Char('z'), Char('.'), Char('5'), Char(' ')]);
/// Takes the stairs down, or walks to them. Cyrillic layouts have no `>`, so it has a letter too.
pub const DESCEND: Command = Command::new("descend", &[Char('>'), Char('u')]);
/// Takes the stairs up, or walks to them.
pub const ASCEND: Command = Command::new("ascend", &[Char('<'), Char('y')]);
/// Closes or opens a door beside the hero.
pub const DOOR: Command = Command::new("door", &[Char('c')]);
/// Tries the lock of a chest beside the hero, or walks to one.
pub const PICK: Command = Command::new("pick", &[Char('o')]);
/// Opens the list of stats to train.
pub const TRAIN: Command = Command::new("train", &[Char('t')]);
/// Opens the list of places to walk to.
pub const GO_TO: Command = Command::new("go-to", &[Char('r')]);
/// Brings out the look cursor, or moves it to the next thing of interest.
pub const EXAMINE: Command = Command::new("examine", &[Char('x')]);
/// Shows the hero and all that he has.
pub const CHARACTER: Command = Command::new("character", &[Char('i')]);
/// Shows the enemies that he has met.
pub const BESTIARY: Command = Command::new("bestiary", &[Char('n')]);

pub(super) const ALL: [Command; 14] = [
    EXPLORE, FIGHT, TAKE, DRINK, WAIT, DESCEND, ASCEND, DOOR, PICK, TRAIN, GO_TO, EXAMINE,
    CHARACTER, BESTIARY,
];

/// Those of the actions, in any direction, that would be accepted.
pub(super) fn possible(view: View<'_>, actions: &[fn(Direction) -> Action]) -> Vec<Action> {
    let all = actions.iter().flat_map(|&action| Direction::ALL.map(action));
    all.filter(|&action| view.allows(action).is_ok()).collect()
}

/// Whether a third of his health or less is left.
pub(super) fn is_low(view: View<'_>) -> bool {
    i64::from(view.hero().health()) * 3 <= view.hero().max_health().into()
}

/// Why a key that is easy to hold down should not strike now: the next turn could be his last, or
/// bring a heavy blow. A direction key still strikes.
pub(super) fn reason_not_to_fight(view: View<'_>) -> Option<&'static str> {
    let here = view.position();
    if view.enemies().any(|enemy| enemy.aim == Some(here)) {
        return Some("rogue-wary-heavy");
    }
    // The nearest are those beside him, or else those that the order would walk up to.
    let distance = |enemy: SeenEnemy| enemy.position.distance(here);
    let least = view.enemies().map(distance).min()?;
    let nearest = view.enemies().filter(|&enemy| distance(enemy) == least);
    let stakes = nearest.filter_map(|enemy| view.stakes(enemy.position));
    let worst: i64 = stakes.map(|stakes| i64::from(stakes.worst_turn)).sum();
    (worst >= view.hero().health().into()).then_some("rogue-wary-deadly")
}

/// Whether an enemy that he can reach is after him, so that exploring would only turn his back on it.
pub(super) fn is_chased(view: View<'_>) -> bool {
    let chases =
        |enemy: SeenEnemy| matches!(enemy.doing, Doing::Hunting | Doing::Raging | Doing::WindingUp);
    view.enemies().any(chases) && view.allows(Action::Fight).is_ok()
}

/// The commands on offer while he walks the dungeon, the most pressing first.
pub(super) fn offers(view: View<'_>, words: &Words) -> Vec<Offer> {
    let (hero, can) = (view.hero(), |action| view.allows(action).is_ok());
    let is_playing = view.status() == Status::Playing;
    let offer = |command, usable: bool, matters: bool| match usable && is_playing {
        true if matters => Offer::new(command, Relevance::Now),
        usable => Offer::new(command, Relevance::possible_if(usable)),
    };
    let threatened = view.enemies().any(|enemy| !enemy.doing.is_off_guard());
    let (explores, has_potions) = (can(Action::Explore), !hero.potions().is_empty());
    let fights = can(Action::Fight);
    let is_on_stairs = view.tile(view.position()) == Some(Tile::StairsDown);
    let mut descend =
        offer(DESCEND, view.stairs_down().is_some(), is_on_stairs || !explores && !threatened);
    if !is_on_stairs {
        descend = descend.labelled(say!(words, "rogue-to-stairs"));
    }
    let closes = !possible(view, &[Action::Close]).is_empty();
    let door =
        offer(DOOR, closes || !possible(view, &[Action::Open]).is_empty(), closes && threatened);
    let (is_wary, is_free) = (reason_not_to_fight(view).is_some(), !is_chased(view));
    let take = match (view.item(view.position()), worth::wanted(view).first()) {
        (Some(item), _) => offer(TAKE, can(Action::Take), Worth::of(view, item) != Worth::NoBetter),
        (None, Some(&(worth, _))) => offer(TAKE, is_free, worth == Worth::Better && !threatened)
            .labelled(say!(words, "rogue-to-find")),
        (None, None) => offer(TAKE, false, false),
    };
    let pick = if possible(view, &[Action::Pick]).is_empty() && view.chests().next().is_some() {
        let beckons = !explores || view.chests().any(|chest| view.sees(chest.position));
        offer(PICK, is_free && hero.lockpicks > 0, beckons && !threatened)
            .labelled(say!(words, "rogue-to-chest"))
    } else {
        offer(PICK, view.chests().next().is_some(), true)
    };
    let has_elixir = hero.potions().iter().any(|&it| worth::is_best_drunk_at_once(view, it));
    let mut offers = vec![
        offer(TRAIN, hero.trainings() > 0, true),
        take,
        pick,
        offer(FIGHT, fights && !is_wary, true),
        offer(EXPLORE, explores && is_free, !(threatened && fights)),
        offer(DRINK, has_potions, threatened || is_low(view) || has_elixir),
        door.labelled(say!(words, if closes { "rogue-close-door" } else { "rogue-open-door" })),
        offer(WAIT, true, threatened && !is_wary),
        offer(GO_TO, true, !threatened),
        Offer::new(EXAMINE, Relevance::Now),
        Offer::new(CHARACTER, if threatened { Relevance::Possible } else { Relevance::Now }),
        Offer::new(BESTIARY, Relevance::Possible),
        offer(ASCEND, view.floor() > 1, false),
    ];
    offers.insert(if is_on_stairs { 1 } else { 5 }, descend);
    offers
}

/// The commands on offer while the look cursor is out.
pub(super) fn offers_while_looking(words: &Words) -> Vec<Offer> {
    let offer = |command, label| Offer::new(command, Relevance::Now).labelled(say!(words, label));
    vec![
        offer(EXAMINE, "rogue-look-next"),
        offer(Command::CONFIRM, "rogue-look-go"),
        offer(Command::BACK, "rogue-look-done"),
    ]
}
