//! The state of a campaign in words: the act, the coming battle, a vault's prize, a boon.

use itertools::Itertools;
use undercroft_army::{Counts, Kind};
use undercroft_campaign::{Boon, Campaign, Outlook, VaultKind, View};
use undercroft_engine::{Game, Text};

use crate::army::looks;
use crate::{Paragraph, Tone, Words, say};

/// A campaign, with the language to word it in.
#[derive(Clone, Copy)]
pub(super) struct CampaignText<'a> {
    pub game: &'a Campaign,
    pub view: View<'a>,
    pub words: &'a Words,
}

/// The tone for what the army lacks.
pub(super) fn tone_of(outlook: &Outlook<'_>) -> Tone {
    match outlook.lack {
        Some(0) => Tone::Good,
        Some(_) => Tone::Warning,
        None => Tone::Bad,
    }
}

impl<'a> CampaignText<'a> {
    pub fn new(game: &'a Campaign, words: &'a Words) -> Self {
        Self { game, view: game.view(), words }
    }

    /// The present act's number and title.
    pub fn act_title(self) -> String {
        let number = say!(self.words, "campaign-act", act = self.view.act_number());
        match self.words.name(&self.view.act().name) {
            "" => number,
            name => format!("{number}. {name}"),
        }
    }

    /// A passage of the story, unless the content has left it out.
    pub fn passage(self, text: &Text) -> Option<Paragraph> {
        (!text.is_empty()).then(|| Paragraph::new(self.words.name(text), Tone::Plain))
    }

