//! Every action of the rogue is in the help and the manual, and has a key.

use undercroft_engine::Language;
use undercroft_rogue::ActionKind;
use undercroft_ui::rogue::commands;
use undercroft_ui::{Words, say};

#[test]
fn the_help_of_each_language_lists_every_verb() {
    for language in Language::ALL {
        let help = say!(Words::new(language), "rogue-help-lines");
        let usages =
            help.lines().filter_map(|line| line.split('|').next()).flat_map(|it| it.split(','));
        let verbs: Vec<_> = usages.filter_map(|usage| usage.split_whitespace().next()).collect();
        for kind in ActionKind::ALL {
            let verb = kind.usage().split(' ').next().unwrap().replace("DIR", "left");
            assert!(
                verbs.contains(&verb.as_str()),
                "rogue-help-lines in {language:?} lacks {verb}"
            );
        }
    }
}

#[test]
fn the_manual_lists_every_line() {
    let manual = std::fs::read_to_string("../../docs/commands.md").unwrap();
    let row = manual.lines().find(|line| line.starts_with("| [rogue]")).unwrap();
    for usage in ActionKind::ALL.iter().map(|kind| format!("`{}`", kind.usage())) {
        assert!(row.contains(&usage), "the rogue's row in `docs/commands.md` lacks {usage}");
    }
}

#[test]
fn every_action_has_a_command_with_a_key() {
    for kind in ActionKind::ALL {
        let command = match kind {
            // The direction keys belong to every game.
            ActionKind::Go => continue,
            ActionKind::Wait => commands::WAIT,
            ActionKind::Take => commands::TAKE,
            ActionKind::Drink => commands::DRINK,
            ActionKind::Open | ActionKind::Close => commands::DOOR,
            ActionKind::Pick => commands::PICK,
            ActionKind::Descend => commands::DESCEND,
            ActionKind::Ascend => commands::ASCEND,
            ActionKind::Train => commands::TRAIN,
            ActionKind::Explore => commands::EXPLORE,
            ActionKind::Fight => commands::FIGHT,
            ActionKind::Travel => commands::GO_TO,
        };
        assert!(commands::ALL.contains(&command), "`commands::ALL` lacks the command for {kind:?}");
    }
}
