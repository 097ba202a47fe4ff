//! A new command is asked for wherever it belongs: its game's list, the offers, the controls, the
//! bar, the help and the settings.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use undercroft_army::Army;
use undercroft_engine::Language;
use undercroft_puzzle::Puzzle;
use undercroft_rogue::Rogue;
use undercroft_store::MemoryStorage;
use undercroft_ui::{Advice, Command, Controls, Intent, MenuAction, MenuId, Platform, Presented};
use undercroft_ui::{Response, Slot};

use crate::games::{act, small_campaign, started};
use crate::support::{Player, files_under, in_context};

/// The commands that are left to their keys and the menu of commands.
const OFF_THE_BAR: [&str; 2] = ["ascend", "bestiary"];

#[test]
fn every_declared_command_can_be_rebound_under_a_label_in_every_language() {
    let mut declared = BTreeSet::new();
    for path in files_under(Path::new("src"), "rs") {
        for statement in fs::read_to_string(path).unwrap().split(';') {
            if statement.contains("const ")
                && let Some((_, rest)) = statement.split_once("Command::new(")
            {
                declared.insert(rest.split('"').nth(1).unwrap().to_owned());
            }
        }
    }
    assert!(declared.len() > 30, "{declared:?}");
    for language in Language::ALL {
        let mut player = Player::on(Platform::Terminal, MemoryStorage::default(), language);
        player.app.handle(MenuId::Keys.into());
        let mut unlisted = declared.clone();
        for choice in player.dialog().choices {
            if let Intent::Go(MenuAction::Open(MenuId::Rebind(command))) = choice.intent {
                assert!(!choice.label.starts_with("command-"), "{language:?}: {}", choice.label);
                unlisted.remove(command.name);
            }
        }
        assert!(unlisted.is_empty(), "in no game's `Controls::COMMANDS`: {unlisted:?}");
    }
}

/// The help lists `COMMANDS`, so those must be just what the game offers and answers.
fn assert_complete<G: Presented>(game: &G) {
    let controls = || {
        let mut controls = G::Controls::default();
        // The army offers to follow a hint only when it has one.
        let orders = vec![undercroft_army::Action::Attack];
        controls.show_hint(&Advice { orders, ..Advice::default() });
        controls
    };
    let (own, inner) = (G::Controls::COMMANDS, G::Controls::INNER_COMMANDS.concat());
    in_context(|context| {
        let offered: Vec<_> =
            controls().offers(game, context).iter().map(|it| it.command).collect();
        for command in &offered {
            assert!(own.contains(command) || inner.contains(command), "{command:?} is not listed");
        }
        for &command in own {
            assert!(offered.contains(&command), "{command:?} is not in `Controls::offers`");
            let response = controls().handle(game, &Intent::Command(command), context);
            let is_answered = command == Command::HINT || !matches!(response, Response::Ignored);
            assert!(is_answered, "{command:?} is ignored by `Controls::handle`");
            let has_slot = controls().slots(game).iter().any(|slot| slot.command == command);
            assert_ne!(has_slot, OFF_THE_BAR.contains(&command.name), "the slot of {command:?}");
        }
        for Slot { picture, .. } in controls().slots(game) {
            let is_shipped = undercroft_content::pictures().any(|(name, _)| name == picture);
            assert!(is_shipped, "`content/pictures/game-icons.tsv` has no picture `{picture}`");
        }
    });
}

#[test]
fn no_two_commands_of_a_game_have_the_same_key() {
    for own in undercroft_ui::each_game!(G => <G as Presented>::Controls::COMMANDS) {
        let commands = [own, &Command::MOVES, &Command::GENERAL].concat();
        for (index, command) in commands.iter().enumerate() {
            let is_taken = |other: &&Command| other.keys.iter().any(|it| command.keys.contains(it));
            let other = commands[..index].iter().find(is_taken);
            assert_eq!(other, None, "{command:?} needs a free key");
        }
    }
}

#[test]
fn every_command_of_a_game_is_offered_answered_and_on_the_bar() {
    assert_complete(&started::<Rogue>("rogue"));
    assert_complete(&started::<Puzzle>("puzzle"));
    assert_complete(&small_campaign());
    let mut army: Army = started("army");
    act(&mut army, "element fire; recruit A giant=1");
    assert_complete(&army);
}

#[test]
fn the_manual_lists_every_command() {
    let manual = fs::read_to_string("../../docs/settings.md").unwrap();
    let table = manual.split("| where | commands |").nth(1).unwrap().split("\n\n").next().unwrap();
    let listed: BTreeSet<_> = table.split('`').skip(1).step_by(2).collect();
    let mut player = Player::new();
    player.app.handle(MenuId::Keys.into());
    let name = |intent| match intent {
        Intent::Go(MenuAction::Open(MenuId::Rebind(command))) => Some(command.name),
        _ => None,
    };
    let known = player.dialog().choices.into_iter().filter_map(|it| name(it.intent)).collect();
    let odd: Vec<_> = listed.symmetric_difference(&known).collect();
    assert!(odd.is_empty(), "the table in `docs/settings.md` and the game differ on {odd:?}");
}
