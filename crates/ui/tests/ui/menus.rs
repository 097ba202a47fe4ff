//! The menus: beginning, saving, ending and replaying games.

use undercroft_engine::Language;
use undercroft_store::{Location, MemoryStorage};
use undercroft_ui::{Intent, Key, MenuAction, Platform, Request};

use crate::support::Player;

#[test]
fn a_game_left_through_the_menu_can_be_continued() {
    let mut player = Player::new();
    player.begin("puzzle").press(Key::Right).press(Key::Escape).choose("Save and quit");
    assert_eq!(player.app.take_request(), Some(Request::Quit));
    assert_eq!(player.again().choose("Continue").turn(), 1);
}

#[test]
fn save_and_quit_does_not_quit_while_the_disk_is_full() {
    let mut player = Player::new();
    player.begin("puzzle").storage.set_full(true);
    player.press(Key::Right);
    assert!(player.app.screen().alert.unwrap().contains("not being saved"));

    player.app.handle(MenuAction::Quit.into());
    assert_eq!(player.app.take_request(), None);
    assert!(player.text().contains("could not be saved"));

    player.storage.set_full(false);
    player.choose("Try again");
    assert_eq!(player.app.take_request(), Some(Request::Quit));
    assert_eq!(player.again().choose("Continue").turn(), 1);
}

#[test]
fn a_damaged_save_is_named_and_its_last_good_copy_offered() {
    let mut player = Player::new();
    player.begin("puzzle").press(Key::Right).app.close().unwrap();
    let location = player.home.latest().unwrap().location;
    let bytes = player.home.read(&location).unwrap();
    player.storage.put(&location, &bytes[..bytes.len() / 2]);

    let mut player = player.again();
    assert!(player.text().contains("Continue damaged"), "{}", player.text());
    assert_eq!(player.choose("Continue").choose("Go on from the last good copy").turn(), 1);
}

#[test]
fn the_seed_and_name_typed_in_are_those_of_the_game_and_of_its_rematch() {
    let mut player = Player::new();
    player.choose("New game").choose("Seed").type_in("12x").press(Key::Enter);
    assert!(player.text().contains("A seed is a whole number"));
    player.press(Key::Enter).press(Key::Backspace).press(Key::Enter);
    player.choose("Hero").type_in("Иван").press(Key::Enter).choose("Difficulty").choose("Rogue");
    player.press(Key::Escape).choose("Resign").choose("Resign");
    assert!(player.text().contains("Seed 12, difficulty: hard."), "{}", player.text());

    player.choose("Play the same seed again").type_in("z");
    let setups: Vec<_> =
        player.home.saves().into_iter().map(|save| save.summary.unwrap().setup).collect();
    assert_eq!((setups.len(), setups[0].seed, setups[0].hero.as_deref()), (2, 12, Some("Иван")));
    assert_eq!(setups[0], setups[1]);
}

#[test]
fn going_back_to_a_copy_is_unranked_and_the_daily_game_is_marked() {
    let mut player = Player::new();
    player.choose("New game").choose("Rogue of the day");
    player.press(Key::Escape).choose("Save a copy").type_in("before").press(Key::Enter);
    player.app.handle(Intent::Play("wait".into()));
    player.press(Key::Escape).choose("Resign").choose("Resign").choose("Main menu");
    player.choose("Saved games").choose("before").choose("Go on");
    player.press(Key::Escape).choose("Resign").choose("Resign");
    assert!(player.text().contains("unranked"));

    let runs = player.home.records().unwrap().runs;
    let marks: Vec<_> = runs.iter().map(|run| (run.ranked, run.daily)).collect();
    assert_eq!(marks, [(true, true), (false, true)]);
    let records = player.choose("Main menu").choose("Records").text();
    assert!(
        records.contains("Ranked games: 1.") && records.contains("lost, unranked"),
        "{records}"
    );
}

#[test]
fn a_save_from_a_later_release_is_not_called_damaged() {
    let player = Player::new();
    let opening = br#"{"crc":"e737a320","undercroft_save":{"version":9}}"#;
    player.storage.put(&Location::named("later"), opening);
    let mut player = player.again();
    assert!(player.text().contains("Continue unavailable"), "{}", player.text());
    assert!(player.choose("Continue").text().contains("newer"), "{}", player.text());
}

