//! One key too many loses nothing.

use undercroft_engine::{Position, Setup};
use undercroft_store::{SaveTarget, Source};
use undercroft_ui::rogue::commands::{SIDESTEP, TAKE};
use undercroft_ui::{App, Command, Emphasis, GameKind, Intent, Key, Languages, Platform, Scene};
use undercroft_ui::{army, rogue};

use crate::support::Player;

fn playing(content: &str) -> Player {
    let (mut player, file) = (Player::new(), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, content).unwrap();
    let source = Source::open(file.path()).unwrap();
    let game =
        GameKind::start(&player.home, source, Setup::default(), SaveTarget::Nowhere).unwrap();
    player.app =
        App::new(player.home.clone(), Platform::Terminal, Languages::default(), Some(game));
    player
}

/// The example rogue on another map, with a sword that is plainly better than the hero's stick,
/// a mace that is a trade-off, a salve, and an ogre that winds up.
fn in_dungeon(map: &str) -> Player {
    let (rules, _) =
        include_str!("../../../../examples/rogue.toml").split_once("[[floors]]").unwrap();
    let below = map.replace(|cell| !"\n>".contains(cell), ".").replace('>', "<");
    playing(&format!(
        "{rules}
        [items.sword]
        kind = 'weapon'
        name = 'Sword'
        damage = 3
        [enemies.ogre]
        name = 'Ogre'
        health = 99
        damage = 2
        hit_chance = 100
        behaviour = {{ kind = 'winds_up', percent = 300, every = 2 }}
        [[floors]]
        map = '''{map}'''
        legend = {{ s.item = 'sword', m.item = 'mace', p.item = 'salve', o.enemy = 'ogre' }}
        [[floors]]
        map = '''{below}'''"
    ))
}

fn play<'a>(player: &'a mut Player, lines: &[&str]) -> &'a mut Player {
    for &line in lines {
        player.app.handle(Intent::Play(line.into()));
    }
    player
}

fn hero(player: &Player) -> rogue::HeroPanel<'_> {
    let Scene::Rogue(scene) = player.app.screen().game.unwrap().scene else { panic!("no rogue") };
    scene.hero
}

fn emphasis(player: &Player, command: Command) -> Emphasis {
    let bar = player.app.screen().game.unwrap().bar;
    bar.buttons().find(|button| button.command == command).unwrap().emphasis
}

fn last_message(player: &Player) -> String {
    player.app.screen().game.unwrap().log.newest_first().next().unwrap().0.to_string()
}

#[test]
fn the_weapon_just_dropped_is_neither_suggested_nor_taken_back_unasked() {
    let mut player = in_dungeon("@s.>");
    assert_eq!(emphasis(player.type_in("g"), TAKE), Emphasis::Highlighted);
    assert_eq!(emphasis(player.type_in("g"), TAKE), Emphasis::Normal);
    assert_eq!(hero(player.type_in("ggg").press(Key::Enter)).weapon.name, "Sword");
    assert_eq!(hero(player.type_in("g").choose("Take it anyway")).weapon.name, "Stick");
}

#[test]
fn a_trade_off_is_taken_by_a_key_of_its_own_and_not_by_a_repeat() {
    let mut player = in_dungeon("@m.>");
    assert_eq!(hero(player.type_in("gg")).weapon.name, "Stick");
    assert!(player.text().contains("In place of Stick"));

    let mut player = in_dungeon("@m.>");
    assert_eq!(hero(player.press(Key::Right).type_in("gg")).weapon.name, "Holy mace");
}

#[test]
fn a_healing_potion_is_asked_about_only_at_full_health() {
    let mut player = in_dungeon("@p.>");
    play(&mut player, &["right", "take"]).type_in("p").press(Key::Enter).press(Key::Enter);
    let (_, click) = hero(&player).potions.remove(0);
    player.app.handle(click.clone());
    assert!(hero(player.choose("Drink it anyway")).potions.is_empty());

    let mut player = in_dungeon("@po>");
    play(&mut player, &["right", "take", "wait", "wait"]).app.handle(click);
    assert!(hero(&player).potions.is_empty());
}