    pub fn monster_name(self) -> &'a str {
        self.words.name(&self.game.army().monster().name)
    }

    pub fn monster_look(self) -> (&'a str, Tone) {
        looks::of_monster(self.game.army(), self.view.act_number())
    }

    /// Units as a list. They have their element's names once it is chosen.
    pub fn units(self, units: Counts) -> String {
        if units.is_empty() {
            return say!(self.words, "campaign-nobody");
        }
        if !self.game.army().needs_element() {
            return looks::units(self.game.army(), units, self.words);
        }
        let name = |kind: Kind| say!(self.words, "campaign-unit", kind = kind.word());
        units.present().map(|(kind, count)| format!("{} ×{count}", name(kind))).join(", ")
    }

    /// What the army lacks, in one sentence.
    pub fn outlook_line(self) -> Paragraph {
        let (words, outlook) = (self.words, self.view.outlook());
        let sentence = match outlook.lack {
            Some(0) => say!(words, "campaign-ready"),
            Some(coins) => say!(words, "campaign-lacks", coins),
            None => say!(words, "campaign-hopeless"),
        };
        Paragraph::new(sentence, tone_of(&outlook))
    }

    /// What the army lacks, with how it was reached and what would change it.
    pub fn outlook_details(self) -> Vec<Paragraph> {
        let (words, outlook) = (self.words, self.view.outlook());
        let mut reasons = Vec::new();
        reasons.extend(outlook.needed.map(|coins| say!(words, "campaign-planner-wins", coins)));
        let chest = self.view.content().rates.chest_coins.filter(|&coins| coins > 0);
        reasons.extend(chest.map(|coins| say!(words, "campaign-chest-holds", coins)));
        let floors: Vec<_> = self.view.vault_floors().map(|it| it.to_string()).collect();
        if !floors.is_empty() {
            let (count, floors) = (floors.len(), floors.join(", "));
            reasons.push(say!(words, "campaign-vault-floors", count, floors));
        }
        reasons.push(say!(words, "campaign-rest-is-kept"));
        vec![self.outlook_line(), Paragraph::new(reasons.join(" "), Tone::Faint)]
    }

    /// The coming monster, and all that the army has against it.
    pub fn army_table(self) -> Vec<Paragraph> {
        let (words, army) = (self.words, self.game.army());
        let entry = |term, text: String| Paragraph::entry(say!(words, term), text);
        let mut when = say!(words, "campaign-battle-after", floor = self.view.act().last_floor);
        if let Some(rounds) = army.scenario().draft().round_limit {
            when = format!("{when} {}", say!(words, "army-rule-limit", limit = rounds));
        }
        let mut rows = vec![
            looks::monster_entry(army.monster(), words),
            entry("campaign-term-battle", when),
            entry("campaign-term-coins", self.coins_line()),
            entry("campaign-term-captives", self.units(army.volunteers())),
            entry("campaign-term-weapon", self.weapon()),
        ];
        if !army.counts().is_empty() {
            rows.insert(2, entry("campaign-term-veterans", self.units(army.counts())));
        }
        rows
    }

    pub fn coins_line(self) -> String {
        let (coins, promised) = (self.view.coins(), self.game.promised_coins());
        let (carried, kept) = (self.view.rogue().hero().coins, self.game.army().coins());
        say!(self.words, "campaign-purse", coins, carried, kept, promised)
    }

    /// What the hero's weapon does for the troops, or else which weapon would.
    pub fn weapon(self) -> String {
        let (words, catalogue) = (self.words, self.view.rogue().catalogue());
        let traits = self.game.army().monster().traits.iter();
        let traits: Vec<_> =
            traits.filter_map(|id| Some(words.name(catalogue.traits.get(id)?))).collect();
        match self.view.advantage() {
            0 if traits.is_empty() || self.view.content().rates.weapon_share == 0 => {
                say!(words, "campaign-weapon-idle")
            }
            0 => say!(words, "campaign-weapon-wanted", traits = traits.join(", ")),
            percent => say!(words, "campaign-weapon-helps", percent),
        }
    }

    /// Who can be freed from a vault, and how.
    pub fn prize(self, kind: &VaultKind, has_extra: bool) -> Vec<Paragraph> {
        let words = self.words;
        let sure =
            Paragraph::entry(say!(words, "campaign-term-exit"), self.units(kind.least_prize()));
        let extra = (has_extra && !kind.extra.is_empty()).then(|| {
            let units = self.units(kind.extra_prize());
            let text = say!(words, "campaign-extra", units, step = kind.health_step);
            Paragraph::entry(say!(words, "campaign-term-best"), text)
        });
        std::iter::once(sure).chain(extra).collect()
    }

    /// The prize of a sealed vault, what it would do for the army, and the rules within.
    pub fn vault_offer(self, kind: &VaultKind) -> Vec<Paragraph> {
        let words = self.words;
        let lack = |freed| self.view.outlook_with(freed).lack;
        let lacks = [kind.least_prize(), kind.best_prize(), Counts::default()].map(lack);
        let mut text = self.prize(kind, true);
        if let [Some(least), Some(best), Some(now @ 1..)] = lacks {
            let change = say!(words, "campaign-lack-falls", now, least, best);
            text.push(Paragraph::entry(say!(words, "campaign-term-lack"), change));
        }
        text.push(Paragraph::default());
        text.push(Paragraph::new(say!(words, "campaign-vault-rules"), Tone::Faint));
        text
    }

    /// The totals so far, as a table.
    pub fn totals(self) -> Vec<Paragraph> {
        let (words, totals, content) = (self.words, self.view.totals(), self.view.content());
        let boons = totals.boons.iter().map(|id| words.name(&content.boons[id].name)).join(", ");
        let (solved, entered, freed) =
            (totals.vaults_solved, totals.vaults_entered, totals.captives_freed);
        let (part, all) = (self.game.acts_won(), content.acts.len());
        let entries = [
            ("campaign-term-reached", self.act_title()),
            ("campaign-term-monsters", say!(words, "campaign-out-of", part, all)),
            ("campaign-term-vaults", say!(words, "campaign-vault-tally", solved, entered, freed)),
            ("campaign-term-boons", boons),
        ];
        let entries = entries.into_iter().filter(|(_, text)| !text.is_empty());
        entries.map(|(term, text)| Paragraph::entry(say!(words, term), text)).collect()
    }

    /// What a boon would change, as `Strength 5 → 6`.
    pub fn boon_changes(self, boon: &Boon) -> String {
        let (words, rogue) = (self.words, self.view.rogue());
        let (before, mut after) = (rogue.hero(), rogue.hero().clone());
        boon.apply_to(&mut after, rogue.dungeon());
        let stats = before.stats().iter().zip(before.values().iter().zip(after.values()));
        let stats = stats.map(|(stat, (&old, &new))| {
            (words.name(&stat.full_name).to_owned(), i64::from(old), i64::from(new))
        });
        let [old_room, new_room] = [before, &after].map(|hero| hero.potion_room() as i64);
        let others = [
            (say!(words, "campaign-lockpicks"), before.lockpicks.into(), after.lockpicks.into()),
            (say!(words, "campaign-potion-room"), old_room, new_room),
        ];
        let changed = stats.chain(others).filter(|(_, old, new)| old != new);
        changed.map(|(name, old, new)| format!("{name} {old} → {new}")).join(", ")
    }
}
