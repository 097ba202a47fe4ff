//! The army's commands, and which of them can be used.

use undercroft_army::{Action, Army, Counts, Kind};

use super::looks;
use super::tree::Walk;
use crate::Key::Char;
use crate::{Command, Offer, Relevance, Words};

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
/// Disbands the node under the cursor.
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

/// The commands of almost every round.
pub(super) fn main(army: &Army) -> [Offer; 5] {
    let can_pay = Kind::ALL.into_iter().any(|kind| army.affordable(kind, Counts::default()) > 0);
    let can_recruit = army.is_recruiting() && (can_pay || !army.volunteers().is_empty());
    [
        Offer::new(ATTACK, Relevance::now_if(army.unit_count() > 0)),
        Offer::new(RECRUIT, Relevance::now_if(can_recruit)),
        Offer::new(Command::UNDO, Relevance::now_if(army.can_undo())),
        Offer::new(Command::HINT, Relevance::Now),
        Offer::new(BRIEFING, Relevance::Now),
    ]
}

/// The other orders that the scenario has, each labelled with what it costs or gains.
pub(super) fn further(army: &Army, walk: &Walk, words: &Words) -> Vec<Offer> {
    let offer = |command: Command, usable: bool, figure: Option<String>| {
        let label = words.label("command", command.name) + &figure.unwrap_or_default();
        Offer::new(command, Relevance::possible_if(usable)).labelled(label)
    };
    let gain =
        |order: &Action| Some(army.preview(order).ok()?.damage().saturating_sub(army.damage()));
    let plus = |amount: u64| format!(" +{amount}");
    let regroup = gain(&Action::Regroup);
    let merge =
        gain(&Action::Merge { name: looks::army_name(army, words), members: walk.members(army) });
    let mut offers = vec![
        offer(REGROUP, regroup.is_some(), regroup.map(plus)),
        offer(SELECT, army.formations().count() > 1, None),
        offer(MERGE, merge.is_some(), merge.map(plus)),
    ];
    if army.scenario().draft().disbanding {
        let refund =
            walk.current(army).filter(|_| army.formations().count() > 1).map(|node| node.refund());
        offers.push(offer(
            DISBAND,
            refund.is_some(),
            refund.filter(|&coins| coins > 0).map(|coins| format!(" +{coins}¢")),
        ));
    }
    let for_sale = |command, price: u64, is_useful: bool| {
        offer(command, is_useful && price <= army.coins(), Some(format!(" {price}¢")))
    };
    offers
        .extend(army.potion().map(|potion| for_sale(POTION, potion.price, army.unit_count() > 0)));
    offers.extend(army.lightning().map(|bolt| for_sale(LIGHTNING, bolt.price, true)));
    offers
}
