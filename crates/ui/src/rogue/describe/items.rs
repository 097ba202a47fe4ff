//! Items, and what taking, drinking or training would change.

use undercroft_engine::Bounds;
use undercroft_engine::content::Id;
use undercroft_rogue::{
    Comparison, Effect, Item, ItemIndex, ItemKind, Multiplier, StatChange, StatusKind, TimedStatus,
};

use super::{Describer, listed, range, tone_of};
use crate::rogue::worth::Worth;
use crate::{Paragraph, Span, Tone, say};

impl Describer<'_> {
    /// A weapon's damage or a piece of gear's defence, such as "3–7".
    pub fn item_numbers(&self, item: ItemIndex) -> String {
        let formula = match &self.view.catalogue()[item].kind {
            ItemKind::Weapon(weapon) => &weapon.damage,
            ItemKind::Gear(gear) => &gear.defence,
            ItemKind::Potion(_) | ItemKind::Lockpicks(_) => return String::new(),
        };
        range(formula.bounds(self.view.hero().values()))
    }

    /// All that an item does, in one paragraph.
    pub fn item_summary(&self, index: ItemIndex) -> Paragraph {
        let (words, catalogue) = (self.words, self.view.catalogue());
        let (item, numbers) = (&catalogue[index], self.item_numbers(index));
        let plain = |text| Span { text, tone: Tone::Plain };
        let what = match &item.kind {
            ItemKind::Weapon(_) => Some(say!(words, "rogue-item-weapon", damage = numbers)),
            ItemKind::Gear(gear) => {
                let slot = words.name(&catalogue.slots[gear.slot]);
                Some(say!(words, "rogue-item-gear", slot = slot, defence = numbers))
            }
            ItemKind::Lockpicks(count) => Some(say!(words, "rogue-item-lockpicks", count = *count)),
            ItemKind::Potion(_) => None,
        };
        let changes = item.changes.iter().map(|change| self.stat_change(change));
        let effects = self.potion_effects(index);
        let facts = what.map(plain).into_iter().chain(changes).chain(self.virtues(item));
        listed(facts.chain(effects.into_iter().map(plain)))
    }

    /// All that an item does, and then its description.
    pub fn item_detail(&self, item: ItemIndex) -> Vec<Paragraph> {
        let description = self.flavour(&self.view.catalogue()[item].look.description);
        [self.item_summary(item)].into_iter().chain(description).collect()
    }

    /// What an item on the ground is, and what taking it would change.
    pub fn item_offer(&self, item: ItemIndex) -> Vec<Paragraph> {
        let (words, catalogue) = (self.words, self.view.catalogue());
        let mut text = vec![self.item_summary(item)];
        match self.view.if_taken(item) {
            Ok(comparison) => {
                if let Some(replaced) = comparison.replaces {
                    let name = self.item_name(replaced);
                    text.push(Paragraph::new(
                        say!(words, "rogue-replaces", item = name),
                        Tone::Strong,
                    ));
                }
                text.extend(self.changes(&comparison));
                if let Some(replaced) = comparison.replaces {
                    text.extend(self.left_with(&catalogue[replaced], &catalogue[item]));
                }
            }
            Err(refusal) => {
                text.push(Paragraph::new(
                    crate::rogue::refusals::explain(refusal, words),
                    Tone::Warning,
                ));
            }
        }
        text.extend(self.flavour(&catalogue[item].look.description));
        text
    }

    /// Each of the hero's numbers that would change, such as "hit 70% → 75%".
    pub fn changes(&self, Comparison { before, after, .. }: &Comparison) -> Vec<Paragraph> {
        let label = |figure| self.words.label("rogue-figure", figure);
        let number = |value: i64| (value.to_string(), value);
        let percent = |value: i64| (format!("{value}%"), value);
        let bounds = |it: Bounds| (range(it), i64::from(it.low) + i64::from(it.high));
        let stats =
            before.stats.iter().zip(&after.stats).enumerate().map(|(stat, (&from, &to))| {
                (self.stat_name(stat).to_owned(), number(from.into()), number(to.into()))
            });
        let figures = [
            (label("damage"), bounds(before.damage), bounds(after.damage)),
            (label("hit"), percent(before.hit_chance.into()), percent(after.hit_chance.into())),
            (label("defence"), bounds(before.defence), bounds(after.defence)),
            (label("dodge"), percent(before.dodge), percent(after.dodge)),
            (
                label("picking"),
                percent(before.pick_chance.into()),
                percent(after.pick_chance.into()),
            ),
            (
                label("level-healing"),
                number(before.level_healing.into()),
                number(after.level_healing.into()),
            ),
        ];
        let changed = figures.into_iter().chain(stats).filter(|(_, from, to)| from.0 != to.0);
        let lines = changed.map(|(label, (from, old), (to, new))| {
            Paragraph::from(format!("{label} {from} → ")).then(to, tone_of(new - old))
        });
        lines.collect()
    }

    /// An item's multipliers and powers, which no number on the hero's sheet shows.
    fn virtues(&self, item: &Item) -> Vec<Span> {
        let multipliers = multipliers(item).map(|(id, by)| self.multiplier(id, by));
        let powers = item.powers.list().map(|power| self.power(power));
        multipliers.chain(powers).collect()
    }

    /// What goes with an old item: the strengths that the new one does not match, and the
    /// weaknesses that it does not share.
    fn left_with(&self, old: &Item, new: &Item) -> impl Iterator<Item = Paragraph> {
        let (mut strengths, mut weaknesses) = (Vec::new(), Vec::new());
        for (id, before) in multipliers(old) {
            let after = multipliers(new).find(|&(other, _)| other == id);
            let after = after.map_or(Multiplier::ONE, |(_, multiplier)| multiplier);
            if before > after.max(Multiplier::ONE) {
                strengths.push(self.multiplier(id, before).text);
            } else if before < after.min(Multiplier::ONE) {
                weaknesses.push(self.multiplier(id, before).text);
            }
        }
        for (power, amount) in old.powers.list() {
            if !new.powers.list().any(|(other, kept)| other == power && kept >= amount) {
                strengths.push(self.power((power, amount)).text);
            }
        }
        let line = |id, what: Vec<String>, tone| {
            (!what.is_empty())
                .then(|| Paragraph::new(say!(self.words, id, what = what.join(", ")), tone))
        };
        let lost = line("rogue-loses", strengths, Tone::Warning);
        lost.into_iter().chain(line("rogue-sheds", weaknesses, Tone::Good))
    }

    fn multiplier(&self, id: &Id, multiplier: Multiplier) -> Span {
        Span {
            text: self.against(id, multiplier) + &self.whereabouts(id),
            tone: tone_of(multiplier.cmp(&Multiplier::ONE) as i8),
        }
    }

    fn power(&self, (power, amount): (&str, u16)) -> Span {
        let text = say!(self.words, "rogue-power", power = power, amount = amount);
        Span { text, tone: Tone::Good }
    }

    /// An item's name with a word on what taking it would come to, such as "Short sword (better)".
    pub(in crate::rogue) fn judged(&self, name: &str, worth: Option<Worth>) -> String {
        let verdict = match worth {
            None | Some(Worth::Supply) => return name.to_owned(),
            Some(Worth::Better) => "better",
            Some(Worth::TradeOff) => "trade-off",
            Some(Worth::NoRoom) => "no-room",
            Some(Worth::NoBetter) => "no-better",
        };
        format!("{name} ({})", self.words.label("rogue-worth", verdict))
    }

    /// A sentence to say that his weapon is weak against these traits, if it is.
    pub fn weakness(&self, traits: &[Id]) -> Option<String> {
        let held = self.view.hero().weapon();
        let weapon = self.view.catalogue()[held].weapon()?;
        let (id, multiplier) = weapon.matches(traits).min_by_key(|(_, multiplier)| *multiplier)?;
        (weapon.multiplier(traits) < Multiplier::ONE).then(|| {
            let (weapon, against) = (self.item_name(held), self.against(id, *multiplier));
            say!(self.words, "rogue-weapon-weak", weapon = weapon, against = against)
        })
    }

    /// What a potion did besides healing, such as "Strength +8, for 20 turns", if anything.
    pub fn potion_changes(&self, potion: ItemIndex) -> Option<String> {
        let (item, (health, _)) =
            (&self.view.catalogue()[potion], self.view.dungeon().health_stats());
        let changes = item.changes.iter().filter(|change| change.stat != health);
        let changes = changes.map(|change| self.stat_change(change));
        let mut facts: Vec<_> = changes.chain(self.virtues(item)).map(|it| it.text).collect();
        let turns = item.potion().filter(|_| !facts.is_empty())?.duration;
        facts.extend(turns.map(|turns| say!(self.words, "rogue-potion-duration", turns = turns)));
        Some(facts.join(", "))
    }

    fn stat_change(&self, change: &StatChange) -> Span {
        let text = format!("{} {:+}", self.stat_name(change.stat), change.amount);
        Span { text, tone: tone_of(change.amount) }
    }

    /// Such as "×2 against undead".
    pub fn against(&self, id: &Id, multiplier: Multiplier) -> String {
        say!(
            self.words,
            "rogue-against",
            multiplier = multiplier.to_string(),
            kind = self.trait_name(id)
        )
    }

    /// A remark that enemies with a trait live on this floor or the next, or nothing.
    fn whereabouts(&self, id: &Id) -> String {
        let favours =
            |floor| self.view.dungeon().theme(floor).and_then(|theme| theme.favours.as_ref());
        let floors = [(self.view.floor() - 1, "here"), (self.view.floor(), "below")];
        let home = floors.into_iter().find(|&(floor, _)| favours(floor) == Some(id));
        home.map(|(_, place)| format!(" ({})", self.words.label("rogue-lives", place)))
            .unwrap_or_default()
    }

    /// What a potion does besides changing stats, with any damage last. Other items have nothing.
    fn potion_effects(&self, item: ItemIndex) -> Vec<String> {
        let mut effects: Vec<_> = self.view.catalogue().potion_effects(item).collect();
        effects.sort_by_key(|(_, effect)| matches!(effect, Effect::Harm(..)));
        effects.into_iter().filter_map(|(_, effect)| self.potion_effect(effect)).collect()
    }

    fn potion_effect(&self, effect: Effect) -> Option<String> {
        let words = self.words;
        Some(match effect {
            Effect::ChangeStats(potion) => {
                let turns = self.view.catalogue()[potion].potion()?.duration?;
                say!(words, "rogue-potion-duration", turns = turns)
            }
            Effect::Cure => say!(words, "rogue-potion-cures"),
            Effect::Reveal => say!(words, "rogue-potion-reveals"),
            Effect::Status(TimedStatus { kind: StatusKind::Stun, turns }) => {
                say!(words, "rogue-potion-dazzles", turns = turns)
            }
            Effect::Harm(damage, _) => say!(words, "rogue-potion-burns", damage = damage),
            // No potion has these.
            Effect::Heal(_) | Effect::Status(_) | Effect::Push | Effect::Steal => return None,
        })
    }
}

/// A weapon's multiplier for each trait that it has one for.
fn multipliers(item: &Item) -> impl Iterator<Item = (&Id, Multiplier)> {
    item.weapon().into_iter().flat_map(|weapon| &weapon.multipliers).map(|(id, by)| (id, *by))
}
