//! What items do besides changing numbers.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Declares the powers once, for the table that content writes and for the list that is shown.
macro_rules! powers {
    (
        amounts { $($(#[$about:meta])* $amount:ident up to $max:literal,)* }
        flags { $($(#[$about_flag:meta])* $flag:ident,)* }
    ) => {
        /// Powers of a weapon, a piece of gear or a timed potion. Those of all the hero has add up.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Powers {
            $(
                $(#[$about])*
                #[serde(skip_serializing_if = "is_zero")]
                #[schemars(range(max = $max))]
                pub $amount: u16,
            )*
            $(
                $(#[$about_flag])*
                #[serde(skip_serializing_if = "std::ops::Not::not")]
                pub $flag: bool,
            )*
        }

        impl Powers {
            /// Each power that is present, by its key, with its amount (1 for a yes or no).
            pub fn list(&self) -> impl Iterator<Item = (&'static str, u16)> + use<> {
                let all = [
                    $((stringify!($amount), self.$amount),)*
                    $((stringify!($flag), u16::from(self.$flag)),)*
                ];
                all.into_iter().filter(|&(_, amount)| amount > 0)
            }

            pub(crate) fn add(&mut self, more: &Self) {
                $(self.$amount = self.$amount.saturating_add(more.$amount).min($max);)*
                $(self.$flag |= more.$flag;)*
            }
        }
    };
}

powers! {
    amounts {
        /// The percentage of the damage the hero deals that heals him, rounded to the nearest. An
        /// enemy that regenerates gives nothing.
        life_steal up to 100,
        /// The health that the hero regains for a kill that gives experience.
        feast up to 10_000,
        /// The percentage of the hero's hits that drive the enemy a step back, which costs it its
        /// turn.
        knock_back up to 100,
        /// The percentage of the hero's hits that stun the enemy for two turns.
        stun up to 100,
        /// The percentage added to a blow on an enemy that is asleep, unaware or stunned.
        ambush up to 1_000,
        /// What is taken from an enemy's defence roll, down to 0.
        pierce up to 10_000,
        /// The damage to an enemy that hits the hero from the next cell.
        thorns up to 10_000,
        /// How many cells nearer the hero can come before enemies notice him.
        stealth up to 24,
        /// How many cells further the hero sees.
        sight up to 7,
        /// How many more potions the hero can carry.
        potion_room up to 100,
    }
    flags {
        /// The hero's blows also fall on every other enemy beside him.
        cleave,
        /// The hero cannot be poisoned.
        poison_immunity,
        /// The hero cannot be chilled.
        chill_immunity,
        /// Nothing can be stolen from the hero.
        theft_immunity,
        /// The hero's tries at a lock make no noise.
        silent_picking,
    }
}

impl Powers {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

fn is_zero(amount: &u16) -> bool {
    *amount == 0
}
