//! A bot made of the three games' best players: the careful hero, the solver and the planner.

use std::collections::VecDeque;

use undercroft_army::Planner;
use undercroft_campaign::{Action, Boon, Campaign, Phase, View};
use undercroft_engine::{Bot, Search};
use undercroft_puzzle::Solver;
use undercroft_rogue as rogue;

use crate::rogue::Careful;

/// A first search for a battle's plan. A hint's wider one is made only if this finds no win.
const QUICK_WIDTH: usize = 8;
/// The most times on one floor that the bot heads for a vault, in case it is always interrupted.
const MAX_DETOURS: u32 = 30;

#[derive(Clone, Debug)]
pub(super) struct CampaignBot {
    explorer: Careful,
    enters_vaults: bool,
    /// How often the bot has headed for a vault since it cleared this floor.
    detours: u32,
    /// The rest of a vault's solution or of a battle's plan.
    plan: VecDeque<Action>,
}

impl CampaignBot {
    /// A bot that does not enter vaults passes every chest by too.
    pub fn new(enters_vaults: bool) -> Self {
        let careful = Careful::new(None);
        let explorer = if enters_vaults { careful } else { careful.skipping_chests() };
        Self { explorer, enters_vaults, detours: 0, plan: VecDeque::new() }
    }

    /// Plays the dungeon, and before leaving a floor goes back for its vaults.
    fn descend(&mut self, view: View<'_>) -> Option<Action> {
        if self.enters_vaults && view.vault_here().is_some() {
            return Some(Action::Enter);
        }
        let dungeon = view.rogue();
        let is_calm = dungeon.enemies().len() == 0;
        if self.detours > 0
            && is_calm
            && let Some(detour) = self.detour(view)
        {
            return Some(detour);
        }
        let action = self.explorer.choose(&dungeon)?;
        if action == rogue::Action::Descend {
            if let Some(detour) = self.detour(view) {
                return Some(detour);
            }
            self.detours = 0;
        }
        Some(Action::Rogue(action))
    }

    fn detour(&mut self, view: View<'_>) -> Option<Action> {
        if !self.enters_vaults || self.detours == MAX_DETOURS {
            return None;
        }
        let mut walks = view.sealed_vaults().map(|(door, _)| rogue::Action::Travel(door));
        let walk = walks.find(|&walk| view.rogue().allows(walk).is_ok())?;
        self.detours += 1;
        Some(Action::Rogue(walk))
    }
}

impl Bot<Campaign> for CampaignBot {
    fn choose(&mut self, &view: &View<'_>) -> Option<Action> {
        if self.plan.is_empty() {
            self.plan = match view.phase() {
                Phase::Dungeon => return self.descend(view),
                Phase::Boon => return best_boon(view),
                Phase::Vault => solve(view).unwrap_or_else(|| [Action::Leave].into()),
                Phase::Battle => plan_battle(view),
            };
        }
        self.plan.pop_front()
    }
}

fn solve(view: View<'_>) -> Option<VecDeque<Action>> {
    let moves = Solver::new(view.vault()?.puzzle.engine()).finish().solution()?.moves;
    Some(moves.into_iter().map(undercroft_puzzle::Action::Move).map(Action::Puzzle).collect())
}

fn plan_battle(view: View<'_>) -> VecDeque<Action> {
    let army = view.army();
    let quick = Planner::with_width(army, QUICK_WIDTH).finish();
    let plan = if quick.par.is_some() { quick } else { Planner::new(army).finish() };
    plan.actions.into_iter().map(Action::Army).collect()
}

/// The boon that is worth the most trainings, with lockpicks and room for potions to break a tie.
fn best_boon(view: View<'_>) -> Option<Action> {
    let dungeon = view.rogue().dungeon();
    let worth = |boon: &Boon| {
        let trainings = boon.stats.iter().filter_map(|(stat, gain)| {
            let training = dungeon.training(dungeon.stats().position(stat.as_str())?)?;
            Some(i64::from(gain.0) * 100 / i64::from(training))
        });
        (trainings.sum::<i64>(), boon.lockpicks, boon.potion_room)
    };
    view.boons_offered().max_by_key(|(_, boon)| worth(boon)).map(|(id, _)| Action::Boon(id.clone()))
}
