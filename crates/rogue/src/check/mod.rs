//! From a draft to a playable dungeon, with every fault reported at once.

mod enemies;
mod floors;
mod hero;
mod items;
mod likely_mistakes;
mod unused;

use indexmap::IndexMap;
use undercroft_engine::content::{Content, ContentIssues, Id, KeyPath, find};
use undercroft_engine::{Difficulty, Formula, FormulaDraft, Text, phrase};

use crate::draft::{Changes, Draft, ScalingDraft};
use crate::drawn::{can_be_glyph, only_character};
use crate::generator::Generator;
use crate::{Catalogue, Colour, Dungeon, Look, Scaling, StatChange};

/// A draft on its way to being a dungeon.
struct Checker<'a> {
    draft: &'a Draft,
    /// What formulas may name: the stats, and then `level`.
    variables: Vec<Id>,
    /// A faulty entry still takes its place here, so that those who name it are not blamed too.
    catalogue: Catalogue,
    issues: ContentIssues,
}

impl Content for Dungeon {
    type Draft = Draft;

    fn check(draft: &Draft) -> Result<Self, ContentIssues> {
        floors::check_size(draft)?;
        let variables = draft.stats.keys().cloned().chain([Id::new("level")]).collect();
        let mut checker = Checker {
            draft,
            variables,
            catalogue: Catalogue::default(),
            issues: ContentIssues::default(),
        };
        let health_stats = checker.stats();
        let formulas = checker.formulas();
        checker.fill_catalogue();
        let kit = checker.kit();
        let scalings = [
            checker.scaling("easy", &draft.difficulty.easy),
            checker.scaling("normal", &ScalingDraft::default()),
            checker.scaling("hard", &draft.difficulty.hard),
        ];
        let drawn = checker.drawn_floors();
        let mut audit = checker.audit(&drawn);
        likely_mistakes::note_likely_mistakes(draft, &mut audit);
        let generator = Generator::check(draft, &checker.catalogue, &drawn, &mut checker.issues);
        let floors = checker.floor_contents(drawn);
        let mut dungeon = checker.issues.or(Self {
            name: draft.name.clone(),
            catalogue: checker.catalogue,
            senses: draft.senses,
            stats: hero::starting_stats(draft),
            trainings: draft.stats.values().map(|stat| stat.training).collect(),
            formulas,
            health_stats,
            kit,
            scalings,
            floors,
            cut: None,
            generator,
            audit,
            warnings: ContentIssues::default(),
        })?;
        let mut warnings = dungeon.generator.warnings();
        unused::note_unused(draft, &dungeon, &mut warnings);
        dungeon.warnings = warnings;
        Ok(dungeon)
    }

    fn excessive_costs(&self) -> ContentIssues {
        self.generator.excessive_costs()
    }

    fn audit(&self) -> ContentIssues {
        self.audit.clone()
    }

    fn warnings(&self) -> ContentIssues {
        self.warnings.clone()
    }

    fn is_changed_by(&self, difficulty: Difficulty) -> bool {
        let Scaling { enemy_health, enemy_damage, stats, gifts } = self.scaling(difficulty);
        [*enemy_health, *enemy_damage] != [100, 100]
            || stats.iter().any(|change| change.amount != 0)
            || !gifts.is_empty()
    }

    fn name(&self) -> &Text {
        &self.name
    }
}

impl Checker<'_> {
    fn fill_catalogue(&mut self) {
        let draft = self.draft;
        self.catalogue.slots = self.named("slots", &draft.slots);
        self.catalogue.traits = self.named("traits", &draft.traits);
        self.catalogue.items = self.items();
        self.catalogue.enemies = self.enemies();
        self.catalogue.landmarks = self.table("landmarks", &draft.landmarks, Self::landmark);
        self.catalogue.themes = self.table("themes", &draft.themes, Self::theme);
    }

    fn table<D, T>(
        &mut self,
        key: &str,
        drafts: &IndexMap<Id, D>,
        check: impl Fn(&mut Self, &D, &KeyPath) -> T,
    ) -> IndexMap<Id, T> {
        let place = KeyPath::top(key);
        drafts.iter().map(|(id, draft)| (id.clone(), check(self, draft, &place.key(id)))).collect()
    }

    /// The slots or the traits, each with what it is called.
    fn named(&mut self, key: &str, ids: &[Id]) -> IndexMap<Id, Text> {
        let mut table = IndexMap::new();
        for (index, id) in ids.iter().enumerate() {
            let name = self.draft.names.get(id).cloned().unwrap_or_else(|| id.as_str().into());
            if table.insert(id.clone(), name).is_some() {
                let problem = phrase!("rogue-fault-repeated", symbol = id);
                self.issues.add(KeyPath::top(key).index(index), problem);
            }
        }
        table
    }

    fn formula(&mut self, draft: &FormulaDraft, place: &KeyPath) -> Formula {
        Formula::check(draft, &self.variables, place, &mut self.issues)
    }

    fn changes(&mut self, changes: &Changes, place: &KeyPath) -> Vec<StatChange> {
        let checked = changes.iter().filter_map(|(id, change)| {
            let place = place.key(id).on_key();
            let stat = find(&self.draft.stats, "stat", id, &place, &mut self.issues)?;
            Some(StatChange { stat, amount: change.0 })
        });
        checked.collect()
    }

    fn known_trait(&mut self, id: &Id, place: &KeyPath) -> Id {
        find(&self.catalogue.traits, "trait", id, place, &mut self.issues);
        id.clone()
    }

    fn colour(&mut self, written: Option<&str>, place: KeyPath) -> Option<Colour> {
        let colour = Colour::parse(written?);
        if colour.is_none() {
            self.issues.add(place, phrase!("rogue-fault-colour"));
        }
        colour
    }

    fn glyph(&mut self, written: &str, place: &KeyPath) -> char {
        only_character(written).filter(|&it| can_be_glyph(it)).unwrap_or_else(|| {
            self.issues.add(place.key("glyph"), phrase!("rogue-fault-narrow-glyph"));
            '?'
        })
    }

    fn look(
        &mut self,
        (name, description, colour, picture): (&Text, &Text, Option<&str>, Option<&Id>),
        place: &KeyPath,
    ) -> Look {
        Look {
            name: name.clone(),
            description: description.clone(),
            colour: self.colour(colour, place.key("colour")),
            picture: picture.cloned(),
        }
    }
}
