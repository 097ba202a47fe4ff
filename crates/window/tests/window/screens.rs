//! Every screen in every language, theme and size.

use eframe::egui::{Context, FontFamily, FontId, Shape, vec2};
use undercroft_engine::{Language, Setup};
use undercroft_store::Theme;
use undercroft_ui::{App, Intent, MenuAction, MenuId, Origin, Scene};

use crate::support::{GAMES, LARGE, Player, SMALL, begin};

/// Fails unless some text is shown, and no text is cut short.
#[track_caller]
fn assert_shows_whole(player: &Player, text: &str) {
    assert!(player.shows(text), "{text}");
    for clipped in &player.0.output().shapes {
        if let Shape::Text(drawn) = &clipped.shape {
            assert!(!drawn.galley.elided, "“{}” is cut short", drawn.galley.text());
        }
    }
}

fn visit(player: &mut Player, menu: MenuId) {
    let title = player.handle(menu).dialog_title().unwrap();
    assert_shows_whole(player, &title);
    player.handle(MenuAction::Back);
}

#[test]
fn every_screen_is_drawn_whole_and_named_in_every_language_and_theme() {
    let mut player = Player::of(App::in_memory());
    let variants = Language::ALL.into_iter().zip(Theme::ALL).zip([LARGE, SMALL, SMALL]);
    for ((language, theme), size) in variants {
        player.0.set_size(size);
        player.change_settings(|settings| {
            (settings.language, settings.theme) = (Some(language), theme)
        });
        for game in ["rogue", "puzzle", "army", "classic", "campaign"] {
            player.handle(begin(game)).handle(MenuAction::Dismiss);
            let heading = match player.scene() {
                Scene::Rogue(scene) => scene.title,
                Scene::Puzzle(scene) => scene.title,
                Scene::Army(scene) => scene.facts[0].text.clone(),
                Scene::Campaign(scene) => scene.strip.act,
            };
            assert_shows_whole(&player, &heading);
            let buttons = player.app().screen().game.unwrap().buttons;
            player.handle(Intent::Command(buttons[0].command)).handle(MenuAction::Dismiss);
            for menu in [MenuId::Commands, MenuId::Help, MenuId::Log, MenuId::Pause, MenuId::SaveAs]
            {
                visit(&mut player, menu);
            }
            player.handle(MenuAction::Resign).handle(MenuAction::Leave);
        }
        let crowded = Origin::BuiltIn("puzzle/book/30-the-catacombs.toml".into());
        player.handle(Intent::Begin(crowded, Setup::default()));
        assert_shows_whole(&player, "105 / 105");
        player.handle(MenuAction::Leave);
        let menus = [
            MenuId::NewGame,
            MenuId::Book,
            MenuId::Seed,
            MenuId::Saves,
            MenuId::Records,
            MenuId::Settings,
            MenuId::Keys,
            MenuId::Credits,
        ];
        for menu in menus {
            visit(&mut player, menu);
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_plays_nothing_and_recovers() {
    let mut player = Player::of(App::in_memory());
    for game in GAMES {
        player.handle(begin(game));
        for size in [vec2(1.0, 1.0), vec2(2000.0, 3.0), vec2(400.0, 300.0)] {
            player.0.set_size(size);
            assert_eq!(player.settle().take_a_turn().turn(), 0, "{game}");
        }
        assert!(player.shows("too small"));
        for size in [SMALL * 0.91, vec2(940.0, 4000.0), vec2(5000.0, 590.0), SMALL] {
            player.0.set_size(size);
            player.handle(MenuId::Help).handle(MenuAction::Back);
        }
        assert_eq!(player.take_a_turn().turn(), 1, "{game}");
    }
}

#[test]
fn the_fonts_have_every_character_of_the_catalogues_and_the_content() {
    let words = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/words");
    let files = Language::ALL
        .into_iter()
        .flat_map(|language| words.join(language.code()).read_dir().unwrap());
    let mut text: String =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let content = undercroft_content::games().flat_map(undercroft_content::files_in);
    text.extend(content.filter_map(undercroft_content::file));
    let characters: std::collections::BTreeSet<_> =
        text.chars().filter(|it| !it.is_control()).collect();
    assert!(characters.contains(&'ъ'));

    let context: Context = Player::of(App::in_memory()).0.ctx.clone();
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        let font = FontId::new(16.0, family);
        let lacks =
            |&&character: &&char| !context.fonts_mut(|fonts| fonts.has_glyph(&font, character));
        assert_eq!(characters.iter().filter(lacks).collect::<String>(), "");
    }
}
