//! The rogue for a player who sees no screen, and the story of a run.

use undercroft_engine::content::Content;
use undercroft_engine::{Direction, Game, Status};
use undercroft_rogue::{Action, Death, ItemIndex, Rogue};

use super::{Describer, Inspection};
use crate::{Narrated, Paragraph, Tone, Words, say};

/// How many kinds of enemy the story of a run names.
const NAMED_KILLS: usize = 5;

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
        let mut text = vec![format!("{} {}", describer.health(), describer.ways_on()).into()];
        text.extend(describer.conditions().into_iter().map(|it| sentence(it.text, &[])));
        for enemy in describer.enemies_by_distance() {
            let is_beside = enemy.position.distance(self.view().position()) == 1;
            let detail = describer.enemy_detail(&enemy);
            let fight_preview = self.view().fight_preview(enemy.position).filter(|_| is_beside);
            let lines = 1 + fight_preview
                .map_or(0, |fight_preview| describer.fight_preview(&fight_preview).len());
            let name = describer.enemy_name(enemy.kind);
            text.push(sentence(
                format!("{name}, {}", describer.bearing(enemy.position)),
                &detail[..lines],
            ));
        }
        text.extend(describer.at_hand().into_iter().map(|it| sentence(it.title, &it.text)));
        text
    }

    fn look(&self, words: &Words) -> Vec<Paragraph> {
        let (view, describer) = (self.view(), Describer::new(self, words));
        let here = view.position();
        let position = say!(words, "rogue-position", row = here.row, column = here.column);
        let (floor, difficulty) = (describer.floor_title(), describer.difficulty());
        let mut text =
            vec![format!("{floor} ({difficulty}). {position} {}", describer.ways_on()).into()];
        text.extend(describer.hero_sheet());
        text.extend(describer.belongings());
        for stat in view.dungeon().trainable() {
            if let Ok(comparison) = view.if_trained(stat) {
                text.push(sentence(
                    self.write(&Action::Train(stat)),
                    &describer.changes(&comparison),
                ));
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

/// The story of a run that took so many turns. A larger game counts its own.
pub(crate) fn ending(game: &Rogue, turns: u64, words: &Words) -> Vec<Paragraph> {
    let (view, describer) = (game.view(), Describer::new(game, words));
    let (story, hero) = (view.story(), view.hero());
    let (name, floor) = (describer.hero_name(), describer.floor_title());
    let fate = if view.status() == Status::Won { "rogue-end-won" } else { "rogue-end-lost" };
    let fate = say!(words, fate, hero = name, level = hero.level(), turns = turns);
    // The first line is the cause of the ending, which a record keeps.
    let death = story.death.map(|death| Paragraph::new(describer.death(death), Tone::Bad));
    let mut text: Vec<_> = death.into_iter().chain([fate.into()]).collect();
    text.extend(describer.lesson().map(|lesson| Paragraph::new(lesson, Tone::Warning)));
    text.extend([Paragraph::default(), Paragraph::entry(say!(words, "rogue-end-place"), floor)]);

    let mut kills: Vec<_> = story.met.iter().filter(|&(_, &kills)| kills > 0).collect();
    kills.sort_by_key(|&(&kind, &kills)| std::cmp::Reverse((view.catalogue()[kind].boss, kills)));
    let named = kills.iter().take(NAMED_KILLS);
    let named = named.map(|&(&kind, kills)| format!("{} ×{kills}", describer.enemy_name(kind)));
    let named = named.chain((kills.len() > NAMED_KILLS).then(|| "…".to_owned()));
    let finds = story.finds.iter().rev().take(NAMED_KILLS).map(|&item| describer.item_name(item));
    let tally = say!(
        words,
        "rogue-end-tally",
        chests = story.chests_opened,
        picks = story.picks_broken,
        potions = story.potions_drunk,
    );
    let entries = [
        (
            say!(words, "rogue-end-kills", kills = story.kills()),
            named.collect::<Vec<_>>().join(", "),
        ),
        (say!(words, "rogue-end-weapon"), describer.item_name(hero.weapon()).to_owned()),
        (say!(words, "rogue-end-finds"), finds.collect::<Vec<_>>().join(", ")),
        (say!(words, "rogue-end-deeds"), tally),
    ];
    let entries = entries.into_iter().filter(|(_, text)| !text.is_empty());
    text.extend(entries.map(|(term, text)| Paragraph::entry(term, text)));
    text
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
    /// The directions in which he can go.
    fn ways_on(&self) -> String {
        let ways =
            Direction::ALL.into_iter().filter(|&way| self.view.allows(Action::Go(way)).is_ok());
        let ways: Vec<_> = ways.map(|way| self.direction(way)).collect();
        match ways.is_empty() {
            true => String::new(),
            false => say!(self.words, "rogue-ways", ways = ways.join(", ")),
        }
    }

    fn death(&self, death: Death) -> String {
        let killer = self.words.name(&death.killer(self.view.catalogue()).1.name);
        say!(self.words, "rogue-end-death", cause = death.word(), killer = killer)
    }

    /// Something that might have saved him.
    fn lesson(&self) -> Option<String> {
        let (hero, death) = (self.view.hero(), self.view.story().death?);
        let (health, _) = self.view.dungeon().health_stats();
        let heals = |potion: ItemIndex| self.view.catalogue()[potion].change_to(health) > 0;
        let unused = hero.potions().iter().find(|&&potion| heals(potion));
        let killer = death.enemy().map(|kind| &self.view.catalogue()[kind]);
        match (death, unused) {
            (Death::HeavyBlow(_), _) => Some(say!(self.words, "rogue-lesson-heavy")),
            (_, Some(&potion)) => {
                Some(say!(self.words, "rogue-lesson-potion", item = self.item_name(potion)))
            }
            _ if hero.trainings() > 0 => Some(say!(self.words, "rogue-lesson-training")),
            _ => {
                let killer = killer?;
                let advice = self.flavour(&killer.look.description).map(|it| it.to_string());
                self.weakness(&killer.traits).or(advice)
            }
        }
    }
}
