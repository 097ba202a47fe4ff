//! How the careful bot fights.

mod foe;
mod ground;

use undercroft_engine::{Direction, Position};
use undercroft_rogue::{Action, Activity, Category, View};

use self::foe::Foe;
use self::ground::{Ground, free_steps};
use super::appraisal::Appraiser;
use super::belt::{self, Outlook};
use super::walker::{Walker, step_to};

/// After so many turns of fighting without a kill he stops manoeuvring.
const PATIENCE: u32 = 60;
/// After so many he lets be whatever does not bar the stairs, until he has killed something.
const DESPAIR: u32 = 400;
/// For how many turns he waits for hunters that come no nearer.
const VIGIL: u32 = 4;

/// All that he keeps in mind about one floor's fights.
#[derive(Clone, Debug, Default)]
pub(super) struct Tactics {
    foes: Vec<Foe>,
    ground: Ground,
    walker: Walker,
    /// Where enemies were last seen.
    trails: Vec<Position>,
    /// The doors that he has shut on something, each with the health that he would want to face it.
    shunned: Vec<(Position, i32)>,
    /// Where he means to make his stand.
    post: Option<Position>,
    /// For how many more turns he expects hunters to come.
    vigil: u32,
    /// The least distance that they have come to, while he waited.
    nearest: u32,
    kills: u64,
    fruitless_turns: u32,
}

impl Tactics {
    /// Whether he would walk through a cell on an errand.
    pub fn dares(&self, view: &View, cell: Position) -> bool {
        dares(&self.shunned, view, cell)
    }

    /// What to do about enemies, if anything.
    pub fn choose(&mut self, view: &View, appraiser: &mut Appraiser) -> Option<Action> {
        if view.enemies().len() == 0 && self.foes.is_empty() && self.trails.is_empty() {
            return None;
        }
        self.take_stock(view);
        let action =
            if self.foes.is_empty() { self.keep_vigil(view) } else { self.fight(view, appraiser) };
        let action = action.or_else(|| self.close_in(view));
        self.fruitless_turns += u32::from(action.is_some());
        action
    }

    fn take_stock(&mut self, view: &View) {
        if std::mem::replace(&mut self.kills, view.story().kills()) != self.kills {
            (self.fruitless_turns, self.nearest) = (0, u32::MAX);
        }
        for foe in self.foes.drain(..) {
            self.trails.push(foe.seen.position);
            if foe.seen.doing == Activity::Fleeing {
                let around = view.map().neighbours(foe.seen.position);
                self.trails.extend(around.filter(|&cell| view.is_passable(cell)));
            }
        }
        let has_hope = self.fruitless_turns < DESPAIR;
        self.trails.retain(|&cell| has_hope && !view.sees(cell));
        let matters = |foe: &Foe| {
            let is_beside = foe.seen.position.distance(view.position()) == 1;
            foe.behaviour_set.guards || foe.can_be_killed() && (has_hope || is_beside)
        };
        self.foes.extend(view.enemies().map(|seen| Foe::new(view, seen)).filter(matters));
    }

    /// Waits a little for hunters that he has lost sight of.
    fn keep_vigil(&mut self, view: &View) -> Option<Action> {
        self.vigil = self.vigil.saturating_sub(1);
        (self.vigil > 0).then(|| self.go_to_post(view).unwrap_or(Action::Wait))
    }

    fn fight(&mut self, view: &View, appraiser: &mut Appraiser) -> Option<Action> {
        self.dodge(view)
            .or_else(|| self.drink(view, appraiser))
            .or_else(|| self.rearm(view, appraiser))
            .or_else(|| (self.fruitless_turns < PATIENCE).then(|| self.manoeuvre(view))?)
            .or_else(|| self.strike(view))
    }

    /// Steps out from under a heavy blow, unless he is sure to kill whoever aims it.
    fn dodge(&self, view: &View) -> Option<Action> {
        let here = view.position();
        let aims_here = |foe: &&Foe| foe.seen.aim == Some(here);
        let aimer = self.foes.iter().find(aims_here)?;
        let fight_preview = view.fight_preview(aimer.seen.position)?;
        let is_doomed =
            fight_preview.damage.low >= aimer.seen.health && fight_preview.hit_chance == 100;
        self.safest_step(view).filter(|_| !is_doomed).and_then(|(cell, _)| step_to(view, cell))
    }

