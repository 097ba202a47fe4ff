//! Results as a few lines of plain text.

use undercroft_engine::phrase;

use super::Say;
use crate::Results;
use crate::results::ratio;

/// How many causes of defeat are listed.
const CAUSES: usize = 5;

/// The main figures, for a terminal.
pub fn summary(results: &Results, translator: Say<'_>) -> String {
    let mut lines = vec![
        format!("{}. {}", results.name.get(translator.language), translator.conditions(results)),
        translator.say(phrase!(
            "lab-outcome",
            won = results.won,
            share = translator.percent(results.win_rate.share),
            interval = translator.interval(results),
            lost = results.lost,
            unfinished = results.unfinished,
            turns = results.turns,
        )),
    ];
    lines.extend(translator.warnings(results));
    if results.stages.len() > 1 {
        lines.push(String::new());
        lines.extend(aligned(&translator.stage_table(results)));
    }
    if !results.causes.is_empty() {
        lines.extend([String::new(), translator.say(phrase!("lab-causes"))]);
    }
    for cause in results.causes.iter().take(CAUSES) {
        let share = translator.percent(ratio(cause.lost as f64, results.lost));
        lines.push(format!("{share:>7}  {}", cause.name.get(translator.language)));
    }
    let heading = |title, note| {
        format!("{}. {}", translator.say(phrase!(title)), translator.say(phrase!(note)))
    };
    if !results.never_taken.is_empty() {
        let heading = heading("lab-never-taken", "lab-never-taken-note");
        lines.extend([String::new(), heading, translator.never_taken(results)]);
    }
    if !results.counts.is_empty() {
        lines.extend([String::new(), heading("lab-counts", "lab-counts-note")]);
    }
    lines.extend(translator.mean_counts(results).map(|(name, mean)| format!("{mean:>7}  {name}")));
    lines.join("\n") + "\n"
}

fn aligned(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    rows.iter().map(move |row| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:>width$}"));
        cells.collect::<Vec<_>>().join("  ")
    })
}
