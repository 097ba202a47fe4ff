//! The rules of a move.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use undercroft_engine::content::ContentIssues;
use undercroft_engine::{Direction, Paths, Position, Status};

use crate::actor::{Actor, Enemy, Hero};
use crate::fight::Fighter;
use crate::treasure::{Gain, Treasure};
use crate::{Cell, Event, Fight, Map, Message, Outcome, Refusal, map};

/// A level being played: the map, the hero, and what is left of the two queues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEngine {
    map: Map,
    pub(crate) hero: Hero,
    position: Position,
    enemies: Arc<[Enemy]>,
    treasures: Arc<[Treasure]>,
    beaten: usize,
    taken: usize,
    status: Status,
}

/// What a step changed on the map, so that it can be taken back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MapChange {
    pub direction: Direction,
    left: Cell,
    pub entered: Cell,
}

impl GameEngine {
    /// Begins a game on a map given as lines of text. The map needs one `S`, a `G`, and no more
    /// `E` and `T` cells than the queues have entries.
    pub fn new(
        map: &str,
        hero: Hero,
        enemies: Vec<Enemy>,
        treasures: Vec<Treasure>,
    ) -> Result<Self, ContentIssues> {
        let (map, position) = map::read(map, enemies.len(), treasures.len())?;
        let (enemies, treasures) = (enemies.into(), treasures.into());
        let status = Status::Playing;
        Ok(Self { map, hero, position, enemies, treasures, beaten: 0, taken: 0, status })
    }

    /// The map as it is now.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map as it is now, as rows of text.
    pub fn map_rows(&self) -> Vec<String> {
        map::rows(&self.map)
    }

    /// The hero, with the current health, mana, weapon and spell.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// Where the hero stands.
    pub fn hero_position(&self) -> Position {
        self.position
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The enemies not yet beaten, the next one first.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies[self.beaten..]
    }

    /// The treasures not yet taken, the next one first.
    pub fn treasures(&self) -> &[Treasure] {
        &self.treasures[self.taken..]
    }

    /// The enemies beaten so far, in order.
    pub fn beaten(&self) -> &[Enemy] {
        &self.enemies[..self.beaten]
    }

    /// The treasures taken so far, in order.
    pub fn taken(&self) -> &[Treasure] {
        &self.treasures[..self.taken]
    }

    /// How a fight with this enemy would go if it began now.
    pub fn fight_with(&self, enemy: &Enemy) -> Fight {
        Fight::between(Fighter::of(&self.hero), Fighter::of(enemy))
    }

    /// What stepping on an `E` would cost now.
    pub fn next_fight(&self) -> Option<Fight> {
        self.enemies().first().map(|enemy| self.fight_with(enemy))
    }

    /// What stepping on a `T` would bring now.
    pub fn next_gain(&self) -> Option<Gain> {
        self.treasures().first().map(|treasure| treasure.gain(&self.hero))
    }

    /// Makes a move, or refuses it and changes nothing, and says which.
    pub fn make_move(&mut self, direction: Direction) -> Message {
        let message = self.step(direction).map_or_else(Refusal::message, |step| step.0.message());
        message.expect("every step and every refused step has a message")
    }

    /// Makes the move that a word such as `left` names.
    pub fn command(&mut self, word: &str) -> Message {
        Direction::from_word(word.trim()).map_or(Message::UnknownCommand, |to| self.make_move(to))
    }

    /// The shortest walk to a cell that crosses no treasure, enemy or exit on the way.
    pub fn route_to(&self, goal: Position) -> Result<Vec<Direction>, Refusal> {
        if goal == self.position && self.status == Status::Playing {
            return Err(Refusal::AlreadyThere);
        }
        self.may_enter(goal)?;
        self.route(&mut Paths::default(), |at| at == goal).ok_or(Refusal::NoWay)
    }