    /// The free cell beside him on which he would be hurt least, and how much.
    fn safest_step(&self, view: &View) -> Option<(Position, f64)> {
        let danger = |cell| self.danger(cell) - 0.01 * free_steps(view, cell).count() as f64;
        let steps = free_steps(view, view.position()).map(|cell| (cell, danger(cell)));
        steps.min_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// The mean damage that he would take on a cell in the coming turn.
    fn danger(&self, cell: Position) -> f64 {
        self.foes.iter().filter(|foe| foe.seen.threatens(cell)).map(|foe| foe.exchange.taken).sum()
    }

    fn outlook(&self) -> Outlook {
        let mut awake: Vec<&Foe> = self.foes.iter().filter(|foe| foe.is_fighting()).collect();
        awake.sort_by(|one, other| other.urgency().total_cmp(&one.urgency()));
        let mut outlook = Outlook { cost: 0.0, rate: 0.0, foes_health: 1.0 };
        let mut turns = -0.5;
        for (rank, foe) in awake.iter().enumerate() {
            turns += foe.turns_to_kill();
            // Those further back in the queue get at him for only part of the time.
            let own = foe.turns_to_kill() - 0.5;
            outlook.cost += foe.exchange.taken * if rank == 0 { own } else { own.midpoint(turns) };
            outlook.rate += foe.exchange.taken / (rank + 1) as f64;
            outlook.foes_health += f64::from(foe.seen.health);
        }
        outlook
    }

    fn drink(&self, view: &View, appraiser: &mut Appraiser) -> Option<Action> {
        let (hero, here) = (view.hero(), view.position());
        if hero.potions().is_empty() {
            return None;
        }
        let near = |steps| {
            self.foes
                .iter()
                .filter(move |foe| foe.is_fighting() && foe.seen.position.distance(here) <= steps)
        };
        let is_upon_him = near(3).next().is_some() || self.danger(here) > 0.0;
        if near(1).next().is_none()
            && let Some(drink) = belt::at_rest(view, appraiser)
        {
            return Some(drink);
        }
        let able = self
            .foes
            .iter()
            .filter(|foe| foe.seen.threatens(here) || foe.seen.position.distance(here) == 1);
        let worst: f64 = able.map(|foe| foe.worst_blow(view)).sum();
        let poison = hero.statuses().poison().map_or(0, |poison| poison.damage);
        if worst + f64::from(poison) >= f64::from(hero.health())
            && let Some(drink) = belt::rescue(view, self.danger(here))
        {
            return Some(drink);
        }
        is_upon_him.then(|| belt::for_fight(view, appraiser, &self.outlook(), self.danger(here)))?
    }

    /// Takes the weapon or gear underfoot, if it saves more in this fight than the turn costs.
    fn rearm(&self, view: &View, appraiser: &mut Appraiser) -> Option<Action> {
        let item = view.item(view.position())?;
        let is_worn =
            matches!(view.catalogue()[item].category(), Category::Weapon | Category::Gear);
        let gain = Some(appraiser.gain(view, item)).filter(|&gain| is_worn && gain > 0.05)?;
        let saved = self.outlook().cost * gain / (1.0 + gain);
        (saved >= self.danger(view.position())).then_some(Action::Take)
    }

    /// Anything better than striking or closing in.
    fn manoeuvre(&mut self, view: &View) -> Option<Action> {
        let here = view.position();
        let hunters = || self.foes.iter().filter(|foe| foe.is_hunter());
        let nearest = hunters().map(|foe| foe.seen.position.distance(here)).min()?;
        if let Some(action) = self.shut_out(view).or_else(|| self.outstep(view)) {
            return Some(action);
        }
        if nearest < self.nearest || nearest == 1 || self.vigil == 0 && self.nearest == 0 {
            (self.nearest, self.vigil) = (nearest, VIGIL);
        } else {
            self.vigil = self.vigil.saturating_sub(1);
        }
        self.post = self.ground.best_post(view, &self.foes);
        if let Some(step) = self.go_to_post(view) {
            self.vigil = VIGIL;
            return Some(step);
        }
        // Whoever steps up to the other is struck first, so he lets them come.
        let is_pressed = self.danger(here) > 0.0
            || self.foes.iter().any(|foe| foe.seen.position.distance(here) == 1);
        let must_be_reached = nearest > 2 && self.foes.iter().any(Foe::works_from_afar);
        (!is_pressed && !must_be_reached && self.vigil > 0).then_some(Action::Wait)
    }

    fn go_to_post(&mut self, view: &View) -> Option<Action> {
        let post = self.post.filter(|&post| post != view.position())?;
        self.walker.plan(view, |cell| view.enemy(cell).is_none(), |cell| cell == post)?;
        self.walker.advance(view)
    }

    /// Shuts a door on beasts that would be too much for him now.
    fn shut_out(&mut self, view: &View) -> Option<Action> {
        let here = view.position();
        let way =
            Direction::ALL.into_iter().find(|&way| view.allows(Action::Close(way)).is_ok())?;
        let door = here.step(way);
        let is_kept_out = |foe: &Foe| {
            foe.behaviour_set.cannot_open_doors
                && foe.seen.position.distance(door) < foe.seen.position.distance(here)
        };
        let wanted = (self.outlook().cost * 1.3) as i32;
        let is_new = self.shunned.iter().all(|&(shut, _)| shut != door);
        (is_new && wanted > view.hero().health() && self.foes.iter().all(is_kept_out)).then(|| {
            self.shunned.push((door, wanted));
            Action::Close(way)
        })
    }

    /// Steps back from a slow enemy on the turn when it would strike, and wastes its turn.
    fn outstep(&self, view: &View) -> Option<Action> {
        let here = view.position();
        let mut near = self
            .foes
            .iter()
            .filter(|foe| foe.is_fighting() && foe.seen.position.distance(here) <= 4);
        let is_worth_it = self.danger(here) > 0.0
            && near.all(|foe| foe.behaviour_set.slow && foe.behaviour_set.summons.is_none());
        let (cell, danger) = self.safest_step(view).filter(|_| is_worth_it)?;
        (danger <= 0.0).then(|| step_to(view, cell))?
    }

    fn strike(&self, view: &View) -> Option<Action> {
        let beside =
            self.foes.iter().filter(|foe| foe.seen.position.distance(view.position()) == 1);
        step_to(
            view,
            beside.max_by(|one, other| one.urgency().total_cmp(&other.urgency()))?.seen.position,
        )
    }

    /// Goes for the nearest enemy that he sees or has seen, keeping out of lines of fire. Sleepers
    /// are left for last.
    fn close_in(&mut self, view: &View) -> Option<Action> {
        (self.post, self.vigil) = (None, 0);
        let is_up = |foe: &&Foe| foe.is_fighting() && !foe.behaviour_set.sentry;
        let dares = |cell| dares(&self.shunned, view, cell);
        let up = self.foes.iter().filter(is_up).map(|foe| foe.seen.position);
        let mut ways = self.ground.ways_to(view, up, dares);
        if ways[0].is_none() {
            let all = self.foes.iter().map(|foe| foe.seen.position);
            ways = self.ground.ways_to(view, all.chain(self.trails.iter().copied()), dares);
        }
        let steps = ways.into_iter().flatten().map(|cell| (cell, self.danger(cell)));
        let Some((cell, _)) = steps.min_by(|one, other| one.1.total_cmp(&other.1)) else {
            self.trails.clear();
            return None;
        };
        step_to(view, cell)
    }
}

fn dares(shunned: &[(Position, i32)], view: &View, cell: Position) -> bool {
    let is_shunned =
        |&(door, health): &(Position, i32)| door == cell && view.hero().health() < health;
    view.enemy(cell).is_none() && !shunned.iter().any(is_shunned)
}
