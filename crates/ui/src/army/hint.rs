//! A hint: this round's part of the planner's plan, and where the plan leads.

use undercroft_army::{Action, Army, Plan, Planner};
use undercroft_engine::Status;

use super::looks;
use crate::{Advice, Hint, Paragraph, Tone, Words, say};

pub(super) fn begin(army: &Army, words: &Words) -> Hint {
    let (planner, army, words) = (Planner::for_hint(army), army.clone(), words.clone());
    Hint::new(planner, move |plan| advise(&army, &plan, &words))
}

fn advise(army: &Army, plan: &Plan, words: &Words) -> Advice {
    if plan.status == Status::Lost || plan.actions.is_empty() {
        let text = if army.can_undo() {
            say!(words, "army-hint-undo")
        } else {
            say!(words, "army-hint-none")
        };
        return Advice { text: vec![Paragraph::new(text, Tone::Warning)], ..Advice::default() };
    }
    let is_last = |action: &Action| matches!(action, Action::Attack | Action::Element { .. });
    let round = plan.actions.split_inclusive(is_last).next().unwrap_or_default();
    let with_offered_name = |action: &Action| match *action {
        Action::Recruit { units, .. } => {
            Action::Recruit { name: looks::squad_name(army, words), units }
        }
        _ => action.clone(),
    };
    let steps = round.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => step(army, &same[0], words),
        times => format!("{} ×{times}", step(army, &same[0], words)),
    });
    let steps = steps.collect::<Vec<_>>().join("; ");
    let text = match plan.par {
        Some(par) => {
            say!(words, "army-hint", steps = steps, rounds = par.rounds, survivors = par.survivors)
        }
        None => say!(words, "army-hint-unsure", steps = steps),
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
            say!(
                words,
                "army-step-recruit",
                units = looks::units(army, units.plus(army.volunteers()), words)
            )
        }
        Action::Disband { name } => say!(words, "army-step-disband", name = name),
        Action::Regroup | Action::Potion | Action::Lightning | Action::Attack => {
            words.label("army-step", &action.line())
        }
        Action::Merge { .. } | Action::Nest { .. } | Action::Undo => action.line(),
    }
}
