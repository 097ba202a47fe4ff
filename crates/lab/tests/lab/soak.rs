//! Random games of every kind, with what must hold checked after each action.
//!
//! `UNDERCROFT_GAMES` sets how many games each test plays.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use undercroft_army::Army;
use undercroft_campaign::Campaign;
use undercroft_engine::content::Content;
use undercroft_engine::{Chance, Difficulty, Game, Line, Setup, Status};
use undercroft_puzzle::actor::Actor;
use undercroft_puzzle::{Level, Puzzle};
use undercroft_rogue::Rogue;
use undercroft_store::Source;

use crate::random_dungeon::random_dungeon;

/// The most lines that are tried in one game.
const LINES: usize = 100;
/// How many games are played with each piece of random content.
const GAMES_ON_ONE_CONTENT: u64 = 20;

/// Lines that may or may not be accepted. Each `N` becomes a small number.
const DUNGEON_LINES: &str = "left, right, up, down, take, drink N, open left, close up, pick right, \
    descend, ascend, train str, explore, explore, fight, fight, travel N N";
const PUZZLE_LINES: &str = "left, right, up, down, travel N N, undo, restart";
const ARMY_LINES: &str = "recruit sN archer=N giant=N, recruit sN healer=N warlock=N, merge aN sN sN, \
    merge aN aN sN, disband sN, disband aN, potion, lightning, attack, undo, element fire";

fn built_in<G: Game>() -> Arc<G::Content> {
    Source::built_in(G::KIND).unwrap().playable::<G>().unwrap()
}

/// `measure` checks a position, and gives what no action may change while its key stays the same.
fn soak<G: Game, Key: PartialEq, Kept: PartialEq + std::fmt::Debug>(
    content: impl Fn(u64) -> Arc<G::Content>,
    lines: &str,
    measure: impl Fn(&G) -> (Key, Kept),
) {
    let games = std::env::var("UNDERCROFT_GAMES").map_or(60, |games| games.parse().unwrap());
    let lines: Vec<_> = lines.split(", ").collect();
    for first in (0..games).step_by(GAMES_ON_ONE_CONTENT as usize) {
        let content = content(first / GAMES_ON_ONE_CONTENT);
        for seed in first..games.min(first + GAMES_ON_ONE_CONTENT) {
            let setup = Setup::new(seed, Difficulty::ALL[seed as usize % 3]);
            let mut game = G::start(content.clone(), &setup).unwrap();
            let (mut chance, mut before) = (Chance::new(seed, 3), measure(&game));
            for _ in 0..LINES {
                if game.status() != Status::Playing {
                    break;
                }
                try_something(&mut game, &lines, &mut chance);
                let after = measure(&game);
                if after.0 == before.0 {
                    assert_eq!(after.1, before.1, "seed {seed}");
                }
                before = after;
            }
        }
    }
}

/// Plays a listed action, which must be accepted, or any line, whose refusal must change nothing.
fn try_something<G: Game>(game: &mut G, lines: &[&str], chance: &mut Chance) {
    let (mut listed, mut events) = (Vec::new(), Vec::new());
    game.actions(&mut listed);
    if chance.percent(60)
        && let Some(action) = chance.pick(&listed)
    {
        return game.apply(action, &mut events).unwrap();
    }
    let pattern = *chance.pick(lines).unwrap();
    let digit =
        |letter| if letter == 'N' { char::from(b'0' + chance.below(6) as u8) } else { letter };
    let line: String = pattern.chars().map(digit).collect();
    let Ok(action) = game.read(&Line::read(&line).unwrap().unwrap()) else { return };
    let stored = |game: &G| serde_json::to_vec(&game.state()).unwrap();
    let before = stored(game);
    if game.apply(&action, &mut events).is_err() {
        assert!(events.is_empty() && stored(game) == before, "`{line}` left a trace");
    }
}

/// No item comes or goes until the hero reaches a new floor.
fn measure_rogue(game: &Rogue) -> (usize, undercroft_rogue::Census) {
    assert_eq!(game.check_invariants(), Ok(()));
    let census = game.census();
    (census.floors, census)
}

/// Every treasure and enemy is on the map or has been dealt.
fn measure_puzzle(game: &Puzzle) -> ((), [usize; 2]) {
    let (engine, map) = (game.engine(), game.engine().map_rows().concat());
    let hero = engine.hero();
    assert!(hero.health() <= hero.max_health() && hero.mana() <= hero.max_mana());
    assert_eq!(map.matches(['H', 'S']).count(), 1);
    (
        (),
        [
            map.matches('T').count() + engine.taken().len(),
            map.matches('E').count() + engine.beaten().len(),
        ],
    )
}

/// The tree is well formed, and within a round no unit comes or goes unless coins change hands.
fn measure_army(game: &Army) -> ((u64, u64, u64), usize) {
    let (mut names, mut units) = (BTreeSet::new(), 0);
    for formation in game.formations() {
        assert!(names.insert(formation.name().to_lowercase()));
        if formation.is_army() {
            assert!(formation.members().count() >= 2);
            continue;
        }
        let before = units;
        for (kind, healths) in formation.platoons().filter(|(_, healths)| !healths.is_empty()) {
            let most = game.unit(kind).unwrap().health;
            assert!(healths.iter().all(|health| (1..=most).contains(health)));
            units += healths.len();
        }
        assert!(units > before, "an empty squad");
    }
    assert_eq!(units, game.unit_count());
    // A squad that is nearly dead goes home for nothing, so the squads are counted too.
    let squads = game.formations().filter(|it| !it.is_army());
    let round = if game.status() == Status::Playing { game.round() } else { 0 };
    ((round, game.coins(), squads.count() as u64), units)
}

#[test]
fn the_built_in_rogue() {
    let dungeon = built_in::<Rogue>();
    soak(|_| dungeon.clone(), DUNGEON_LINES, measure_rogue);
}

#[test]
fn the_rogue_on_random_content() {
    soak(|seed| random_dungeon(seed).into(), DUNGEON_LINES, measure_rogue);
}

#[test]
fn generated_puzzles() {
    let level = |seed| undercroft_puzzle::generate(seed, Difficulty::ALL[seed as usize % 3]);
    soak(|seed| Level::check(&level(seed)).unwrap().into(), PUZZLE_LINES, measure_puzzle);
}

#[test]
fn the_built_in_army() {
    let scenario = built_in::<Army>();
    soak(|_| scenario.clone(), ARMY_LINES, measure_army);
}

/// Random play would seldom leave the built-in campaign's first floor, so half the games are of a
/// small one.
#[test]
fn the_campaign() {
    let small = Source::open(Path::new("../campaign/tests/campaign/small.toml")).unwrap();
    let contents = [built_in::<Campaign>(), small.playable::<Campaign>().unwrap()];
    let lines = format!("{DUNGEON_LINES}, {ARMY_LINES}, enter, leave, restart");
    soak(
        |seed| contents[seed as usize % 2].clone(),
        &lines,
        |game: &Campaign| {
            measure_army(game.army());
            if let Some(vault) = game.latest_vault() {
                measure_puzzle(&vault.puzzle);
            }
            measure_rogue(game.rogue())
        },
    );
}
