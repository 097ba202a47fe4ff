//! A campaign in progress.

mod battle;
mod boon;
mod dungeon;
mod lines;
mod outlook_cache;
mod phase;
mod relay;
mod saved;
mod vault;

use std::sync::Arc;

use outlook_cache::OutlookCache;
use phase::InnerGame;
pub use phase::Phase;
use relay::{Mode, relay};
pub use saved::Saved;
use serde::{Deserialize, Serialize};
use undercroft_army::Army;
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Line, Phrase, Setup, Status, Step, check_value, phrase};
use undercroft_rogue::Rogue;

use crate::{Action, CampaignContent, Event, Refusal, Vault, View};

/// One game of a [`CampaignContent`]. It has one dungeon and one army from first to last.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(crate) content: Arc<CampaignContent>,
    seed: u64,
    turn: u64,
    /// The present act, from 0.
    pub(crate) act: usize,
    pub(crate) phase: Phase,
    pub(crate) rogue: Rogue,
    pub(crate) army: Army,
    vault: Option<Vault>,
    pub(crate) totals: Totals,
    cache: OutlookCache,
}

/// The totals of a campaign so far, which saves and JSON call `totals`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The vaults entered, however they ended.
    pub vaults_entered: u64,
    /// The vaults whose exit was reached.
    pub vaults_solved: u64,
    /// The captives who joined the army.
    pub captives_freed: u64,
    /// The coins that the hero has brought to the army.
    pub coins_brought: u64,
    /// The ids of the boons, in the order in which they were taken.
    pub boons: Vec<Id>,
}

impl Campaign {
    /// The dungeon, with all that the hero cannot see. A player is shown [`Game::view`].
    pub fn rogue(&self) -> &Rogue {
        &self.rogue
    }

    /// The army, which hides nothing from the player.
    pub fn army(&self) -> &Army {
        &self.army
    }

    /// The current vault, or else the last one since the game was opened, which is needed to word
    /// the events that ended it.
    pub fn latest_vault(&self) -> Option<&Vault> {
        self.vault.as_ref()
    }

    /// How many of the monsters are dead.
    pub fn acts_won(&self) -> usize {
        self.act + usize::from(self.army.status() == Status::Won)
    }

    fn inner(&self) -> &dyn InnerGame {
        (self.phase.rules().inner)(self)
    }

    fn is_last_act(&self) -> bool {
        self.act + 1 == self.content.acts.len()
    }

    fn pass_turns(&mut self, turns: u64) {
        self.turn = self.turn.saturating_add(turns);
    }

    fn apply_in_mode(
        &mut self,
        action: &Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match (self.phase, action) {
            (Phase::Dungeon, Action::Rogue(action)) => self.act_in_dungeon(*action, mode, events),
            (Phase::Dungeon, Action::Enter) => self.enter_vault(events),
            (Phase::Vault, Action::Puzzle(action)) => self.act_in_vault(action, mode, events),
            (Phase::Vault, Action::Leave) => self.leave_vault(events),
            (Phase::Battle, Action::Army(order)) => self.give_order(order, mode, events),
            (Phase::Boon, Action::Boon(id)) => self.take_boon(id, events),
            (phase, _) => Err(Refusal::NotNow(phase)),
        }
    }

    /// The campaign's own share of its check value, besides the turn.
    fn progress(&self) -> [u64; 3] {
        [self.act as u64, self.phase as u64, self.totals.captives_freed]
    }
}

fn joint_check_value(turn: u64, [act, phase, captives]: [u64; 3], inner: u32) -> u32 {
    check_value([turn, act, phase, captives, inner.into()])
}

impl Game for Campaign {
    const KIND: &'static str = "campaign";
    /// A change to any of the three games changes this one too.
    const RULES_VERSION: u32 =
        1 + Rogue::RULES_VERSION + undercroft_puzzle::Puzzle::RULES_VERSION + Army::RULES_VERSION;

    type Content = CampaignContent;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;
    type State = Saved;

    fn start(content: Arc<CampaignContent>, setup: &Setup) -> Result<Self, Phrase> {
        let last = content.acts[0].last_floor;
        if setup.floor.is_some_and(|floor| floor > last.into()) {
            return Err(phrase!("campaign-floor-past-first-act", last));
        }
        Ok(Self {
            seed: setup.seed,
            turn: 0,
            act: 0,
            phase: Phase::Dungeon,
            rogue: Rogue::start(content.dungeon.clone(), setup)?,
            army: Army::in_stages(content.scenario.clone(), setup.difficulty),
            vault: None,
            totals: Totals::default(),
            cache: OutlookCache::default(),
            content,
        })
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.apply_in_mode(action, Mode::Plain, events)
    }

    fn apply_in_steps(
        &mut self,
        action: &Action,
        events: &mut Vec<Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Refusal> {
        let (start, progress, mut inner) = (self.turn, self.progress(), Vec::new());
        self.apply_in_mode(action, Mode::InSteps(&mut inner), events)?;
        // Only the last step of an order can lead out of its game, and so change the progress.
        let last = inner.pop().map_or_else(|| self.write(action), |step| step.line);
        for Step { line, turn, check_value } in inner {
            let turn = start.saturating_add(turn);
            let check_value = joint_check_value(turn, progress, check_value);
            steps.push(Step { line, turn, check_value });
        }
        steps.push(Step::after(self, last));
        Ok(())
    }

    fn apply_recorded(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.apply_in_mode(action, Mode::Recorded, events)
    }

    fn view(&self) -> View<'_> {
        View(self)
    }

    fn actions(&self, actions: &mut Vec<Action>) {
        if self.status() == Status::Playing {
            self.inner().add_actions(actions);
            actions.retain(|action| !matches!(action, Action::Army(it) if self.would_strand(it)));
            actions.extend(self.view().vault_here().map(|_| Action::Enter));
            actions.extend(self.view().vault().map(|_| Action::Leave));
            actions.extend(self.view().boons_offered().map(|(id, _)| Action::Boon(id.clone())));
        }
    }

    fn shortcuts(&self, actions: &mut Vec<Action>) {
        if self.status() == Status::Playing {
            self.inner().add_shortcuts(actions);
        }
    }

    fn status(&self) -> Status {
        (self.phase.rules().status)(self)
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn turns_taken(&self) -> u64 {
        self.turn.saturating_sub(self.rogue.turn() - self.rogue.turns_taken())
    }

    fn read(&self, line: &Line) -> Result<Action, Phrase> {
        self.read_line(line)
    }

    fn write(&self, action: &Action) -> String {
        self.write_line(action)
    }

    fn check_value(&self) -> u32 {
        joint_check_value(self.turn, self.progress(), self.inner().inner_check_value())
    }

    fn state(&self) -> Saved {
        Saved::of(self, self.rogue.state())
    }

    fn verified_state(&self) -> Saved {
        Saved::of(self, self.rogue.verified_state())
    }

    fn restore(content: Arc<CampaignContent>, state: Saved) -> Option<Self> {
        state.restore(content)
    }
}
