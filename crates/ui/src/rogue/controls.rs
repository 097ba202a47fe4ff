//! How keys and clicks play the rogue.

use undercroft_engine::{Direction, Game, Position, Status};
use undercroft_rogue::{Action, Alarm, EnemyIndex, Event, Rogue, View};

use super::commands::{
    self, ASCEND, BESTIARY, CHARACTER, DESCEND, DOOR, DRINK, EXAMINE, EXPLORE, FIGHT, GO_TO, PICK,
    SIDESTEP, TAKE, TRAIN, WAIT, possible,
};
use super::rating::Rating;
use super::{Describer, Scene, rating};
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
        let (view, describer) = (game.view(), Describer::new(game, context.words));
        let response = match *intent {
            Intent::Hover(cell) if self.is_looking() && cell.is_none() => Response::Handled,
            Intent::Hover(cell) => self.point_at(view, cell),
            Intent::Click(cell) => click(describer, cell),
            Intent::Rogue(Gesture::Study(kind)) => Response::open(describer.bestiary_page(kind)),
            Intent::Rogue(Gesture::Drink(place)) => drink(describer, place),
            Intent::Command(EXAMINE) => self.look_at_next(describer),
            Intent::Command(command) if self.is_looking() => self.move_cursor(describer, command),
            Intent::Command(CHARACTER) => Response::open(describer.hero_page()),
            Intent::Command(BESTIARY) => Response::open(describer.bestiary(context.records)),
            Intent::Command(command) => respond(describer, command).unwrap_or_else(|reason| {
                Response::Say(Paragraph::new(say!(context.words, reason), Tone::Warning))
            }),
            _ => Response::Ignored,
        };
        if let Response::Act(action) = response {
            if let Some(item) = view.item(view.position())
                && action == Action::Take
                && self.is_doubtful(Rating::of(view, item))
            {
                return Response::open(describer.confirm(action, item, describer.item_offer(item)));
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
        let is_alarming = events.iter().filter_map(Event::alarm).any(is_urgent);
        if is_alarming { Reaction::Alarm } else { Reaction::Calm }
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
    fn is_doubtful(&self, rating: Rating) -> bool {
        rating == Rating::NoBetter || rating == Rating::TradeOff && self.is_taking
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
    fn look_at_next(&mut self, describer: Describer<'_>) -> Response<Action> {
        let view = describer.view;
        let enemies = describer.enemies_by_distance().into_iter().map(|enemy| enemy.position);
        let places = describer.places().into_iter().map(|place| place.position);
        let mut stops: Vec<_> =
            enemies.chain(places.filter(|&at| view.enemy(at).is_none())).collect();
        stops.dedup();
        let present = stops.iter().position(|&stop| self.is_looking() && Some(stop) == self.cursor);
        let next = stops.get(present.map_or(0, |index| (index + 1) % stops.len()));
        self.look_at(view, Some(next.copied().unwrap_or(view.position())))
    }

    fn move_cursor(&mut self, describer: Describer<'_>, command: Command) -> Response<Action> {
        let view = describer.view;
        let cursor = self.cursor.unwrap_or(view.position());
        match (command, command.direction()) {
            (_, Some(way)) => self.look_at(view, view.map().step(cursor, way).or(Some(cursor))),
            (Command::CONFIRM | Command::BACK, _) => {
                self.look_at(view, None);
                let goes = command == Command::CONFIRM && cursor != view.position();
                if goes { click(describer, cursor) } else { Response::Handled }
            }
            _ => Response::Ignored,
        }
    }
}

/// What a command does, or else the id of the message that says why it does nothing.
type Answer = Result<Response<Action>, &'static str>;

fn respond(describer: Describer<'_>, command: Command) -> Answer {
    if let Some(way) = command.direction() {
        return Ok(go(describer, way));
    }
    let (view, act) = (describer.view, |action| Ok(Response::Act(action)));
    let use_stairs = |stairs: Option<Position>, action| {
        let stairs = stairs.ok_or("rogue-no-stairs-seen")?;
        act(if stairs == view.position() { action } else { Action::Travel(stairs) })
    };
    match command {
        _ if !commands::ALL.contains(&command) => Ok(Response::Ignored),
        // The rules say why not.
        _ if view.status() != Status::Playing => act(Action::Wait),
        EXPLORE if commands::is_chased(view) => {
            Err(commands::reason_not_to_fight(view).unwrap_or("rogue-warning-chased"))
        }
        EXPLORE => act(Action::Explore),
        FIGHT => commands::reason_not_to_fight(view).map_or(act(Action::Fight), Err),
        SIDESTEP if !commands::is_aimed_at(view, view.position()) => Err("rogue-no-heavy-blow"),
        SIDESTEP => act(Action::Go(commands::sidestep(view).ok_or("rogue-nowhere-to-step")?)),
        TAKE if view.item(view.position()).is_some() => act(Action::Take),
        TAKE => {
            let finds = rating::wanted(view).into_iter().map(|(_, cell)| cell);
            act(walk_to_first(view, finds).unwrap_or(Action::Take))
        }
        WAIT => act(Action::Wait),
        DESCEND => use_stairs(view.stairs_down(), Action::Descend),
        ASCEND => use_stairs(view.stairs_up(), Action::Ascend),
        DRINK => describer.drink_menu().map(Response::open).ok_or("rogue-no-potions"),
        TRAIN => describer.training_menu().map(Response::open).ok_or("rogue-refusal-no-training"),
        GO_TO => describer.travel_menu().map(Response::open).ok_or("rogue-no-places"),
        DOOR => one_of(describer, &possible(view, Action::Close))
            .or_else(|| one_of(describer, &possible(view, Action::Open)))
            .ok_or("rogue-no-door"),
        PICK if view.hero().lockpicks == 0 => Err("rogue-refusal-no-lockpicks"),
        PICK => one_of(describer, &possible(view, Action::Pick))
            .or_else(|| walk_to_chest(view).map(Response::Act))
            .ok_or("rogue-refusal-no-chest"),
        _ => Ok(Response::Ignored),
    }
}

fn drink(describer: Describer<'_>, place: usize) -> Response<Action> {
    let (view, action) = (describer.view, Action::Drink(place));
    commands::reason_not_to_drink(view, place).map_or(Response::Act(action), |reason| {
        let text = vec![say!(describer.words, reason).into()];
        Response::open(describer.confirm(action, view.hero().potions()[place], text))
    })
}

fn walk_to_chest(view: View<'_>) -> Option<Action> {
    let mut chests: Vec<_> = view.chests().map(|chest| chest.position).collect();
    chests.sort_by_key(|chest| chest.distance(view.position()));
    walk_to_first(view, chests.into_iter())
}

/// The walk to the first of some cells that has a known way, unless an enemy is after the hero.
fn walk_to_first(view: View<'_>, cells: impl Iterator<Item = Position>) -> Option<Action> {
    if commands::is_chased(view) {
        return None;
    }
    cells.take(TRIED).find(|&cell| view.route(cell).is_ok()).map(Action::Travel)
}

/// A step into a chest asks before it risks a pick, so that a held key never spends one.
fn go(describer: Describer<'_>, way: Direction) -> Response<Action> {
    let (view, pick) = (describer.view, Action::Pick(way));
    match view.allows(pick) {
        Ok(()) => Response::open(describer.choose_among(&[pick])),
        Err(_) if view.chest(view.position().step(way)).is_some() => Response::Act(pick),
        Err(_) => Response::Act(Action::Go(way)),
    }
}

fn click(describer: Describer<'_>, cell: Position) -> Response<Action> {
    let view = describer.view;
    if cell == view.position() {
        let mut actions = [Action::Take, Action::Descend, Action::Ascend].into_iter();
        return Response::Act(actions.find(|&it| view.allows(it).is_ok()).unwrap_or(Action::Wait));
    }
    match view.position().direction_to(cell) {
        Some(way) => go(describer, way),
        None => Response::Act(Action::Travel(cell)),
    }
}

/// Does the only one of some actions, or asks which.
fn one_of(describer: Describer<'_>, actions: &[Action]) -> Option<Response<Action>> {
    match *actions {
        [] => None,
        [only] => Some(Response::Act(only)),
        _ => Some(Response::open(describer.choose_among(actions))),
    }
}