    /// The treasures, enemies and exits that the hero can walk up to, the nearest first.
    pub fn goals(&self) -> Vec<Position> {
        let (mut paths, mut goals) = (Paths::default(), Vec::new());
        paths.spread(&self.map, [self.position], u32::MAX, |at, &cell| {
            if !cell.is_open() && cell != Cell::Obstacle {
                goals.push(at);
            }
            cell.is_open()
        });
        let mut listed = FxHashSet::default();
        goals.retain(|&at| listed.insert(at));
        goals
    }

    /// The shortest walk over open cells to the nearest goal.
    pub(crate) fn route(
        &self,
        paths: &mut Paths,
        is_goal: impl Fn(Position) -> bool,
    ) -> Option<Vec<Direction>> {
        map::walk(paths, &self.map, self.position, Cell::is_open, is_goal)
    }

    /// The cell at a position, if a step onto it would be accepted.
    pub(crate) fn may_enter(&self, position: Position) -> Result<Cell, Refusal> {
        let endless = || self.next_fight().is_none_or(|fight| fight.outcome == Outcome::Endless);
        match self.map.get(position) {
            _ if self.status != Status::Playing => Err(Refusal::GameOver),
            None | Some(Cell::Obstacle) => Err(Refusal::Obstacle),
            Some(Cell::Enemy) if endless() => Err(Refusal::EndlessFight),
            Some(&cell) => Ok(cell),
        }
    }

    pub(crate) fn step(&mut self, direction: Direction) -> Result<(Event, MapChange), Refusal> {
        let (from, to) = (self.position, self.position.step(direction));
        let change = MapChange { direction, left: self.map[from], entered: self.may_enter(to)? };
        let event = match change.entered {
            Cell::Treasure => self.collect(from, to),
            Cell::Enemy => self.fight(from, to),
            Cell::Exit => {
                self.status = Status::Won;
                Event::Exited { from, to }
            }
            _ => Event::Moved { from, to },
        };
        if self.status == Status::Playing {
            (self.map[from], self.map[to], self.position) = (Cell::Path, Cell::Hero, to);
        }
        Ok((event, change))
    }

    /// Takes steps until one is refused, and returns those that it took.
    pub(crate) fn follow<'a>(&mut self, route: &'a [Direction]) -> &'a [Direction] {
        for (taken, &direction) in route.iter().enumerate() {
            if self.step(direction).is_err() {
                return &route[..taken];
            }
        }
        route
    }

    fn collect(&mut self, from: Position, to: Position) -> Event {
        let gain = self.treasures[self.taken].gain(&self.hero);
        let was_alive = self.hero.is_alive();
        let message = self.treasures[self.taken].collect(&mut self.hero);
        let treasure = self.taken as u32 + 1;
        if was_alive && !self.hero.is_alive() {
            self.status = Status::Lost;
        } else {
            self.taken += 1;
        }
        Event::Collected { from, to, treasure, gain, message }
    }

    fn fight(&mut self, from: Position, to: Position) -> Event {
        let fight = self.fight_with(&self.enemies[self.beaten]);
        let enemy = self.beaten as u32 + 1;
        self.hero.pay_for(fight);
        match fight.outcome {
            Outcome::Won => self.beaten += 1,
            _ => self.status = Status::Lost,
        }
        Event::Fought { from, to, enemy, fight }
    }

    /// Takes back the last step. `hero` is the hero before it, if it was an encounter.
    pub(crate) fn step_back(&mut self, change: MapChange, hero: Option<Hero>) {
        if let Some(hero) = hero {
            self.hero = hero;
        }
        if std::mem::take(&mut self.status) != Status::Playing {
            return;
        }
        self.map[self.position] = change.entered;
        self.position = self.position.step(change.direction.opposite());
        self.map[self.position] = change.left;
        self.taken -= usize::from(change.entered == Cell::Treasure);
        self.beaten -= usize::from(change.entered == Cell::Enemy);
    }
}
