//! A round with 100,000 units.

use criterion::{BatchSize, Criterion};
use serde_json::json;
use undercroft_army::{Action, Army, Scenario};
use undercroft_engine::content::Content;
use undercroft_engine::{Game, Line, Setup};

pub fn round(criterion: &mut Criterion) {
    for squads in [1, 1_000] {
        let army = host(squads);
        criterion.bench_function(
            &format!("army/round, 100,000 units in {squads} squads"),
            |bencher| {
                let attack =
                    |army: &mut Army| army.apply(&Action::Attack, &mut Vec::new()).unwrap();
                bencher.iter_batched_ref(|| army.clone(), attack, BatchSize::LargeInput);
            },
        );
    }
}

/// Everyone is wounded and nobody dies, so that each unit is both healed and struck.
fn host(squads: u32) -> Army {
    let unit = json!({ "name": "Unit", "price": 1, "health": 1_000_000, "damage": 1 });
    let healer = json!({ "name": "Healer", "price": 1, "health": 1_000_000, "healing": 1 });
    let draft = json!({
        "name": "Host",
        "coins": 100_000,
        "units": { "archer": unit, "giant": unit, "healer": healer },
        "monsters": [{ "name": "Mountain", "health": 1_000_000_000, "damage": 1_234_567 }],
    });
    let scenario = Scenario::check(&serde_json::from_value(draft).unwrap()).unwrap();
    let mut army = Army::start(scenario.into(), &Setup::default()).unwrap();
    let quarter = 25_000 / squads;
    for squad in 0..squads {
        let recruit =
            format!("recruit s{squad} archer={} giant={quarter} healer={quarter}", 2 * quarter);
        let recruit = army.read(&Line::read(&recruit).unwrap().unwrap()).unwrap();
        for action in [recruit, Action::Attack] {
            army.apply(&action, &mut Vec::new()).unwrap();
        }
    }
    army
}
