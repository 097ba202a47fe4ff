//! How dangerous an enemy is. The rules, the orders, the interfaces and the bots all ask here.

use undercroft_engine::Position;

use crate::{Activity, BehaviourSet, SeenEnemy};

/// How pressing an enemy is, wherever it stands. The least comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// It is asleep, or has not noticed the hero.
    Unaware,
    /// It will fight on once its stun ends.
    Stunned,
    /// It attacks only if it is cornered.
    Fleeing,
    /// It is fighting, but is not closing in this turn.
    Holding,
    /// It is closing in.
    Chasing,
    /// Its heavy blow falls on its next turn.
    WindingUp,
}

impl Activity {
    /// How pressing an enemy is that is doing this.
    #[inline]
    pub fn threat(self) -> Threat {
        match self {
            Self::Sleeping | Self::Unaware => Threat::Unaware,
            Self::Stunned => Threat::Stunned,
            Self::Fleeing => Threat::Fleeing,
            Self::Guarding | Self::Aiming | Self::Reloading | Self::Resting => Threat::Holding,
            Self::Hunting | Self::Raging => Threat::Chasing,
            Self::WindingUp => Threat::WindingUp,
        }
    }

    /// Whether a blow on it counts as an ambush.
    pub fn is_off_guard(self) -> bool {
        self.threat() <= Threat::Stunned
    }
}

/// How far an enemy can attack in one turn, if nothing is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// How many steps it can take before it attacks.
    steps: u8,
    /// How far it shoots along a row or a column, if it does.
    range: Option<u8>,
}

impl Reach {
    /// The reach of an enemy with these behaviours, at its best.
    #[inline]
    pub fn of(behaviour_set: &BehaviourSet) -> Self {
        Self {
            steps: behaviour_set.swift.into(),
            range: behaviour_set.shoots.map(|shoots| shoots.range),
        }
    }

    /// The same, without a step first.
    #[inline]
    pub fn standing(self) -> Self {
        Self { steps: 0, ..self }
    }

    /// Whether it extends from one cell to another. A step is assumed to bring a shot into line.
    #[inline]
    pub fn covers(self, from: Position, to: Position) -> bool {
        let can_line_up = from.row == to.row || from.column == to.column || self.steps > 0;
        let range = if can_line_up { self.range.unwrap_or(1) } else { 1 };
        from.distance(to) <= u32::from(range) + u32::from(self.steps)
    }
}

impl SeenEnemy {
    /// Whether it is likely to attack a cell on its next turn, given what it is doing.
    pub fn threatens(&self, cell: Position) -> bool {
        let covers = |reach: Reach| reach.covers(self.position, cell);
        let melee = Reach { range: None, ..self.reach };
        match self.doing {
            Activity::WindingUp => self.aim == Some(cell),
            Activity::Aiming => covers(self.reach.standing()) || covers(melee),
            Activity::Unaware | Activity::Guarding | Activity::Hunting | Activity::Raging => {
                covers(melee)
            }
            Activity::Sleeping
            | Activity::Stunned
            | Activity::Resting
            | Activity::Reloading
            | Activity::Fleeing => false,
        }
    }
}
