//! Results as one HTML page that needs no other file and runs no script.

use undercroft_engine::{Phrase, phrase};

use super::charts::{Curve, bar, escaped, point_in_interval};
use super::{Say, gauge_names};
use crate::results::ratio;
use crate::{ItemEffect, Results};

/// An item that was had in fewer games than this tells too little to be plotted.
const FEWEST_GAMES: u64 = 10;

/// The whole report.
pub fn page(results: &Results, translator: Say<'_>) -> String {
    let page = Page { results, translator };
    let sections = [
        page.outcome(),
        page.stages(),
        page.causes(),
        page.items(),
        page.never_taken(),
        page.counts(),
    ];
    format!(
        include_str!("page.html"),
        language = translator.language.code(),
        style = include_str!("page.css"),
        kind = page.text(phrase!("lab-title")),
        name = escaped(results.name.get(translator.language)),
        conditions = escaped(&translator.conditions(results)),
        sections = sections.concat(),
        command = page.command(),
    )
}

/// Whether a text is a report that [`page`] wrote, in this release or an earlier one.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>")
        && text.contains("<header><p class=\"kind\">")
        && text.contains("<footer><code>--bot ")
}

struct Page<'a> {
    results: &'a Results,
    translator: Say<'a>,
}

impl Page<'_> {
    fn text(&self, phrase: Phrase) -> String {
        escaped(&self.translator.say(phrase))
    }

    fn section(&self, title: Phrase, note: Phrase, body: &str) -> String {
        let (title, note) = (self.text(title), self.text(note));
        format!("<section><h2>{title}</h2><p class=\"note\">{note}</p>\n{body}</section>\n")
    }

    fn command(&self) -> String {
        let Results { bot, games, seed, turn_limit, .. } = self.results;
        let difficulty = self.results.difficulty.word();
        format!(
            "--bot {bot} --games {games} --seed {seed} --difficulty {difficulty} --turn-limit {turn_limit}"
        )
    }

    fn outcome(&self) -> String {
        let Results { games, won, lost, unfinished, turns, win_rate, .. } = *self.results;
        let endings = [(won, "won"), (lost, "lost"), (unfinished, "unfinished")];
        let parts = endings.map(|(count, class)| (ratio(count as f64, games), class));
        let per_win = self.results.turns_per_win.map(|turns| ("lab-turns-per-win", "", turns));
        let figures = [
            ("lab-won", "won", won as f64),
            ("lab-lost", "lost", lost as f64),
            ("lab-unfinished", "unfinished", unfinished as f64),
            ("lab-turns-per-game", "", ratio(turns as f64, games)),
        ];
        let figure = |(id, class, value): (&'static str, &str, f64)| {
            format!("<div class=\"{class}\"><dt>{}<dd>{value:.0}</div>", self.text(phrase!(id)))
        };
        let warning = |text: String| format!("<p class=\"note\">{}</p>", escaped(&text));
        format!(
            "<section class=\"outcome\"><h2>{}</h2><p><strong>{}</strong> {}</p>{}<dl>{}</dl>{}</section>\n",
            self.text(phrase!("lab-win-rate")),
            self.translator.percent(win_rate.share),
            escaped(&self.translator.interval(self.results)),
            bar(&parts, Some((win_rate.low, win_rate.high))),
            figures.into_iter().chain(per_win).map(figure).collect::<String>(),
            self.translator.warnings(self.results).into_iter().map(warning).collect::<String>(),
        )
    }

    fn stages(&self) -> String {
        let Results { stages, games, stage_word, .. } = self.results;
        if stages.len() < 2 {
            return String::new();
        }
        let axis = &self.translator.say(phrase!("lab-stage", stage = *stage_word));
        let curve = |title: &str, points, show: &dyn Fn(f64) -> String, width| {
            Curve { title, axis, points, stages: stages.len(), show, width }.svg()
        };
        let survival = phrase!("lab-survival", stage = *stage_word);
        let shares =
            stages.iter().map(|one| (one.stage, ratio(one.reached as f64 * 100.0, *games)));
        let show = |points: f64| self.translator.percent(points / 100.0);
        let plot = curve(&self.translator.say(survival.clone()), shares.collect(), &show, 920.0);
        let numbers = format!(
            "<details><summary>{}</summary>{}</details>",
            self.text(phrase!("lab-numbers")),
            table(&self.translator.stage_table(self.results)),
        );
        let gauge = |name: &str| {
            let means = stages.iter().filter_map(|one| Some((one.stage, *one.means.get(name)?)));
            let title = self.translator.gauge(name);
            let show =
                |mean: f64| self.translator.decimal(if mean < 20.0 { mean } else { mean.round() });
            let plot = curve(&title, means.collect(), &show, 450.0);
            format!("<figure><figcaption>{}</figcaption>{plot}</figure>\n", escaped(&title))
        };
        let gauges: String = gauge_names(self.results).into_iter().map(gauge).collect();
        let mut sections = self.section(survival, phrase!("lab-survival-note"), &(plot + &numbers));
        if !gauges.is_empty() {
            let body = format!("<div class=\"gauges\">{gauges}</div>");
            sections += &self.section(phrase!("lab-arrival"), phrase!("lab-arrival-note"), &body);
        }
        sections
    }

    fn causes(&self) -> String {
        let Results { causes, lost, .. } = self.results;
        let Some(worst) = causes.first() else { return String::new() };
        let rows = causes.iter().map(|cause| {
            format!(
                "<tr><th>{}<td class=\"plot\">{}<td>{}<td class=\"dim\">{}\n",
                escaped(cause.name.get(self.translator.language)),
                bar(&[(ratio(cause.lost as f64, worst.lost), "lost")], None),
                self.translator.percent(ratio(cause.lost as f64, *lost)),
                cause.lost,
            )
        });
        let body = format!("<table class=\"ranking\">{}</table>", rows.collect::<String>());
        self.section(phrase!("lab-causes"), phrase!("lab-causes-note"), &body)
    }

    fn items(&self) -> String {
        let items = self.results.items.iter().filter(|item| item.games >= FEWEST_GAMES);
        let span = |item: &ItemEffect| {
            [item.win_rate.low - item.expected, item.change, item.win_rate.high - item.expected]
        };
        let Some(range) = items.clone().flat_map(span).map(f64::abs).reduce(f64::max) else {
            return String::new();
        };
        let rows = items.map(|item| {
            format!(
                "<tr><th>{}<td class=\"plot\">{}<td>{}{}<td class=\"dim\">{}<td class=\"dim\">{}\n",
                escaped(item.name.get(self.translator.language)),
                point_in_interval(span(item), range.max(0.01)),
                if item.change >= 0.0005 { "+" } else { "" },
                self.translator.decimal(item.change * 100.0),
                self.translator.percent(item.win_rate.share),
                item.games,
            )
        });
        let headings = ["lab-points", "lab-won", "lab-games"].map(|id| self.text(phrase!(id)));
        let body = format!(
            "<table class=\"ranking\"><thead><tr><th><th><th>{}<tbody>{}</table>",
            headings.join("<th>"),
            rows.collect::<String>(),
        );
        self.section(phrase!("lab-items"), phrase!("lab-items-note", fewest = FEWEST_GAMES), &body)
    }

    fn never_taken(&self) -> String {
        if self.results.never_taken.is_empty() {
            return String::new();
        }
        let body = format!("<p>{}</p>", escaped(&self.translator.never_taken(self.results)));
        self.section(phrase!("lab-never-taken"), phrase!("lab-never-taken-note"), &body)
    }

    fn counts(&self) -> String {
        if self.results.counts.is_empty() {
            return String::new();
        }
        let figure =
            |(name, mean): (String, String)| format!("<div><dt>{}<dd>{mean}</div>", escaped(&name));
        let figures: String = self.translator.mean_counts(self.results).map(figure).collect();
        self.section(
            phrase!("lab-counts"),
            phrase!("lab-counts-note"),
            &format!("<dl>{figures}</dl>"),
        )
    }
}

/// A table whose first row is its headings.
fn table(rows: &[Vec<String>]) -> String {
    let row = |(index, row): (usize, &Vec<String>)| {
        let tag = if index == 0 { "<th>" } else { "<td>" };
        row.iter().fold("\n<tr>".to_owned(), |html, cell| html + tag + &escaped(cell))
    };
    format!("<table>{}</table>", rows.iter().enumerate().map(row).collect::<String>())
}