#[test]
fn an_enemy_that_was_met_is_in_the_records_after_a_kill() {
    let mut player = Player::new();
    player.begin("rogue");
    for _ in 0..20 {
        player.app.handle(Intent::Play("explore".into()));
    }
    assert!(!player.again().home.records().unwrap().marks.is_empty());
}

#[test]
fn the_records_say_how_many_of_their_lines_are_damaged() {
    let mut player = Player::new();
    player.storage.put(&Location::Data("records.jsonl".into()), b"torn\nand torn\n");
    let page = player.choose("Records").text();
    assert!(page.contains("left out: 2."), "{page}");
}

#[test]
fn a_replay_pauses_steps_and_changes_speed_and_cannot_be_played() {
    let mut player = Player::new();
    player.begin("puzzle").type_in("dad").press(Key::Escape).choose("Save and go");
    player.choose("Saved games").press(Key::Enter).choose("Watch");
    let banner = |player: &Player| player.app.screen().game.unwrap().banner.unwrap();
    assert_eq!(banner(player.type_in("+")), "Replay 0/3, 20/s");
    assert_eq!(banner(player.type_in(" ")), "Replay 0/3, paused");
    assert_eq!(player.app.wake_in(), None);
    assert_eq!(player.type_in("..sw").turn(), 2);

    player.type_in(" ");
    while let Some(wait) = player.app.wake_in() {
        std::thread::sleep(wait);
        player.app.tick();
    }
    assert_eq!(banner(&player), "Replay 3/3, paused");
}

#[test]
fn the_language_follows_the_system_until_the_settings_choose_one() {
    let mut player = Player::on(Platform::Terminal, MemoryStorage::default(), Language::Russian);
    player.choose("Настройки").press(Key::Left);
    assert_eq!(player.dialog().choices[0].note, "Български");
    assert_eq!(player.again().dialog().choices[0].label, "Нова игра");
}

#[test]
fn a_save_exported_from_one_browser_goes_on_in_another() {
    let browser = || Player::on(Platform::Browser, MemoryStorage::default(), Language::English);
    let (mut first, mut second) = (browser(), browser());
    first.begin("puzzle").press(Key::Right).press(Key::Escape).choose("Save and go");
    first.choose("Saved games").press(Key::Enter).choose("Export");
    let Some(Request::Export { name, bytes }) = first.app.take_request() else { panic!("no file") };

    second.choose("Saved games").choose("Import");
    assert_eq!(second.app.take_request(), Some(Request::Import));
    second.app.import(&name, &bytes);
    assert_eq!(second.choose("Go on").turn(), 1);
}

#[test]
fn deleting_a_save_asks_first() {
    let mut player = Player::new();
    player.begin("puzzle").press(Key::Right).press(Key::Escape).choose("Save and go");
    player.choose("Saved games").press(Key::Enter).choose("Delete").press(Key::Enter);
    assert_eq!(player.home.saves().len(), 1);
    assert!(player.choose("Delete").choose("Delete").text().contains("no saved games"));
    assert_eq!(player.home.saves(), []);
}

#[test]
fn each_screen_offers_the_settings_that_it_obeys() {
    for (platform, ascii, animations) in [
        (Platform::Terminal, true, false),
        (Platform::Window, false, true),
        (Platform::Browser, false, true),
    ] {
        let mut player = Player::on(platform, MemoryStorage::default(), Language::English);
        let page = player.choose("Settings").text();
        assert_eq!((page.contains("ASCII"), page.contains("Animations")), (ascii, animations));
    }
}

#[test]
fn help_explains_glyphs_in_the_terminal_and_the_mouse_in_the_window() {
    for (game, glyph) in [("rogue", "@"), ("puzzle", "G is"), ("army", "†"), ("campaign", "@")] {
        for (platform, has_glyphs) in [(Platform::Terminal, true), (Platform::Window, false)] {
            let mut player = Player::on(platform, MemoryStorage::default(), Language::English);
            let help = player.begin(game).press(Key::F1).text();
            assert_eq!((help.contains(glyph), help.contains("Click")), (has_glyphs, !has_glyphs));
        }
    }
}

