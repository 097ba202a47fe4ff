//! A compiled formula, and the arithmetic that rolls and bounds it.

use super::Bounds;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Node {
    Number(i32),
    Variable(usize),
    /// `base` and `count` rolls from 0 to `spread`: any range or dice, plus any number.
    Dice {
        base: i32,
        count: u32,
        spread: u32,
    },
    /// Worked out from left to right, starting with 0. A long sum is one chain, so recursion goes
    /// only as deep as the parentheses do.
    Chain(Vec<(Operator, Node)>),
}

impl Operator {
    #[inline]
    fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide if right > 0 => left.div_euclid(right),
            Self::Divide if right < 0 => saturate((-i64::from(left)).div_euclid(-i64::from(right))),
            Self::Divide => 0,
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }

    /// The two sides are independent, so the extremes lie at their ends, or for a divisor beside 0.
    #[inline]
    fn bounds(self, left: Bounds, right: Bounds) -> Bounds {
        let first = self.apply(left.low, right.low);
        let mut bounds = Bounds { low: first, high: first };
        if left.low == left.high && right.low == right.high {
            return bounds;
        }
        let near_zero = [-1, 0, 1].map(|number: i32| number.clamp(right.low, right.high));
        let inner = if self == Self::Divide { &near_zero[..] } else { &[] };
        for &operand in [right.low, right.high].iter().chain(inner) {
            for result in [self.apply(left.low, operand), self.apply(left.high, operand)] {
                bounds = Bounds { low: bounds.low.min(result), high: bounds.high.max(result) };
            }
        }
        bounds
    }
}

impl Node {
    /// `count` rolls from `low` to `high`.
    pub(super) fn dice(count: u32, low: i32, high: i32) -> Self {
        let base = saturate(i64::from(count) * i64::from(low));
        match high.abs_diff(low) {
            spread if spread == 0 || count == 0 => Self::Number(base),
            spread => Self::Dice { base, count, spread },
        }
    }

    /// Joins two parts, working out at once whatever is already known.
    pub(super) fn join(self, operator: Operator, right: Self) -> Self {
        match (self, right) {
            (Self::Number(left), Self::Number(right)) => Self::Number(operator.apply(left, right)),
            (Self::Dice { base, count, spread }, Self::Number(number))
                if operator == Operator::Add && number >= 0 && base >= 0 =>
            {
                Self::Dice { base: base.saturating_add(number), count, spread }
            }
            (Self::Chain(mut steps), right) => {
                steps.push((operator, right));
                Self::Chain(steps)
            }
            (left, right) => Self::Chain(vec![(Operator::Add, left), (operator, right)]),
        }
    }

    pub(super) fn has_chance(&self) -> bool {
        match self {
            Self::Number(_) | Self::Variable(_) => false,
            Self::Dice { .. } => true,
            Self::Chain(steps) => steps.iter().any(|(_, node)| node.has_chance()),
        }
    }

    pub(super) fn cost(&self) -> u64 {
        match self {
            Self::Number(_) | Self::Variable(_) => 1,
            Self::Dice { count, .. } => (*count).into(),
            Self::Chain(steps) => steps.iter().map(|(_, node)| node.cost()).sum(),
        }
    }

    /// `die` gives a number from 0 to the one that it is given.
    #[inline]
    pub(super) fn evaluate(&self, values: &[i32], die: &mut impl FnMut(u32) -> u32) -> i32 {
        match *self {
            Self::Number(number) => number,
            Self::Variable(index) => values.get(index).copied().unwrap_or(0),
            Self::Dice { base, count, spread } => {
                (0..count).fold(base, |sum, _| sum.saturating_add_unsigned(die(spread)))
            }
            Self::Chain(ref steps) => evaluate_chain(steps, values, die),
        }
    }

    #[inline]
    pub(super) fn bounds(&self, values: &[i32]) -> Bounds {
        let exactly = |number| Bounds { low: number, high: number };
        match *self {
            Self::Number(number) => exactly(number),
            Self::Variable(index) => exactly(values.get(index).copied().unwrap_or(0)),
            Self::Dice { base, count, spread } => {
                let high = saturate(i64::from(base) + i64::from(count) * i64::from(spread));
                Bounds { low: base, high }
            }
            Self::Chain(ref steps) => bound_chain(steps, values),
        }
    }
}

// The recursion is kept out of `evaluate` and `bounds`, so that their plain cases can be inlined.
#[inline(never)]
fn evaluate_chain(
    steps: &[(Operator, Node)],
    values: &[i32],
    die: &mut impl FnMut(u32) -> u32,
) -> i32 {
    steps.iter().fold(0, |left, (operator, node)| operator.apply(left, node.evaluate(values, die)))
}

#[inline(never)]
fn bound_chain(steps: &[(Operator, Node)], values: &[i32]) -> Bounds {
    let start = Bounds::default();
    steps.iter().fold(start, |left, (operator, node)| operator.bounds(left, node.bounds(values)))
}

fn saturate(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
