use std::sync::Arc;

use serde_json::Value;
use undercroft_campaign::{Campaign, CampaignContent, Refusal};
use undercroft_engine::{Difficulty, Game, Line, Search, Setup};
use undercroft_puzzle::Solver;
use undercroft_store::{ContentError, Source};

/// From the start to the first battle, taking nothing.
pub const TO_BATTLE: &str = "right; right; right; descend";
/// The same with the chest's coins and the axe.
pub const TO_BATTLE_WITH_LOOT: &str = "right; right; pick up; take; right; descend";
/// Kills the troll, given that loot.
pub const KILL_TROLL: &str = "recruit Bows archer=6; attack; attack; attack";

/// The small campaign, with some of its text replaced.
pub fn load(changes: &[(&str, &str)]) -> Result<Arc<CampaignContent>, ContentError> {
    let text = changes.iter().fold(include_str!("small.toml").to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.toml");
    std::fs::write(&path, text).unwrap();
    Source::open(&path)?.playable::<Campaign>()
}

pub fn start_with(changes: &[(&str, &str)]) -> Campaign {
    Campaign::start(load(changes).unwrap(), &Setup::new(1, Difficulty::Normal)).unwrap()
}

pub fn start() -> Campaign {
    start_with(&[])
}

fn attempt(game: &mut Campaign, line: &str) -> Result<Vec<Value>, Refusal> {
    let action = game.read(&Line::read(line).unwrap().unwrap()).unwrap();
    let mut events = Vec::new();
    game.apply(&action, &mut events)?;
    Ok(events.iter().map(|event| serde_json::to_value(event).unwrap()).collect())
}

/// Plays lines separated by `;`, and gives the events of the last as JSON.
pub fn play(game: &mut Campaign, lines: &str) -> Vec<Value> {
    let played = |line| attempt(game, line).unwrap_or_else(|why| panic!("{line}: {why:?}"));
    lines.split(';').map(played).last().unwrap()
}

/// Why a line is refused, which must change nothing.
pub fn refusal(game: &mut Campaign, line: &str) -> Refusal {
    let before = game.state();
    let refusal = attempt(game, line).unwrap_err();
    assert_eq!(game.state(), before);
    refusal
}

pub fn state(game: &Campaign) -> Value {
    serde_json::to_value(game.view()).unwrap()
}

pub fn actions(game: &Campaign) -> Vec<String> {
    let mut actions = Vec::new();
    game.actions(&mut actions);
    actions.iter().map(|action| game.write(action)).collect()
}

/// The lines that solve the present vault best.
pub fn solution(game: &Campaign) -> String {
    let engine = game.view().vault().unwrap().puzzle.engine();
    let moves = Solver::new(engine).finish().solution().unwrap().moves;
    moves.iter().map(|direction| direction.word()).collect::<Vec<_>>().join(";")
}
