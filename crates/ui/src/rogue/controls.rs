//! How keys and clicks play the rogue.

use undercroft_engine::{Direction, Game, Position, Status};
use undercroft_rogue::{Action, Alarm, EnemyIndex, Event, Rogue, View};

use super::commands::{
    self, ASCEND, BESTIARY, CHARACTER, DESCEND, DOOR, DRINK, EXAMINE, EXPLORE, FIGHT, GO_TO, PICK,
    STEP_ASIDE, TAKE, TRAIN, WAIT, possible,
};
use super::menus::Menus;
use super::worth::Worth;
use super::{Describer, Scene, worth};
use crate::{
    Command, Context, Controls, Intent, Offer, Paragraph, Reaction, Response, Slot, Tone, say,
};

/// The most events of one action that are kept to be animated.
const ANIMATED: usize = 256;

/// How many things a key tries to find a way to, before it gives up.
const TRIED: usize = 8;

/// What a pointer can ask of the rogue's screen, besides commands and cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// Opens an enemy's page in the bestiary.
    Study(EnemyIndex),
    /// Drinks the potion at a place on the belt, but asks first if that would do no good.
    Drink(usize),
}

/// What the rogue's screen keeps between keys.
#[derive(Debug, Default)]
pub struct RogueControls {
    /// The cell under the look cursor or the pointer.
    pub(super) cursor: Option<Position>,
    /// Where the keys last put the cursor, while they move it and not the hero.
    pub(super) looked_at: Option<Position>,
    /// The way to the cursor.
    pub(super) path: Vec<Position>,
    /// The last action's events.
    pub(super) events: Vec<Event>,
    /// Whether the last action took an item, or walked to one to take it.
    is_taking: bool,
}

impl Controls<Rogue> for RogueControls {
    const COMMANDS: &'static [Command] = &commands::ALL;

    fn offers(&self, game: &Rogue, context: &Context<'_>) -> Vec<Offer> {
        match self.is_looking() {
            true => commands::offers_while_looking(context.words),
            false => commands::offers(game.view(), context.words),
        }
    }

    fn slots(&self, _: &Rogue) -> Vec<Slot> {
        [&commands::MAIN_SLOTS[..], &commands::FURTHER_SLOTS].concat()
    }

    fn handle(&mut self, game: &Rogue, intent: &Intent, context: &Context<'_>) -> Response<Action> {
        let (view, menus) = (game.view(), Menus::new(game, context));
        let response = match *intent {
            Intent::Hover(cell) if self.is_looking() && cell.is_none() => Response::Handled,
            Intent::Hover(cell) => self.point_at(view, cell),
            Intent::Click(cell) => click(view, cell, &menus),
            Intent::Rogue(Gesture::Study(kind)) => Response::open(menus.bestiary_page(kind)),
            Intent::Rogue(Gesture::Drink(place)) => drink(view, place, &menus),
            Intent::Command(EXAMINE) => self.look_at_next(game, context),
            Intent::Command(command) if self.is_looking() => {
                self.steer_cursor(view, command, &menus)
            }
            Intent::Command(command) => obey(view, command, &menus),
            _ => Response::Ignored,
        };
        if let Response::Act(action) = response {
            if let Some(item) = view.item(view.position())
                && action == Action::Take
                && self.is_doubtful(Worth::of(view, item))
            {
                return Response::open(menus.ask_to_take(item));
            }
            self.is_taking = action == Action::Take || *intent == Intent::Command(TAKE);
        }
        response
    }

    fn observe(&mut self, game: &Rogue, events: &[Event], _: &Context<'_>) -> Reaction {
        let kept = events[events.len().saturating_sub(ANIMATED)..].to_vec();
        *self = Self { events: kept, is_taking: self.is_taking, ..Self::default() };
        let is_low = commands::is_low(game.view());
        let is_urgent = |alarm| match alarm {
            Alarm::NewEnemy | Alarm::EnemyReturned | Alarm::HeavyBlow => true,
            Alarm::Hurt => is_low,
            Alarm::Hostility => false,
        };
        if events.iter().filter_map(Event::alarm).any(is_urgent) {
            Reaction::Alarm
        } else {
            Reaction::Calm
        }
    }

