//! How the careful bot fights.

mod enemy;
mod positioning;

use undercroft_engine::{Direction, Position};
use undercroft_rogue::{Action, Activity, Category, View};

use self::enemy::RatedEnemy;
use self::positioning::{Positioning, free_steps};
use super::evaluation::Evaluator;
use super::potions::{self, FightEstimate};
use super::walker::{Walker, step_to};

/// After so many turns of fighting without a kill the bot stops manoeuvring.
const MAX_MANOEUVRE_TURNS: u32 = 60;
/// After so many it ignores whatever does not bar the stairs, until its next kill.
const MAX_CHASE_TURNS: u32 = 400;
/// For how many turns the bot waits for enemies that come no nearer.
const WAIT_TURNS: u32 = 4;

/// What the bot remembers of one floor's fights.
#[derive(Clone, Debug, Default)]
pub(super) struct Tactics {
    enemies: Vec<RatedEnemy>,
    positioning: Positioning,
    walker: Walker,
    /// Where enemies were last seen.
    last_seen: Vec<Position>,
    /// The doors that were closed on enemies, each with the health needed to open it again.
    avoided_doors: Vec<(Position, i32)>,
    /// Where the hero is to wait for approaching enemies.
    defence_cell: Option<Position>,
    /// For how many more turns the bot expects enemies to come.
    wait_turns: u32,
    /// The least distance that they have come to during the wait.
    nearest: u32,
    kills: u64,
    turns_without_kill: u32,
}

impl Tactics {
    /// Whether a route may lead through a cell.
    pub fn may_enter(&self, view: &View, cell: Position) -> bool {
        may_enter(&self.avoided_doors, view, cell)
    }

    /// What to do about enemies, if anything.
    pub fn choose(&mut self, view: &View, evaluator: &mut Evaluator) -> Option<Action> {
        if view.enemies().len() == 0 && self.enemies.is_empty() && self.last_seen.is_empty() {
            return None;
        }
        self.update_enemies(view);
        let action = if self.enemies.is_empty() {
            self.wait_for_enemies(view)
        } else {
            self.dodge(view)
                .or_else(|| self.drink(view, evaluator))
                .or_else(|| self.swap_equipment(view, evaluator))
                .or_else(|| self.manoeuvre(view))
                .or_else(|| self.attack(view))
        };
        let action = action.or_else(|| self.approach(view));
        self.turns_without_kill += u32::from(action.is_some());
        action
    }

    fn update_enemies(&mut self, view: &View) {
        if std::mem::replace(&mut self.kills, view.story().kills()) != self.kills {
            (self.turns_without_kill, self.nearest) = (0, u32::MAX);
        }
        for enemy in self.enemies.drain(..) {
            self.last_seen.push(enemy.seen.position);
            if enemy.seen.doing == Activity::Fleeing {
                let around = view.map().neighbours(enemy.seen.position);
                self.last_seen.extend(around.filter(|&cell| view.is_passable(cell)));
            }
        }
        let is_chasing = self.turns_without_kill < MAX_CHASE_TURNS;
        self.last_seen.retain(|&cell| is_chasing && !view.sees(cell));
        let matters = |enemy: &RatedEnemy| {
            enemy.behaviours.guards || enemy.can_be_killed() && (is_chasing || enemy.distance == 1)
        };
        self.enemies.extend(view.enemies().map(|seen| RatedEnemy::new(view, seen)).filter(matters));
    }

    /// Waits a little for approaching enemies that have gone out of sight.
    fn wait_for_enemies(&mut self, view: &View) -> Option<Action> {
        self.wait_turns = self.wait_turns.saturating_sub(1);
        (self.wait_turns > 0).then(|| self.go_to_defence_cell(view).unwrap_or(Action::Wait))
    }

    /// Steps out from under a heavy blow, unless the hero is sure to kill whoever aims it.
    fn dodge(&self, view: &View) -> Option<Action> {
        let attacker = self.enemies.iter().find(|enemy| enemy.seen.aim == Some(view.position()))?;
        let preview = view.fight_preview(attacker.seen.position)?;
        let is_sure_kill = preview.damage.low >= attacker.seen.health && preview.hit_chance == 100;
        self.safest_step(view).filter(|_| !is_sure_kill).and_then(|(cell, _)| step_to(view, cell))
    }

