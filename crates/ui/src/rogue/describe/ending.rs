//! How a run ended, and what it came to.

use itertools::Itertools;
use undercroft_engine::{Game, Status};
use undercroft_rogue::{Death, ItemIndex, Rogue};

use super::Describer;
use crate::{Paragraph, Tone, Words, say};

/// How many kinds of enemy, and how many finds, the ending names.
const MAX_NAMES: usize = 5;

/// The ending of a run that took so many turns. A larger game counts its own.
pub(crate) fn ending(game: &Rogue, turns: u64, words: &Words) -> Vec<Paragraph> {
    let (view, describer) = (game.view(), Describer::new(game, words));
    let (story, hero) = (view.story(), view.hero());
    let (name, floor) = (describer.hero_name(), describer.floor_title());
    let outcome = if view.status() == Status::Won { "rogue-end-won" } else { "rogue-end-lost" };
    let outcome = say!(words, outcome, hero = name, level = hero.level(), turns = turns);
    // The first line is the cause of the ending, which a record keeps.
    let death = story.death.map(|death| Paragraph::new(describer.death(death), Tone::Bad));
    let mut text: Vec<_> = death.into_iter().chain([outcome.into()]).collect();
    text.extend(describer.advice().map(|advice| Paragraph::new(advice, Tone::Warning)));
    text.extend([Paragraph::default(), Paragraph::entry(say!(words, "rogue-end-place"), floor)]);

    let mut kills: Vec<_> = story.met.iter().filter(|&(_, &kills)| kills > 0).collect();
    kills.sort_by_key(|&(&kind, &kills)| std::cmp::Reverse((view.catalogue()[kind].boss, kills)));
    let named = kills.iter().take(MAX_NAMES);
    let named = named.map(|&(&kind, kills)| format!("{} ×{kills}", describer.enemy_name(kind)));
    let mut named = named.chain((kills.len() > MAX_NAMES).then(|| "…".to_owned()));
    let mut finds = story.finds.iter().rev().take(MAX_NAMES).map(|&item| describer.item_name(item));
    let tally = say!(
        words,
        "rogue-end-tally",
        chests = story.chests_opened,
        picks = story.picks_broken,
        potions = story.potions_drunk,
    );
    let entries = [
        (say!(words, "rogue-end-kills", kills = story.kills()), named.join(", ")),
        (say!(words, "rogue-end-weapon"), describer.item_name(hero.weapon()).to_owned()),
        (say!(words, "rogue-end-finds"), finds.join(", ")),
        (say!(words, "rogue-end-other"), tally),
    ];
    let entries = entries.into_iter().filter(|(_, text)| !text.is_empty());
    text.extend(entries.map(|(term, text)| Paragraph::entry(term, text)));
    text
}

impl Describer<'_> {
    fn death(&self, death: Death) -> String {
        let killer = self.words.name(&death.killer(self.view.catalogue()).1.name);
        say!(self.words, "rogue-end-death", cause = <&str>::from(death), killer = killer)
    }

    /// Something that might have saved the hero.
    fn advice(&self) -> Option<String> {
        let (hero, death) = (self.view.hero(), self.view.story().death?);
        let (health, _) = self.view.dungeon().health_stats();
        let heals = |potion: ItemIndex| self.view.catalogue()[potion].change_to(health) > 0;
        let unused = hero.potions().iter().find(|&&potion| heals(potion));
        let killer = death.enemy().map(|kind| &self.view.catalogue()[kind]);
        match (death, unused) {
            (Death::HeavyBlow(_), _) => Some(say!(self.words, "rogue-advice-heavy")),
            (_, Some(&potion)) => {
                Some(say!(self.words, "rogue-advice-potion", item = self.item_name(potion)))
            }
            _ if hero.trainings() > 0 => Some(say!(self.words, "rogue-advice-training")),
            _ => {
                let killer = killer?;
                let description =
                    self.description(&killer.look.description).map(|it| it.to_string());
                self.weakness(&killer.traits).or(description)
            }
        }
    }
}
