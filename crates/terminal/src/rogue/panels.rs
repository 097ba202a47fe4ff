//! The parts of the sidebar, each as rows that are sure to fit its width.

use std::collections::HashSet;

use undercroft_ui::rogue::commands::{CHARACTER, DRINK};
use undercroft_ui::rogue::{EnemyCard, Held, HeroPanel, Inspection, Look};
use undercroft_ui::{Intent, Span, Tone, Words, say};

use crate::wrap::{Row, width, wrap};

/// One row of the sidebar, and what a click on it means.
pub(super) struct Line {
    pub row: Row,
    pub intent: Option<Intent>,
}

/// Text that is cut to so many columns, with `…` where it was cut.
pub(super) fn shortened(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let fitting = text.char_indices().take_while(|&(end, _)| width(&text[..end]) < columns).last();
    fitting.map_or(String::new(), |(end, _)| format!("{}…", text[..end].trim_end()))
}

fn span(text: impl Into<String>, tone: Tone) -> Span {
    Span { text: text.into(), tone }
}

fn columns(spans: &[Span]) -> u16 {
    spans.iter().fold(0, |sum, span| sum.saturating_add(width(&span.text)))
}

fn glyph(look: Look<'_>) -> Span {
    span(format!("{} ", look.glyph), look.tone)
}

fn lines(rows: impl IntoIterator<Item = Row>, intent: Option<Intent>) -> Vec<Line> {
    rows.into_iter().map(|row| Line { row, intent: intent.clone() }).collect()
}

/// Makes the parts of a sidebar of one width.
#[derive(Clone, Copy)]
pub(super) struct Panels<'a> {
    pub words: &'a Words,
    pub width: u16,
}

