//! Results in words and pictures.

mod charts;
mod page;
mod summary;

pub use page::{is_page, page};
pub use summary::summary;
use undercroft_engine::{Language, Phrase, phrase};

use crate::Results;
use crate::results::ratio;

/// The language of a report, and how to say a phrase in it.
#[derive(Clone, Copy)]
pub struct Say<'a> {
    /// Chooses among the names that content gives.
    pub language: Language,
    /// Looks a phrase up in that language's catalogues.
    pub phrase: &'a dyn Fn(&Phrase) -> String,
}

impl Say<'_> {
    fn say(&self, phrase: Phrase) -> String {
        (self.phrase)(&phrase)
    }

    /// A number with at most one decimal.
    fn decimal(&self, number: f64) -> String {
        let digits = ((number * 10.0).round() / 10.0 + 0.0).to_string();
        if self.language == Language::English { digits } else { digits.replace('.', ",") }
    }

    fn percent(&self, share: f64) -> String {
        format!("{}%", self.decimal(share * 100.0))
    }

    fn gauge(&self, name: &str) -> String {
        self.say(phrase!("lab-gauge", gauge = name))
    }

    /// What was simulated.
    fn conditions(&self, results: &Results) -> String {
        self.say(phrase!(
            "lab-conditions",
            games = results.games,
            bot = results.bot,
            difficulty = results.difficulty.word(),
            seed = results.seed.to_string(),
        ))
    }

    fn interval(&self, results: &Results) -> String {
        let (low, high) = (self.percent(results.win_rate.low), self.percent(results.win_rate.high));
        self.say(phrase!("lab-interval", low = low, high = high))
    }

    /// The ways of ending that are a bot's own fault, if there were any.
    fn warnings(&self, results: &Results) -> Vec<String> {
        [("lab-gave-up", results.gave_up), ("lab-refused", results.refused)]
            .into_iter()
            .filter(|&(_, games)| games > 0)
            .map(|(id, games)| self.say(phrase!(id, games = games)))
            .collect()
    }

    /// The names of the items that were never taken, each with the count of games that saw it.
    fn never_taken(&self, results: &Results) -> String {
        let items = results.never_taken.iter();
        let items = items.map(|item| format!("{} ({})", item.name.get(self.language), item.games));
        items.collect::<Vec<_>>().join(", ")
    }

    /// Each of the game's own totals: its name, and its mean for a game.
    fn mean_counts(&self, results: &Results) -> impl Iterator<Item = (String, String)> {
        let mean = |total: u64| self.decimal(ratio(total as f64, results.games));
        results.counts.iter().map(move |(name, &total)| (self.gauge(name), mean(total)))
    }

    /// The figures of each stage, under a row of headings.
    fn stage_table(&self, results: &Results) -> Vec<Vec<String>> {
        let gauges = gauge_names(results);
        let stage = phrase!("lab-stage", stage = results.stage_word);
        let headings =
            [stage, phrase!("lab-reached"), phrase!("lab-lost"), phrase!("lab-unfinished")];
        let headings = headings.into_iter().map(|heading| self.say(heading));
        let mut rows = vec![headings.chain(gauges.iter().map(|name| self.gauge(name))).collect()];
        for stage in &results.stages {
            let counts = [stage.stage as u64, stage.reached, stage.lost, stage.unfinished];
            let mean = |name| stage.means.get(name).map_or(String::new(), |&n| self.decimal(n));
            rows.push(counts.iter().map(u64::to_string).chain(gauges.iter().map(mean)).collect());
        }
        rows
    }
}

fn gauge_names(results: &Results) -> std::collections::BTreeSet<&'static str> {
    results.stages.iter().flat_map(|stage| stage.means.keys().copied()).collect()
}
