use undercroft_campaign::Campaign;
use undercroft_engine::{Game, Setup};
use undercroft_rogue::Rogue;
use undercroft_rogue::plan::Placement;
use undercroft_store::Source;

use crate::support::{load, state};

/// The message ids of the faults that some changes bring about.
fn issues(changes: &[(&str, &str)]) -> Vec<&'static str> {
    load(changes).unwrap_err().diagnostics.iter().map(|issue| issue.problem.id).collect()
}

#[test]
fn each_mistake_is_one_fault() {
    let floors = |list| ("[vaults.cell]", list);
    for (change, issue) in [
        (("last_floor = 2", "last_floor = 3"), "campaign-fault-no-stairs"),
        (("last_floor = 2", "last_floor = 1"), "campaign-fault-order"),
        (("last_floor = 2", "last_floor = 2\nboons = [\"might\"]"), "campaign-fault-last-boons"),
        ((r#"["might", "#, r#"["mihgt", "#), "unknown-id-near"),
        ((r#"traits = ["humanoid"]"#, r#"traits = ["humanod"]"#), "unknown-id-near"),
        (("str = 2", "luck = 2"), "unknown-id-among"),
        (("[vaults.cell]", "[vaults.cel]"), "unknown-id-near"),
        (floors("[vaults.cell]\nfloors = [1]"), "campaign-fault-vault-drawn"),
        (floors("[vaults.cell]\nfloors = [3]"), "campaign-fault-vault-beyond"),
        ((r#"["giant"]"#, r#"["healer"]"#), "campaign-fault-captive"),
    ] {
        assert_eq!(issues(&[change]), [issue], "{change:?}");
    }
}

#[test]
fn the_faults_of_all_three_parts_come_at_once() {
    let third_monster = "[[army.monsters]]\nhealth = 1\ndamage = 1\n[[army.monsters]]";
    let mut found = issues(&[
        ("[[army.monsters]]", third_monster),
        (r#"weapon = "stick""#, r#"weapon = "broom""#),
        ("round_limit = 4", r#"kill_order = ["giant", "giant"]"#),
    ]);
    found.sort_unstable();
    assert_eq!(found, ["army-fault-kind-twice", "campaign-fault-act-count", "unknown-id-among"]);
}

#[test]
fn the_built_in_campaign_has_its_vaults_and_coins_within_reach() {
    let content = Source::built_in("campaign").unwrap().audit::<Campaign>().unwrap();
    let dungeon = &content.dungeon;
    for seed in 0..30 {
        let mut vault_floors = Vec::new();
        for floor in 0..10 {
            let plan = dungeon.plan(seed, floor);
            let entrance = plan.start.or(plan.find(undercroft_rogue::Tile::StairsUp)).unwrap();
            assert_eq!(plan.unreachable(entrance), []);
            for &(_, placement) in &plan.placements {
                match placement {
                    Placement::Landmark(door)
                        if content.vaults.contains_key(dungeon.catalogue.id(door)) =>
                    {
                        vault_floors.push(floor + 1);
                    }
                    Placement::Chest { coins, .. } => {
                        assert_eq!(Some(coins as i32), content.rates.chest_coins);
                    }
                    _ => {}
                }
            }
        }
        assert_eq!(vault_floors, [2, 3, 5, 6, 8, 9], "seed {seed}");
    }
}

#[test]
fn the_player_is_told_of_no_floor_below_the_last_act() {
    let content =
        Source::built_in("campaign/campaign.toml").unwrap().playable::<Campaign>().unwrap();
    let dungeon = content.dungeon.clone();
    assert_eq!(state(&Campaign::start(content, &Setup::default()).unwrap())["floors"], 10);

    let last = Rogue::start(dungeon, &Setup { floor: Some(10), ..Setup::default() }).unwrap();
    assert!(!last.view().stairs_win() && last.view().theme_below().is_none());
}
