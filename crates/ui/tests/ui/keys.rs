//! Keys, in every layout and as the settings change them.

use undercroft_engine::Language;
use undercroft_store::{Home, Keyboard, Settings};
use undercroft_ui::campaign::COUNCIL;
use undercroft_ui::{Bindings, Command, Key, Platform};

use crate::support::Player;

fn moves(bindings: &Bindings, letters: &str) -> Vec<Option<Command>> {
    letters.chars().map(|letter| bindings.command(Key::Char(letter), &Command::MOVES)).collect()
}

#[test]
fn letters_move_in_any_layout_and_with_caps_lock() {
    let with = |keyboard| Settings { keyboard, ..Settings::default() };
    for (settings, language, spellings) in [
        (with(None), Language::English, ["adws", "HLKJ", "фвцы", "РДЛО", "4682"]),
        (with(None), Language::Bulgarian, ["adws", "ьауя", "ЬАУЯ", "гвнт", "4682"]),
        (
            with(Some(Keyboard::BulgarianPhonetic)),
            Language::English,
            ["ADWS", "адвс", "АДВС", "хлкй", "4682"],
        ),
    ] {
        for letters in spellings {
            assert_eq!(
                moves(&Bindings::new(&settings, language), letters),
                Command::MOVES.map(Some),
                "{letters}"
            );
        }
    }
}

#[test]
fn a_symbol_is_itself_in_every_layout() {
    const COMMA: Command = Command::new("comma", &[Key::Char(',')]);
    for language in Language::ALL {
        let bindings = Bindings::new(&Settings::default(), language);
        assert_eq!(bindings.command(Key::Char(','), &[Command::HELP, COMMA]), Some(COMMA));
        assert_eq!(bindings.command(Key::Char('?'), &[Command::HELP, COMMA]), Some(Command::HELP));
    }
}

#[test]
fn a_chosen_key_wins_and_the_arrows_stay() {
    let keys = [("up".to_owned(), vec!["a".to_owned()])].into();
    let bindings = Bindings::new(&Settings { keys, ..Settings::default() }, Language::English);
    assert_eq!(moves(&bindings, "aw"), [Some(Command::UP), None]);
    assert_eq!(bindings.command(Key::Up, &Command::MOVES), Some(Command::UP));
}

#[test]
fn a_usual_key_is_no_longer_shown_once_another_command_of_its_screen_has_it() {
    let shown = |other: &str| {
        let settings =
            Settings { keys: [(other.into(), vec!["b".into()])].into(), ..Settings::default() };
        Bindings::new(&settings, Language::English).shown(COUNCIL)
    };
    assert_eq!([shown("explore"), shown("attack")], ["", "b"]);
}

#[test]
fn a_key_bound_in_the_menu_is_kept() {
    let mut player = Player::new();
    player.choose("Settings").choose("Keys").choose("Right").type_in("e");
    let mut player = player.again();
    assert_eq!(player.begin("puzzle").type_in("d").turn(), 0);
    assert_eq!(player.type_in("e").turn(), 1);
}

#[test]
fn a_misspelt_command_in_the_settings_is_reported() {
    let player = Player::new();
    let keys = [("hnit".to_owned(), vec!["Tabb".to_owned()])].into();
    player
        .home
        .change_settings(&Settings::default(), &Settings { keys, ..Settings::default() })
        .unwrap();
    let report = player.again().text();
    assert!(report.contains("no command called “hnit”. Did you mean “hint”?"), "{report}");
    assert!(report.contains("no key called “Tabb”"), "{report}");
}

#[test]
fn a_fault_among_the_keys_has_its_place_and_leaves_the_file_alone() {
    for (keys, issue) in [
        ("wait = ['z', 'Enter']", "2:14: The arrows, Enter and Esc keep their meanings"),
        ("wait = ['z']\nexplore = ['Z']", "2:9: The key z is given to both “wait” and “explore”"),
        ("left = ['z']\nattack = ['z']", "3:11: The key z is given to both “attack” and “left”"),
        ("wait = ['z']\nvault = ['z']", "3:10: The key z is given to both “vault” and “wait”"),
    ] {
        let (player, file) = (Player::new(), format!("[keys]\n{keys}\n"));
        player.storage.put(&Home::settings_location(), file.as_bytes());
        let mut player = player.again();
        assert!(player.text().contains(issue), "{}", player.text());
        player.press(Key::Escape).choose("Settings").choose("Theme");
        assert_eq!(player.home.read(&Home::settings_location()).unwrap(), file.as_bytes());
    }
}

#[test]
fn the_menu_gives_away_neither_an_arrow_nor_a_key_that_is_in_use_on_the_same_screen() {
    let mut player = Player::new();
    player.choose("Settings").choose("Keys").choose("Wait").press(Key::Left);
    assert!(player.text().contains("Left cannot be given to “Wait”"), "{}", player.text());
    player.press(Key::Escape).choose("Wait").type_in("z").choose("Attack").type_in("z");
    player.press(Key::Enter).choose("Explore").type_in("z");
    assert!(player.text().contains("to both “Explore” and “Wait”"), "{}", player.text());
    let keys = player.home.settings().unwrap().keys;
    assert_eq!(keys.keys().collect::<Vec<_>>(), ["attack", "wait"]);
}

#[test]
fn two_copies_of_the_game_keep_each_others_keys_and_cannot_choose_the_same() {
    let mut first = Player::new();
    let mut second = Player::on(Platform::Terminal, first.storage.clone(), Language::English);
    first.choose("Settings").choose("Keys").choose("Wait").type_in("0");
    second.choose("Settings").choose("Keys").choose("Explore").type_in("0");
    assert!(second.text().contains("is given to both"), "{}", second.text());
    second.press(Key::Escape).choose("Explore").type_in("9");
    let keys = first.home.settings().unwrap().keys;
    assert_eq!([&keys["wait"], &keys["explore"]], [&["0"], &["9"]]);
}

#[test]
fn a_command_that_loses_its_last_key_is_named() {
    let mut player = Player::new();
    player.choose("Settings").choose("Keys").choose("Wait").type_in("e");
    assert!(player.text().contains("“Explore” has lost e"), "{}", player.text());
    assert!(player.press(Key::Enter).text().contains("Explore no key"), "{}", player.text());
}
