//! A level, as an author writes it and as it is played.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::{Content, ContentIssues, Id, KeyPath};
use undercroft_engine::{Search, Text, check_value, phrase};

use crate::actor::{Enemy, Hero};
use crate::fight::Fighter;
use crate::treasure::Treasure;
use crate::{GameEngine, Solution, Solver, Verdict};

/// The most entries that a queue may have.
const MAX_QUEUE: usize = 100_000;
/// The nodes that play may spend on proving a level's `best_health`: a short pause, once.
const PLAY_BUDGET: u64 = 2_000_000;

/// A puzzle level. Enemies and treasures are met in the order written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LevelDraft {
    /// The level's title.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub name: Text,
    /// A sentence or two on what the level is about, shown while it is played.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub idea: Text,
    /// The most health that a winning play can end with. `solve` finds it, and `check` verifies it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = u32::MAX))]
    pub best_health: Option<u32>,
    /// Rows of `S` start, `#` obstacle, `.` path, `T` treasure, `E` enemy and `G` exit.
    pub map: String,
    /// Who crosses it.
    pub hero: HeroDraft,
    /// The queue of enemies: at least one for each `E`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_QUEUE))]
    pub enemies: Vec<Enemy>,
    /// The queue of treasures: at least one for each `T`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_QUEUE))]
    pub treasures: Vec<Treasure>,
}

/// The hero at the start, with no weapon and no spell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HeroDraft {
    /// What the hero is called.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub name: Text,
    /// The name of the hero's picture, such as `barbute`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Id>,
    /// The starting health, which is also the most that potions restore.
    #[schemars(range(min = 1, max = u32::MAX))]
    pub health: u32,
    /// The starting mana, which is also the most that potions restore.
    #[serde(default)]
    #[schemars(range(min = 0, max = u32::MAX))]
    pub mana: u32,
}

/// A checked level. It can be played, though perhaps not won.
#[derive(Clone, Debug)]
pub struct Level {
    name: Text,
    idea: Text,
    stated_best_health: Option<u32>,
    is_best_health_proved: OnceLock<bool>,
    /// The result of the long search, which the audit and the warnings share.
    verdict: OnceLock<Verdict>,
    hero_picture: Option<Id>,
    opening: GameEngine,
}

impl Level {
    /// What the level is about; empty if its author does not say.
    pub fn idea(&self) -> &Text {
        &self.idea
    }

    /// The most health that a winning play can end with, if the level states it and a short search
    /// proves it. The search is made on the first call.
    pub fn best_health(&self) -> Option<u32> {
        let stated = self.stated_best_health?;
        let is_proved = self.is_best_health_proved.get_or_init(|| {
            let best = Solver::new(&self.opening).with_budget(PLAY_BUDGET).finish().solution();
            best.is_some_and(|best| best.optimal && best.health == stated)
        });
        is_proved.then_some(stated)
    }

    fn verdict(&self) -> &Verdict {
        self.verdict.get_or_init(|| {
            let solver = Solver::new(&self.opening);
            match self.stated_best_health {
                Some(_) => solver,
                None => solver.until_any_win(),
            }
            .finish()
        })
    }

    /// The name of the hero's picture.
    pub fn hero_picture(&self) -> Option<&Id> {
        self.hero_picture.as_ref()
    }

    /// A number that changes with the map or any figure but not with a name, by which records
    /// know a level wherever its file is.
    pub fn fingerprint(&self) -> u32 {
        let (engine, map) = (&self.opening, self.opening.map());
        let fighters = engine.enemies().iter().map(Fighter::of).chain([Fighter::of(engine.hero())]);
        let of_fighter =
            |it: Fighter| [it.health, it.mana, it.weapon_damage, it.spell_damage, it.mana_cost];
        let of_treasure = |treasure: &Treasure| match treasure {
            Treasure::Weapon(weapon) => [weapon.damage(), 0, 0, 0],
            Treasure::Spell(spell) => [0, spell.damage(), 0, spell.mana_cost()],
            Treasure::HealthPotion(potion) => [0, 0, potion.heal(), 0],
            Treasure::ManaPotion(potion) => [0, 0, 0, potion.heal()],
            Treasure::Custom(_) => [u32::MAX; 4],
        };
        let cells = map.cells().iter().map(|cell| cell.symbol().into()).chain([map.width().into()]);
        let figures =
            fighters.flat_map(of_fighter).chain(engine.treasures().iter().flat_map(of_treasure));
        check_value(figures.chain(cells).map(u64::from))
    }

    /// The position before the first move.
    pub fn opening(&self) -> &GameEngine {
        &self.opening
    }
}

impl Content for Level {
    type Draft = LevelDraft;

    fn check(draft: &LevelDraft) -> Result<Self, ContentIssues> {
        let LevelDraft { name, idea, best_health, map, hero, enemies, treasures } = draft.clone();
        let HeroDraft { name: hero_name, picture: hero_picture, health, mana } = hero;
        let opening =
            GameEngine::new(&map, Hero::new(hero_name, health, mana), enemies, treasures)?;
        Ok(Self {
            name,
            idea,
            stated_best_health: best_health,
            is_best_health_proved: OnceLock::new(),
            verdict: OnceLock::new(),
            hero_picture,
            opening,
        })
    }

    /// Reports what is proved wrong.
    fn audit(&self) -> ContentIssues {
        let (mut issues, most) = (ContentIssues::default(), self.opening.hero().max_health());
        match (self.verdict(), self.stated_best_health) {
            (Verdict::Unwinnable, _) => {
                issues.add(KeyPath::top("map"), phrase!("puzzle-fault-unwinnable"));
            }
            (&Verdict::Winnable(Solution { health, optimal, .. }), Some(stated))
                if health > stated || (optimal && health < stated) =>
            {
                let message = phrase!("puzzle-fault-best-health", stated = stated, found = health);
                issues.add(KeyPath::top("best_health"), message);
            }
            (_, Some(stated)) if stated > most => {
                let message = phrase!("level-fault-best-above-most", stated = stated, most = most);
                issues.add(KeyPath::top("best_health"), message);
            }
            _ => {}
        }
        issues
    }

    /// Reports what is proved neither right nor wrong.
    fn warnings(&self) -> ContentIssues {
        let mut warnings = ContentIssues::default();
        if *self.verdict() == Verdict::Unknown {
            warnings.add(KeyPath::top("map"), phrase!("level-warning-unsettled"));
        }
        if let Some(stated) = self.stated_best_health
            && self.best_health().is_none()
            && self.audit().is_empty()
        {
            let message = phrase!("level-warning-best-unproved", stated = stated);
            warnings.add(KeyPath::top("best_health"), message);
        }
        warnings
    }

    fn name(&self) -> &Text {
        &self.name
    }
}
