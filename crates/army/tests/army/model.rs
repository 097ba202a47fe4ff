//! The troops written the plain way, as a real tree, for the flat one to be compared with.

use serde_json::{Value, json};
use undercroft_army::{Action, Army, Blow, Kind, Unit};

#[derive(Clone, Debug)]
pub enum Node {
    Squad(String, Vec<(Kind, u64)>),
    Army(String, Vec<Node>),
}

impl Node {
    fn name(&self) -> &str {
        let (Self::Squad(name, _) | Self::Army(name, _)) = self;
        name
    }

    pub fn json(&self) -> Value {
        match self {
            Self::Army(name, members) => {
                json!({"name": name, "members": members.iter().map(Self::json).collect::<Value>()})
            }
            Self::Squad(name, units) => {
                let platoon = |platoon: &[(Kind, u64)]| {
                    (platoon[0].0.word(), platoon.iter().map(|unit| unit.1).collect::<Value>())
                };
                json!({"name": name, "units": units.chunk_by(|one, next| one.0 == next.0).map(platoon).collect::<Value>()})
            }
        }
    }

    pub fn damage(&self, game: &Army) -> u64 {
        match self {
            Self::Squad(_, units) => {
                units.iter().map(|&(kind, _)| u64::from(unit(game, kind).damage)).sum()
            }
            Self::Army(_, members) => {
                members.iter().map(|member| member.damage(game)).sum::<u64>() * 125 / 100
            }
        }
    }
}

fn unit(game: &Army, kind: Kind) -> &Unit {
    game.unit(kind).unwrap()
}

fn squads(nodes: &mut [Node]) -> Vec<&mut Vec<(Kind, u64)>> {
    let inside = nodes.iter_mut().flat_map(|node| match node {
        Node::Squad(_, units) => vec![units],
        Node::Army(_, members) => squads(members),
    });
    inside.collect()
}

fn siblings_of<'a>(nodes: &'a mut Vec<Node>, name: &str) -> Option<(&'a mut Vec<Node>, usize)> {
    if let Some(index) = nodes.iter().position(|node| node.name() == name) {
        return Some((nodes, index));
    }
    nodes.iter_mut().find_map(|node| match node {
        Node::Army(_, members) => siblings_of(members, name),
        Node::Squad(..) => None,
    })
}

fn tidy(nodes: Vec<Node>) -> Vec<Node> {
    let tidied = nodes.into_iter().flat_map(|node| match node {
        Node::Squad(name, mut units) => {
            units.retain(|unit| unit.1 > 0);
            if units.is_empty() { Vec::new() } else { vec![Node::Squad(name, units)] }
        }
        Node::Army(name, members) => match tidy(members) {
            few if few.len() < 2 => few,
            members => vec![Node::Army(name, members)],
        },
    });
    tidied.collect()
}

fn spread(amount: u64, units: Vec<&mut (Kind, u64)>, change: impl Fn(Kind, u64, u64) -> u64) {
    let count = units.len() as u64;
    for (index, (kind, health)) in (0..).zip(units) {
        *health = change(*kind, *health, amount / count + u64::from(index < amount % count));
    }
}

/// Follows an action that the game accepted. `blow` is the one that an attack brought.
pub fn follow(mut root: Vec<Node>, game: &Army, action: &Action, blow: Option<Blow>) -> Vec<Node> {
    let full = |kind| u64::from(unit(game, kind).health);
    let heal = |kind, health: u64, share: u64| (health + share).min(full(kind));
    match (action, blow) {
        (Action::Recruit { name, units }, _) => {
            if siblings_of(&mut root, name).is_none() {
                root.push(Node::Squad(name.clone(), Vec::new()));
            }
            let squad = squads(&mut root).pop().unwrap();
            squad.extend(
                units.present().flat_map(|(kind, count)| vec![(kind, full(kind)); count as usize]),
            );
            squad.sort_by_key(|unit| unit.0);
        }
        (Action::Merge { name, members }, _) => {
            let (siblings, _) = siblings_of(&mut root, &members[0]).unwrap();
            let is_member = |node: &Node| members.iter().any(|member| member == node.name());
            let first = siblings.iter().position(is_member).unwrap();
            let merged = siblings.extract_if(.., |node| is_member(node)).collect();
            siblings.insert(first, Node::Army(name.clone(), merged));
        }
        (Action::Disband { name }, _) => {
            let (siblings, index) = siblings_of(&mut root, name).unwrap();
            if let Node::Army(_, members) = siblings.remove(index) {
                siblings.splice(index..index, members);
            }
        }
        (Action::Potion, _) => spread(
            game.potion().unwrap().healing,
            squads(&mut root).into_iter().flatten().collect(),
            heal,
        ),
        (Action::Attack, Some(blow)) => {
            for squad in squads(&mut root) {
                let healing =
                    squad.iter().map(|&(kind, _)| u64::from(unit(game, kind).healing)).sum();
                spread(
                    healing,
                    squad.iter_mut().filter(|unit| unit.1 < full(unit.0)).collect(),
                    heal,
                );
            }
            strike(
                squads(&mut root).into_iter().flatten().collect(),
                blow,
                game.kill_order().is_some(),
            );
        }
        _ => {}
    }
    tidy(root)
}

fn strike(mut units: Vec<&mut (Kind, u64)>, Blow { mut damage, is_super }: Blow, in_order: bool) {
    if is_super || !in_order {
        return spread(damage, units, |_, health, share| health.saturating_sub(share));
    }
    units.sort_by_key(|unit| unit.0);
    for (_, health) in units {
        (*health, damage) = (health.saturating_sub(damage), damage.saturating_sub(*health));
    }
}
