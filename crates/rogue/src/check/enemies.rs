//! Checks enemies, filling each in from the one that it is `like`.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use undercroft_engine::content::{Id, KeyPath, MAX_NESTING, find};
use undercroft_engine::{Formula, phrase};

use super::Checker;
use crate::draft::{BehaviourDraft, BehavioursDraft, EnemyDraft};
use crate::drawn::can_be_glyph;
use crate::{Behaviour, BehaviourSet, Colour, EnemyIndex, EnemyKind, ItemIndex, Look};

/// The keys that an enemy states itself. They are checked once, however many are like it.
struct OwnKeys<'a> {
    id: &'a Id,
    draft: &'a EnemyDraft,
    /// Where the enemy that it is `like` is among them all.
    parent: Option<usize>,
    glyph: Option<char>,
    colour: Option<Colour>,
    damage: Option<Formula>,
    defence: Option<Formula>,
    carries: Option<ItemIndex>,
    behaviours: Option<Vec<Behaviour>>,
}

/// An enemy, then the one that it is `like`, and so on.
struct LikeChain<'a>(Vec<&'a OwnKeys<'a>>);

impl<'a> LikeChain<'a> {
    /// Follows `like` until it ends, leads nowhere, comes round again or passes the limit.
    fn of(enemy: &'a OwnKeys<'a>, all: &'a [OwnKeys<'a>]) -> Self {
        let mut chain = Self(vec![enemy]);
        while let Some(parent) = chain.base().parent.map(|parent| &all[parent])
            && chain.0.len() <= MAX_NESTING
            && chain.0.iter().all(|member| member.id != parent.id)
        {
            chain.0.push(parent);
        }
        chain
    }

    fn base(&self) -> &'a OwnKeys<'a> {
        self.0[self.0.len() - 1]
    }

    /// The nearest value of a key.
    fn inherit<T: Clone + 'a>(&self, key: impl Fn(&'a OwnKeys<'a>) -> &'a Option<T>) -> Option<T> {
        self.0.iter().find_map(|member| key(member).clone())
    }

    /// The required keys that nobody states. If a `like` is faulty, they are not blamed too.
    fn missing_keys(&self) -> impl Iterator<Item = &'static str> {
        let is_whole = self.base().draft.like.is_none();
        let keys = [
            ("name", self.0.iter().any(|it| it.draft.name.is_some())),
            ("health", self.0.iter().any(|it| it.draft.health.is_some())),
            ("damage", self.0.iter().any(|it| it.draft.damage.is_some())),
        ];
        keys.into_iter().filter(move |&(_, is_given)| is_whole && !is_given).map(|(key, _)| key)
    }

    fn kind(&self, all: &IndexMap<Id, EnemyDraft>) -> EnemyKind {
        let id = self.0[0].id;
        let initial = id.as_str().chars().find(|&letter| can_be_glyph(letter));
        let behaviours = self.inherit(|it| &it.behaviours).unwrap_or_default();
        let summoned = |named: Option<&Id>| {
            all.get_index_of(named.unwrap_or(id)).map(|index| EnemyIndex(index as u16))
        };
        let mut behaviour_set = BehaviourSet::default();
        behaviours.iter().for_each(|behaviour| behaviour_set.add(behaviour, summoned));
        EnemyKind {
            look: Look {
                name: self.inherit(|it| &it.draft.name).unwrap_or_default(),
                description: self.inherit(|it| &it.draft.description).unwrap_or_default(),
                colour: self.inherit(|it| &it.colour),
                picture: self.inherit(|it| &it.draft.picture),
            },
            glyph: self.inherit(|it| &it.glyph).or(initial).unwrap_or('?'),
            traits: self.inherit(|it| &it.draft.traits).unwrap_or_default(),
            health: self.inherit(|it| &it.draft.health).unwrap_or(1),
            damage: self.inherit(|it| &it.damage).unwrap_or_default(),
            hit_chance: self.inherit(|it| &it.draft.hit_chance).unwrap_or(100),
            defence: self.inherit(|it| &it.defence).unwrap_or_default(),
            experience: self.inherit(|it| &it.draft.experience).unwrap_or(0),
            coins: self.inherit(|it| &it.draft.coins).unwrap_or(0),
            boss: self.inherit(|it| &it.draft.boss).unwrap_or(false),
            carries: self.inherit(|it| &it.carries),
            behaviours,
            behaviour_set,
        }
    }
}

