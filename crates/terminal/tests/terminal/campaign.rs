//! The campaign's vaults, battles and boons, where random keys never get.

use std::collections::BTreeSet;

use undercroft_campaign::{Campaign, Phase};
use undercroft_engine::{Difficulty, Game, Language, Setup, Status};
use undercroft_lab::Simulated;
use undercroft_store::{Settings, Source};
use undercroft_terminal::Colours;
use undercroft_ui::{Intent, MenuAction, Origin};

use super::{app_with, frame, text};

/// The lines of a game that the careful bot wins, each with the phase that it leads to.
fn winning_lines(setup: &Setup) -> Vec<(String, Phase)> {
    let content = Source::built_in("campaign").unwrap().playable::<Campaign>().unwrap();
    let mut bot = Campaign::bot("careful", &content, setup.difficulty).unwrap()(setup.seed);
    let (mut game, mut lines) = (Campaign::start(content, setup).unwrap(), Vec::new());
    while game.status() == Status::Playing {
        let action = bot.choose(&game.view()).unwrap();
        let line = game.write(&action);
        game.apply(&action, &mut Vec::new()).unwrap();
        lines.push((line, game.view().phase()));
    }
    assert_eq!(game.status(), Status::Won);
    lines
}

#[test]
fn a_whole_campaign_fits_80_by_24_in_every_language() {
    let setup = Setup::new(1, Difficulty::Easy);
    let (lines, mut cut_off, mut example) = (winning_lines(&setup), BTreeSet::new(), String::new());
    for language in Language::ALL {
        let mut app = app_with(&Settings { language: Some(language), ..Settings::default() });
        app.handle(Intent::Begin(Origin::built_in("campaign"), setup.clone()));
        for (number, (line, phase)) in lines.iter().enumerate() {
            app.handle(MenuAction::Dismiss.into());
            app.handle(Intent::Play(line.clone()));
            let one_in = match phase {
                Phase::Dungeon => 150,
                Phase::Vault => 10,
                Phase::Battle | Phase::Boon => 1,
            };
            if number % one_in == 0 || number + 1 == lines.len() {
                let (buffer, drawn) = frame(&app, Colours::None, 80, 24);
                let has_dollars =
                    (1..=9).any(|digit| text(&buffer).contains(&format!(" ${digit}")));
                assert!(!has_dollars, "coins are written as 5¢:\n{}", text(&buffer));
                if !drawn.cut_off.is_empty() {
                    example = text(&buffer);
                    cut_off.extend(drawn.cut_off);
                }
            }
        }
        assert!(
            app.screen()
                .dialog
                .is_some_and(|ending| ending.tone == Some(undercroft_ui::Tone::Good))
        );
    }
    assert!(cut_off.is_empty(), "{cut_off:#?}\nfor example:\n{example}");
}
