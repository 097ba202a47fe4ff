//! A small file of each game, for what must hold in all four.

use super::Sandbox;

pub struct Game {
    pub kind: &'static str,
    content: &'static str,
    /// A name in the file that the first screen shows.
    pub name: &'static str,
    /// A line that takes the first turn.
    pub line: &'static str,
    /// What a terminal sends for the same.
    pub keys: &'static str,
    /// What it then shows.
    pub outcome: &'static str,
}

pub const GAMES: [Game; 4] = [
    Game {
        kind: "rogue",
        content: include_str!("../../../examples/rogue.toml"),
        name: "Wanderer",
        line: "right",
        keys: super::keys::RIGHT,
        outcome: "turn 1",
    },
    Game {
        kind: "puzzle",
        content: include_str!("../../../examples/puzzle.toml"),
        name: "Goblin",
        line: "right",
        keys: super::keys::RIGHT,
        outcome: "· @",
    },
    Game {
        kind: "army",
        content: include_str!("../../../examples/army.toml"),
        name: "Troll",
        line: "recruit Foxes giant=1",
        keys: "r1\r",
        outcome: "Giant ×1",
    },
    Game {
        kind: "campaign",
        content: include_str!("../../../crates/campaign/tests/campaign/small.toml"),
        name: "Ann",
        line: "right",
        keys: super::keys::RIGHT,
        outcome: "turn 1",
    },
];

impl Game {
    /// The arguments that begin it in its sandbox.
    pub const PLAY: [&str; 6] = ["play", "game.toml", "--seed", "1", "--save", "game.save"];

    /// A sandbox that holds its files.
    pub fn sandbox(&self) -> Sandbox {
        let sandbox = Sandbox::new();
        sandbox.write("game.toml", self.content);
        sandbox.write("rogue-bottom.map", include_str!("../../../examples/rogue-bottom.map"));
        sandbox
    }

    /// Its file, with another name in place of [`Game::name`].
    pub fn renamed(&self, name: &str) -> String {
        self.content.replace(&format!("\"{}\"", self.name), &format!("\"{name}\""))
    }
}

/// The turn at which the latest save goes on.
pub fn saved_turn(sandbox: &Sandbox) -> u64 {
    sandbox.json(&["resume"], "")[0]["turn"].as_u64().unwrap()
}

/// Sends a process a signal, by a name such as `TERM`.
pub fn signal(process: u32, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
