//! What the player may know, and its shape in JSON.

use std::collections::BTreeSet;

use serde::{Serialize, Serializer};
use undercroft_army::Counts;
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Position, Search};
use undercroft_rogue::ItemIndex;

use crate::{Act, Boon, Campaign, CampaignContent, Outlook, Phase, Totals, Vault, VaultKind};

/// A campaign as the player knows it.
#[derive(Clone, Copy)]
pub struct View<'a>(pub(crate) &'a Campaign);

impl<'a> View<'a> {
    /// The acts, vaults and boons that it is played with.
    pub fn content(self) -> &'a CampaignContent {
        &self.0.content
    }

    /// Which game is being played.
    pub fn phase(self) -> Phase {
        self.0.phase
    }

    /// The present act.
    pub fn act(self) -> &'a Act {
        &self.content().acts[self.0.act]
    }

    /// Its number, from 1.
    pub fn act_number(self) -> usize {
        self.0.act + 1
    }

    /// The dungeon, which is frozen during the other phases.
    pub fn rogue(self) -> undercroft_rogue::View<'a> {
        self.0.rogue.view()
    }

    /// The army, which is frozen until the battle.
    pub fn army(self) -> &'a undercroft_army::Army {
        &self.0.army
    }

    /// The current vault, in that phase only.
    pub fn vault(self) -> Option<&'a Vault> {
        if self.phase() == Phase::Vault { self.0.latest_vault() } else { None }
    }

    /// The sealed vaults that the hero has seen on this floor.
    pub fn sealed_vaults(self) -> impl Iterator<Item = (Position, &'a VaultKind)> {
        let rogue = self.rogue();
        rogue.landmarks().filter_map(move |(position, landmark)| {
            Some((position, self.content().vaults.get(rogue.catalogue().id(landmark))?))
        })
    }

    /// The vault that the hero could enter now, with the id of its kind.
    pub fn vault_here(self) -> Option<(&'a Id, &'a VaultKind)> {
        let rogue = self.rogue();
        if self.phase() != Phase::Dungeon {
            return None;
        }
        self.content().vaults.get_key_value(rogue.catalogue().id(rogue.landmark(rogue.position())?))
    }

    /// The floors of this act that the content gives a vault, in order.
    pub fn vault_floors(self) -> impl Iterator<Item = u16> {
        let above = self.content().acts[..self.0.act].last().map_or(0, |act| act.last_floor);
        let of_act = above + 1..=self.act().last_floor;
        let floors = self.content().vaults.values().flat_map(|kind| kind.floors.iter().copied());
        floors.filter(|floor| of_act.contains(floor)).collect::<BTreeSet<_>>().into_iter()
    }

    /// Whether the hero stands on the stairs that lead to the battle, and nobody bars them.
    pub fn can_march(self) -> bool {
        self.phase() == Phase::Dungeon && self.is_on_last_stairs()
    }

    pub(crate) fn is_on_last_stairs(self) -> bool {
        self.rogue().floor() == usize::from(self.act().last_floor)
            && self.rogue().allows(undercroft_rogue::Action::Descend).is_ok()
    }

    /// The boons that the player is to choose from now.
    pub fn boons_offered(self) -> impl Iterator<Item = (&'a Id, &'a Boon)> {
        let offered = if self.phase() == Phase::Boon { &self.act().boons[..] } else { &[] };
        offered.iter().filter_map(move |id| self.content().boons.get_key_value(id))
    }

    /// The totals so far.
    pub fn totals(self) -> &'a Totals {
        &self.0.totals
    }

    /// The army's coins and those that the hero carries.
    pub fn coins(self) -> u64 {
        self.0.army.coins().saturating_add(self.rogue().hero().coins)
    }

    /// The percentage that a weapon would add to the troops' damage against this act's monster.
    pub fn advantage_with(self, weapon: ItemIndex) -> u32 {
        let Some(weapon) = self.content().dungeon.catalogue[weapon].weapon() else { return 0 };
        let percent = weapon.multiplier(&self.0.army.monster().traits).of(100);
        let share = i64::from(self.content().rates.weapon_share);
        (percent.saturating_sub(100).saturating_mul(share) / 100).clamp(0, u32::MAX.into()) as u32
    }

    /// The same for the weapon that the hero holds.
    pub fn advantage(self) -> u32 {
        self.advantage_with(self.rogue().hero().weapon())
    }

    /// How the army would stand if the hero returned to it now. It is meant for the descent, and
    /// finishes a search unless [`Campaign::is_outlook_known`].
    pub fn outlook(self) -> Outlook<'a> {
        self.outlook_with(Counts::default())
    }

    /// The same if some more captives were freed first.
    pub fn outlook_with(self, freed: Counts) -> Outlook<'a> {
        let (army, coins, promised) = (&self.0.army, self.coins(), self.0.promised_coins());
        let to_add = self.0.coin_search(freed).finish();
        let needed = to_add.map(|to_add| to_add.saturating_add(army.coins()));
        Outlook {
            monster: army.monster(),
            last_floor: self.act().last_floor,
            coins,
            promised,
            troops: army.counts(),
            captives: army.volunteers().plus(freed),
            advantage: self.advantage(),
            needed,
            lack: needed.map(|needed| needed.saturating_sub(coins).saturating_sub(promised)),
        }
    }
}

#[derive(Serialize)]
struct State<'a> {
    act: usize,
    acts: usize,
    phase: Phase,
    #[serde(flatten)]
    game: GameState<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    outlook: Option<Outlook<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vault: Option<VaultState<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boons_offered: Vec<&'a Id>,
    #[serde(rename = "deeds")]
    totals: &'a Totals,
}

#[derive(Serialize)]
#[serde(untagged)]
enum GameState<'a> {
    Rogue(undercroft_rogue::View<'a>),
    Puzzle(undercroft_puzzle::View<'a>),
    Army(&'a undercroft_army::Army),
}

#[derive(Serialize)]
struct VaultState<'a> {
    id: &'a Id,
    captives: Counts,
    extra: Counts,
    health_step: u32,
}

impl<'a> VaultState<'a> {
    /// The vault that the hero is in, or stands at.
    fn of(view: View<'a>) -> Option<Self> {
        let entered = view.vault().map(|vault| (&vault.id, &vault.kind, vault.has_extra()));
        let (id, kind, has_extra) =
            entered.or_else(|| view.vault_here().map(|(id, kind)| (id, kind, true)))?;
        let extra = if has_extra { kind.extra_prize() } else { Counts::default() };
        Some(Self { id, captives: kind.least_prize(), extra, health_step: kind.health_step })
    }
}

impl Serialize for View<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_before_battle = matches!(self.phase(), Phase::Dungeon | Phase::Vault);
        let state = State {
            act: self.act_number(),
            acts: self.content().acts.len(),
            phase: self.phase(),
            game: match self.vault() {
                Some(vault) => GameState::Puzzle(vault.puzzle.view()),
                None if is_before_battle => GameState::Rogue(self.rogue()),
                None => GameState::Army(self.army()),
            },
            outlook: is_before_battle.then(|| self.outlook()),
            vault: VaultState::of(*self),
            boons_offered: self.boons_offered().map(|(id, _)| id).collect(),
            totals: self.totals(),
        };
        state.serialize(serializer)
    }
}
