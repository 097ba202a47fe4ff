//! Shares the sidebar's rows out, the most urgent part first.

use ratatui::layout::Rect;
use undercroft_ui::rogue::{HeroPanel, Scene};
use undercroft_ui::{Span, Tone, say};

use super::panels::{Line, Panels};
use crate::canvas::{Canvas, take_rows};

/// The rows that the enemies keep when something else wants the sidebar: a heading, the nearest
/// with its odds, and one more.
const ENEMY_ROWS: usize = 7;
/// From this many rows on, the sidebar has gaps and shows empty slots.
const SPACIOUS_ROWS: u16 = 26;
/// The most conditions that are listed.
const CONDITION_ROWS: usize = 3;

/// Draws the hero and the surroundings in one sidebar.
pub(super) fn draw_all(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>) {
    let (panels, hero) = (Panels { words: canvas.words, width: area.width }, &scene.hero);
    let is_roomy = area.height >= SPACIOUS_ROWS;
    area = draw_vitals(canvas, area, hero);
    let rows = usize::from(area.height);
    let urgent = surroundings(panels, scene, rows, ENEMY_ROWS);
    let own = hero_details(panels, hero, rows - urgent.len(), is_roomy);
    let around = surroundings(panels, scene, rows - own.len(), usize::MAX);
    area = draw_lines(canvas, area, own);
    let gap = u16::from(around.len() < area.height.into());
    take_rows(&mut area, gap);
    draw_lines(canvas, area, around);
}

/// Draws the hero in a separate sidebar.
pub(super) fn draw_hero(canvas: &mut Canvas<'_>, mut area: Rect, scene: &Scene<'_>) {
    area.width -= 1;
    let panels = Panels { words: canvas.words, width: area.width };
    area = draw_vitals(canvas, area, &scene.hero);
    draw_lines(canvas, area, hero_details(panels, &scene.hero, area.height.into(), true));
}

/// Draws the enemies, and what the player looks at, in a sidebar of their own.
pub(super) fn draw_surroundings(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    let panels = Panels { words: canvas.words, width: area.width };
    draw_lines(canvas, area, surroundings(panels, scene, area.height.into(), usize::MAX));
}

/// Draws what is never left out: the hero's name, health and conditions.
fn draw_vitals(canvas: &mut Canvas<'_>, mut area: Rect, hero: &HeroPanel<'_>) -> Rect {
    let panels = Panels { words: canvas.words, width: area.width };
    area = draw_lines(canvas, area, panels.name(hero));
    let label = format!("{} ", say!(canvas.words, "rogue-panel-health"));
    let row = canvas.text(take_rows(&mut area, 1), &label, Tone::Faint);
    let bar = canvas.text(row, &format!("{}/{} ", hero.health, hero.max_health), hero.health_tone);
    canvas.bar(bar, hero.health.into(), 0, hero.max_health.into(), hero.health_tone);
    let mut conditions = panels.conditions(hero);
    conditions.truncate(CONDITION_ROWS);
    draw_lines(canvas, area, conditions)
}

/// The enemies, in at most `enemy_rows`, and what is looked at or underfoot.
fn surroundings(
    panels: Panels<'_>,
    scene: &Scene<'_>,
    rows: usize,
    enemy_rows: usize,
) -> Vec<Line> {
    let subject = scene.inspection.as_ref().or(scene.underfoot.as_ref());
    let mut inspection = subject.map(|subject| panels.inspection(subject)).unwrap_or_default();
    // What the player looks at comes first, and otherwise the enemies that are alert.
    let kept = match scene.enemies.iter().any(|enemy| !enemy.is_off_guard) {
        _ if scene.inspection.is_some() || scene.enemies.is_empty() => 0,
        true => panels.enemies(&scene.enemies, ENEMY_ROWS).len(),
        false => 2,
    };
    cut(&mut inspection, rows.saturating_sub(kept));
    let is_only_enemy = matches!(&scene.enemies[..], [only] if Some(only.position) == scene.cursor);
    let enemy_rows = if is_only_enemy { 0 } else { enemy_rows.min(rows - inspection.len()) };
    let mut lines = panels.enemies(&scene.enemies, enemy_rows);
    lines.extend(inspection);
    lines
}

/// The hero's stats and items, in as much detail as so many rows allow.
fn hero_details(
    panels: Panels<'_>,
    hero: &HeroPanel<'_>,
    rows: usize,
    is_roomy: bool,
) -> Vec<Line> {
    let gap = || Vec::from_iter(is_roomy.then(|| Line { row: Vec::new(), intent: None }));
    let (stats, gear) = (panels.stats(hero), panels.gear(hero, is_roomy));
    let mut parts = [gap(), stats, gap(), gear, gap(), panels.counts(hero), panels.potions(hero)];
    // Rows are given up in this order, each part keeping so many.
    for (part, kept) in [(0, 0), (2, 0), (4, 0), (3, 1), (6, 0), (1, 0), (3, 0), (5, 0)] {
        let excess = parts.iter().map(Vec::len).sum::<usize>().saturating_sub(rows);
        let length = parts[part].len().saturating_sub(excess).max(kept);
        parts[part].truncate(length);
    }
    parts.into_iter().flatten().collect()
}

/// Cuts lines to so many rows, marking that there was more.
fn cut(lines: &mut Vec<Line>, rows: usize) {
    if lines.len() > rows {
        lines.truncate(rows);
        if let [_, _, .., last] = lines.as_mut_slice() {
            last.row = vec![Span { text: "…".into(), tone: Tone::Faint }];
        }
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, mut area: Rect, lines: Vec<Line>) -> Rect {
    for Line { row, intent } in lines {
        let rect = take_rows(&mut area, 1);
        canvas.spans(rect, &row);
        if let Some(intent) = intent {
            canvas.on_click(rect, intent);
        }
    }
    area
}