    fn scene<'a>(&'a self, game: &'a Rogue, context: &Context<'a>) -> crate::Scene<'a> {
        crate::Scene::Rogue(Scene::new(game, self, context))
    }
}

impl RogueControls {
    pub(super) fn is_looking(&self) -> bool {
        self.looked_at.is_some()
    }

    /// Whether taking an item may be a slip. A trade-off is in doubt when the same command has
    /// just walked to it, or left it behind.
    fn is_doubtful(&self, worth: Worth) -> bool {
        worth == Worth::NoBetter || worth == Worth::TradeOff && self.is_taking
    }

    fn look_at(&mut self, view: View<'_>, cell: Option<Position>) -> Response<Action> {
        self.looked_at = cell;
        self.point_at(view, cell)
    }

    fn point_at(&mut self, view: View<'_>, cell: Option<Position>) -> Response<Action> {
        if self.cursor != cell {
            self.cursor = cell;
            self.path = cell.and_then(|cell| view.route(cell).ok()).unwrap_or_default();
        }
        Response::Handled
    }

    /// Puts the cursor on the first enemy or thing, or on the one after that which it is on.
    fn look_at_next(&mut self, game: &Rogue, context: &Context<'_>) -> Response<Action> {
        let (view, describer) = (game.view(), Describer::new(game, context.words));
        let enemies = describer.enemies_by_distance().into_iter().map(|enemy| enemy.position);
        let places = describer.places().into_iter().map(|place| place.position);
        let mut stops: Vec<_> =
            enemies.chain(places.filter(|&at| view.enemy(at).is_none())).collect();
        stops.dedup();
        let present = stops.iter().position(|&stop| self.is_looking() && Some(stop) == self.cursor);
        let next = stops.get(present.map_or(0, |index| (index + 1) % stops.len()));
        self.look_at(view, Some(next.copied().unwrap_or(view.position())))
    }

    fn steer_cursor(
        &mut self,
        view: View<'_>,
        command: Command,
        menus: &Menus<'_>,
    ) -> Response<Action> {
        let cursor = self.cursor.unwrap_or(view.position());
        match (command, command.direction()) {
            (_, Some(way)) => self.look_at(view, view.map().step(cursor, way).or(Some(cursor))),
            (Command::CONFIRM | Command::BACK, _) => {
                self.look_at(view, None);
                let goes = command == Command::CONFIRM && cursor != view.position();
                if goes { click(view, cursor, menus) } else { Response::Handled }
            }
            _ => Response::Ignored,
        }
    }
}

fn obey(view: View<'_>, command: Command, menus: &Menus<'_>) -> Response<Action> {
    if let Some(way) = command.direction() {
        return go(view, way, menus);
    }
    let act = Response::Act;
    match command {
        CHARACTER => Response::open(menus.character()),
        BESTIARY => Response::open(menus.bestiary()),
        _ if !commands::ALL.contains(&command) => Response::Ignored,
        // The rules say why not.
        _ if view.status() != Status::Playing => act(Action::Wait),
        EXPLORE if commands::is_chased(view) => {
            decline(commands::reason_not_to_fight(view).unwrap_or("rogue-wary-chased"), menus)
        }
        EXPLORE => act(Action::Explore),
        FIGHT => match commands::reason_not_to_fight(view) {
            Some(reason) => decline(reason, menus),
            None => act(Action::Fight),
        },
        STEP_ASIDE => match commands::step_aside(view) {
            Some(way) => act(Action::Go(way)),
            None if commands::is_aimed_at(view, view.position()) => {
                decline("rogue-nowhere-to-step", menus)
            }
            None => decline("rogue-no-heavy-blow", menus),
        },
        TAKE if view.item(view.position()).is_some() => act(Action::Take),
        TAKE => {
            let finds = worth::wanted(view).into_iter().map(|(_, cell)| cell);
            act(walk_to_first(view, finds).unwrap_or(Action::Take))
        }
        WAIT => act(Action::Wait),
        DESCEND => use_stairs(view, view.stairs_down(), Action::Descend, menus),
        ASCEND => use_stairs(view, view.stairs_up(), Action::Ascend, menus),
        DRINK => menus.potions().map_or_else(|| decline("rogue-no-potions", menus), Response::open),
        TRAIN => menus
            .training()
            .map_or_else(|| decline("rogue-refusal-no-training", menus), Response::open),
        GO_TO => menus.travel().map_or_else(|| decline("rogue-no-places", menus), Response::open),
        DOOR => {
            let closings = possible(view, &[Action::Close]);
            let actions =
                if closings.is_empty() { possible(view, &[Action::Open]) } else { closings };
            one_of(&actions, "rogue-no-door", menus)
        }
        PICK if view.hero().lockpicks == 0 => decline("rogue-refusal-no-lockpicks", menus),
        PICK => pick(view, menus),
        _ => Response::Ignored,
    }
}