#[test]
fn the_drink_list_shows_the_health_that_a_potion_would_really_give() {
    for (map, turns) in [("@p.>", 0), ("@po>", 1)] {
        let mut player = in_dungeon(map);
        play(play(&mut player, &["right", "take"]), &vec!["wait"; turns]);
        let before = hero(&player).health;
        let shown = player.type_in("p").dialog().choices[0].detail[0].to_string();
        let gain = hero(&player).max_health - before;
        assert_eq!((shown, gain > 0), (format!("Health +{gain}"), turns > 0));
    }
}

#[test]
fn the_sidestep_has_one_name() {
    let player = in_dungeon("@.>");
    let bar = player.app.screen().game.unwrap().bar;
    let button = bar.buttons().find(|button| button.command == SIDESTEP).unwrap();
    assert_eq!([&button.caption, &button.label], ["Sidestep"; 2]);
}

#[test]
fn the_bar_steps_out_from_under_a_heavy_blow() {
    let wait_for_the_blow = |player: &mut Player| {
        let is_aimed_at = |player: &Player| {
            let scene = player.app.screen().game.unwrap().scene;
            matches!(scene, Scene::Rogue(it) if it.enemies[0].aim.is_some())
        };
        assert_eq!(emphasis(player, SIDESTEP), Emphasis::Dimmed);
        assert!((0..9).any(|_| is_aimed_at(player.type_in("z"))));
    };
    let mut player = in_dungeon("+@o>\n#.##");
    wait_for_the_blow(&mut player);
    assert_eq!(emphasis(&player, SIDESTEP), Emphasis::Highlighted);
    let health = hero(&player).health;
    player.app.handle(Intent::Command(SIDESTEP));
    assert_eq!((hero(&player).position, hero(&player).health), (Position::new(1, 1), health));

    let mut cornered = in_dungeon("@o>");
    wait_for_the_blow(&mut cornered);
    assert_eq!(last_message(cornered.type_in("9")), "There is no safe cell to step to.");
}

#[test]
fn a_restart_is_asked_about() {
    let mut player = playing(include_str!("../../../../examples/puzzle.toml"));
    player.press(Key::Right).type_in("rr").press(Key::Enter);
    assert_eq!(emphasis(&player, Command::UNDO), Emphasis::Normal);
    assert_eq!(emphasis(player.type_in("r").choose("Restart"), Command::UNDO), Emphasis::Dimmed);
}

fn with_two_squads() -> Player {
    let example = include_str!("../../../../examples/army.toml");
    let mut player = playing(&format!("disbanding = true\n{example}"));
    play(&mut player, &["recruit First giant=2", "attack", "recruit Second archer=1"]);
    player
}

fn squads(player: &Player) -> Vec<&str> {
    let Scene::Army(scene) = player.app.screen().game.unwrap().scene else { panic!("no army") };
    scene.rows.iter().map(|row| row.name).collect()
}

#[test]
fn the_army_buys_a_potion_only_for_the_hurt() {
    let mut player = playing(include_str!("../../../../examples/army.toml"));
    assert_eq!(play(&mut player, &["recruit First giant=2"]).type_in("p").turn(), 1);
    assert_eq!(emphasis(&player, army::commands::POTION), Emphasis::Dimmed);
    assert_eq!(player.type_in("fp").turn(), 3);
}

#[test]
fn disband_takes_the_marked_squad_and_not_the_one_under_the_cursor() {
    let mut player = with_two_squads();
    player.press(Key::Home).type_in(" ").press(Key::Down).type_in(" x");
    assert_eq!(squads(&player), ["First", "Second"]);
    assert_eq!(squads(player.type_in(" x")), ["Second"]);
}

#[test]
fn pasted_text_names_a_squad_and_is_never_played() {
    let mut player = playing(include_str!("../../../../examples/army.toml"));
    player.app.handle(Intent::Paste("r1\nf".into()));
    player.type_in("r2").app.handle(Intent::Paste(" Iron \"9\"\n".into()));
    assert_eq!(player.turn(), 0);
    assert_eq!(squads(player.press(Key::Enter)), ["Iron 9"]);
}
