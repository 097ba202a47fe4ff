//! A game in progress.

mod deaths;
mod effects;
mod enemy_attacks;
mod enemy_memory;
mod enemy_turn;
mod fov_cache;
mod hero_actions;
mod hero_attacks;
mod invariants;
mod legality;
mod pursuit;
mod senses;
mod stored;
mod version_1_orders;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use enemy_attacks::PACK_LIMIT;
pub use invariants::Census;
pub use stored::State;
use undercroft_engine::content::Id;
use undercroft_engine::{
    Chance, Difficulty, Game, Line, Paths, Phrase, Position, Setup, Status, Step, check_value,
    phrase,
};

use crate::floor::{Slot, StoredFloor};
use crate::orders::Order;
use crate::{
    Action, Dungeon, Enemy, EnemyKind, EnemyRef, Event, Floor, Hero, ItemIndex, LandmarkIndex,
    Refusal, Story, Tile, View,
};

/// The stream that play draws from. Floors are built from others, so play cannot change them.
const PLAY_STREAM: u64 = 0;

/// A descent into a [`Dungeon`].
#[derive(Clone, Debug)]
pub struct Rogue {
    dungeon: Arc<Dungeon>,
    world: World,
}

/// All that changes in play.
#[derive(Clone, Debug)]
pub(crate) struct World {
    seed: u64,
    pub difficulty: Difficulty,
    chance: Chance,
    pub status: Status,
    pub turn: u64,
    pub hero: Hero,
    pub position: Position,
    /// The present floor's number, from 0.
    pub depth: usize,
    pub floor: Floor,
    /// The other floors that the hero has been on, as he left them.
    other_floors: BTreeMap<usize, Floor>,
    pub story: Story,
    pub senses: senses::Senses,
    /// Memory for searches, which previews borrow too. It holds nothing from one to the next.
    pub paths: RefCell<Paths>,
    /// Memory for a list of enemies that must not change while it is gone through.
    scratch: Vec<Slot>,
    /// The enemies whose deaths are being processed. It is empty between actions.
    dying: Vec<Slot>,
}

/// An action under way.
struct Turn<'a> {
    dungeon: &'a Dungeon,
    world: &'a mut World,
    events: &'a mut Vec<Event>,
}

impl Rogue {
    /// The content that it is played with.
    pub fn dungeon(&self) -> &Arc<Dungeon> {
        &self.dungeon
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.world.hero
    }

    /// The floor that the hero is on, with all that he cannot see. A player is shown [`Game::view`].
    pub fn floor(&self) -> &Floor {
        &self.world.floor
    }

