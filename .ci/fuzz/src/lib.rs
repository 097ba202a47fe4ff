//! What the fuzz targets share.

use serde_json::Value;
use undercroft_engine::Language;
use undercroft_ui::{LineMode, LineSession, OpenGame, Words};

thread_local! {
    static WORDS: [Words; 3] = Language::ALL.map(Words::new);
}

/// The words of one of the languages, chosen by any number.
pub fn words(choice: usize) -> Words {
    WORDS.with(|words| words[choice % words.len()].clone())
}

/// A game played through the JSON mode, which checks what must hold of every reply.
pub struct Player {
    conversation: LineSession,
    reply: Value,
}

impl Player {
    /// Sits down at a game.
    pub fn new(game: OpenGame, words: Words) -> Self {
        let mut conversation = LineSession::in_game(game, LineMode::Json, words);
        let mut opening = Vec::new();
        conversation.open(&mut opening);
        Self { conversation, reply: read(&opening) }
    }

    /// Sends a line, and gives whether it was accepted. A refused line must change nothing.
    pub fn send(&mut self, line: &[u8]) -> bool {
        let mut output = Vec::new();
        self.conversation.answer(line, &mut output);
        if output.is_empty() {
            return true;
        }
        let before = std::mem::replace(&mut self.reply, read(&output));
        let accepted = self.reply["ok"] == true;
        for field in ["state", "turn", "status"] {
            assert!(accepted || self.reply[field] == before[field], "a refusal changed `{field}`");
        }
        accepted
    }

    /// Plays one of the listed actions, chosen by any number. It must be accepted.
    pub fn play_listed(&mut self, choice: usize) {
        let actions = self.reply["actions"].as_array().expect("a reply lists actions");
        if let Some(Value::String(line)) = actions.get(choice % actions.len().max(1)).cloned() {
            assert!(self.send(line.as_bytes()), "`{line}` was listed and refused");
        }
    }

    /// Looks round and plays on for a while.
    pub fn wander(&mut self, seed: usize) {
        self.send(b"look");
        (0..20).for_each(|step| self.play_listed(seed / (step + 1) + step * step));
        self.send(b"look");
    }
}

fn read(reply: &[u8]) -> Value {
    // An army may nest deeper than the reader allows, which is no fault of the writer.
    let too_deep = || serde_json::json!({ "ok": true, "actions": [] });
    match serde_json::from_slice(reply) {
        Err(error) if error.to_string().starts_with("recursion limit") => too_deep(),
        read => read.expect("a reply is JSON"),
    }
}
