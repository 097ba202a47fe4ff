//! A campaign in progress.

mod battle;
mod descent;
mod lines;
mod prospects;
mod relay;
mod saved;

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use prospects::Prospects;
use relay::{Mode, relay};
pub use saved::Saved;
use serde::{Deserialize, Serialize};
use undercroft_army::Army;
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Line, Phrase, Setup, Status, Step, check_value, phrase};
use undercroft_rogue::{EnemyIndex, Rogue};

use crate::{Action, CampaignContent, Event, Refusal, Vault, View};

/// One game of a [`CampaignContent`]. It has one dungeon and one army from first to last.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(crate) saga: Arc<CampaignContent>,
    seed: u64,
    turn: u64,
    /// The present act, from 0.
    pub(crate) act: usize,
    pub(crate) phase: Phase,
    pub(crate) rogue: Rogue,
    pub(crate) army: Army,
    vault: Option<Vault>,
    pub(crate) deeds: Deeds,
    /// Those who bar the stairs to this act's battle, once somebody has asked.
    guards: OnceCell<BTreeMap<EnemyIndex, u32>>,
    /// The planner's last answer. It is asked only when somebody looks, so bots pay nothing.
    planned: Cell<Option<(Prospects, Option<u64>)>>,
}

/// Which of the games is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The rogue.
    Dungeon,
    /// The puzzle.
    Vault,
    /// The army.
    Battle,
    /// None: a battle is won, and he is to choose his boon.
    Boon,
}

/// What a campaign has come to so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    /// The vaults that he has entered.
    pub vaults_entered: u64,
    /// Those whose exit he reached.
    pub vaults_solved: u64,
    /// The captives that he has freed.
    pub captives_freed: u64,
    /// The coins that he has brought to the army.
    pub coins_brought: u64,
    /// The ids of his boons, in the order in which he took them.
    pub boons: Vec<Id>,
}

impl Phase {
    /// The word for it in JSON.
    pub fn word(self) -> &'static str {
        match self {
            Self::Dungeon => "dungeon",
            Self::Vault => "vault",
            Self::Battle => "battle",
            Self::Boon => "boon",
        }
    }
}

impl Campaign {
    /// The dungeon, with all that the hero cannot see. A player is shown [`Game::view`].
    pub fn rogue(&self) -> &Rogue {
        &self.rogue
    }

    /// The army.
    pub fn army(&self) -> &Army {
        &self.army
    }

    /// The vault that he is in, or else the last that he was in since the game was opened, by
    /// which the events that ended it can be told.
    pub fn latest_vault(&self) -> Option<&Vault> {
        self.vault.as_ref()
    }

    /// How many of the monsters are dead.
    pub fn acts_won(&self) -> usize {
        self.act + usize::from(self.army.status() == Status::Won)
    }

    fn is_last_act(&self) -> bool {
        self.act + 1 == self.saga.acts.len()
    }

    fn pass_turns(&mut self, turns: u64) {
        self.turn = self.turn.saturating_add(turns);
    }

    fn carry_out(
        &mut self,
        action: &Action,
        mode: Mode<'_>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match (self.phase, action) {
            _ if self.status() != Status::Playing => Err(Refusal::GameOver),
            (Phase::Dungeon, &Action::Rogue(action)) => self.act_in_dungeon(action, mode, events),
            (Phase::Dungeon, Action::Enter) => self.enter_vault(events),
            (Phase::Vault, Action::Puzzle(action)) => self.act_in_vault(action, mode, events),
            (Phase::Vault, Action::Leave) => {
                self.pass_turns(1);
                self.end_vault(events);
                Ok(())
            }
            (Phase::Battle, Action::Army(order)) => self.give_order(order, mode, events),
            (Phase::Boon, Action::Boon(id)) => self.take_boon(id, events),
            (phase, _) => Err(Refusal::NotNow(phase)),
        }
    }

    /// The campaign's own share of its check value, besides the turn.
    fn progress(&self) -> [u64; 3] {
        [self.act as u64, self.phase as u64, self.deeds.captives_freed]
    }
}

fn joint_check_value(turn: u64, [act, phase, captives]: [u64; 3], inner: u32) -> u32 {
    check_value([turn, act, phase, captives, inner.into()])
}

