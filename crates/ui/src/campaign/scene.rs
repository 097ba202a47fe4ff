//! What the campaign's screen shows: one of the other games, under a strip of its own.

use undercroft_campaign::{Phase, Vault};
use undercroft_engine::{Game, Status};

use super::Teller;
use super::teller::tone_of;
use crate::army::looks;
use crate::{Paragraph, Tone, say};

/// What the campaign's screen shows.
pub struct Scene<'a> {
    /// The game that is being played: never a campaign.
    pub inner: Box<crate::Scene<'a>>,
    /// What stands above it.
    pub strip: Strip,
}

impl<'a> Scene<'a> {
    pub(super) fn new(teller: Teller<'_>, mut inner: crate::Scene<'a>) -> Self {
        // The dungeon counts only its own turns, and the save those of vaults and battles too.
        if let crate::Scene::Rogue(dungeon) = &mut inner {
            dungeon.turn = say!(teller.words, "rogue-turn", turn = teller.game.turns_taken());
        }
        Self { inner: Box::new(inner), strip: teller.strip() }
    }
}

/// Where the campaign stands. A click on it means [`COUNCIL`](super::COUNCIL).
#[derive(Clone, Debug)]
pub struct Strip {
    /// Which act it is, such as "Act 1/3".
    pub act: String,
    /// The act's title.
    pub title: String,
    /// Which game is being played.
    pub phase: Phase,
    /// The act's monster.
    pub monster: Fact,
    /// What crosses over, the most important first. Those that find no room are left out.
    pub facts: Vec<Fact>,
    /// What matters most, such as the coins that the army lacks. It is always shown.
    pub verdict: Fact,
}

/// One item of the strip.
#[derive(Clone, Debug)]
pub struct Fact {
    /// The name of its picture.
    pub picture: String,
    /// A few words.
    pub text: String,
    /// The tone of both.
    pub tone: Tone,
    /// What it means, for a pointer that rests on it.
    pub detail: Vec<Paragraph>,
}

impl Fact {
    fn new(picture: &str, text: String, tone: Tone) -> Self {
        Self { picture: picture.to_owned(), text, tone, detail: Vec::new() }
    }

    fn with_detail(self, detail: Vec<Paragraph>) -> Self {
        Self { detail, ..self }
    }
}

impl Teller<'_> {
    fn strip(self) -> Strip {
        let (words, view) = (self.words, self.view);
        let (picture, tone) = self.monster_look();
        let mut monster = Fact::new(picture, self.monster_name().to_owned(), tone);
        let (mut facts, verdict) = match (view.phase(), view.vault()) {
            (_, Some(vault)) => self.in_vault(vault),
            (Phase::Dungeon, _) => {
                let floor = view.act().last_floor;
                monster.text =
                    say!(words, "campaign-strip-monster", name = monster.text, floor = floor);
                monster.detail = self.muster_roll();
                (self.gathered(), self.lack())
            }
            _ => self.in_battle(),
        };
        // The dungeon's screen and the battle's show the difficulty themselves.
        if view.vault().is_some() {
            let army = self.game.army();
            let difficulty = Fact::new("scales", looks::difficulty(army, words), Tone::Plain);
            facts.push(difficulty.with_detail(vec![looks::difficulty_entry(army, words)]));
        }
        let acts = view.saga().acts().len();
        Strip {
            act: say!(words, "campaign-strip-act", act = view.act_number(), acts = acts),
            title: words.name(&view.act().name).to_owned(),
            phase: view.phase(),
            monster,
            facts,
            verdict,
        }
    }

    fn lack(self) -> Fact {
        let (words, outlook) = (self.words, self.view.outlook());
        let text = match outlook.lack() {
            Some(0) => say!(words, "campaign-strip-ready"),
            Some(coins) => say!(words, "campaign-strip-lacks", coins = coins),
            None => say!(words, "campaign-strip-hopeless"),
        };
        Fact::new("scales", text, tone_of(&outlook)).with_detail(self.counsel())
    }

    /// A weapon underfoot shows what it would change before he takes it.
    fn gathered(self) -> Vec<Fact> {
        let (view, rogue) = (self.view, self.view.rogue());
        let underfoot =
            rogue.item(rogue.position()).filter(|&it| rogue.catalogue()[it].weapon().is_some());
        let (now, offered) =
            (view.advantage(), underfoot.map(|weapon| view.advantage_with(weapon)));
        let weapon = match offered.filter(|&then| then != now) {
            Some(then) => {
                let text = say!(self.words, "campaign-strip-swap", now = now, then = then);
                Some(Fact::new(
                    "broadsword",
                    text,
                    if then > now { Tone::Good } else { Tone::Warning },
                ))
            }
            None => self.advantage(now),
        };
        let weapon = weapon.map(|fact| fact.with_detail(vec![self.weapon().into()]));
        let coins = Fact::new("two-coins", format!("{}¢", view.coins()), Tone::Yellow)
            .with_detail(vec![self.purse().into()]);
        weapon.into_iter().chain([coins]).chain(self.captives("campaign-strip-captives")).collect()
    }

    fn advantage(self, percent: u32) -> Option<Fact> {
        let text = say!(self.words, "campaign-strip-weapon", percent = percent);
        (percent > 0).then(|| Fact::new("broadsword", text, Tone::Good))
    }

    fn captives(self, message: &'static str) -> Option<Fact> {
        let captives = Some(self.game.army().volunteers()).filter(|units| !units.is_empty())?;
        let text = say!(self.words, message, count = captives.total());
        Some(Fact::new("manacles", text, Tone::Cyan).with_detail(vec![self.units(captives).into()]))
    }

    fn in_vault(self, vault: &Vault) -> (Vec<Fact>, Fact) {
        let (words, kind) = (self.words, vault.kind());
        let sure = say!(words, "campaign-strip-sure", count = kind.least_prize().total());
        let sure = Fact::new("manacles", sure, Tone::Cyan)
            .with_detail(self.prize(kind, vault.has_extra()));
        if !vault.has_extra() {
            return (Vec::new(), sure);
        }
        let (count, health) = (kind.best_prize().total(), vault.best_health());
        let best = say!(words, "campaign-strip-best", count = count, health = health);
        let best = Fact::new("laurel-crown", best, Tone::Good).with_detail(sure.detail.clone());
        (vec![sure], best)
    }

    fn in_battle(self) -> (Vec<Fact>, Fact) {
        let (words, army) = (self.words, self.game.army());
        let state = match army.status() {
            Status::Playing => {
                Fact::new("crossed-swords", say!(words, "campaign-strip-battle"), Tone::Plain)
            }
            Status::Won => Fact::new("laurel-crown", say!(words, "ending-won"), Tone::Good),
            Status::Lost => Fact::new("tombstone", say!(words, "ending-lost"), Tone::Bad),
        };
        let waiting =
            self.captives("campaign-strip-waiting").filter(|_| army.status() == Status::Playing);
        (Vec::from_iter(self.advantage(army.advantage())), waiting.unwrap_or(state))
    }
}
