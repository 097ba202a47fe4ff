//! A game in progress.

mod deeds;
mod enemy_blows;
mod enemy_turn;
mod errands;
mod glances;
mod hero_blows;
mod invariants;
mod legality;
mod pursuit;
mod routes;
mod senses;
mod stored;
mod wounds;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use enemy_blows::PACK_LIMIT;
pub use invariants::Census;
pub use stored::State;
use undercroft_engine::content::Id;
use undercroft_engine::{
    Chance, Difficulty, Game, Line, Paths, Phrase, Position, Setup, Status, check_value, phrase,
};

use crate::floor::Slot;
use crate::{
    Action, Dungeon, Enemy, EnemyKind, Event, Floor, Hero, ItemIndex, LandmarkIndex, Refusal,
    Story, Tile, View, Who,
};

/// The stream that play draws from. Floors are built from others, so play cannot change them.
const PLAY_STREAM: u64 = 0;

/// A descent into a [`Dungeon`].
#[derive(Clone, Debug)]
pub struct Rogue {
    dungeon: Arc<Dungeon>,
    run: Run,
}

/// All that changes in play.
#[derive(Clone, Debug)]
pub(crate) struct Run {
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
    /// The other floors that he has been on, as he left them.
    left: BTreeMap<usize, Floor>,
    pub story: Story,
    pub senses: senses::Senses,
    /// Memory for searches, which previews borrow too. It holds nothing from one to the next.
    paths: RefCell<Paths>,
    /// Memory for a list of enemies that must not change while it is gone through.
    roll_call: Vec<Slot>,
}

/// An action under way.
struct Turn<'a> {
    dungeon: &'a Dungeon,
    run: &'a mut Run,
    events: &'a mut Vec<Event>,
}

impl Rogue {
    /// The content that it is played with.
    pub fn dungeon(&self) -> &Arc<Dungeon> {
        &self.dungeon
    }

    /// The hero.
    pub fn hero(&self) -> &Hero {
        &self.run.hero
    }

    /// The floor that he is on, with all that he cannot see. A player is shown [`Game::view`].
    pub fn floor(&self) -> &Floor {
        &self.run.floor
    }