#[test]
fn the_difficulty_comes_before_the_games_and_is_remembered() {
    let mut player = Player::new();
    assert_eq!(player.choose("New game").dialog().choices[0].label, "Difficulty");
    player.choose("Difficulty");
    let mut player = player.again();
    player.choose("New game").choose("Rogue").press(Key::Escape);
    assert!(player.text().contains("difficulty: hard"), "{}", player.text());
}

#[test]
fn a_continued_game_has_its_earlier_messages() {
    let mut player = Player::new();
    player.begin("rogue");
    for line in ["explore", "fight"].repeat(15) {
        player.app.handle(Intent::Play(line.into()));
    }
    let blows = |player: &mut Player| {
        let log = player.type_in("m").text();
        log.lines().filter(|line| line.starts_with("You hit")).map(String::from).collect::<Vec<_>>()
    };
    let before = blows(&mut player);
    assert!(!before.is_empty());
    assert_eq!(blows(player.again().choose("Continue")), before);
}

#[test]
fn saves_are_listed_by_their_game_and_a_copy_also_by_its_name() {
    let mut player = Player::new();
    player.begin("rogue").type_in("z").press(Key::Escape).choose("Save a copy");
    player.type_in("boss").press(Key::Enter).type_in("z");
    let list = player.again().choose("Saved games").dialog().choices;
    let labels: Vec<_> = list.iter().map(|choice| choice.label.as_str()).collect();
    assert_eq!(labels, ["The Undercroft, turn 2", "boss: The Undercroft, turn 1"]);
    assert_eq!(list[0].detail[0].to_string(), "Seed 7, difficulty: normal.");
}

#[test]
fn a_half_played_level_goes_on_from_the_book_which_a_level_leads_back_to() {
    let mut player = Player::new();
    player.choose("New game").choose("Puzzle").choose(" 1.").press(Key::Right);
    player.press(Key::Escape).choose("The book of levels");
    assert_eq!(player.dialog().choices[0].note, "in progress");
    assert_eq!(player.choose(" 2.").turn(), 0);
    assert_eq!(player.press(Key::Escape).choose("The book").choose(" 1.").turn(), 1);
}

#[test]
fn a_fresh_puzzle_from_the_book_has_the_chosen_seed_and_shows_it() {
    let mut player = Player::new();
    player.choose("New game").choose("Seed").app.handle(Intent::Paste(" 4321\n".into()));
    player.press(Key::Enter).choose("Puzzle").choose("Fresh puzzle: easy").type_in("m");
    assert!(player.text().contains("Seed 4321, difficulty: easy."), "{}", player.text());
}

#[test]
fn a_browser_that_cannot_store_offers_export_and_deletion_once() {
    let mut player = Player::on(Platform::Browser, MemoryStorage::default(), Language::English);
    player.begin("puzzle").press(Key::Right).begin("rogue").storage.set_full(true);
    player.type_in("z").choose("Export");
    let Some(Request::Export { name, bytes }) = player.app.take_request() else {
        panic!("no file")
    };
    player.choose("Delete saved games").press(Key::Enter).choose("Delete").choose("Delete");
    assert_eq!(player.home.saves(), []);
    player.press(Key::Escape).choose("Back to the game").type_in("z");
    assert!(player.app.screen().dialog.is_none() && player.app.screen().alert.is_some());

    let mut other = Player::new();
    other.app.import(&name, &bytes);
    assert_eq!(other.choose("Go on").turn(), 1);
}

#[test]
fn only_the_last_step_of_a_continued_game_is_fresh_in_its_log() {
    let log =
        |player: &Player| Vec::from_iter(player.app.screen().game.unwrap().log.newest_first());
    let mut player = Player::new();
    player.begin("classic");
    for line in ["recruit A giant=5", "attack", "attack"] {
        player.app.handle(Intent::Play(line.into()));
    }
    let before = log(&player);
    let after = log(player.again().choose("Continue"));
    assert!(after[0].1 && !after[after.len() - 1].1);
    assert_eq!(after, before[..after.len()]);
}
