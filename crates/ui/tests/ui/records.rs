//! The records: whom a run competes with, and where its record leads.

use undercroft_engine::{Language, Setup, Status};
use undercroft_store::{MemoryStorage, RunRecord, SaveTarget, Source};
use undercroft_ui::{App, GameKind, Intent, Key, Languages, Platform};

use crate::support::Player;

fn labels(player: &Player) -> Vec<String> {
    player.dialog().choices.into_iter().map(|choice| choice.label).collect()
}

fn resign(player: &mut Player) -> &mut Player {
    player.press(Key::Escape).choose("Resign").choose("Resign")
}

/// A player who has resigned the game of the day, and won a dungeon of the same name in two steps.
fn after_a_mod() -> Player {
    let mut player = Player::new();
    resign(player.choose("New game").choose("Rogue of the day"));
    let seed = player.home.records().unwrap().runs[0].seed;
    let source = Source::open("tests/ui/two-steps.toml".as_ref()).unwrap();
    let setup = Setup { seed, ..Setup::default() };
    let game = GameKind::start(&player.home, source, setup, SaveTarget::Automatic).unwrap();
    player.app =
        App::new(player.home.clone(), Platform::Terminal, Languages::default(), Some(game));
    for line in ["right", "descend"] {
        player.app.handle(Intent::Play(line.into()));
    }
    assert_eq!(player.dialog().title, "Victory");
    player.again()
}

#[track_caller]
fn assert_mod_stands_apart(player: &mut Player) {
    let tables = labels(player.choose("Records"));
    assert!(tables[0].starts_with("The Undercroft (content "), "{tables:?}");
    assert_eq!(tables[1..], ["The Undercroft"]);
    let built_in = player.press(Key::Down).press(Key::Enter).text();
    assert!(built_in.contains("Ranked games: 1. Won: 0."), "{built_in}");
    assert!(player.press(Key::Enter).text().contains("Game of the day"));
    player.press(Key::Escape).press(Key::Escape).press(Key::Up).press(Key::Enter);
    assert!(player.text().contains("Won: 1."), "{}", player.text());
    assert!(!player.press(Key::Enter).text().contains("Game of the day"));
}

#[test]
fn a_mod_has_its_own_table_and_no_game_of_the_day() {
    assert_mod_stands_apart(&mut after_a_mod());
}

#[test]
fn records_of_the_first_release_are_sorted_by_their_saves_or_else_stand_apart() {
    let played = after_a_mod();
    let mut player = Player::new();
    for run in played.home.records().unwrap().runs {
        let old = RunRecord { content: None, rules: 0, save: None, daily: true, ..run };
        player.home.add_record(&old).unwrap();
    }
    let page = player.choose("Records").text();
    assert!(page.starts_with("The Undercroft (first release)\nRanked games: 2."), "{page}");

    for save in played.home.saves() {
        player.home.import("old", &played.home.export(&save.location).unwrap()).unwrap();
    }
    assert_mod_stands_apart(&mut player.again());
}

#[test]
fn runs_under_other_rules_have_their_own_table() {
    let mut player = Player::new();
    resign(player.begin("rogue"));
    let run = player.home.records().unwrap().runs.remove(0);
    player.home.add_record(&RunRecord { run: "later".into(), rules: 99, ..run }).unwrap();
    let tables = labels(player.again().choose("Records"));
    assert_eq!(tables, ["The Undercroft (rules 99)", "The Undercroft"]);
}

#[test]
fn army_wins_are_ranked_by_rounds_however_many_orders_they_took() {
    let mut player = Player::new();
    resign(player.begin("army"));
    let run = player.home.records().unwrap().runs.remove(0);
    for (hero, rounds, turns) in [("Steady", 16, 300), ("Hasty", 18, 40)] {
        let (figures, hero) = ([("army-rounds".into(), rounds)].into(), Some(hero.into()));
        let win = RunRecord { status: Status::Won, turns, figures, hero, ..run.clone() };
        player.home.add_record(&win).unwrap();
    }
    let table = labels(player.again().choose("Records"));
    assert!(table[0].contains("Steady") && table[1].contains("Hasty"), "{table:?}");
}

#[test]
fn an_ending_and_its_record_lead_to_the_cause_the_seed_and_the_replay() {
    let mut player = Player::new();
    player.begin("rogue");
    for line in ["explore", "wait", "wait"].repeat(500) {
        player.app.handle(Intent::Play(line.into()));
    }
    let cause = player.dialog().text[0].to_string();
    assert!(cause.starts_with("Killed by"), "{cause}");
    let banner = |player: &Player| player.app.screen().game.unwrap().banner.unwrap();
    assert!(banner(player.choose("Watch the replay")).starts_with("Replay 0/"));

    let page = player.press(Key::Escape).choose("Records").press(Key::Enter).text();
    assert!(page.contains(&cause) && page.contains("Seed 7"), "{page}");
    assert!(banner(player.choose("Watch the replay")).starts_with("Replay 0/"));

    player.home.delete(&player.home.saves()[0].location).unwrap();
    let page = player.press(Key::Escape).choose("Records").press(Key::Enter).text();
    assert!(page.contains(&cause) && page.contains("no replay"), "{page}");
    assert!(player.choose("Play it again").press(Key::Escape).text().contains("Seed 7"));

    let mut russian = Player::on(Platform::Terminal, MemoryStorage::default(), Language::Russian);
    russian.home.add_record(&player.home.records().unwrap().runs[0]).unwrap();
    let told = russian.choose("Рекорды").press(Key::Enter).dialog().text[0].to_string();
    assert!(!told.contains(|letter: char| letter.is_ascii_alphabetic()), "{told}");
}
