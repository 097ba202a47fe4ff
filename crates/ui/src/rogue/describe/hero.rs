//! The hero's stats, numbers and belongings.

use itertools::Itertools;
use undercroft_rogue::{ItemIndex, StatusKind, TimedStatus};

use super::{Describer, range, tone_of};
use crate::rogue::{Condition, Figure, Look, StatLine};
use crate::{Paragraph, Tone, say};

impl<'a> Describer<'a> {
    pub fn hero_name(&self) -> String {
        match self.words.name(&self.view.hero().name) {
            "" => say!(self.words, "rogue-hero"),
            name => name.to_owned(),
        }
    }

    /// Each stat but the two of health.
    pub fn stat_lines(&self) -> Vec<StatLine<'a>> {
        let (hero, (health, max_health)) = (self.view.hero(), self.view.dungeon().health_stats());
        let stats = hero.stats().iter().zip(hero.values()).enumerate();
        let others = stats.filter(|&(index, _)| index != health && index != max_health);
        let lines = others.map(|(index, (own, &value))| StatLine {
            short_name: own.short_name.as_str(),
            full_name: self.stat_name(index),
            value,
            tone: tone_of(i64::from(value) - i64::from(own.value)),
        });
        lines.collect()
    }

    pub fn figures(&self) -> Vec<Figure> {
        let sheet = self.view.sheet();
        let figures = [
            ("hit", format!("{}%", sheet.hit_chance)),
            ("damage", range(sheet.damage)),
            ("dodge", format!("{}%", sheet.dodge)),
            ("defence", range(sheet.defence)),
        ];
        figures
            .map(|(name, value)| Figure { label: self.words.label("rogue-figure", name), value })
            .into()
    }

    pub fn conditions(&self) -> Vec<Condition<'a>> {
        self.view.hero().statuses().iter().map(|&status| self.condition(status)).collect()
    }

    fn condition(&self, TimedStatus { kind, turns }: TimedStatus) -> Condition<'a> {
        let words = self.words;
        let (text, picture) = match kind {
            StatusKind::Poison(damage, _) => {
                (say!(words, "rogue-poisoned", damage = damage, turns = turns), "poison-bottle")
            }
            StatusKind::Chill(penalty) => {
                (say!(words, "rogue-chilled", penalty = penalty, turns = turns), "snowflake-2")
            }
            StatusKind::Stun => (say!(words, "rogue-activity-stunned"), "knocked-out-stars"),
            StatusKind::Potion(item) => {
                let text =
                    say!(words, "rogue-effect", potion = self.item_name(item), turns = turns);
                let picture = Look::item(self.view.catalogue(), item).picture;
                return Condition { text, picture, tone: Tone::Good };
            }
        };
        Condition { text, picture: Some(picture), tone: Tone::Bad }
    }

    /// The hero's level, stats and numbers.
    pub fn hero_sheet(&self) -> Vec<Paragraph> {
        let (words, hero) = (self.words, self.view.hero());
        let mut level = say!(
            words,
            "rogue-sheet-level",
            level = hero.level(),
            progress = hero.progress(),
            price = hero.level_price(self.view.dungeon()),
            unspent = hero.experience(),
        );
        if let amount @ 1.. = hero.level_healing(self.view.dungeon()) {
            level = format!("{level} {}", say!(words, "rogue-sheet-healing", amount = amount));
        }
        let stats = self.stat_lines().into_iter();
        let mut stats =
            stats.map(|it| format!("{} ({}) {}", it.full_name, it.short_name, it.value));
        let mut figures = self.figures().into_iter().map(|it| format!("{} {}", it.label, it.value));
        let lines = [self.health(), level, stats.join(", "), figures.join(", ")];
        let lines = lines.into_iter().filter(|line| !line.is_empty()).map(Paragraph::from);
        let conditions = self.conditions().into_iter().map(|it| Paragraph::new(it.text, it.tone));
        lines.chain(conditions).collect()
    }

    pub fn health(&self) -> String {
        let hero = self.view.hero();
        say!(self.words, "rogue-sheet-health", health = hero.health(), most = hero.max_health())
    }

    /// What the hero wears and carries, each with all that it does. Potions have their numbers.
    pub fn belongings(&self) -> Vec<Paragraph> {
        let (words, hero) = (self.words, self.view.hero());
        let entry =
            |term, item: ItemIndex| Paragraph { term: Some(term), ..self.item_summary(item, None) };
        let worn = hero.worn().map(|item| entry(self.item_name(item).to_owned(), item));
        let potions = (1..).zip(hero.potions());
        let potions =
            potions.map(|(number, &it)| entry(format!("{number}. {}", self.item_name(it)), it));
        let (count, room) = (hero.potions().len(), hero.potion_room());
        let mut counts =
            say!(words, "rogue-sheet-counts", potions = count, room = room, picks = hero.lockpicks);
        if hero.coins > 0 {
            counts = format!("{counts} {}", say!(words, "rogue-sheet-coins", coins = hero.coins));
        }
        worn.chain(potions).chain([counts.into()]).collect()
    }
}
