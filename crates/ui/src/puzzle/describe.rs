//! The position as sentences, for the line modes, the briefing and the ending.

use undercroft_engine::{Direction, Game, Position, Status};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Cell, GameEngine, Puzzle};

use super::cards::{Card, Queue};
use super::effect::{fight_preview, treasure_preview};
use super::scene::Scene;
use crate::bearing::bearing;
use crate::{Paragraph, Tone, Words, say};

/// The most goals that `look` lists, and the longest side of a map that it spells out.
const MOST_GOALS: usize = 30;
const LARGEST_MAP: u16 = 80;

pub(super) fn glance(engine: &GameEngine, words: &Words) -> Vec<Paragraph> {
    let (hero, at) = (engine.hero(), engine.hero_position());
    let ways = Direction::ALL.into_iter().filter_map(|direction| {
        let cell = *engine.map().get(at.step(direction)).filter(|&&cell| cell != Cell::Obstacle)?;
        let way = words.label("puzzle-way", direction.word());
        Some(if cell.is_open() { way } else { format!("{way} ({})", cell_name(cell, words)) })
    });
    let standing = say!(
        words,
        "puzzle-standing",
        health = hero.health(),
        mana = hero.mana(),
        row = at.row,
        column = at.column,
        ways = list(ways, words),
    );
    let [fight, treasure] =
        [fight_preview, treasure_preview].map(|preview| preview(engine, words).text);
    vec![standing.into(), format!("{fight}. {treasure}.").into()]
}

pub(super) fn look(puzzle: &Puzzle, words: &Words) -> Vec<Paragraph> {
    let (engine, map) = (puzzle.engine(), puzzle.engine().map());
    let mut text = vec![Paragraph::heading(super::scene::title(puzzle.level(), words))];
    text.extend(briefing(puzzle, words));
    if map.height().max(map.width()) <= LARGEST_MAP {
        text.push(Paragraph::heading(say!(words, "puzzle-map")));
        text.extend(engine.map_rows().into_iter().map(Paragraph::from));
    }
    let goals = engine.goals();
    text.extend(
        (!goals.is_empty()).then(|| Paragraph::heading(say!(words, "puzzle-within-reach"))),
    );
    text.extend(goals.iter().take(MOST_GOALS).map(|&goal| {
        format!("{}: travel {} {}", place(engine, goal, words), goal.row, goal.column).into()
    }));
    text.extend(more(goals.len().saturating_sub(MOST_GOALS), words));
    text.extend(glance(engine, words));
    text
}

/// The level's idea, the hero, and both queues with their numbers spelt out.
pub(super) fn briefing(puzzle: &Puzzle, words: &Words) -> Vec<Paragraph> {
    let Scene { idea, hero_name, health, mana, arms, enemies, treasures, .. } =
        Scene::of(puzzle, words);
    let mut text: Vec<Paragraph> =
        (!idea.is_empty()).then(|| idea.to_owned().into()).into_iter().collect();
    let best = puzzle.level().best_health();
    text.extend(best.map(|best| say!(words, "puzzle-best-possible", best = best).into()));
    text.extend((!text.is_empty()).then(Paragraph::default));
    text.push(Paragraph::heading(hero_name));
    text.extend(
        [health, mana].map(|it| Paragraph::entry(it.label, format!("{}/{}", it.value, it.most))),
    );
    text.extend(arms.into_iter().map(|card| Paragraph::entry(card.name, card.description)));
    text.extend(queue(&enemies, words).into_iter().chain(queue(&treasures, words)));
    text
}

fn queue(queue: &Queue<'_>, words: &Words) -> Vec<Paragraph> {
    if queue.waiting().is_empty() {
        return Vec::new();
    }
    let entry = |(place, card): (usize, &Card<'_>)| {
        let now = say!(words, "puzzle-now", effect = &card.effect.text);
        Paragraph::entry(format!("{place}. {}", card.name), format!("{}; ", card.description))
            .then(now, card.effect.tone)
    };
    let entries = (1..).zip(queue.waiting()).map(entry).chain(more(queue.more, words));
    [Paragraph::default(), Paragraph::heading(&queue.title)].into_iter().chain(entries).collect()
}

pub(super) fn ending(puzzle: &Puzzle, words: &Words) -> Vec<Paragraph> {
    let (view, engine) = (puzzle.view(), puzzle.engine());
    let (health, mut story) = (engine.hero().health(), Vec::new());
    match (engine.status(), puzzle.killer()) {
        (Status::Won, _) => {
            story.push(say!(words, "puzzle-ending-won", health = health).into());
            story.extend(puzzle.level().best_health().filter(|&best| best >= health).map(|best| {
                if best == health {
                    return Paragraph::new(say!(words, "puzzle-ending-best"), Tone::Good);
                }
                Paragraph::new(say!(words, "puzzle-best-possible", best = best), Tone::Warning)
            }));
        }
        (Status::Lost, Some(enemy)) => {
            let Card { name, description, .. } = Card::of_enemy(enemy, words);
            story.push(say!(words, "puzzle-ending-lost", name = name, about = description).into());
        }
        (Status::Lost, None) => story.push(say!(words, "puzzle-ending-trapped").into()),
        (Status::Playing, _) => {
            story.push(say!(words, "puzzle-ending-resigned", health = health).into());
        }
    }
    let (fights, treasures) = (engine.beaten().len(), engine.taken().len());
    let tally = say!(
        words,
        "puzzle-ending-tally",
        fights = fights,
        treasures = treasures,
        undos = view.undos
    );
    story.push(Paragraph::new(tally, Tone::Faint));
    story
}

/// What is at a cell and where it is from the hero: "treasure, 2 north 1 east".
pub(super) fn place(engine: &GameEngine, cell: Position, words: &Words) -> String {
    let bearing = bearing(engine.hero_position(), cell, words);
    format!("{}, {bearing}", cell_name(engine.map()[cell], words))
}

fn cell_name(cell: Cell, words: &Words) -> String {
    match cell {
        Cell::Treasure => say!(words, "puzzle-cell-treasure"),
        Cell::Enemy => say!(words, "puzzle-cell-enemy"),
        _ => say!(words, "puzzle-cell-exit"),
    }
}

fn list(items: impl Iterator<Item = String>, words: &Words) -> String {
    let list = items.collect::<Vec<_>>().join(", ");
    if list.is_empty() { say!(words, "puzzle-no-ways") } else { list }
}

fn more(count: usize, words: &Words) -> Option<Paragraph> {
    (count > 0).then(|| Paragraph::new(say!(words, "puzzle-more", count = count), Tone::Faint))
}
