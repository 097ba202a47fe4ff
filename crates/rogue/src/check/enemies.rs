//! Checks enemies, filling each in from its family.

use indexmap::IndexMap;
use undercroft_engine::content::{Id, MAX_NESTING, Place};
use undercroft_engine::{Text, phrase};

use super::Checker;
use crate::catalogue::find;
use crate::draft::{BehaviourDraft, BehavioursDraft, EnemyDraft};
use crate::plan::is_reserved;
use crate::{Behaviour, Conduct, EnemyIndex, EnemyKind};

/// An enemy's draft, then the one that it is `like`, and so on.
struct Family<'a> {
    members: Vec<(&'a Id, &'a EnemyDraft)>,
    /// Whether a `like` led nowhere, so that a missing key may not be this enemy's fault.
    is_broken: bool,
}

impl<'a> Family<'a> {
    /// The nearest value of a key, with the place of the enemy that states it.
    fn inherit<T>(&self, key: impl Fn(&'a EnemyDraft) -> &'a Option<T>) -> Option<(&'a T, Place)> {
        let found = self.members.iter().find_map(|&(id, draft)| Some((key(draft).as_ref()?, id)));
        found.map(|(value, id)| (value, Place::top("enemies").key(id)))
    }

    fn value<T: 'a>(&self, key: impl Fn(&'a EnemyDraft) -> &'a Option<T>) -> Option<&'a T> {
        self.members.iter().find_map(|&(_, draft)| key(draft).as_ref())
    }
}

impl<'a> Checker<'a> {
    pub(super) fn enemies(&mut self) -> IndexMap<Id, EnemyKind> {
        let earlier = std::mem::take(&mut self.faults);
        let ids = self.draft.enemies.keys().zip(0..=u16::MAX);
        let kinds =
            ids.map(|(id, index)| (id.clone(), self.enemy(id, EnemyIndex(index)))).collect();
        // Each heir of a faulty key finds the same fault, which is reported once.
        let mut reported = std::collections::BTreeSet::new();
        for fault in std::mem::replace(&mut self.faults, earlier) {
            if reported.insert(format!("{fault:?}")) {
                self.faults.add(fault.place, fault.problem);
            }
        }
        kinds
    }

    fn family(&mut self, id: &'a Id) -> Family<'a> {
        let (enemies, place) = (&self.draft.enemies, Place::top("enemies"));
        let mut members = vec![(id, &enemies[id])];
        while let Some(&(heir, EnemyDraft { like: Some(like), .. })) = members.last() {
            let place = place.key(heir).key("like");
            if find(enemies, "enemy", like, &place, &mut self.faults).is_none() {
                return Family { members, is_broken: true };
            }
            if members.len() > MAX_NESTING || members.iter().any(|&(member, _)| member == like) {
                self.faults.add(place, phrase!("rogue-fault-like-cycle", limit = MAX_NESTING));
                return Family { members, is_broken: true };
            }
            members.push((like, &enemies[like]));
        }
        Family { members, is_broken: false }
    }

    fn enemy(&mut self, id: &'a Id, index: EnemyIndex) -> EnemyKind {
        let family = self.family(id);
        self.require_keys(&family);
        let [damage, defence] = [
            ("damage", family.inherit(|it| &it.damage)),
            ("defence", family.inherit(|it| &it.defence)),
        ]
        .map(|(key, found)| found.map(|(draft, place)| self.formula(draft, &place.key(key))));
        let glyph = family.inherit(|it| &it.glyph).map(|(glyph, place)| self.glyph(glyph, &place));
        let initial = id.as_str().chars().find(|&letter| !is_reserved(letter));
        let carries = family.inherit(|it| &it.carries).and_then(|(id, place)| {
            self.catalogue.find_item(id, &place.key("carries"), &mut self.faults)
        });
        let (behaviours, conduct) = self.behaviours(&family, index);
        EnemyKind {
            look: self.enemy_look(&family),
            glyph: glyph.or(initial).unwrap_or('?'),
            traits: self.enemy_traits(&family),
            health: family.value(|it| &it.health).copied().unwrap_or(1),
            damage: damage.unwrap_or_default(),
            hit_chance: family.value(|it| &it.hit_chance).copied().unwrap_or(100),
            defence: defence.unwrap_or_default(),
            experience: family.value(|it| &it.experience).copied().unwrap_or(0),
            coins: family.value(|it| &it.coins).copied().unwrap_or(0),
            boss: family.value(|it| &it.boss).copied().unwrap_or(false),
            carries,
            behaviours,
            conduct,
        }
    }

    fn require_keys(&mut self, family: &Family<'a>) {
        let keys = [
            ("name", family.value(|it| &it.name).is_some()),
            ("health", family.value(|it| &it.health).is_some()),
            ("damage", family.value(|it| &it.damage).is_some()),
        ];
        for (key, _) in keys.into_iter().filter(|&(_, is_given)| !is_given && !family.is_broken) {
            let place = Place::top("enemies").key(family.members[0].0).on_key();
            self.faults.add(place, phrase!("rogue-fault-missing", key = key));
        }
    }

    fn enemy_look(&mut self, family: &Family<'a>) -> crate::Look {
        let nothing = Text::default();
        let (colour, place) = family.inherit(|it| &it.colour).unzip();
        let appearance = (
            family.value(|it| &it.name).unwrap_or(&nothing),
            family.value(|it| &it.description).unwrap_or(&nothing),
            colour.map(String::as_str),
            family.value(|it| &it.picture),
        );
        self.look(appearance, &place.unwrap_or_default())
    }

    fn enemy_traits(&mut self, family: &Family<'a>) -> Vec<Id> {
        let Some((traits, place)) = family.inherit(|it| &it.traits) else { return Vec::new() };
        let place = place.key("traits");
        traits
            .iter()
            .enumerate()
            .map(|(index, id)| self.known_trait(id, &place.index(index)))
            .collect()
    }

    fn behaviours(&mut self, family: &Family<'a>, own: EnemyIndex) -> (Vec<Behaviour>, Conduct) {
        let (mut behaviours, mut conduct) = (Vec::new(), Conduct::default());
        let Some((written, place)) = family.inherit(|it| &it.behaviour) else {
            return (behaviours, conduct);
        };
        let place = place.key("behaviour");
        let placed: Vec<_> = match written {
            BehavioursDraft::One(one) => vec![(one, place)],
            BehavioursDraft::Many(many) => {
                many.iter().zip((0..).map(|at| place.index(at))).collect()
            }
        };
        for (draft, place) in placed {
            let Some(behaviour) = self.behaviour(draft, &place) else { continue };
            conduct.add(&behaviour, |summoned| {
                let Some(id) = summoned else { return Some(own) };
                find(&self.draft.enemies, "enemy", id, &place.key("enemy"), &mut self.faults)
                    .map(|index| EnemyIndex(index as u16))
            });
            behaviours.push(behaviour);
        }
        (behaviours, conduct)
    }

    fn behaviour(&mut self, draft: &BehaviourDraft, place: &Place) -> Option<Behaviour> {
        match draft {
            BehaviourDraft::Tuned(behaviour) => Some(behaviour.clone()),
            BehaviourDraft::Word(word) => Behaviour::from_word(word.as_str()).or_else(|| {
                let problem = word.unknown("behaviour", &Behaviour::WORDS.map(Id::new));
                self.faults.add(place.clone(), problem);
                None
            }),
        }
    }
}
