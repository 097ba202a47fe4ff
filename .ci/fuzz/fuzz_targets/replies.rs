//! Any lines, in any built-in game and language, get replies in JSON, and a refused line changes nothing.
#![no_main]

use std::sync::LazyLock;

use undercroft_engine::Setup;
use undercroft_fuzz::{Player, words};
use undercroft_store::{Home, MemoryStorage, SaveTarget, Source};
use undercroft_ui::GameKind;

static GAMES: LazyLock<[Source; 5]> = LazyLock::new(|| {
    ["rogue", "puzzle", "army", "classic", "campaign"].map(|game| Source::built_in(game).unwrap())
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, lines)) = input.split_first() else { return };
    let (source, home) =
        (GAMES[usize::from(choice) % GAMES.len()].clone(), Home::new(MemoryStorage::default()));
    let setup = Setup { seed: choice.into(), ..Setup::default() };
    let game = GameKind::start(&home, source, setup, SaveTarget::Nowhere).unwrap();
    let mut player = Player::new(game, words(choice.into()));
    for line in lines.split(|&byte| byte == b'\n') {
        match line {
            [listed] => player.play_listed(usize::from(*listed)),
            // A hint is a search that would take nearly all of the fuzzer's time.
            _ if line.to_ascii_lowercase().windows(4).any(|word| word == b"hint") => {}
            _ => drop(player.send(line)),
        }
    }
});
