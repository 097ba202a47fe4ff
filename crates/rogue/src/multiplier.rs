//! Exact fractions for damage, so that `20 × 1.15` is 23 on every platform.

use std::cmp::Ordering;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

/// A multiplier as content writes it, such as `2` or `0.5`. Nine decimal places count.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Factor(#[schemars(range(min = 0, max = 1_000_000))] pub f64);

/// What damage is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    numerator: u64,
    denominator: u64,
}

impl Multiplier {
    /// Changes nothing.
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    /// So many hundredths.
    pub fn percent(percent: u32) -> Self {
        Self::reduced(percent.into(), 100)
    }

    /// Both at once.
    pub fn times(self, other: Self) -> Self {
        if self == Self::ONE {
            return other;
        }
        Self::reduced(
            u128::from(self.numerator) * u128::from(other.numerator),
            u128::from(self.denominator) * u128::from(other.denominator),
        )
    }

    /// The amount multiplied, rounded down.
    pub fn of(self, amount: i64) -> i64 {
        if self == Self::ONE {
            return amount;
        }
        let exact = i128::from(amount) * i128::from(self.numerator);
        exact.div_euclid(self.denominator.into()).clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// The fraction in its lowest terms. One too long to hold loses its last binary places.
    fn reduced(mut numerator: u128, mut denominator: u128) -> Self {
        let excess = 64_u32.saturating_sub(numerator.max(denominator).leading_zeros());
        if excess > 0 {
            let common = greatest_common_divisor(numerator, denominator);
            (numerator, denominator) = (numerator / common, denominator / common);
            let excess = 64_u32.saturating_sub(numerator.max(denominator).leading_zeros());
            (numerator, denominator) = (numerator >> excess, (denominator >> excess).max(1));
        }
        let common = greatest_common_divisor(numerator, denominator);
        Self { numerator: (numerator / common) as u64, denominator: (denominator / common) as u64 }
    }

    /// For showing only.
    fn approximately(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

fn greatest_common_divisor(mut first: u128, mut second: u128) -> u128 {
    while second != 0 {
        (first, second) = (second, first % second);
    }
    first
}

impl From<Factor> for Multiplier {
    fn from(Factor(written): Factor) -> Self {
        const BILLION: u32 = 1_000_000_000;
        Self::reduced(((written * f64::from(BILLION)).round() as u64).into(), BILLION.into())
    }
}

impl Ord for Multiplier {
    fn cmp(&self, other: &Self) -> Ordering {
        let cross = |a: &Self, b: &Self| u128::from(a.numerator) * u128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Multiplier {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.approximately() * 1e4).round() / 1e4).fmt(formatter)
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.denominator {
            1 => serializer.serialize_u64(self.numerator),
            _ => serializer.serialize_f64(self.approximately()),
        }
    }
}
