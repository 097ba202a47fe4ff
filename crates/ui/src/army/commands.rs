//! The army's commands, and which of them can be used.

use undercroft_army::{Action, Army, Counts, Formation, Kind};

use super::looks;
use super::tree::TreeState;
use crate::Key::Char;
use crate::{Command, Offer, Relevance, Slot, Words};

/// Ends the round.
pub const ATTACK: Command = Command::new("attack", &[Char('f')]);
/// Opens the form for recruiting.
pub const RECRUIT: Command = Command::new("recruit", &[Char('r')]);
/// Marks the node under the cursor for a merge.
pub const SELECT: Command = Command::new("mark", &[Char(' ')]);
/// Opens the form that merges the marked nodes.
pub const MERGE: Command = Command::new("merge", &[Char('g')]);
/// Rebuilds the tree with the strongest deepest.
pub const REGROUP: Command = Command::new("regroup", &[Char('e')]);
/// Disbands the marked node, or with none marked the one under the cursor.
pub const DISBAND: Command = Command::new("disband", &[Char('x')]);
/// Buys a potion.
pub const POTION: Command = Command::new("buy-potion", &[Char('p')]);
/// Buys lightning.
pub const LIGHTNING: Command = Command::new("lightning", &[Char('z')]);
/// Shows every number of the scenario.
pub const BRIEFING: Command = Command::new("briefing", &[Char('i')]);
/// Takes the next step of the last hint.
pub const FOLLOW: Command = Command::new("follow-hint", &[Char('y')]);

pub(super) const ALL: &[Command] = &[
    ATTACK,
    RECRUIT,
    SELECT,
    MERGE,
    REGROUP,
    DISBAND,
    POTION,
    LIGHTNING,
    BRIEFING,
    FOLLOW,
    Command::UNDO,
    Command::HINT,
];

/// The places on the bar. An order that the scenario lacks has none.
pub(super) fn slots(army: &Army) -> Vec<Slot> {
    let draft = army.scenario().draft();
    let elements = || draft.elements.values();
    let has_potions = draft.potion.is_some() || elements().any(|it| it.potion.is_some());
    let has_lightning = draft.lightning.is_some() || elements().any(|it| it.lightning.is_some());
    let slots = [
        (true, Slot::new(ATTACK, "crossed-swords")),
        (true, Slot::new(RECRUIT, "hunting-horn")),
        (true, Slot::UNDO),
        (true, Slot::HINT),
        (true, Slot::new(FOLLOW, "footsteps").with_short_name("bar-follow-hint")),
        (true, Slot::new(REGROUP, "guards").with_extra_width(5)),
        (true, Slot::new(MERGE, "knight-banner").with_extra_width(5)),
        (has_potions, Slot::new(POTION, "health-potion").with_extra_width(4)),
        (has_lightning, Slot::new(LIGHTNING, "lightning-arc").with_extra_width(4)),
        (draft.disbanding, Slot::new(DISBAND, "exit-door").with_extra_width(6)),
        (true, Slot::new(SELECT, "flying-flag")),
        (true, Slot::new(BRIEFING, "open-book")),
    ];
    slots.into_iter().filter_map(|(is_needed, slot)| is_needed.then_some(slot)).collect()
}

/// The node that [`DISBAND`] means. With several marked, it is not clear which.
pub(super) fn node_to_disband<'a>(army: &'a Army, tree: &TreeState) -> Option<Formation<'a>> {
    match tree.marked(army)[..] {
        [] => tree.current(army),
        [only] => Some(only),
        _ => None,
    }
}

/// Whether a potion would heal anybody.
pub(super) fn is_anyone_hurt(army: &Army) -> bool {
    army.formations().flat_map(Formation::platoons).any(|(kind, units)| {
        army.unit(kind).is_some_and(|unit| units.iter().any(|&health| health < unit.health))
    })
}

/// The commands of almost every round.
pub(super) fn main(army: &Army) -> [Offer; 5] {
    let can_pay = Kind::ALL.into_iter().any(|kind| army.affordable(kind, Counts::default()) > 0);
    let can_recruit = army.is_recruiting() && (can_pay || !army.volunteers().is_empty());
    [
        Offer::new(ATTACK, Relevance::now_if(army.unit_count() > 0)),
        Offer::new(RECRUIT, Relevance::now_if(can_recruit)),
        Offer::new(Command::UNDO, Relevance::now_if(army.can_undo())),
        Offer::new(Command::HINT, Relevance::Now),
        Offer::new(BRIEFING, Relevance::Possible),
    ]
}

/// The other orders that the scenario has, each labelled with what it costs or gains.
pub(super) fn further(army: &Army, tree: &TreeState, words: &Words) -> Vec<Offer> {
    let offer = |command: Command, usable: bool, figure: Option<String>| {
        let label = command.label(words) + &figure.unwrap_or_default();
        Offer::new(command, Relevance::possible_if(usable)).labelled(label)
    };
    let gain =
        |order: &Action| Some(army.preview(order).ok()?.damage().saturating_sub(army.damage()));
    let plus = |amount: u64| format!(" +{amount}");
    let regroup = gain(&Action::Regroup);
    let merge =
        gain(&Action::Merge { name: looks::army_name(army, words), members: tree.members(army) });
    let has_several = army.formations().count() > 1;
    let mut offers = vec![
        offer(REGROUP, regroup.is_some(), regroup.map(plus)),
        offer(SELECT, has_several, None),
        offer(MERGE, merge.is_some(), merge.map(plus)),
    ];
    if army.scenario().draft().disbanding {
        let refund = node_to_disband(army, tree).filter(|_| has_several).map(|node| node.refund());
        let figure = refund.filter(|&coins| coins > 0).map(|coins| format!(" +{coins}¢"));
        offers.push(offer(DISBAND, refund.is_some(), figure));
    }
    let for_sale = |command, price: u64, is_useful: bool| {
        offer(command, is_useful && price <= army.coins(), Some(format!(" {price}¢")))
    };
    offers.extend(army.potion().map(|potion| for_sale(POTION, potion.price, is_anyone_hurt(army))));
    offers.extend(army.lightning().map(|bolt| for_sale(LIGHTNING, bolt.price, true)));
    offers
}
