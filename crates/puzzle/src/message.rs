//! The rules' fixed English messages.

/// What a move or a treasure says. Each variant displays as its doc comment, which is the rules'
/// English sentence to the letter. The numbers are a treasure's own, whatever the hero gained.
#[derive(Clone, Debug, PartialEq, Eq, displaydoc::Display)]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Message {
    /// You moved successfully to the next position.
    Moved,
    /// Wrong move. There is an obstacle and you cannot bypass it.
    Obstacle,
    /// Weapon found! Damage points: {damage}
    WeaponFound { damage: u32 },
    /// Spell found! Damage points: {damage}, Mana cost: {mana_cost}
    SpellFound { damage: u32, mana_cost: u32 },
    /// Health potion found! {points} health points added to your hero!
    HealthPotionFound { points: u32 },
    /// Mana potion found! {points} mana points added to your hero!
    ManaPotionFound { points: u32 },
    /// Whatever a custom treasure says.
    #[displaydoc("{0}")]
    Custom(String),
    /// Enemy died.
    EnemyDied,
    /// Hero is dead! Game over!
    HeroDied,
    /// You have successfully passed through the dungeon. Congrats!
    Won,
    /// Unknown command entered.
    UnknownCommand,
    /// This fight would never end: neither side can win.
    EndlessFight,
    /// The game is over.
    GameOver,
}