fn drink(view: View<'_>, place: usize, menus: &Menus<'_>) -> Response<Action> {
    match commands::reason_not_to_drink(view, place) {
        Some(reason) => Response::open(menus.ask_to_drink(place, reason)),
        None => Response::Act(Action::Drink(place)),
    }
}

/// Tries a lock beside him, or else walks to the nearest.
fn pick(view: View<'_>, menus: &Menus<'_>) -> Response<Action> {
    let locks = possible(view, &[Action::Pick]);
    let mut chests: Vec<_> = view.chests().map(|chest| chest.position).collect();
    chests.sort_by_key(|chest| chest.distance(view.position()));
    match walk_to_first(view, chests.into_iter().filter(|_| locks.is_empty())) {
        Some(walk) => Response::Act(walk),
        None => one_of(&locks, "rogue-refusal-no-chest", menus),
    }
}

/// The walk to the first of some cells that he knows a way to, unless an enemy is after him.
fn walk_to_first(view: View<'_>, cells: impl Iterator<Item = Position>) -> Option<Action> {
    if commands::is_chased(view) {
        return None;
    }
    cells.take(TRIED).find(|&cell| view.route(cell).is_ok()).map(Action::Travel)
}

/// A step into a chest asks before it risks a pick, so that a held key never spends one.
fn go(view: View<'_>, way: Direction, menus: &Menus<'_>) -> Response<Action> {
    match view.allows(Action::Pick(way)) {
        Ok(()) => Response::open(menus.choose_among(&[Action::Pick(way)])),
        Err(_) if view.chest(view.position().step(way)).is_some() => {
            Response::Act(Action::Pick(way))
        }
        Err(_) => Response::Act(Action::Go(way)),
    }
}

fn click(view: View<'_>, cell: Position, menus: &Menus<'_>) -> Response<Action> {
    if cell == view.position() {
        let mut deeds = [Action::Take, Action::Descend, Action::Ascend].into_iter();
        return Response::Act(
            deeds.find(|&deed| view.allows(deed).is_ok()).unwrap_or(Action::Wait),
        );
    }
    match view.position().direction_to(cell) {
        Some(way) => go(view, way, menus),
        None => Response::Act(Action::Travel(cell)),
    }
}

fn use_stairs(
    view: View<'_>,
    stairs: Option<Position>,
    deed: Action,
    menus: &Menus<'_>,
) -> Response<Action> {
    match stairs {
        Some(stairs) if stairs == view.position() => Response::Act(deed),
        Some(stairs) => Response::Act(Action::Travel(stairs)),
        None => decline("rogue-no-stairs-seen", menus),
    }
}

/// Does the only one of some actions, or asks which.
fn one_of(actions: &[Action], if_none: &'static str, menus: &Menus<'_>) -> Response<Action> {
    match *actions {
        [] => decline(if_none, menus),
        [only] => Response::Act(only),
        _ => Response::open(menus.choose_among(actions)),
    }
}

fn decline(reason: &'static str, menus: &Menus<'_>) -> Response<Action> {
    Response::Say(Paragraph::new(say!(menus.words(), reason), Tone::Warning))
}
