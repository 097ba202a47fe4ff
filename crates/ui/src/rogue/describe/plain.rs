//! The rogue for a player who sees no screen.

use undercroft_engine::content::Content;
use undercroft_engine::{Direction, Game};
use undercroft_rogue::{Action, Rogue};

use super::ending::ending;
use super::{Describer, Inspection};
use crate::{Narrated, Paragraph, Words, say};

impl Narrated for Rogue {
    fn introduction(&self, words: &Words) -> Vec<Paragraph> {
        let (describer, dungeon) = (Describer::new(self, words), self.dungeon());
        let title = Some(words.name(dungeon.name())).filter(|title| !title.is_empty());
        let goal = say!(words, "rogue-goal", floors = dungeon.last_floor());
        let opening = title.map(Paragraph::heading).into_iter().chain([goal.into()]);
        opening.chain(describer.sighted(self.view().enemies().map(|enemy| enemy.kind))).collect()
    }

    fn summary(&self, words: &Words) -> Vec<Paragraph> {
        let describer = Describer::new(self, words);
        let mut text =
            vec![format!("{} {}", describer.health(), describer.open_directions()).into()];
        text.extend(describer.conditions().into_iter().map(|it| sentence(it.text, &[])));
        for enemy in describer.enemies_by_distance() {
            let is_beside = enemy.position.distance(self.view().position()) == 1;
            let mut detail = vec![describer.enemy_state(&enemy)];
            if is_beside {
                detail.extend(describer.fight_preview_at(enemy.position));
            }
            let (name, bearing) =
                (describer.enemy_name(enemy.kind), describer.bearing(enemy.position));
            text.push(sentence(format!("{name}, {bearing}"), &detail));
        }
        text.extend(describer.at_hand().into_iter().map(|it| sentence(it.title, &it.text)));
        text
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let (view, describer) = (self.view(), Describer::new(self, words));
        let here = view.position();
        let position = say!(words, "rogue-position", row = here.row, column = here.column);
        let (floor, difficulty) = (describer.floor_title(), describer.difficulty());
        let mut text = vec![
            format!("{floor} ({difficulty}). {position} {}", describer.open_directions()).into(),
        ];
        text.extend(describer.hero_sheet());
        text.extend(describer.belongings());
        for stat in view.dungeon().trainable() {
            if let Ok(comparison) = view.if_trained(stat) {
                let changes = describer.changes(&comparison);
                text.push(sentence(self.write(&Action::Train(stat)), &changes));
            }
        }
        let enemies = describer.enemies_by_distance().into_iter().map(|enemy| enemy.position);
        let enemies = enemies.chain(describer.remembered_enemies());
        let enemies = enemies.filter_map(|cell| Some((cell, describer.inspect(cell)?)));
        let places = describer.places().into_iter().map(|place| (place.position, place.about));
        for (cell, Inspection { title, text: detail, .. }) in enemies.chain(places) {
            let mut subject = format!("{title}, {}", describer.bearing(cell));
            if cell != here {
                subject = format!("{subject} ({})", self.write(&Action::Travel(cell)));
            }
            text.push(sentence(subject, &detail));
        }
        text
    }

    fn ending(&self, words: &Words) -> Vec<Paragraph> {
        ending(self, self.turns_taken(), words)
    }

    fn help_topics(&self) -> Vec<&'static str> {
        vec![Self::KIND]
    }

    fn figures(&self) -> Option<Vec<(&'static str, i64)>> {
        let story = self.view().story();
        Some(vec![
            ("deepest-floor", story.deepest as i64),
            ("hero-level", self.hero().level().into()),
            ("kills", story.kills() as i64),
        ])
    }
}

/// A subject and its particulars, as one line to be read aloud.
fn sentence(subject: String, particulars: &[Paragraph]) -> Paragraph {
    let is_closed = |line: &str| line.ends_with(['.', ':', '!', '?', '"', '»', '“', '”']);
    let mut line = if particulars.is_empty() { subject } else { subject + ":" };
    for particular in particulars {
        line = format!("{line}{} {particular}", if is_closed(&line) { "" } else { ";" });
    }
    if is_closed(&line) { line.into() } else { (line + ".").into() }
}

impl Describer<'_> {
    fn open_directions(&self) -> String {
        let ways =
            Direction::ALL.into_iter().filter(|&way| self.view.allows(Action::Go(way)).is_ok());
        let ways: Vec<_> = ways.map(|way| self.direction(way)).collect();
        match ways.is_empty() {
            true => String::new(),
            false => say!(self.words, "rogue-ways", ways = ways.join(", ")),
        }
    }
}
