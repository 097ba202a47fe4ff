//! The rules' fixed English messages.

use std::fmt;

/// What a move or a treasure says. It displays as the rules' English sentence, to the letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The hero stepped on a path.
    Moved,
    /// An obstacle or the edge of the map is in the way.
    Obstacle,
    /// The treasure was a weapon.
    WeaponFound {
        /// The weapon's damage.
        damage: u32,
    },
    /// The treasure was a spell.
    SpellFound {
        /// The spell's damage.
        damage: u32,
        /// What one casting costs.
        mana_cost: u32,
    },
    /// The treasure was a health potion.
    HealthPotionFound {
        /// What the potion held, which may be more than the hero gained.
        points: u32,
    },
    /// The treasure was a mana potion.
    ManaPotionFound {
        /// What the potion held, which may be more than the hero gained.
        points: u32,
    },
    /// The treasure was a custom one, and this is what it says.
    Custom(String),
    /// The hero won a fight.
    EnemyDied,
    /// The hero lost a fight, and the game.
    HeroDied,
    /// The hero reached the exit.
    Won,
    /// The command was not a direction.
    UnknownCommand,
    /// The fight was refused, because neither side could win it.
    EndlessFight,
    /// The move was refused, because the game has ended.
    GameOver,
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moved => write!(out, "You moved successfully to the next position."),
            Self::Obstacle => {
                write!(out, "Wrong move. There is an obstacle and you cannot bypass it.")
            }
            Self::WeaponFound { damage } => write!(out, "Weapon found! Damage points: {damage}"),
            Self::SpellFound { damage, mana_cost } => {
                write!(out, "Spell found! Damage points: {damage}, Mana cost: {mana_cost}")
            }
            Self::HealthPotionFound { points } => {
                write!(out, "Health potion found! {points} health points added to your hero!")
            }
            Self::ManaPotionFound { points } => {
                write!(out, "Mana potion found! {points} mana points added to your hero!")
            }
            Self::Custom(text) => out.write_str(text),
            Self::EnemyDied => write!(out, "Enemy died."),
            Self::HeroDied => write!(out, "Hero is dead! Game over!"),
            Self::Won => write!(out, "You have successfully passed through the dungeon. Congrats!"),
            Self::UnknownCommand => write!(out, "Unknown command entered."),
            Self::EndlessFight => write!(out, "This fight would never end: neither side can win."),
            Self::GameOver => write!(out, "The game is over."),
        }
    }
}
