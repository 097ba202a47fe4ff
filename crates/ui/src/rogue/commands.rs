//! The rogue's commands, and which of them matter at each moment.

use undercroft_engine::{Direction, Position, Status};
use undercroft_rogue::{Action, Event, SeenEnemy, Threat, Tile, View};

use super::rating::{self, Rating};
use crate::Key::{Char, Tab};
use crate::{Command, Offer, Relevance, Slot, Words, say};

/// Walks towards what has not been seen.
pub const EXPLORE: Command = Command::new("explore", &[Char('e')]);
/// Walks to the nearest enemy and strikes it once.
pub const FIGHT: Command = Command::new("fight", &[Char('f'), Tab]);
/// Steps off the cell on which a heavy blow is about to fall. Every letter is taken.
pub const SIDESTEP: Command = Command::new("sidestep", &[Char('9')]);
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
/// Shows the hero's numbers and items.
pub const CHARACTER: Command = Command::new("character", &[Char('i')]);
/// Shows the enemies that the hero has met.
pub const BESTIARY: Command = Command::new("bestiary", &[Char('n')]);

/// Every command of the rogue.
pub const ALL: [Command; 15] = [
    EXPLORE, FIGHT, SIDESTEP, TAKE, DRINK, WAIT, DESCEND, ASCEND, DOOR, PICK, TRAIN, GO_TO,
    EXAMINE, CHARACTER, BESTIARY,
];

/// The slots on the bar that every run needs.
pub(crate) const MAIN_SLOTS: [Slot; 9] = [
    Slot::new(EXPLORE, "compass"),
    Slot::new(FIGHT, "crossed-swords"),
    Slot::new(SIDESTEP, "dodge"),
    Slot::new(WAIT, "hourglass"),
    Slot::new(DRINK, "standing-potion"),
    Slot::new(TAKE, "knapsack"),
    Slot::new(PICK, "lockpicks").with_short_name("bar-pick"),
    Slot::new(TRAIN, "muscle-up"),
    Slot::new(DESCEND, "3d-stairs").with_short_name("bar-descend"),
];

/// The slots that give way where the bar is short.
pub(crate) const FURTHER_SLOTS: [Slot; 4] = [
    Slot::new(GO_TO, "footsteps"),
    Slot::new(EXAMINE, "magnifying-glass"),
    Slot::new(CHARACTER, "hooded-figure"),
    Slot::new(DOOR, "door").with_short_name("bar-door"),
];

/// An action in each direction in which it would be accepted.
pub(super) fn possible(view: View<'_>, action: fn(Direction) -> Action) -> Vec<Action> {
    Direction::ALL.into_iter().map(action).filter(|&it| view.allows(it).is_ok()).collect()
}

/// Whether a third of the hero's health or less is left.
pub(super) fn is_low(view: View<'_>) -> bool {
    i64::from(view.hero().health()) * 3 <= view.hero().max_health().into()
}

/// Whether a heavy blow is about to fall on a cell.
pub(super) fn is_aimed_at(view: View<'_>, cell: Position) -> bool {
    view.enemies().any(|enemy| enemy.aim == Some(cell))
}

/// The step out from under a heavy blow, to the free cell that has the fewest enemies beside it.
pub(super) fn sidestep(view: View<'_>) -> Option<Direction> {
    let here = Some(view.position()).filter(|&here| is_aimed_at(view, here))?;
    let is_free = |cell| view.is_free(cell) && !is_aimed_at(view, cell);
    let neighbours = |cell| view.enemies().filter(|it| it.position.distance(cell) == 1).count();
    let ways = Direction::ALL.into_iter().filter(|&way| is_free(here.step(way)));
    ways.min_by_key(|&way| neighbours(here.step(way)))
}

