//! Totals over games. All are whole numbers, so the order in which games are added has no effect.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use undercroft_engine::Text;

use crate::results::{Cause, ItemEffect, Rate, Results, StageResults, UntakenItem, ratio};
use crate::{Ending, Notes};

/// The most games of each ending whose numbers are remembered.
pub const MAX_EXAMPLES: usize = 100;

/// For each key, how many amounts were added, and their sum.
type Totals<K> = BTreeMap<K, (u64, i128)>;
/// For each id of the content, its name and a count of games.
type NamedCounts = BTreeMap<String, (Text, u64)>;

/// Its size depends on the content, and not on the count of games.
#[derive(Debug, Default)]
pub struct Tally {
    /// Games and their turns, by their ending and the furthest stage that they reached.
    endings: Totals<(Ending, usize)>,
    /// The readings of each gauge, by stage.
    gauges: Totals<(usize, &'static str)>,
    /// Games and wins, by item and by the stage at which it was first had.
    items: Totals<(String, usize)>,
    counts: Totals<&'static str>,
    /// The games that were lost to each cause.
    causes: NamedCounts,
    /// The games in which each item was seen, which are none for one that was only had.
    seen: NamedCounts,
    /// The lowest numbers of the games with each ending.
    examples: BTreeMap<Ending, BTreeSet<u64>>,
}

impl Tally {
    pub fn add_arrival(&mut self, stage: usize, gauges: Vec<(&'static str, i64)>) {
        for (name, value) in gauges {
            add(&mut self.gauges, [((stage, name), (1, value.into()))]);
        }
    }

    pub fn add_game(&mut self, number: u64, ending: Ending, turns: u64, notes: Notes) {
        add(&mut self.endings, [((ending, notes.stage), (1, turns.into()))]);
        if let (Ending::Lost, Some((id, name))) = (ending, notes.cause) {
            add_named(&mut self.causes, [(id, (name, 1))]);
        }
        for (id, (name, stage)) in notes.items {
            add_named(&mut self.seen, [(id.clone(), (name, 0))]);
            add(&mut self.items, [((id, stage), (1, (ending == Ending::Won).into()))]);
        }
        add_named(&mut self.seen, notes.seen.into_iter().map(|(id, name)| (id, (name, 1))));
        add(&mut self.counts, notes.counts.into_iter().map(|(name, sum)| (name, (1, sum.into()))));
        self.add_examples(ending, [number]);
    }

    pub fn merge(&mut self, other: Self) {
        add(&mut self.endings, other.endings);
        add(&mut self.gauges, other.gauges);
        add(&mut self.items, other.items);
        add(&mut self.counts, other.counts);
        add_named(&mut self.causes, other.causes);
        add_named(&mut self.seen, other.seen);
        for (ending, numbers) in other.examples {
            self.add_examples(ending, numbers);
        }
    }

    fn add_examples(&mut self, ending: Ending, more: impl IntoIterator<Item = u64>) {
        let numbers = self.examples.entry(ending).or_default();
        numbers.extend(more);
        while numbers.len() > MAX_EXAMPLES {
            numbers.pop_last();
        }
    }

    /// Fills in the figures of results that already say what was simulated.
    pub fn into_results(self, blank: Results) -> Results {
        let games = |endings: &[Ending]| self.total(|ending, _| endings.contains(&ending)).0;
        let (all, turns) = self.total(|_, _| true);
        let (won, turns_won) = self.total(|ending, _| ending == Ending::Won);
        let stages = self.stages();
        let (mut items, mut never_taken) = (Vec::new(), Vec::new());
        for (id, &(ref name, games)) in &self.seen {
            match self.effect(id, name, &stages) {
                item if item.games > 0 => items.push(item),
                item => never_taken.push(UntakenItem { id: item.id, name: item.name, games }),
            }
        }
        let cause = |(id, (name, lost))| Cause { id, name, lost };
        let mut causes: Vec<_> = self.causes.clone().into_iter().map(cause).collect();
        causes.sort_by_key(|cause| Reverse(cause.lost));
        never_taken.sort_by_key(|item| Reverse(item.games));
        items.sort_by(|one, other| other.change.total_cmp(&one.change));
        let saturated = |(&name, &(_, sum))| (name, u64::try_from(sum).unwrap_or(u64::MAX));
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
            counts: self.counts.iter().map(saturated).collect(),
            examples: self.examples,
            ..blank
        }
    }

    /// The games, and their turns, with certain endings and last stages.
    fn total(&self, is_wanted: impl Fn(Ending, usize) -> bool) -> (u64, u64) {
        let wanted = self.endings.iter().filter(|((ending, stage), _)| is_wanted(*ending, *stage));
        wanted.fold((0, 0), |(games, turns), (_, more)| (games + more.0, turns + more.1 as u64))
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
                means: gauges.map(|(key, &(read, sum))| (key.1, ratio(sum as f64, read))).collect(),
            }
        };
        (1..=deepest).map(stage).collect()
    }

    fn effect(&self, id: &str, name: &Text, stages: &[StageResults]) -> ItemEffect {
        let (mut games, mut won, mut expected) = (0, 0, 0.0);
        for ((_, stage), had) in self.items.range((id.to_owned(), 0)..=(id.to_owned(), usize::MAX))
        {
            let peers = &stages[stage - 1];
            (games, won) = (games + had.0, won + had.1 as u64);
            expected += had.0 as f64 * peers.won as f64 / peers.reached as f64;
        }
        ItemEffect {
            id: id.into(),
            name: name.clone(),
            games,
            win_rate: Rate::of(won, games),
            expected: ratio(expected, games),
            change: ratio(won as f64 - expected, games),
        }
    }
}

fn add<K: Ord>(totals: &mut Totals<K>, more: impl IntoIterator<Item = (K, (u64, i128))>) {
    for (key, (count, sum)) in more {
        let total = totals.entry(key).or_default();
        *total = (total.0 + count, total.1 + sum);
    }
}

/// Should one id come with two names, the same one wins whichever came first.
fn add_named(counts: &mut NamedCounts, more: impl IntoIterator<Item = (String, (Text, u64))>) {
    for (id, (name, count)) in more {
        let (known, total) = counts.entry(id).or_insert_with(|| (name.clone(), 0));
        *total += count;
        if name.english() < known.english() {
            *known = name;
        }
    }
}