    /// Whether an action would be accepted now, and if not, why.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.run.judge(&self.dungeon, action)
    }

    /// Changes the hero from outside the rules, as a larger game may between floors: to give him
    /// a boon, to take his coins, or to put in his place a hero from an earlier game of the same
    /// dungeon. It takes no turn.
    pub fn change_hero<T>(&mut self, change: impl FnOnce(&mut Hero, &Dungeon) -> T) -> T {
        let outcome = change(&mut self.run.hero, &self.dungeon);
        let mut turn = Turn { dungeon: &self.dungeon, run: &mut self.run, events: &mut Vec::new() };
        turn.spill_potions();
        turn.observe();
        if self.run.hero.health() == 0 {
            self.run.status = Status::Lost;
        }
        outcome
    }

    /// Takes away the landmark that he stands on, as a larger game may once he has used it.
    pub fn use_up_landmark(&mut self) -> Option<LandmarkIndex> {
        self.run.floor.lift_landmark(self.run.position)
    }

    /// Gives him an item before play begins. A potion that does not fit is left at his feet.
    fn give(&mut self, item: ItemIndex) {
        let Run { hero, floor, position, paths, .. } = &mut self.run;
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
        let run = Run {
            seed: setup.seed,
            difficulty: setup.difficulty,
            chance: Chance::new(setup.seed, PLAY_STREAM),
            status: if depth + 1 == floors { Status::Won } else { Status::Playing },
            turn: 0,
            hero: starting_hero(&dungeon, setup),
            position: entrance.expect("every floor has a way in"),
            depth,
            floor: Floor::from_plan(&dungeon, &plan, scaling),
            left: BTreeMap::new(),
            story: Story { deepest: depth + 1, ..Story::default() },
            senses: senses::Senses::new(),
            paths: RefCell::default(),
            roll_call: Vec::new(),
        };
        let mut gifts = scaling.gifts.clone();
        for gift in &setup.gifts {
            let unknown = || Id::new(gift).unknown("item", dungeon.catalogue.items.keys());
            gifts.push(dungeon.catalogue.item(gift).ok_or_else(unknown)?);
        }
        let mut game = Self { dungeon, run };
        gifts.into_iter().for_each(|gift| game.give(gift));
        game.change_hero(|_, _| ());
        Ok(game)
    }

    #[inline]
    fn apply(&mut self, &action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let mut turn = Turn { dungeon: &self.dungeon, run: &mut self.run, events };
        match action {
            Action::Explore => turn.explore(),
            Action::Fight => turn.fight(),
            Action::Travel(goal) => turn.travel(goal),
            _ => turn.perform(action),
        }
    }

    fn view(&self) -> View<'_> {
        View::new(&self.dungeon, &self.run)
    }

    #[inline]
    fn actions(&self, actions: &mut Vec<Action>) {
        self.run.list_actions(&self.dungeon, actions);
    }

    fn shortcuts(&self, actions: &mut Vec<Action>) {
        let shortcuts = [Action::Explore, Action::Fight];
        actions.extend(shortcuts.into_iter().filter(|&action| self.allows(action).is_ok()));
    }

    #[inline]
    fn status(&self) -> Status {
        self.run.status
    }

    #[inline]
    fn turn(&self) -> u64 {
        self.run.turn
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        Action::read(line, &self.dungeon)
    }

    fn write(&self, action: &Action) -> String {
        action.write(&self.dungeon)
    }

    fn check_value(&self) -> u32 {
        let Run { hero, floor, position, .. } = &self.run;
        let packed = |at: Position, health: i32| {
            u64::from(at.row) << 48 | u64::from(at.column) << 32 | u64::from(health as u32)
        };
        let own = [
            self.run.turn,
            self.run.chance.fingerprint(),
            self.run.depth as u64,
            packed(*position, hero.health()),
            hero.experience(),
            u64::from(hero.lockpicks) << 32 | u64::from(hero.weapon().0),
        ];
        let alert = floor.alert.iter().map(|&slot| &floor.enemies[slot]);
        let enemies = alert.filter(|enemy| enemy.is_alive());
        check_value(own.into_iter().chain(enemies.map(|it| packed(it.position, it.health))))
    }

    fn state(&self) -> State {
        State::of(&self.run)
    }

    fn restore(dungeon: Arc<Dungeon>, state: State) -> Option<Self> {
        let mut game = Self { run: state.restore(&dungeon)?, dungeon };
        game.check_invariants().ok()?;
        Turn { dungeon: &game.dungeon, run: &mut game.run, events: &mut Vec::new() }.observe();
        Some(game)
    }
}

impl<'a> Turn<'a> {
    #[inline]
    fn tell(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Tells of something that an enemy did or suffered, if the hero can see it.
    #[inline]
    fn tell_of(&mut self, slot: Slot, event: impl FnOnce(Who) -> Event) {
        if self.run.senses.sees(self.enemy(slot).position) {
            self.tell(event(self.who(slot)));
        }
    }

    #[inline]
    fn who(&self, slot: Slot) -> Who {
        let enemy = self.enemy(slot);
        Who { id: self.dungeon.catalogue.tag(enemy.kind), position: enemy.position }
    }

    #[inline]
    fn enemy(&self, slot: Slot) -> &Enemy {
        &self.run.floor.enemies[slot]
    }

    #[inline]
    fn enemy_mut(&mut self, slot: Slot) -> &mut Enemy {
        &mut self.run.floor.enemies[slot]
    }

    #[inline]
    fn kind(&self, slot: Slot) -> &'a EnemyKind {
        &self.dungeon.catalogue[self.enemy(slot).kind]
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.run.status != Status::Playing
    }
}
