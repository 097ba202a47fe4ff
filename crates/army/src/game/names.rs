//! The names of squads and armies.

use rustc_hash::{FxHashMap, FxHashSet};
use undercroft_engine::content::Id;
use undercroft_engine::printable;

use super::Army;
use crate::Refusal;
use crate::battle::Recruiting;

/// The most characters in the name of a squad or an army.
pub const MAX_NAME_LENGTH: usize = 100;

/// A name as it was given, and in the form in which names are compared.
#[derive(Clone, Debug)]
pub(super) struct Name {
    pub shown: String,
    pub id: Id,
}

impl Name {
    pub fn new(written: &str) -> Result<Self, Refusal> {
        let shown = written.trim();
        let fits = (1..=MAX_NAME_LENGTH).contains(&shown.chars().count());
        if !fits || shown.contains('"') || printable(written) != written {
            return Err(Refusal::BadName { limit: MAX_NAME_LENGTH });
        }
        Ok(Self { shown: shown.to_owned(), id: Id::new(shown) })
    }
}

impl Army {
    pub(super) fn name_at(&self, index: usize) -> &str {
        &self.names[self.battle.troops.nodes[index].label as usize].shown
    }

    fn ids(&self) -> impl Iterator<Item = &Id> {
        self.battle.troops.nodes.iter().map(|node| &self.names[node.label as usize].id)
    }

    /// The indices in the tree of the nodes with these names.
    pub(super) fn find_all(&self, names: &[String]) -> Result<Vec<usize>, Refusal> {
        let indices: FxHashMap<&Id, usize> = self.ids().zip(0..).collect();
        let find = |name: &String| {
            let unknown = || Refusal::UnknownName { name: printable(name).into_owned() };
            indices.get(&Id::new(name)).copied().ok_or_else(unknown)
        };
        names.iter().map(find).collect()
    }

    /// A good name that no node has.
    pub(super) fn unused(&self, written: &str) -> Result<Name, Refusal> {
        let name = Name::new(written)?;
        if self.ids().any(|id| *id == name.id) {
            return Err(Refusal::NameInUse { name: name.shown });
        }
        Ok(name)
    }

    /// The first of the candidates that is not in use, or else the first of `prefix` and a number.
    pub fn free_name(&self, candidates: impl IntoIterator<Item = String>, prefix: &str) -> String {
        let taken: FxHashSet<&Id> = self.ids().collect();
        let numbered = (1_u64..).map(|number| format!("{prefix}{number}"));
        let mut names = candidates.into_iter().chain(numbered);
        names.find(|name| !taken.contains(&Id::new(name))).unwrap_or_default()
    }

    /// Whether units may still be recruited in this round.
    pub fn is_recruiting(&self) -> bool {
        self.battle.state.recruiting != Recruiting::Closed
    }

    /// The name of this round's squad, while more units can join it.
    pub fn open_squad(&self) -> Option<&str> {
        let is_open = self.battle.state.recruiting == Recruiting::Open;
        is_open.then(|| self.name_at(self.battle.troops.nodes.len() - 1))
    }

    /// A name under which units can be recruited. It needs no translation.
    pub fn offered_squad_name(&self) -> String {
        let by_round = || self.free_name([format!("S{}", self.round())], "S");
        self.open_squad().map_or_else(by_round, str::to_owned)
    }

    /// A name for a new army. It needs no translation.
    pub fn offered_army_name(&self) -> String {
        self.free_name([], "A")
    }
}