    /// Whether an action would be accepted now, and if not, why.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.world.check_action(&self.dungeon, action)
    }

    /// Changes the hero from outside the rules, as a larger game may between floors: to give him
    /// a boon, to take his coins, or to put in his place a hero from an earlier game of the same
    /// dungeon. It takes no turn.
    pub fn change_hero<T>(&mut self, change: impl FnOnce(&mut Hero, &Dungeon) -> T) -> T {
        let outcome = change(&mut self.world.hero, &self.dungeon);
        self.turn_with(&mut Vec::new()).drop_excess_potions();
        self.refresh_senses();
        if self.world.hero.health() == 0 {
            self.world.status = Status::Lost;
        }
        outcome
    }

    /// Changes the present floor from outside the rules: its cells, chests and enemies. It takes
    /// no turn, and a save's history does not hold it.
    ///
    /// Nothing changes if `change` fails, if it leaves the hero no free cell to stand on
    /// ([`Refusal::Occupied`]), or if it names an item that this dungeon lacks
    /// ([`Refusal::OutOfBounds`]).
    pub fn change_floor<T>(
        &mut self,
        change: impl FnOnce(&mut Floor, &Dungeon) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut floor = self.world.floor.clone();
        let outcome = change(&mut floor, &self.dungeon)?;
        if !floor.is_vacant(self.world.position) {
            return Err(Refusal::Occupied);
        }
        // What a save would restore has been checked, and has fresh caches.
        let checked = StoredFloor::of(&floor).restore(&self.dungeon);
        self.world.floor = checked.ok_or(Refusal::OutOfBounds)?;
        self.world.senses = senses::Senses::new();
        self.refresh_senses();
        Ok(outcome)
    }

    /// Takes away the landmark that the hero stands on, as a larger game may once he has used it.
    pub fn use_up_landmark(&mut self) -> Option<LandmarkIndex> {
        self.world.floor.lift_landmark(self.world.position)
    }

    /// Carries out a single action, or each that an order chooses, and reports every one as done.
    #[inline]
    fn execute(
        &mut self,
        action: Action,
        events: &mut Vec<Event>,
        mut report: impl FnMut(&Self, Action),
    ) -> Result<(), Refusal> {
        if self.world.status != Status::Playing {
            return Err(Refusal::GameOver);
        }
        let Some(mut order) = Order::new(self.view(), action)? else {
            self.turn_with(events).perform(action)?;
            report(self, action);
            return Ok(());
        };
        let mut first_event = events.len();
        while self.world.status == Status::Playing {
            match order.next(self.view(), &events[first_event..]) {
                Ok(step) => {
                    first_event = events.len();
                    self.turn_with(events).perform(step).expect("an order's step is allowed");
                    report(self, step);
                }
                Err(reason) => {
                    events.push(Event::Stopped { reason, steps: order.steps() });
                    break;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn turn_with<'a>(&'a mut self, events: &'a mut Vec<Event>) -> Turn<'a> {
        Turn { dungeon: &self.dungeon, world: &mut self.world, events }
    }

    /// Brings sight and memory up to date after a change that was no action.
    fn refresh_senses(&mut self) {
        let mut discarded = Vec::new();
        let mut turn = self.turn_with(&mut discarded);
        turn.observe();
        turn.remember_enemies();
    }

    /// Gives the hero an item before play begins. A potion that does not fit is left at his feet.
    fn give(&mut self, item: ItemIndex) {
        let World { hero, floor, position, paths, .. } = &mut self.world;
        if hero.take(&self.dungeon, item).is_err() {
            floor.drop_item(*position, item, paths.get_mut());
        }
    }
}

fn starting_hero(dungeon: &Dungeon, setup: &Setup) -> Hero {
    let mut hero = Hero::new(dungeon);
    if let Some(name) = &setup.hero {
        hero.name = name.as_str().into();
    }
    hero.change_stats(dungeon, &dungeon.scaling(setup.difficulty).stats);
    hero
}

impl Game for Rogue {
    const KIND: &'static str = "rogue";
    const RULES_VERSION: u32 = 1;

    type Content = Dungeon;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type State = State;

    fn start(dungeon: Arc<Dungeon>, setup: &Setup) -> Result<Self, Phrase> {
        let floors = dungeon.floor_count();
        let depth = (setup.floor.unwrap_or(1) as usize).wrapping_sub(1);
        if depth >= floors {
            return Err(phrase!("rogue-no-such-floor", floors = floors));
        }
        let (plan, scaling) = (dungeon.plan(setup.seed, depth), dungeon.scaling(setup.difficulty));
        let entrance = plan.start.or_else(|| plan.find(Tile::StairsUp));
        let world = World {
            seed: setup.seed,
            difficulty: setup.difficulty,
            chance: Chance::new(setup.seed, PLAY_STREAM),
            status: if depth + 1 == floors { Status::Won } else { Status::Playing },
            turn: 0,
            hero: starting_hero(&dungeon, setup),
            position: entrance.expect("every floor has a way in"),
            depth,
            floor: Floor::from_plan(&dungeon, &plan, scaling),
            other_floors: BTreeMap::new(),
            story: Story { deepest: depth + 1, ..Story::default() },
            senses: senses::Senses::new(),
            paths: RefCell::default(),
            scratch: Vec::new(),
            dying: Vec::new(),
        };
        let mut gifts = scaling.gifts.clone();
        for gift in &setup.gifts {
            let unknown = || Id::new(gift).unknown("item", dungeon.catalogue.items.keys());
            gifts.push(dungeon.catalogue.item(gift).ok_or_else(unknown)?);
        }
        let mut game = Self { dungeon, world };
        for gift in gifts {
            game.give(gift);
        }
        game.change_hero(|_, _| ());
        Ok(game)
    }

    #[inline]
    fn apply(&mut self, &action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.execute(action, events, |_, _| ())
    }

    fn apply_in_steps(
        &mut self,
        &action: &Action,
        events: &mut Vec<Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Refusal> {
        self.execute(action, events, |game, step| steps.push(Step::after(game, game.write(&step))))
    }

    fn apply_recorded(&mut self, &action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        version_1_orders::apply(self.turn_with(events), action)
    }

    fn view(&self) -> View<'_> {
        View::new(&self.dungeon, &self.world)
    }

    #[inline]
    fn actions(&self, actions: &mut Vec<Action>) {
        self.world.list_actions(&self.dungeon, actions);
    }

    fn shortcuts(&self, actions: &mut Vec<Action>) {
        let shortcuts = [Action::Explore, Action::Fight];
        actions.extend(shortcuts.into_iter().filter(|&action| self.allows(action).is_ok()));
    }

    #[inline]
    fn status(&self) -> Status {
        self.world.status
    }

    #[inline]
    fn turn(&self) -> u64 {
        self.world.turn
    }

    fn turns_taken(&self) -> u64 {
        self.view().turns_taken()
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        Action::read(line, &self.dungeon)
    }

    fn write(&self, action: &Action) -> String {
        action.write(&self.dungeon)
    }

    fn check_value(&self) -> u32 {
        let World { hero, floor, position, .. } = &self.world;
        let packed = |at: Position, health: i32| {
            u64::from(at.row) << 48 | u64::from(at.column) << 32 | u64::from(health as u32)
        };
        let own = [
            self.world.turn,
            self.world.chance.fingerprint(),
            self.world.depth as u64,
            packed(*position, hero.health()),
            hero.experience(),
            u64::from(hero.lockpicks) << 32 | u64::from(hero.weapon().0),
        ];
        let alert = floor.alert.iter().map(|&slot| &floor.enemies[slot]);
        let enemies = alert.filter(|enemy| enemy.is_alive());
        check_value(own.into_iter().chain(enemies.map(|it| packed(it.position, it.health))))
    }

    fn state(&self) -> State {
        State::of(&self.world)
    }

    fn verified_state(&self) -> State {
        self.state().without_remembered_enemies()
    }

    fn restore(dungeon: Arc<Dungeon>, state: State) -> Option<Self> {
        let mut game = Self { world: state.restore(&dungeon)?, dungeon };
        game.check_invariants().ok()?;
        game.refresh_senses();
        Some(game)
    }
}

impl<'a> Turn<'a> {
    #[inline]
    fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of something that an enemy did or suffered, if the hero can see it.
    #[inline]
    fn emit_if_seen(&mut self, slot: Slot, event: impl FnOnce(EnemyRef) -> Event) {
        if self.world.senses.sees(self.enemy(slot).position) {
            self.emit(event(self.enemy_ref(slot)));
        }
    }

    #[inline]
    fn enemy_ref(&self, slot: Slot) -> EnemyRef {
        let enemy = self.enemy(slot);
        EnemyRef { id: self.dungeon.catalogue.tag(enemy.kind), position: enemy.position }
    }

    #[inline]
    fn enemy(&self, slot: Slot) -> &Enemy {
        &self.world.floor.enemies[slot]
    }

    #[inline]
    fn enemy_mut(&mut self, slot: Slot) -> &mut Enemy {
        &mut self.world.floor.enemies[slot]
    }

    #[inline]
    fn kind(&self, slot: Slot) -> &'a EnemyKind {
        &self.dungeon.catalogue[self.enemy(slot).kind]
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.world.status != Status::Playing
    }
}
