//! Items, and what taking, drinking or training would change.

use undercroft_engine::Bounds;
use undercroft_engine::content::Id;
use undercroft_rogue::{
    Comparison, Effect, Item, ItemIndex, ItemKind, Multiplier, Sheet, StatusKind, TimedStatus,
};

use super::{Describer, listed, range, tone_of};
use crate::rogue::rating::{Rating, multiplier_against, multipliers};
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
    /// `healed` is the health that drinking it now would really give, to show in place of the most.
    pub fn item_summary(&self, index: ItemIndex, healed: Option<i32>) -> Paragraph {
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
        let (health, _) = self.view.dungeon().health_stats();
        let changes = item.changes.iter().map(|it| {
            self.stat_change(it.stat, healed.filter(|_| it.stat == health).unwrap_or(it.amount))
        });
        let mut effects: Vec<_> = catalogue.potion_effects(index).map(|it| it.1).collect();
        effects.sort_by_key(|effect| matches!(effect, Effect::Harm(..)));
        let facts = what.map(plain).into_iter().chain(changes).chain(self.abilities(item));
        listed(facts.chain(effects.into_iter().filter_map(|it| self.potion_effect(it)).map(plain)))
    }

    /// All that an item does, and then its description.
    pub fn item_detail(&self, item: ItemIndex) -> Vec<Paragraph> {
        let description = self.description(&self.view.catalogue()[item].look.description);
        [self.item_summary(item, None)].into_iter().chain(description).collect()
    }

    /// What an item on the ground is, and what taking it would change.
    pub fn item_offer(&self, item: ItemIndex) -> Vec<Paragraph> {
        let (words, catalogue) = (self.words, self.view.catalogue());
        let mut text = vec![self.item_summary(item, None)];
        match self.view.if_taken(item) {
            Ok(comparison @ Comparison { replaces: Some(old), .. }) => {
                let heading = say!(words, "rogue-replaces", item = self.item_name(old));
                text.push(Paragraph::new(heading, Tone::Strong));
                text.extend(self.changes(&comparison));
                text.extend(self.lost_abilities(&catalogue[old], &catalogue[item]));
            }
            Ok(comparison) => text.extend(self.changes(&comparison)),
            Err(refusal) => text.push(Paragraph::new(self.refusal(refusal), Tone::Warning)),
        }
        text.extend(self.description(&catalogue[item].look.description));
        text
    }

    /// Each of the hero's numbers that would change, such as "hit 70% → 75%".
    pub fn changes(&self, Comparison { before, after, .. }: &Comparison) -> Vec<Paragraph> {
        let figures = sheet_figures(before).into_iter().zip(sheet_figures(after));
        let figures =
            figures.filter(|(old, new)| old != new).map(|((name, from, old), (_, to, new))| {
                let label = self.words.label("rogue-figure", name);
                Paragraph::from(format!("{label} {from} → ")).then(to, tone_of(new - old))
            });
        let stats = before.stats.iter().zip(&after.stats).enumerate();
        let stats = stats.filter(|(_, (old, new))| old != new).map(|(stat, (old, new))| {
            let from = format!("{} {old} → ", self.stat_name(stat));
            Paragraph::from(from).then(new.to_string(), tone_of(new.cmp(old) as i8))
        });
        figures.chain(stats).collect()
    }

    /// An item's multipliers and powers, which no number on the hero's sheet shows.
    fn abilities(&self, item: &Item) -> Vec<Span> {
        let multipliers = multipliers(item).map(|(id, by)| self.multiplier(id, by));
        let powers = item.powers.list().map(|power| self.power(power));
        multipliers.chain(powers).collect()
    }

    /// What goes with an old item: the strengths that the new one does not match, and the
    /// weaknesses that it does not share.
    fn lost_abilities(&self, old: &Item, new: &Item) -> impl Iterator<Item = Paragraph> {
        let (mut strengths, mut weaknesses) = (Vec::new(), Vec::new());
        for (id, before) in multipliers(old) {
            let after = multiplier_against(new, id);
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
        let lost = line("rogue-loses-strength", strengths, Tone::Warning);
        lost.into_iter().chain(line("rogue-loses-weakness", weaknesses, Tone::Good))
    }

    fn multiplier(&self, id: &Id, multiplier: Multiplier) -> Span {
        Span {
            text: self.against(id, multiplier) + &self.where_favoured(id),
            tone: tone_of(multiplier.cmp(&Multiplier::ONE) as i8),
        }
    }

    fn power(&self, (power, amount): (&str, u16)) -> Span {
        let text = say!(self.words, "rogue-power", power = power, amount = amount);
        Span { text, tone: Tone::Good }
    }

    /// An item's name with a word on what taking it would come to, such as "Short sword (better)".
    pub(in crate::rogue) fn rated(&self, name: &str, rating: Option<Rating>) -> String {
        let word = match rating {
            None | Some(Rating::Supply) => return name.to_owned(),
            Some(Rating::Better) => "better",
            Some(Rating::TradeOff) => "trade-off",
            Some(Rating::NoRoom) => "no-room",
            Some(Rating::NoBetter) => "no-better",
        };
        format!("{name} ({})", self.words.label("rogue-rating", word))
    }

    /// A sentence to say that the hero's weapon is weak against these traits, if it is.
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
        let changes = changes.map(|change| self.stat_change(change.stat, change.amount));
        let mut facts: Vec<_> = changes.chain(self.abilities(item)).map(|it| it.text).collect();
        let turns = item.potion().filter(|_| !facts.is_empty())?.duration;
        facts.extend(turns.map(|turns| say!(self.words, "rogue-potion-duration", turns = turns)));
        Some(facts.join(", "))
    }

    fn stat_change(&self, stat: usize, amount: i32) -> Span {
        Span { text: format!("{} {amount:+}", self.stat_name(stat)), tone: tone_of(amount) }
    }

    /// Such as "×2 against undead".
    pub fn against(&self, id: &Id, multiplier: Multiplier) -> String {
        let kind = self.trait_name(id);
        say!(self.words, "rogue-against", multiplier = multiplier.to_string(), kind = kind)
    }

    /// A remark that enemies with a trait live on this floor or the next, or nothing.
    fn where_favoured(&self, id: &Id) -> String {
        let favours =
            |floor| self.view.dungeon().theme(floor).and_then(|theme| theme.favours.as_ref());
        let floors = [(self.view.floor() - 1, "here"), (self.view.floor(), "below")];
        let home = floors.into_iter().find(|&(floor, _)| favours(floor) == Some(id));
        home.map(|(_, place)| format!(" ({})", self.words.label("rogue-favoured", place)))
            .unwrap_or_default()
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
                say!(words, "rogue-potion-stuns", turns = turns)
            }
            Effect::Harm(damage, _) => say!(words, "rogue-potion-burns", damage = damage),
            // No potion has these.
            Effect::Heal(_) | Effect::Status(_) | Effect::Push | Effect::Steal => return None,
        })
    }
}

/// The name, the text and a size to compare by, of each number that follows from the stats.
fn sheet_figures(sheet: &Sheet) -> [(&'static str, String, i64); 6] {
    let percent = |name, value: i64| (name, format!("{value}%"), value);
    let bounds = |name, it: Bounds| (name, range(it), i64::from(it.low) + i64::from(it.high));
    [
        bounds("damage", sheet.damage),
        percent("hit", sheet.hit_chance.into()),
        bounds("defence", sheet.defence),
        percent("dodge", sheet.dodge),
        percent("picking", sheet.pick_chance.into()),
        ("level-healing", sheet.level_healing.to_string(), sheet.level_healing.into()),
    ]
}