/// Why a key that is easy to hold down should not strike now: the next turn could kill the hero,
/// or bring a heavy blow. A direction key still strikes.
pub(super) fn reason_not_to_fight(view: View<'_>) -> Option<&'static str> {
    let here = view.position();
    if is_aimed_at(view, here) {
        return Some("rogue-warning-heavy");
    }
    // The nearest are those beside the hero, or else those that the order would walk up to.
    let distance = |enemy: SeenEnemy| enemy.position.distance(here);
    let least = view.enemies().map(distance).min()?;
    let nearest = view.enemies().filter(|&enemy| distance(enemy) == least);
    let previews = nearest.filter_map(|enemy| view.fight_preview(enemy.position));
    let worst: i64 = previews.map(|preview| i64::from(preview.worst_turn)).sum();
    (worst >= view.hero().health().into()).then_some("rogue-warning-deadly")
}

/// The message that says why a potion on the belt would do no good now, if it would not.
pub(super) fn reason_not_to_drink(view: View<'_>, place: usize) -> Option<&'static str> {
    let (hero, outcome) = (view.hero(), view.if_drunk(place).ok()?);
    let (catalogue, potion) = (view.catalogue(), hero.potions()[place]);
    let is_result = |event: &Event| !matches!(event, Event::Drank { .. });
    let has_effect = outcome.before != outcome.after
        || catalogue[potion].potion()?.duration.is_some()
        || view.preview(catalogue.potion_effects(potion)).iter().any(is_result);
    if outcome.hero.health() <= 0 {
        Some("rogue-drink-deadly")
    } else {
        (!has_effect).then_some("rogue-drink-wasted")
    }
}

/// Whether an enemy that can be fought is after the hero, so that exploring would ignore it.
pub(super) fn is_chased(view: View<'_>) -> bool {
    let chases = |enemy: SeenEnemy| enemy.doing.threat() >= Threat::Chasing;
    view.enemies().any(chases) && view.allows(Action::Fight).is_ok()
}

/// The commands on offer while the look cursor is away, the most pressing first.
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
    let closes = !possible(view, Action::Close).is_empty();
    let door =
        offer(DOOR, closes || !possible(view, Action::Open).is_empty(), closes && threatened);
    let (is_risky, is_free) = (reason_not_to_fight(view).is_some(), !is_chased(view));
    let take = match (view.item(view.position()), rating::wanted(view).first()) {
        (Some(item), _) => offer(TAKE, can(Action::Take), Rating::of(view, item) <= Rating::Supply),
        (None, Some(&(rating, _))) => offer(TAKE, is_free, rating == Rating::Better && !threatened)
            .labelled(say!(words, "rogue-to-find")),
        (None, None) => offer(TAKE, false, false),
    };
    let pick = if possible(view, Action::Pick).is_empty() && view.chests().next().is_some() {
        let matters = !explores || view.chests().any(|chest| view.sees(chest.position));
        offer(PICK, is_free && hero.lockpicks > 0, matters && !threatened)
            .labelled(say!(words, "rogue-to-chest"))
    } else {
        offer(PICK, view.chests().next().is_some(), true)
    };
    let has_elixir = hero.potions().iter().any(|&it| rating::is_best_drunk_at_once(view, it));
    let mut offers = vec![
        offer(SIDESTEP, sidestep(view).is_some(), true),
        offer(TRAIN, hero.trainings() > 0, true),
        take,
        pick,
        offer(FIGHT, fights && !is_risky, true),
        offer(EXPLORE, explores && is_free, !(threatened && fights)),
        offer(DRINK, has_potions, is_risky || is_low(view) || has_elixir),
        door.labelled(say!(words, if closes { "rogue-close-door" } else { "rogue-open-door" })),
        offer(WAIT, true, threatened && !is_risky),
        offer(GO_TO, true, !threatened),
        Offer::new(EXAMINE, Relevance::Possible),
        Offer::new(CHARACTER, Relevance::Possible),
        Offer::new(BESTIARY, Relevance::Possible),
        offer(ASCEND, view.floor() > 1, false),
    ];
    offers.insert(if is_on_stairs { 2 } else { 6 }, descend);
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
