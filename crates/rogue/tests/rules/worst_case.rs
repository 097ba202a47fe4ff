//! "Could kill you in N turns" is a promise that no enemy breaks.

use undercroft_engine::{Game, Position, Status};
use undercroft_rogue::FightPreview;

use crate::fixture::Fixture;

const BEHAVIOURS: [&str; 10] = [
    "'slow'",
    "'swift'",
    "'pack'",
    "'drains'",
    "'shoots'",
    "{ kind = 'poisons', damage = 2 }",
    "{ kind = 'winds_up', every = 1 }",
    "{ kind = 'winds_up', percent = 150, every = 3 }",
    "{ kind = 'bursts', damage = 14 }",
    "{ kind = 'enrages', below = 80, bonus = 9 }",
];

fn fight_preview(fixture: &Fixture) -> Option<FightPreview> {
    fixture.game.view().fight_preview(Position::new(0, 1))
}

fn duel(behaviours: &str, health: u32) -> Fixture {
    Fixture::new("@e", &format!("enemies.e.behaviour = [{behaviours}]\nstats.hp.start = {health}"))
}

#[test]
fn no_pair_of_behaviours_kills_sooner_or_hurts_more_than_was_shown() {
    let mut deaths = 0;
    for (index, first) in BEHAVIOURS.iter().enumerate() {
        let others = BEHAVIOURS[index + 1..].iter();
        for second in others.filter(|it| !(it.contains("winds") && first.contains("winds"))) {
            for (health, period) in [(5, 1), (13, 1), (20, 1), (30, 1), (20, 2), (33, 3), (25, 99)]
            {
                let mut fixture = duel(&format!("{first}, {second}"), health);
                let case = format!("{first}, {second}, health {health}, striking every {period}");
                let mut safe_until = 0;
                while let (Some(shown), Status::Playing) =
                    (fight_preview(&fixture), fixture.game.status())
                {
                    let (turn, before) = (fixture.game.turn(), fixture.health());
                    safe_until = safe_until.max(turn + u64::from(shown.turns_to_die.unwrap()));
                    fixture.play(if (turn + 1) % period == 0 { "right" } else { "wait" });
                    assert!(before - fixture.health() <= shown.worst_turn, "{case}");
                }
                if fixture.game.status() == Status::Lost {
                    deaths += 1;
                    assert!(fixture.game.turn() >= safe_until, "{case}");
                }
            }
        }
    }
    assert!(deaths > 100, "only {deaths} duels were lost");
}

#[test]
fn a_burst_and_a_rage_count_from_the_first_turn_on_which_they_could_come() {
    let burst = "{ kind = 'bursts', damage = 100 }";
    for (behaviour, turns) in [(burst, 4), ("{ kind = 'enrages', below = 80, bonus = 97 }", 2)] {
        let mut fixture = duel(behaviour, 100);
        assert_eq!(fight_preview(&fixture).unwrap().turns_to_die, Some(turns), "{behaviour}");
        fixture.play(&vec!["right"; turns as usize].join(","));
        assert_eq!(fixture.game.status(), Status::Lost, "{behaviour}");
    }
}
