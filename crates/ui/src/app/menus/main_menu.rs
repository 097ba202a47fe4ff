//! The main menu and the choice of a new game.

use undercroft_engine::{Difficulty, Setup};

use crate::app::{App, MenuAction, MenuId, Platform};
use crate::records::DAILY_GAME;
use crate::seed::{daily_seed, fresh_seed};
use crate::{Choice, Dialog, Intent, Origin, Tone, say};

/// What the player has chosen for the next game, besides the stored settings.
#[derive(Clone, Debug, Default)]
pub(in crate::app) struct NewGameOptions {
    pub seed: Option<u64>,
    pub hero: Option<String>,
}

impl App {
    pub(super) fn main_menu(&self) -> Dialog {
        let mut choices: Vec<_> = self.continue_choice().into_iter().collect();
        choices.extend([
            self.choice("menu-new-game", MenuId::NewGame).with_picture("dungeon-gate"),
            self.choice("menu-load", MenuId::Saves).with_picture("book-pile"),
            self.choice("menu-records", MenuId::Records).with_picture("laurels-trophy"),
            self.choice("menu-settings", MenuId::Settings).with_picture("gears"),
            self.choice("menu-help", MenuId::Help).with_picture("scroll-unfurled"),
        ]);
        if self.platform != Platform::Browser {
            choices.push(self.choice("menu-quit", MenuAction::Quit).with_picture("exit-door"));
        }
        Dialog::menu(say!(self.words, "menu-title"), choices)
    }

    pub(super) fn new_game_menu(&self) -> Dialog {
        let (words, new_game) = (&self.words, &self.new_game);
        let plain = Setup::new(new_game.seed.unwrap_or_else(fresh_seed), self.settings.difficulty);
        let named = Setup { hero: new_game.hero.clone(), ..plain.clone() };
        let today = Setup {
            hero: new_game.hero.clone(),
            ..Setup::new(daily_seed(undercroft_store::now()), Difficulty::Normal)
        };
        let built_in = |game, setup: &Setup| Intent::Begin(Origin::built_in(game), setup.clone());
        let generated = |kind| Intent::Begin(Origin::Generated(kind), plain.clone());
        let explained =
            |label, intent: Intent| self.choice(label, intent).with_detail(self.about(label));

        let difficulty = self.setting(
            "new-difficulty",
            &Difficulty::ALL,
            |all| &mut all.difficulty,
            |difficulty| words.label("difficulty", difficulty.word()),
        );
        let seed =
            new_game.seed.map_or_else(|| say!(words, "new-seed-random"), |seed| seed.to_string());
        let hero = new_game.hero.clone().unwrap_or_else(|| say!(words, "new-hero-usual"));
        let choices = [
            ("game-campaign", built_in("campaign", &named), "crown"),
            ("game-rogue", built_in("rogue", &named), "hooded-figure"),
            ("game-daily", built_in(DAILY_GAME, &today), "sunrise"),
            ("game-puzzle", MenuId::Book.into(), "maze"),
            ("game-fresh-puzzle", generated("puzzle"), "jigsaw-piece"),
            ("game-army", built_in("army", &plain), "knight-banner"),
            ("game-fresh-army", generated("army"), "crossed-swords"),
            ("game-classic", built_in("classic", &plain), "bowman"),
        ]
        .map(|(label, intent, picture)| explained(label, intent).with_picture(picture));
        let options = [
            difficulty.with_detail(self.about("new-difficulty")),
            explained("new-seed", MenuId::Seed.into()).with_note(seed),
            explained("new-hero", MenuId::Hero.into()).with_note(hero),
        ];
        let options = options.map(|option: Choice| option.with_tone(Tone::Grey));
        let (title, first_game) = (say!(words, "menu-new-game"), options.len());
        if self.platform.has_keys() {
            // The options come first, since choosing a game begins it.
            Dialog::menu(title, options.into_iter().chain(choices).collect())
                .with_selected(first_game)
        } else {
            // Scripts choose a game by its number.
            Dialog::menu(title, choices.into_iter().chain(options).collect())
        }
    }
}
