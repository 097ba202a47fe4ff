//! What the player may know, and never more.

mod json;
mod preview;
mod routes;
mod worst_case;

pub use preview::{Comparison, FightPreview, Odds, Sheet};
use undercroft_engine::{Difficulty, Grid, Position, Status};

use crate::floor::{FloorMemory, Slot};
use crate::game::World;
use crate::{
    Action, Activity, Catalogue, Category, Dungeon, Enemy, EnemyIndex, Hero, ItemIndex,
    LandmarkIndex, LockOdds, Reach, Refusal, Story, Theme, Tile,
};

/// A game as the player knows it. It borrows the game, so making one costs nothing.
#[derive(Clone, Copy)]
pub struct View<'a> {
    dungeon: &'a Dungeon,
    world: &'a World,
}

/// An enemy in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenEnemy {
    /// Its kind.
    pub kind: EnemyIndex,
    /// Where it stands.
    pub position: Position,
    /// Its health.
    pub health: i32,
    /// The most health that it can have.
    pub max_health: i32,
    /// What it is doing.
    pub doing: Activity,
    /// The cell on which its heavy blow is about to fall.
    pub aim: Option<Position>,
    /// How far it can attack at best.
    pub reach: Reach,
    /// The potion that it has snatched.
    pub stolen: Option<ItemIndex>,
    /// Whether it was summoned or split off, and so is worth nothing.
    pub conjured: bool,
}

/// A chest that the hero has seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct SeenChest {
    /// Where it stands.
    pub position: Position,
    /// How hard it is to open.
    pub lock: i32,
    /// The kind of thing that it holds.
    pub holds: Category,
    /// Whether that is an artifact or enchanted.
    pub precious: bool,
    /// The coins that can be heard in it.
    pub coins: u32,
}

impl<'a> View<'a> {
    pub(crate) fn new(dungeon: &'a Dungeon, world: &'a World) -> Self {
        Self { dungeon, world }
    }