/// What an inner game appends to a list of actions.
fn listed<A>(list: impl FnOnce(&mut Vec<A>)) -> impl Iterator<Item = A> {
    let mut actions = Vec::new();
    list(&mut actions);
    actions.into_iter()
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

    fn start(saga: Arc<CampaignContent>, setup: &Setup) -> Result<Self, Phrase> {
        let last = saga.acts[0].last_floor;
        if setup.floor.is_some_and(|floor| floor > last.into()) {
            return Err(phrase!("campaign-floor-past-first-act", last = last));
        }
        Ok(Self {
            seed: setup.seed,
            turn: 0,
            act: 0,
            phase: Phase::Dungeon,
            rogue: Rogue::start(saga.dungeon.clone(), setup)?,
            army: Army::in_stages(saga.scenario.clone(), setup.difficulty),
            vault: None,
            deeds: Deeds::default(),
            guards: OnceCell::new(),
            planned: Cell::default(),
            saga,
        })
    }

    fn apply(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.carry_out(action, Mode::Plain, events)
    }

    fn apply_in_steps(
        &mut self,
        action: &Action,
        events: &mut Vec<Event>,
        steps: &mut Vec<Step>,
    ) -> Result<(), Refusal> {
        let (start, progress, mut inner) = (self.turn, self.progress(), Vec::new());
        self.carry_out(action, Mode::InSteps(&mut inner), events)?;
        // Only the last step of an order can lead out of its game, and so change the progress.
        let last = inner.pop().map_or_else(|| self.write(action), |step| step.line);
        for Step { line, turn, check_value } in inner {
            let turn = start.saturating_add(turn);
            steps.push(Step {
                line,
                turn,
                check_value: joint_check_value(turn, progress, check_value),
            });
        }
        steps.push(Step::after(self, last));
        Ok(())
    }

    fn apply_recorded(&mut self, action: &Action, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.carry_out(action, Mode::Recorded, events)
    }

    fn view(&self) -> View<'_> {
        View(self)
    }

    fn actions(&self, actions: &mut Vec<Action>) {
        let view = self.view();
        match self.phase {
            _ if self.status() != Status::Playing => {}
            Phase::Dungeon => {
                actions.extend(listed(|list| self.rogue.actions(list)).map(Action::Rogue));
                actions.extend(view.vault_here().map(|_| Action::Enter));
            }
            Phase::Vault => {
                let moves = listed(|list| self.vault.iter().for_each(|it| it.puzzle.actions(list)));
                actions.extend(moves.map(Action::Puzzle).chain([Action::Leave]));
            }
            Phase::Battle => {
                let orders = listed(|list| self.army.actions(list));
                actions.extend(orders.filter(|order| !self.would_strand(order)).map(Action::Army));
            }
            Phase::Boon => {
                actions.extend(view.boons_offered().map(|(id, _)| Action::Boon(id.clone())));
            }
        }
    }

    fn shortcuts(&self, actions: &mut Vec<Action>) {
        match self.phase {
            _ if self.status() != Status::Playing => {}
            Phase::Dungeon => {
                actions.extend(listed(|list| self.rogue.shortcuts(list)).map(Action::Rogue));
            }
            Phase::Battle => {
                actions.extend(listed(|list| self.army.shortcuts(list)).map(Action::Army));
            }
            Phase::Vault | Phase::Boon => {}
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Dungeon => self.rogue.status(),
            Phase::Vault | Phase::Boon => Status::Playing,
            Phase::Battle if self.army.is_stranded() => Status::Lost,
            Phase::Battle => self.army.status(),
        }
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
        let present = match self.view().vault() {
            Some(vault) => vault.puzzle.check_value(),
            None if self.phase == Phase::Dungeon => self.rogue.check_value(),
            None => self.army.check_value(),
        };
        joint_check_value(self.turn, self.progress(), present)
    }

    fn state(&self) -> Saved {
        Saved::of(self, self.rogue.state())
    }

    fn verified_state(&self) -> Saved {
        Saved::of(self, self.rogue.verified_state())
    }

    fn restore(saga: Arc<CampaignContent>, state: Saved) -> Option<Self> {
        state.restore(saga)
    }
}
