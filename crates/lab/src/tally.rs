//! Totals over games. All are whole numbers, so the order in which games are added has no effect.

use std::collections::{BTreeMap, BTreeSet};

use undercroft_engine::Text;

use crate::results::{Cause, ItemEffect, Rate, Results, StageResults, UntakenItem, ratio};
use crate::{Ending, Notes};

/// The most games of each ending whose numbers are remembered.
pub const MAX_EXAMPLES: usize = 100;

/// Its size depends on the content, and not on the count of games.
#[derive(Debug, Default)]
pub struct Tally {
    /// Games and their turns, by their ending and the furthest stage that they reached.
    endings: BTreeMap<(Ending, usize), (u64, u64)>,
    /// The sum of each gauge and how often it was read, by stage.
    gauges: BTreeMap<(usize, &'static str), (i128, u64)>,
    causes: BTreeMap<String, u64>,
    /// Games and wins, by item and by the stage at which it was first had.
    items: BTreeMap<(String, usize), (u64, u64)>,
    /// The games in which each item was seen.
    seen: BTreeMap<String, u64>,
    cause_names: BTreeMap<String, Text>,
    item_names: BTreeMap<String, Text>,
    counts: BTreeMap<&'static str, u64>,
    /// The lowest numbers of the games with each ending.
    examples: BTreeMap<Ending, BTreeSet<u64>>,
}

impl Tally {
    pub fn add_arrival(&mut self, stage: usize, gauges: Vec<(&'static str, i64)>) {
        for (name, value) in gauges {
            add_pair(&mut self.gauges, (stage, name), (value.into(), 1));
        }
    }

    pub fn add_game(&mut self, number: u64, ending: Ending, turns: u64, notes: Notes) {
        add_pair(&mut self.endings, (ending, notes.stage), (1, turns));
        if let (Ending::Lost, Some((id, name))) = (ending, notes.cause) {
            add_name(&mut self.cause_names, id.clone(), name);
            *self.causes.entry(id).or_default() += 1;
        }
        for ((id, name), stage) in notes.items {
            add_name(&mut self.item_names, id.clone(), name);
            add_pair(&mut self.items, (id, stage), (1, (ending == Ending::Won).into()));
        }
        for (id, name) in notes.seen {
            add_name(&mut self.item_names, id.clone(), name);
            *self.seen.entry(id).or_default() += 1;
        }
        for (name, amount) in notes.counts {
            self.add_count(name, amount);
        }
        self.add_example(ending, number);
    }

    pub fn merge(&mut self, other: Self) {
        for (key, pair) in other.endings {
            add_pair(&mut self.endings, key, pair);
        }
        for (key, pair) in other.gauges {
            add_pair(&mut self.gauges, key, pair);
        }
        for (key, pair) in other.items {
            add_pair(&mut self.items, key, pair);
        }
        for (id, lost) in other.causes {
            *self.causes.entry(id).or_default() += lost;
        }
        for (name, amount) in other.counts {
            self.add_count(name, amount);
        }
        for (id, games) in other.seen {
            *self.seen.entry(id).or_default() += games;
        }
        for (id, name) in other.cause_names {
            add_name(&mut self.cause_names, id, name);
        }
        for (id, name) in other.item_names {
            add_name(&mut self.item_names, id, name);
        }
        for (ending, numbers) in other.examples {
            for number in numbers {
                self.add_example(ending, number);
            }
        }
    }

    fn add_count(&mut self, name: &'static str, amount: u64) {
        let total = self.counts.entry(name).or_default();
        *total = total.saturating_add(amount);
    }

    fn add_example(&mut self, ending: Ending, number: u64) {
        let numbers = self.examples.entry(ending).or_default();
        if numbers.len() < MAX_EXAMPLES || numbers.last().is_some_and(|&last| number < last) {
            numbers.insert(number);
        }
        if numbers.len() > MAX_EXAMPLES {
            numbers.pop_last();
        }
    }

    /// Fills in the figures of results that already say what was simulated.
    pub fn into_results(self, blank: Results) -> Results {
        let games = |endings: &[Ending]| self.total(|ending, _| endings.contains(&ending)).0;
        let (all, turns) = self.total(|_, _| true);
        let (won, turns_won) = self.total(|ending, _| ending == Ending::Won);
        let stages = self.stages();
        let cause = |(id, &lost): (&String, &u64)| Cause {
            id: id.clone(),
            name: self.cause_names[id].clone(),
            lost,
        };
        let mut causes: Vec<_> = self.causes.iter().map(cause).collect();
        causes.sort_by_key(|cause| std::cmp::Reverse(cause.lost));
        let effects = self.item_names.keys().map(|id| self.effect(id, &stages));
        let (mut items, untaken): (Vec<_>, Vec<_>) = effects.partition(|item| item.games > 0);
        let untaken = untaken.into_iter().map(|ItemEffect { id, name, .. }| UntakenItem {
            games: self.seen[&id],
            id,
            name,
        });
        let mut never_taken: Vec<_> = untaken.collect();
        never_taken.sort_by_key(|item| std::cmp::Reverse(item.games));
        items.sort_by(|one, other| other.change.total_cmp(&one.change));
        Results {
            games: all,
            won,
            lost: games(&[Ending::Lost, Ending::GaveUp]),
            unfinished: games(&[Ending::Unfinished, Ending::Refused]),
            gave_up: games(&[Ending::GaveUp]),
            refused: games(&[Ending::Refused]),
            turns,
            turns_per_win: (won > 0).then(|| ratio(turns_won as f64, won)),
            win_rate: Rate::of(won, all),
            stages,
            causes,
            items,
            never_taken,
            counts: self.counts,
            examples: self.examples,
            ..blank
        }
    }

    /// The games, and their turns, with certain endings and last stages.
    fn total(&self, is_wanted: impl Fn(Ending, usize) -> bool) -> (u64, u64) {
        let wanted = self.endings.iter().filter(|((ending, stage), _)| is_wanted(*ending, *stage));
        wanted.fold((0, 0), |(games, turns), (_, more)| (games + more.0, turns + more.1))
    }

    fn stages(&self) -> Vec<StageResults> {
        let deepest = self.endings.keys().map(|&(_, stage)| stage).max().unwrap_or(0);
        let stage = |stage: usize| {
            let ended_here = |endings: [Ending; 2]| {
                self.total(|ending, last| last == stage && endings.contains(&ending)).0
            };
            let gauges = self.gauges.range((stage, "")..(stage + 1, ""));
            StageResults {
                stage,
                reached: self.total(|_, last| last >= stage).0,
                won: self.total(|ending, last| last >= stage && ending == Ending::Won).0,
                lost: ended_here([Ending::Lost, Ending::GaveUp]),
                unfinished: ended_here([Ending::Unfinished, Ending::Refused]),
                means: gauges.map(|(key, &(sum, read))| (key.1, ratio(sum as f64, read))).collect(),
            }
        };
        (1..=deepest).map(stage).collect()
    }

    fn effect(&self, id: &str, stages: &[StageResults]) -> ItemEffect {
        let (mut games, mut won, mut expected) = (0, 0, 0.0);
        for ((_, stage), had) in self.items.range((id.to_owned(), 0)..=(id.to_owned(), usize::MAX))
        {
            let peers = &stages[stage - 1];
            (games, won) = (games + had.0, won + had.1);
            expected += had.0 as f64 * peers.won as f64 / peers.reached as f64;
        }
        ItemEffect {
            id: id.into(),
            name: self.item_names[id].clone(),
            games,
            win_rate: Rate::of(won, games),
            expected: ratio(expected, games),
            change: ratio(won as f64 - expected, games),
        }
    }
}

fn add_pair<K: Ord, A, B>(totals: &mut BTreeMap<K, (A, B)>, key: K, (first, second): (A, B))
where
    A: Default + std::ops::AddAssign,
    B: Default + std::ops::AddAssign,
{
    let total = totals.entry(key).or_default();
    total.0 += first;
    total.1 += second;
}

/// Should one id come with two names, the same one wins whichever came first.
fn add_name(names: &mut BTreeMap<String, Text>, id: String, name: Text) {
    if names.get(&id).is_none_or(|known| name.english() < known.english()) {
        names.insert(id, name);
    }
}