    /// The free cell beside the hero with the least expected damage, and how much.
    fn safest_step(&self, view: &View) -> Option<(Position, f64)> {
        let danger = |cell| self.danger(cell) - 0.01 * free_steps(view, cell).count() as f64;
        let steps = free_steps(view, view.position()).map(|cell| (cell, danger(cell)));
        steps.min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// The mean damage that the hero would take on a cell in the coming turn.
    fn danger(&self, cell: Position) -> f64 {
        let threats = self.enemies.iter().filter(|enemy| enemy.seen.threatens(cell));
        threats.map(|enemy| enemy.damage.taken).sum()
    }

    fn estimate(&self) -> FightEstimate {
        let mut awake: Vec<&RatedEnemy> =
            self.enemies.iter().filter(|enemy| enemy.is_fighting()).collect();
        awake.sort_by(|one, other| other.urgency().total_cmp(&one.urgency()));
        let mut estimate = FightEstimate { cost: 0.0, rate: 0.0, enemy_health: 1.0 };
        let mut turns = -0.5;
        for (rank, enemy) in awake.iter().enumerate() {
            turns += enemy.turns_to_kill();
            // Those further back in the queue reach the hero for only part of the time.
            let own = enemy.turns_to_kill() - 0.5;
            estimate.cost += enemy.damage.taken * if rank == 0 { own } else { own.midpoint(turns) };
            estimate.rate += enemy.damage.taken / (rank + 1) as f64;
            estimate.enemy_health += f64::from(enemy.seen.health);
        }
        estimate
    }

    fn drink(&self, view: &View, evaluator: &mut Evaluator) -> Option<Action> {
        let (hero, here) = (view.hero(), view.position());
        if hero.potions().is_empty() {
            return None;
        }
        let is_within =
            |steps| self.enemies.iter().any(|enemy| enemy.is_fighting() && enemy.distance <= steps);
        if !is_within(1)
            && let Some(drink) = potions::at_rest(view, evaluator)
        {
            return Some(drink);
        }
        let able =
            self.enemies.iter().filter(|enemy| enemy.seen.threatens(here) || enemy.distance == 1);
        let worst: f64 = able.map(|enemy| enemy.worst_blow(view)).sum();
        let poison = hero.statuses().poison().map_or(0, |poison| poison.damage);
        if worst + f64::from(poison) >= f64::from(hero.health())
            && let Some(drink) = potions::emergency_heal(view, self.danger(here))
        {
            return Some(drink);
        }
        if !is_within(3) && self.danger(here) <= 0.0 {
            return None;
        }
        potions::for_fight(view, evaluator, &self.estimate(), self.danger(here))
    }

    /// Takes the weapon or gear underfoot, if it saves more in this fight than the turn costs.
    fn swap_equipment(&self, view: &View, evaluator: &mut Evaluator) -> Option<Action> {
        let item = view.item(view.position())?;
        let is_worn =
            matches!(view.catalogue()[item].category(), Category::Weapon | Category::Gear);
        let gain = Some(evaluator.gain(view, item)).filter(|&gain| is_worn && gain > 0.05)?;
        let saved = self.estimate().cost * gain / (1.0 + gain);
        (saved >= self.danger(view.position())).then_some(Action::Take)
    }

    /// Anything better than striking or closing in.
    fn manoeuvre(&mut self, view: &View) -> Option<Action> {
        if self.turns_without_kill >= MAX_MANOEUVRE_TURNS {
            return None;
        }
        let here = view.position();
        let approaching = self.enemies.iter().filter(|enemy| enemy.is_approaching());
        let nearest = approaching.map(|enemy| enemy.distance).min()?;
        if let Some(action) = self.close_door(view).or_else(|| self.evade_slow_enemy(view)) {
            return Some(action);
        }
        if nearest < self.nearest || nearest == 1 || self.wait_turns == 0 && self.nearest == 0 {
            (self.nearest, self.wait_turns) = (nearest, WAIT_TURNS);
        } else {
            self.wait_turns = self.wait_turns.saturating_sub(1);
        }
        self.defence_cell = self.positioning.best_defence_cell(view, &self.enemies);
        if let Some(step) = self.go_to_defence_cell(view) {
            self.wait_turns = WAIT_TURNS;
            return Some(step);
        }
        // Whoever steps up to the other is struck first, so the hero lets them come.
        let is_engaged =
            self.danger(here) > 0.0 || self.enemies.iter().any(|enemy| enemy.distance == 1);
        let must_be_reached = nearest > 2 && self.enemies.iter().any(RatedEnemy::is_slow_summoner);
        (!is_engaged && !must_be_reached && self.wait_turns > 0).then_some(Action::Wait)
    }

    fn go_to_defence_cell(&mut self, view: &View) -> Option<Action> {
        let defence_cell =
            self.defence_cell.filter(|&defence_cell| defence_cell != view.position())?;
        self.walker.plan(view, |cell| view.enemy(cell).is_none(), |cell| cell == defence_cell)?;
        self.walker.advance(view)
    }

    /// Shuts a door on enemies that cannot open it and are too strong for now.
    fn close_door(&mut self, view: &View) -> Option<Action> {
        let way =
            Direction::ALL.into_iter().find(|&way| view.allows(Action::Close(way)).is_ok())?;
        let door = view.position().step(way);
        let is_kept_out = |enemy: &RatedEnemy| {
            enemy.behaviours.cannot_open_doors
                && enemy.seen.position.distance(door) < enemy.distance
        };
        let wanted = (self.estimate().cost * 1.3) as i32;
        let is_new = self.avoided_doors.iter().all(|&(shut, _)| shut != door);
        if !is_new || wanted <= view.hero().health() || !self.enemies.iter().all(is_kept_out) {
            return None;
        }
        self.avoided_doors.push((door, wanted));
        Some(Action::Close(way))
    }

    /// Steps back from a slow enemy on the turn when it would strike, and wastes its turn.
    fn evade_slow_enemy(&self, view: &View) -> Option<Action> {
        let mut near =
            self.enemies.iter().filter(|enemy| enemy.is_fighting() && enemy.distance <= 4);
        let is_worth_it = self.danger(view.position()) > 0.0
            && near.all(|enemy| enemy.behaviours.slow && enemy.behaviours.summons.is_none());
        let (cell, danger) = self.safest_step(view).filter(|_| is_worth_it)?;
        step_to(view, cell).filter(|_| danger <= 0.0)
    }

    fn attack(&self, view: &View) -> Option<Action> {
        let beside = self.enemies.iter().filter(|enemy| enemy.distance == 1);
        let target = beside.max_by(|one, other| one.urgency().total_cmp(&other.urgency()))?;
        step_to(view, target.seen.position)
    }

    /// Goes for the nearest enemy that is or was in sight, keeping out of lines of fire. Sleepers
    /// are left for last.
    fn approach(&mut self, view: &View) -> Option<Action> {
        (self.defence_cell, self.wait_turns) = (None, 0);
        let is_active = |enemy: &&RatedEnemy| enemy.is_fighting() && !enemy.behaviours.sentry;
        let may_enter = |cell| may_enter(&self.avoided_doors, view, cell);
        let up = self.enemies.iter().filter(is_active).map(|enemy| enemy.seen.position);
        let mut ways = self.positioning.steps_towards(view, up, may_enter);
        if ways[0].is_none() {
            let all = self.enemies.iter().map(|enemy| enemy.seen.position);
            let all = all.chain(self.last_seen.iter().copied());
            ways = self.positioning.steps_towards(view, all, may_enter);
        }
        let steps = ways.into_iter().flatten().map(|cell| (cell, self.danger(cell)));
        let Some((cell, _)) = steps.min_by(|one, other| one.1.total_cmp(&other.1)) else {
            self.last_seen.clear();
            return None;
        };
        step_to(view, cell)
    }
}

fn may_enter(avoided_doors: &[(Position, i32)], view: &View, cell: Position) -> bool {
    let is_avoided =
        |&(door, health): &(Position, i32)| door == cell && view.hero().health() < health;
    view.enemy(cell).is_none() && !avoided_doors.iter().any(is_avoided)
}
