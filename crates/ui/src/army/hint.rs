//! A hint: this round's part of the planner's plan, and where the plan leads.

use itertools::Itertools;
use undercroft_army::{Action, Army, Plan};
use undercroft_engine::Status;

use super::looks;
use crate::{Advice, Paragraph, Tone, Words, say};

pub(super) fn advise(army: &Army, plan: &Plan, words: &Words) -> Advice {
    if plan.status == Status::Lost || plan.actions.is_empty() {
        let message = if army.can_undo() { "army-hint-undo" } else { "army-hint-none" };
        return Advice::warning(say!(words, message));
    }
    let is_last = |action: &Action| matches!(action, Action::Attack | Action::Element { .. });
    let round = plan.actions.split_inclusive(is_last).next().unwrap_or_default();
    let with_offered_name = |action: &Action| match *action {
        Action::Recruit { units, .. } => {
            Action::Recruit { name: looks::squad_name(army, words), units }
        }
        _ => action.clone(),
    };
    let repeated = |(times, action)| match times {
        1 => step(army, action, words),
        _ => format!("{} ×{times}", step(army, action, words)),
    };
    let steps = round.iter().dedup_with_count().map(repeated).join("; ");
    let text = match plan.par {
        Some(par) => {
            say!(words, "army-hint", steps, rounds = par.rounds, survivors = par.survivors)
        }
        None => say!(words, "army-hint-unsure", steps),
    };
    let orders: Vec<_> = round.iter().map(with_offered_name).collect();
    Advice {
        text: vec![Paragraph::new(text, Tone::Accent)],
        lines: orders.iter().map(Action::line).collect(),
        orders,
        goal: None,
    }
}

/// One step of a plan, in words.
fn step(army: &Army, action: &Action, words: &Words) -> String {
    match action {
        Action::Element { element } => {
            say!(words, "army-step-element", name = looks::element_name(army, element, words))
        }
        Action::Recruit { units, .. } => {
            let units = looks::units(army, units.plus(army.volunteers()), words);
            say!(words, "army-step-recruit", units)
        }
        Action::Disband { name } => say!(words, "army-step-disband", name),
        Action::Regroup | Action::Potion | Action::Lightning | Action::Attack => {
            words.label("army-step", &action.line())
        }
        Action::Merge { .. } | Action::Nest { .. } | Action::Undo => action.line(),
    }
}