    /// The content: the formulas, and what each kind of thing is like.
    pub fn dungeon(&self) -> &'a Dungeon {
        self.dungeon
    }

    /// The kinds of item and enemy.
    pub fn catalogue(&self) -> &'a Catalogue {
        &self.dungeon.catalogue
    }

    /// The hero.
    pub fn hero(&self) -> &'a Hero {
        &self.world.hero
    }

    /// Where the hero stands.
    pub fn position(&self) -> Position {
        self.world.position
    }

    /// The number of the hero's floor, from 1.
    pub fn floor(&self) -> usize {
        self.world.depth + 1
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        self.world.status
    }

    /// How many single actions have been accepted.
    pub fn turn(&self) -> u64 {
        self.world.turn
    }

    /// How many turns have passed. A training is an action, but takes no turn.
    pub fn turns_taken(&self) -> u64 {
        self.world.turn.saturating_sub(self.hero().trainings_taken())
    }

    /// How hard the game is.
    pub fn difficulty(&self) -> Difficulty {
        self.world.difficulty
    }

    /// What the run has come to so far.
    pub fn story(&self) -> &'a Story {
        &self.world.story
    }

    /// The floor as the hero remembers it: each cell's [`Tile::symbol`], or a space if he has not seen
    /// it.
    pub fn map(&self) -> &'a Grid<u8> {
        &self.world.floor.memory.map
    }

    /// A cell as the hero remembers it.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        Tile::from_symbol(char::from(*self.map().get(position)?))
    }

    /// Whether the hero sees a cell now.
    #[inline]
    pub fn sees(&self, position: Position) -> bool {
        self.world.senses.sees(position)
    }

    /// How many cells away the hero sees.
    pub fn sight_radius(&self) -> u16 {
        self.world.senses.radius()
    }

    /// Whether the hero knows that he could walk through a cell if no enemy stood on it.
    #[inline]
    pub fn is_passable(&self, position: Position) -> bool {
        self.tile(position).is_some_and(Tile::is_passable)
            && !self.world.floor.cells[position].has_chest
    }

    /// Whether the hero could step onto a cell in one turn, from beside it.
    #[inline]
    pub fn is_free(&self, position: Position) -> bool {
        self.is_passable(position)
            && self.tile(position).is_some_and(Tile::is_walkable)
            && !self.sees_enemy_at(position)
    }

    /// Whether a cell is next to one that the hero has not seen.
    #[inline]
    pub fn borders_unseen(&self, position: Position) -> bool {
        self.map().neighbours(position).any(|next| self.map()[next] == FloorMemory::UNSEEN)
    }

    /// The stairs down, once the hero has seen them.
    pub fn stairs_down(&self) -> Option<Position> {
        self.world.floor.memory.stairs_down
    }

    /// The stairs up, once the hero has seen them.
    pub fn stairs_up(&self) -> Option<Position> {
        self.world.floor.memory.stairs_up
    }

    /// Whether the hero has seen the stairs down, and an enemy bars them.
    pub fn stairs_barred(&self) -> bool {
        self.stairs_down().is_some() && self.world.floor.guards > 0
    }

    /// Whether to take the stairs down is to win.
    pub fn stairs_win(&self) -> bool {
        self.dungeon.cut.is_none() && self.floor() + 1 == self.dungeon.floor_count()
    }

    /// The theme of the floor below, if the hero can come to one.
    pub fn theme_below(&self) -> Option<&'a Theme> {
        if self.floor() < self.dungeon.last_floor() {
            self.dungeon.theme(self.floor())
        } else {
            None
        }
    }

    /// The enemies in sight.
    pub fn enemies(&self) -> impl ExactSizeIterator<Item = SeenEnemy> + use<'a> {
        let view = *self;
        self.world
            .senses
            .enemies
            .iter()
            .map(move |&slot| view.seen(&view.world.floor.enemies[slot]))
    }

    /// The enemy that the hero sees on a cell.
    #[inline]
    pub fn enemy(&self, position: Position) -> Option<SeenEnemy> {
        self.enemy_in_sight(position).map(|enemy| self.seen(enemy))
    }

    /// The enemy that was asleep, on guard or otherwise staying put on a cell that is now out of
    /// sight. It may have left since.
    #[inline]
    pub fn remembered_enemy(&self, position: Position) -> Option<EnemyIndex> {
        let kind = *self.world.floor.memory.enemies.get(&position)?;
        if self.sees(position) { None } else { Some(kind) }
    }

    /// Every cell of this floor that has a [`View::remembered_enemy`].
    pub fn remembered_enemies(&self) -> impl Iterator<Item = Position> + use<'a> {
        let view = *self;
        self.world.floor.memory.enemies.keys().copied().filter(move |&cell| !view.sees(cell))
    }

    /// The items that the hero has seen lying on this floor.
    pub fn items(&self) -> impl Iterator<Item = (Position, ItemIndex)> + use<'a> {
        self.world.floor.memory.items.iter().map(|(&position, &item)| (position, item))
    }

    /// The item that the hero has seen on a cell.
    #[inline]
    pub fn item(&self, position: Position) -> Option<ItemIndex> {
        if !self.world.floor.cells.get(position)?.has_item {
            return None;
        }
        self.world.floor.memory.items.get(&position).copied()
    }

    /// The chests that the hero has seen on this floor.
    pub fn chests(&self) -> impl Iterator<Item = SeenChest> + use<'a> {
        let view = *self;
        self.world.floor.chests.keys().filter_map(move |&position| view.chest(position))
    }

    /// The chest that the hero has seen on a cell.
    #[inline]
    pub fn chest(&self, position: Position) -> Option<SeenChest> {
        let floor = &self.world.floor;
        if !floor.cells.get(position)?.has_chest || !floor.memory.knows(position) {
            return None;
        }
        let chest = floor.chest(position)?;
        let item = &self.catalogue()[chest.item];
        let (holds, precious) = (item.category(), item.is_precious());
        Some(SeenChest { position, lock: chest.lock, holds, precious, coins: chest.coins })
    }

    /// The landmarks that the hero has seen on this floor.
    pub fn landmarks(&self) -> impl Iterator<Item = (Position, LandmarkIndex)> + use<'a> {
        let floor = &self.world.floor;
        let all = floor.landmarks.iter().map(|(&position, &landmark)| (position, landmark));
        all.filter(|&(position, _)| floor.memory.knows(position))
    }

    /// The landmark that the hero has seen on a cell.
    #[inline]
    pub fn landmark(&self, position: Position) -> Option<LandmarkIndex> {
        let floor = &self.world.floor;
        if !floor.cells.get(position)?.has_landmark || !floor.memory.knows(position) {
            return None;
        }
        floor.landmarks.get(&position).copied()
    }

    /// The three odds of a try at a lock of this level.
    pub fn lock_odds(&self, lock: i32) -> LockOdds {
        self.hero().lock_odds(self.dungeon, lock)
    }

    /// Whether an action would be accepted now, and if not, why.
    pub fn allows(&self, action: Action) -> Result<(), Refusal> {
        self.world.check_action(self.dungeon, action)
    }

    /// Appends the single actions that would be accepted now.
    #[inline]
    pub fn actions(&self, actions: &mut Vec<Action>) {
        self.world.list_actions(self.dungeon, actions);
    }

    /// The enemies in sight, each with the slot that tells it from the others as it moves.
    pub(crate) fn enemies_by_slot(&self) -> impl Iterator<Item = (Slot, SeenEnemy)> + use<'a> {
        self.world.senses.enemies.iter().copied().zip(self.enemies())
    }

    #[inline]
    pub(crate) fn slot_in_sight(&self, position: Position) -> Option<Slot> {
        let slot = self.world.floor.slot_at(position)?;
        self.sees(position).then_some(slot)
    }

    #[inline]
    fn enemy_in_sight(&self, position: Position) -> Option<&'a Enemy> {
        Some(&self.world.floor.enemies[self.slot_in_sight(position)?])
    }

    fn seen(&self, enemy: &Enemy) -> SeenEnemy {
        let Enemy { kind, position, health, max_health, stolen, conjured, .. } = *enemy;
        let (doing, aim) = (enemy.doing(self.dungeon), enemy.ai.aim);
        let reach = Reach::of(&self.catalogue()[kind].behaviour_set);
        SeenEnemy { kind, position, health, max_health, doing, aim, reach, stolen, conjured }
    }
}
