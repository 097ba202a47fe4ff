//! The bots of the army, and what is noted of its games.
//!
//! The army has no luck, so a bot plans once for a whole simulation and then plays that plan.

use std::sync::Arc;

use undercroft_army::{Action, Approach, Army, Event, Kind, Plan, Planner, Scenario};
use undercroft_engine::content::Id;
use undercroft_engine::{Difficulty, Game, Phrase, Search, phrase};

use crate::script::scripted;
use crate::{BotMaker, Notes, Simulated};

/// The most searches that the planner's bots run one after another.
const MAX_SEARCHES: usize = 32;

impl Simulated for Army {
    const BOTS: &'static [&'static str] = &[
        "planner",
        "planner-fire",
        "planner-water",
        "planner-earth",
        "planner-air",
        "one-kind",
        "opening",
        "lightning",
        "one-and-merge",
    ];
    const TURN_LIMIT: u64 = 10_000;
    const STAGE: &'static str = "monster";

    fn bot(name: &str, scenario: &Arc<Scenario>, difficulty: Difficulty) -> Option<BotMaker<Self>> {
        let army = Self::new(scenario.clone(), difficulty);
        let naive = |approach| Planner::restricted(&army, approach).finish();
        let plan = match name {
            "planner" if army.needs_element() => {
                let elements = scenario.draft().elements.keys();
                elements.filter_map(|id| par_plan(&army, id)).max_by_key(Plan::score)?
            }
            "planner" => Planner::for_hint(&army).finish(),
            "one-kind" => {
                Kind::ALL.into_iter().map(Approach::OneKind).map(naive).max_by_key(Plan::score)?
            }
            "opening" => naive(Approach::Opening),
            "lightning" => naive(Approach::Lightning),
            "one-and-merge" => naive(Approach::OneAndMerge),
            _ => par_plan(&army, &Id::new(name.strip_prefix("planner-")?))?,
        };
        let actions =
            if name.starts_with("planner") { extend_plan(army, plan) } else { plan.actions };
        Some(scripted(actions))
    }

    fn why_no_bot(name: &str) -> Phrase {
        phrase!("lab-bot-needs-element", bot = name, element = name.trim_start_matches("planner-"))
    }

    fn stage(&self) -> usize {
        self.monster_number()
    }

    fn gauges(&self) -> Vec<(&'static str, i64)> {
        let signed = |value: u64| i64::try_from(value).unwrap_or(i64::MAX);
        vec![
            ("round", signed(self.round())),
            ("coins", signed(self.coins())),
            ("units", self.unit_count() as i64),
            ("damage", signed(self.damage())),
        ]
    }

    fn observe(&self, events: &[Event], notes: &mut Notes) {
        for event in events {
            match event {
                Event::ElementChosen { .. } => {
                    if let Some((id, element)) = self.element() {
                        notes.had(id.as_str(), &element.name);
                    }
                }
                Event::Won => notes.count("rounds", self.round()),
                Event::WipedOut | Event::KingdomFell => {
                    notes.count("rounds", self.round());
                    notes.blame(&self.monster_number().to_string(), &self.monster().name);
                }
                _ => {}
            }
        }
    }
}

/// The plan that makes the par of an element, from the choice of it on.
fn par_plan(army: &Army, element: &Id) -> Option<Plan> {
    let choice = Action::Element { element: element.clone() };
    let mut plan = Planner::for_hint(&army.preview(&choice).ok()?).finish();
    plan.actions.insert(0, choice);
    Some(plan)
}

/// A plan's actions, and where the war is longer than one search can see, those of further ones.
fn extend_plan(mut army: Army, mut plan: Plan) -> Vec<Action> {
    let mut actions = Vec::new();
    for _ in 0..MAX_SEARCHES {
        for action in plan.actions {
            if army.apply(&action, &mut Vec::new()).is_err() {
                break;
            }
            actions.push(action);
        }
        plan = Planner::new(&army).finish();
    }
    actions
}
