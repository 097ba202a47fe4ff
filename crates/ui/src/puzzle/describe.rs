//! The position as sentences, for the line modes, the briefing and the ending.

use undercroft_engine::{Direction, Game, Position, Status};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Cell, Puzzle};

use super::cards::{Card, Queue};
use super::effect::{fight_preview, treasure_preview};
use super::hint::{self, cell_name, place};
use super::scene::{Scene, title};
use crate::{Hint, Narrated, Paragraph, Tone, Words, say};

/// The most goals that `look` lists, and the longest side of a map that it spells out.
const MOST_GOALS: usize = 30;
const LARGEST_MAP: u16 = 80;

impl Narrated for Puzzle {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        vec![say!(words, "puzzle-introduction").into()]
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        let engine = self.engine();
        let (hero, at) = (engine.hero(), engine.hero_position());
        let ways = Direction::ALL.into_iter().filter_map(|direction| {
            let cell =
                *engine.map().get(at.step(direction)).filter(|&&cell| cell != Cell::Obstacle)?;
            let way = words.label("puzzle-way", direction.word());
            Some(if cell.is_open() { way } else { format!("{way} ({})", cell_name(cell, words)) })
        });
        let ways = ways.collect::<Vec<_>>().join(", ");
        let ways = if ways.is_empty() { say!(words, "puzzle-no-ways") } else { ways };
        let (health, mana, Position { row, column }) = (hero.health(), hero.mana(), at);
        let standing = say!(words, "puzzle-standing", health, mana, row, column, ways);
        let [fight, treasure] =
            [fight_preview, treasure_preview].map(|preview| preview(engine, words).text);
        vec![standing.into(), format!("{fight}. {treasure}.").into()]
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let (engine, map) = (self.engine(), self.engine().map());
        let mut text = vec![Paragraph::heading(title(self.level(), words))];
        text.extend(briefing(self, words));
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
        text.extend(self.summary(words));
        text
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        let (view, engine) = (self.view(), self.engine());
        let (health, mut text) = (engine.hero().health(), Vec::new());
        match (engine.status(), self.killer()) {
            (Status::Won, _) => {
                text.push(say!(words, "puzzle-ending-won", health).into());
                text.extend(self.level().best_health().filter(|&best| best >= health).map(
                    |best| {
                        if best == health {
                            return Paragraph::new(say!(words, "puzzle-ending-best"), Tone::Good);
                        }
                        Paragraph::new(say!(words, "puzzle-best-possible", best), Tone::Warning)
                    },
                ));
            }
            (Status::Lost, Some(enemy)) => {
                let Card { name, description, .. } = Card::of_enemy(enemy, words);
                text.push(say!(words, "puzzle-ending-lost", name, about = description).into());
            }
            (Status::Lost, None) => text.push(say!(words, "puzzle-ending-trapped").into()),
            (Status::Playing, _) => {
                text.push(say!(words, "puzzle-ending-resigned", health).into());
            }
        }
        let (fights, treasures) = (engine.beaten().len(), engine.taken().len());
        let tally = say!(words, "puzzle-ending-tally", fights, treasures, undos = view.undos);
        text.push(Paragraph::new(tally, Tone::Faint));
        text
    }

    fn help_topics(&self) -> Vec<&'static str> {
        vec![Self::KIND]
    }

    fn hint(&self, words: &Words) -> Result<Hint, String> {
        let (puzzle, words) = (self.clone(), words.clone());
        Ok(Hint::new(Puzzle::hint(self), move |found| hint::advise(&puzzle, found, &words)))
    }

    /// The book shows how each level was solved, so attempts would only crowd the records.
    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        None
    }
}

/// The level's idea, the hero, and both queues with their numbers spelt out.
pub(super) fn briefing(puzzle: &Puzzle, words: &Words) -> Vec<Paragraph> {
    let Scene { idea, hero_name, health, mana, arms, enemies, treasures, .. } =
        Scene::of(puzzle, words);
    let mut text: Vec<Paragraph> =
        (!idea.is_empty()).then(|| idea.to_owned().into()).into_iter().collect();
    let best = puzzle.level().best_health();
    text.extend(best.map(|best| say!(words, "puzzle-best-possible", best).into()));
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

fn more(count: usize, words: &Words) -> Option<Paragraph> {
    (count > 0).then(|| Paragraph::new(say!(words, "puzzle-more", count), Tone::Faint))
}