fn key_path(enemy: &Id) -> KeyPath {
    KeyPath::top("enemies").key(enemy)
}

impl<'a> Checker<'a> {
    pub(super) fn enemies(&mut self) -> IndexMap<Id, EnemyKind> {
        let drafts = &self.draft.enemies;
        let all: Vec<_> = drafts.iter().map(|(id, draft)| self.own_keys(id, draft)).collect();
        let (mut kinds, mut blamed) = (IndexMap::with_capacity(all.len()), BTreeSet::new());
        for enemy in &all {
            let chain = LikeChain::of(enemy, &all);
            let base = chain.base();
            if base.parent.is_some() && blamed.insert(base.id) {
                let problem = phrase!("rogue-fault-like-cycle", limit = MAX_NESTING);
                self.issues.add(key_path(base.id).key("like"), problem);
            }
            for key in chain.missing_keys() {
                let problem = phrase!("rogue-fault-missing", key = key);
                self.issues.add(key_path(enemy.id).on_key(), problem);
            }
            kinds.insert(enemy.id.clone(), chain.kind(drafts));
        }
        kinds
    }

    fn own_keys(&mut self, id: &'a Id, draft: &'a EnemyDraft) -> OwnKeys<'a> {
        let place = key_path(id);
        for (index, id) in draft.traits.iter().flatten().enumerate() {
            self.known_trait(id, &place.key("traits").index(index));
        }
        OwnKeys {
            id,
            draft,
            parent: draft.like.as_ref().and_then(|like| self.enemy(like, &place.key("like"))),
            glyph: draft.glyph.as_ref().map(|glyph| self.glyph(glyph, &place)),
            colour: self.colour(draft.colour.as_deref(), place.key("colour")),
            damage: draft.damage.as_ref().map(|it| self.formula(it, &place.key("damage"))),
            defence: draft.defence.as_ref().map(|it| self.formula(it, &place.key("defence"))),
            carries: draft.carries.as_ref().and_then(|item| {
                self.catalogue.find_item(item, &place.key("carries"), &mut self.issues)
            }),
            behaviours: draft
                .behaviour
                .as_ref()
                .map(|it| self.behaviours(it, &place.key("behaviour"))),
        }
    }

    fn enemy(&mut self, id: &Id, place: &KeyPath) -> Option<usize> {
        find(&self.draft.enemies, "enemy", id, place, &mut self.issues)
    }

    fn behaviours(&mut self, written: &BehavioursDraft, place: &KeyPath) -> Vec<Behaviour> {
        match written {
            BehavioursDraft::One(one) => self.behaviour(one, place).into_iter().collect(),
            BehavioursDraft::Many(many) => (0..)
                .zip(many)
                .filter_map(|(at, one)| self.behaviour(one, &place.index(at)))
                .collect(),
        }
    }

    fn behaviour(&mut self, draft: &BehaviourDraft, place: &KeyPath) -> Option<Behaviour> {
        match draft {
            BehaviourDraft::Tuned(behaviour) => {
                if let Behaviour::Summons(summons) = behaviour
                    && let Some(id) = &summons.enemy
                {
                    self.enemy(id, &place.key("enemy"));
                }
                Some(behaviour.clone())
            }
            BehaviourDraft::Word(word) => Behaviour::from_word(word.as_str()).or_else(|| {
                let known: Vec<_> = Behaviour::WORDS.iter().map(|known| Id::new(known)).collect();
                self.issues.add_unknown(place.clone(), "behaviour", word, &known);
                None
            }),
        }
    }
}
