//! The rogue's bots, and what must hold of any game that they or chance play.

use std::path::Path;
use std::sync::Arc;

use undercroft_engine::{Bot, Chance, Difficulty, Game, Setup, Status};
use undercroft_lab::{Careful, Diver, Results, SimConfig, Simulation};
use undercroft_rogue::{Action, Dungeon, Event, Rogue, Style, View};
use undercroft_store::Source;

use crate::random_dungeon::random_dungeon;

fn built_in() -> Arc<Dungeon> {
    Source::built_in("rogue").unwrap().playable::<Rogue>().unwrap()
}

fn simulate(bot: &str, games: u64, difficulty: Difficulty) -> Results {
    let config = SimConfig { bot: Some(bot.into()), games, difficulty, ..SimConfig::default() };
    Simulation::<Rogue>::new(built_in(), config).unwrap().run(1, &|| ()).unwrap()
}

/// Plays until the game ends, the bot gives up or `turns` have passed, showing each action's outcome.
fn play(
    dungeon: &Arc<Dungeon>,
    (seed, turns): (u64, u64),
    bot: &mut dyn Bot<Rogue>,
    mut watch: impl FnMut(&Rogue, &[Event]),
) -> Rogue {
    let mut game = Rogue::start(dungeon.clone(), &Setup::new(seed, Difficulty::Normal)).unwrap();
    while game.status() == Status::Playing && game.turn() < turns {
        let (Some(action), mut events) = (bot.choose(&game.view()), Vec::new()) else { break };
        assert_eq!(game.apply(&action, &mut events), Ok(()), "seed {seed}: {action:?}");
        watch(&game, &events);
    }
    game
}

/// Plays at random, with enough exploring and descending to meet every floor.
struct Rambler(Chance);

impl Bot<Rogue> for Rambler {
    fn choose(&mut self, view: &View) -> Option<Action> {
        let stairs = view.stairs_down().map(Action::Travel);
        let mut actions: Vec<_> =
            [Action::Explore, Action::Fight].into_iter().chain(stairs).collect();
        actions.retain(|&action| view.allows(action).is_ok());
        view.actions(&mut actions);
        self.0.pick(&actions).copied()
    }
}

#[test]
fn on_random_content_nothing_vanishes_overlaps_or_is_refused() {
    for seed in 0..60 {
        let dungeon = Arc::new(random_dungeon(seed));
        let bots: [&mut dyn Bot<Rogue>; 3] =
            [&mut Rambler(Chance::new(seed, 1)), &mut Careful::new(None), &mut Diver::default()];
        for bot in bots {
            let mut before = None;
            play(&dungeon, (seed, 500), bot, |game, _| {
                assert_eq!(game.check_invariants(), Ok(()), "seed {seed}");
                let after = game.census();
                let before = before.replace(after.clone());
                assert!(
                    before.is_none_or(|it| it == after || it.floors < after.floors),
                    "seed {seed}"
                );
            });
        }
    }
}

#[test]
fn careful_finishes_every_random_dungeon_with_sane_numbers() {
    for seed in (0..300).step_by(2) {
        let game =
            play(&random_dungeon(seed).into(), (seed, 20_000), &mut Careful::new(None), |_, _| {});
        assert_ne!(game.status(), Status::Playing, "seed {seed}, turn {}", game.turn());
    }
}

#[test]
fn both_bots_finish_the_example() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/rogue.toml");
    let dungeon = Source::open(&path).unwrap().playable::<Rogue>().unwrap();
    assert_eq!(play(&dungeon, (0, 200), &mut Careful::new(None), |_, _| {}).status(), Status::Won);
    assert_ne!(
        play(&dungeon, (0, 200), &mut Diver::default(), |_, _| {}).status(),
        Status::Playing
    );
}

#[test]
fn careful_dodges_nearly_every_heavy_blow_and_can_be_told_to_leave_chests() {
    let (dungeon, mut dodged, mut taken) = (built_in(), 0, 0);
    for seed in 0..3 {
        let game = play(
            &dungeon,
            (seed, 20_000),
            &mut Careful::new(None).skipping_chests(),
            |_, events| {
                for event in events {
                    dodged += u32::from(matches!(event, Event::Whiffed { .. }));
                    taken +=
                        u32::from(matches!(event, Event::EnemyHit { style: Style::Heavy, .. }));
                }
            },
        );
        assert_eq!(game.view().story().chests_opened + game.view().story().picks_broken, 0);
    }
    assert!(dodged > 20 && taken * 8 < dodged, "{taken} taken, {dodged} dodged");
}

#[test]
fn a_favoured_stat_is_trained_most() {
    let dungeon = built_in();
    for stat in ["str", "agi", "end"] {
        let game = play(&dungeon, (1, 1_500), &mut Careful::new(Some(stat)), |_, _| {});
        let gain = game.hero().stats().get(stat).unwrap() - dungeon.stats().get(stat).unwrap();
        assert!(gain >= (game.hero().level() as i32 - 1) * 2 / 3 && gain >= 3, "{stat}: {gain}");
    }
}

/// The targets themselves need 2,000 games each; this notices a change that is far off them.
#[test]
fn care_wins_and_haste_does_not() {
    let [easy, hard] = [Difficulty::Easy, Difficulty::Hard].map(|it| simulate("careful", 16, it));
    assert!(easy.won >= 11 && hard.won <= 8, "{} and {}", easy.won, hard.won);
    assert_eq!(easy.unfinished + hard.unfinished, 0);
    let diver = simulate("diver", 100, Difficulty::Normal);
    assert_eq!((diver.lost, simulate("random", 20, Difficulty::Normal).won), (100, 0));
}