impl Panels<'_> {
    /// A row with a name, shortened if need be, between what goes before it and at the right.
    fn spread(&self, before: Vec<Span>, name: Span, right: Vec<Span>) -> Row {
        let right =
            if columns(&before) + columns(&right) + 4 <= self.width { right } else { Vec::new() };
        let room = self.width.saturating_sub(columns(&before) + columns(&right));
        let name =
            span(shortened(&name.text, room.saturating_sub((!right.is_empty()).into())), name.tone);
        let gap = span(" ".repeat(usize::from(room - width(&name.text))), Tone::Plain);
        before.into_iter().chain([name, gap]).chain(right).collect()
    }

    fn heading(&self, before: Vec<Span>, title: &str) -> Row {
        let title = shortened(title, self.width - columns(&before) - 1);
        let rule = "─".repeat(usize::from(self.width - columns(&before) - width(&title) - 1));
        [before, vec![span(title, Tone::Accent), span(format!(" {rule}"), Tone::Faint)]].concat()
    }

    /// The hero's name, level and experience.
    pub fn name(&self, hero: &HeroPanel<'_>) -> Vec<Line> {
        let (progress, price) = hero.progress;
        let level = say!(self.words, "rogue-panel-level", level = hero.level);
        let right =
            vec![span(level, Tone::Plain), span(format!(" ({progress}/{price})"), Tone::Faint)];
        let row = self.spread(Vec::new(), span(&hero.name, Tone::Accent), right);
        lines([row], Some(Intent::Command(CHARACTER)))
    }

    pub fn conditions(&self, hero: &HeroPanel<'_>) -> Vec<Line> {
        let conditions =
            hero.conditions.iter().map(|it| vec![span(shortened(&it.text, self.width), it.tone)]);
        lines(conditions, Some(Intent::Command(CHARACTER)))
    }

    /// The hero's stats in one column, and what follows from them in another.
    pub fn stats(&self, hero: &HeroPanel<'_>) -> Vec<Line> {
        let left = Self { width: self.width / 2, ..*self };
        let right = Self { width: self.width - left.width - 2, ..*self };
        let entry = |column: &Self, label: &str, value: &str, tone| {
            column.spread(Vec::new(), span(label, Tone::Faint), vec![span(value, tone)])
        };
        let rows = (0..hero.stats.len().max(hero.figures.len())).map(|index| {
            let mut row = match hero.stats.get(index) {
                Some(stat) => entry(&left, stat.full_name, &stat.value.to_string(), stat.tone),
                None => entry(&left, "", "", Tone::Plain),
            };
            if let Some(figure) = hero.figures.get(index) {
                row.push(span("  ", Tone::Plain));
                row.extend(entry(&right, &figure.label, &figure.value, Tone::Plain));
            }
            row
        });
        lines(rows, Some(Intent::Command(CHARACTER)))
    }

    fn held(&self, held: &Held<'_>, right: &str) -> Row {
        let name = span(held.name, Tone::Plain);
        self.spread(vec![glyph(held.look)], name, vec![span(right, Tone::Faint)])
    }

    /// The hero's weapon and gear, a row each, and if asked, the slots that are empty.
    pub fn gear(&self, hero: &HeroPanel<'_>, with_empty: bool) -> Vec<Line> {
        let slots = hero.gear.iter().filter_map(|slot| match &slot.worn {
            Some(worn) => Some(self.held(worn, &worn.numbers)),
            None => with_empty.then(|| {
                self.spread(vec![span("· ", Tone::Faint)], span(slot.name, Tone::Faint), Vec::new())
            }),
        });
        let weapon = self.held(&hero.weapon, &hero.weapon.numbers);
        lines([weapon].into_iter().chain(slots), Some(Intent::Command(CHARACTER)))
    }

    /// How many potions, picks and coins the hero has.
    pub fn counts(&self, hero: &HeroPanel<'_>) -> Vec<Line> {
        let words = self.words;
        let potions =
            say!(words, "rogue-panel-potions", count = hero.potions.len(), room = hero.potion_room);
        let picks = say!(words, "rogue-panel-picks", count = hero.lockpicks);
        let coins = if hero.coins > 0 { format!("  {}¢", hero.coins) } else { String::new() };
        let right = vec![span(picks, Tone::Plain), span(coins, Tone::Yellow)];
        let row = self.spread(Vec::new(), span(potions, Tone::Plain), right);
        lines([row], Some(Intent::Command(DRINK)))
    }

    /// A row for each kind of potion.
    pub fn potions(&self, hero: &HeroPanel<'_>) -> Vec<Line> {
        let belt = || hero.potions.iter().map(|(potion, _)| potion);
        let mut seen = HashSet::new();
        let rows = belt().filter(|potion| seen.insert(potion.name)).map(|potion| {
            match belt().filter(|other| other.name == potion.name).count() {
                1 => self.held(potion, ""),
                count => self.held(potion, &format!("×{count}")),
            }
        });
        lines(rows, Some(Intent::Command(DRINK)))
    }

    pub fn inspection(&self, inspection: &Inspection<'_>) -> Vec<Line> {
        let heading = self.heading(vec![glyph(inspection.look)], &inspection.title);
        lines([heading].into_iter().chain(wrap(&inspection.text, self.width)), None)
    }

    /// The enemies in so many rows: a row each, with the odds of as many as there is room for.
    pub fn enemies(&self, enemies: &[EnemyCard<'_>], rows: usize) -> Vec<Line> {
        let (Some(nearest), 2..) = (enemies.first(), rows) else { return Vec::new() };
        let mut all =
            lines([self.heading(Vec::new(), &say!(self.words, "rogue-panel-enemies"))], None);
        // The nearest one's odds matter more than the names of the furthest.
        let odds_rows = Some(self.fight_preview(nearest).len())
            .filter(|&fight_preview| fight_preview + enemies.len().min(2) < rows);
        let for_names = rows - 1 - odds_rows.unwrap_or(0);
        let shown = if enemies.len() <= for_names { enemies.len() } else { (for_names - 1).max(1) };
        let more = (enemies.len() > shown && shown < for_names).then(|| enemies.len() - shown);
        let mut spare = rows - 1 - shown - usize::from(more.is_some());
        for (index, enemy) in enemies.iter().enumerate().take(shown) {
            let is_repeat = index > 0 && enemies[index - 1].fight_preview == enemy.fight_preview;
            let fight_preview = Some(self.fight_preview(enemy))
                .filter(|fight_preview| fight_preview.len() <= spare && !is_repeat);
            spare -= fight_preview.as_ref().map_or(0, Vec::len);
            let rows = [self.enemy(enemy)].into_iter().chain(fight_preview.into_iter().flatten());
            all.extend(lines(rows, Some(Intent::Click(enemy.position))));
        }
        if let Some(count) = more {
            let note = say!(self.words, "rogue-panel-more", count = count);
            all.extend(lines([vec![span(note, Tone::Faint)]], None));
        }
        all
    }

    fn enemy(&self, enemy: &EnemyCard<'_>) -> Row {
        let health = span(format!("{}/{} ", enemy.health, enemy.max_health), Tone::Plain);
        let name = span(enemy.name, if enemy.is_boss { Tone::Accent } else { Tone::Strong });
        let doing = span(&enemy.doing.text, enemy.doing.tone);
        self.spread(vec![glyph(enemy.look)], name, vec![health, doing])
    }

    fn fight_preview(&self, enemy: &EnemyCard<'_>) -> Vec<Row> {
        let indented = |row: Row| [span("  ", Tone::Plain)].into_iter().chain(row).collect();
        wrap(&enemy.fight_preview, self.width - 2).into_iter().map(indented).collect()
    }
}
