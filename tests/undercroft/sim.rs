//! The simulator.

use std::fs;

use crate::support::{Sandbox, example};

#[test]
fn a_seed_prints_the_same_bytes_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for game in undercroft_content::games() {
        let sim = |seed, threads| {
            let bot = ["sim", game, "--bot", "random", "--games", "12", "--turn-limit", "400"];
            let more = ["--json", "--seed", seed, "--threads", threads];
            sandbox.run(&[&bot[..], &more].concat(), "").success()
        };
        let printed = sim("1", "1");
        assert_eq!(printed, sim("1", "3"));
        let results: serde_json::Value = serde_json::from_str(&printed).unwrap();
        let count = |field| results[field].as_u64().unwrap();
        assert_eq!([count("games"), count("won") + count("lost") + count("unfinished")], [12, 12]);
        assert!((12..=12 * 400).contains(&count("turns")));
    }
}

#[test]
fn the_report_stands_alone_in_every_language_and_keeps_names_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "extends = \"rogue\"\nname = \"<script src=x>\\u001b[2J\"");
    for language in ["en", "ru", "bg"] {
        let sim = ["sim", "a.toml", "--bot", "diver", "--games", "12", "--report", "a.html"];
        let outcome = sandbox.run(&[&sim[..], &["--lang", language]].concat(), "");
        assert_eq!(outcome.stderr.lines().count(), 1, "only the timing: {outcome:?}");
        let page = fs::read_to_string(sandbox.path("a.html")).unwrap() + &outcome.success();
        assert!(page.contains("&lt;script src=x&gt;") && page.contains("class=\"curve\""));
        assert!(!page.contains('\u{1b}') && !page.contains("http"));
    }
}

#[test]
fn kept_games_are_saves_that_end_as_they_are_named() {
    let sandbox = Sandbox::new();
    let game = example("puzzle.toml");
    let sim = [
        "sim",
        &game,
        "--bot",
        "random",
        "--keep",
        "kept",
        "--keep-only",
        "won",
        "--keep-count",
        "2",
    ];
    (0..2).for_each(|_| drop(sandbox.run(&sim, "").success()));
    let kept: Vec<_> = fs::read_dir(sandbox.path("kept")).unwrap().collect();
    assert_eq!(kept.len(), 4);
    for save in kept {
        let path = save.unwrap().path().display().to_string();
        sandbox.run(&["replay", &path, "--verify"], "").success();
        assert_eq!(sandbox.json(&["resume", &path], "")[0]["status"], "won");
    }
}

#[test]
fn a_bots_game_does_not_become_the_players_ranked_one() {
    let sandbox = Sandbox::new();
    sandbox.run(&["sim", &example("rogue.toml"), "--games", "1", "--keep", "kept"], "").success();
    let save = fs::read_dir(sandbox.path("kept")).unwrap().next().unwrap().unwrap().path();
    let ending = sandbox.run(&["resume", &save.display().to_string()], "").success();
    assert!(ending.contains("This run is unranked."), "{ending}");
}

#[test]
fn wrong_options_are_refused_before_any_game_is_played() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "my work");
    let sim = |more: [&str; 2]| {
        sandbox.run(&[&["sim", "rogue", "--games", "1000000000"][..], &more].concat(), "")
    };
    assert!(sim(["--bot", "clever"]).failure(2).contains("careful"));
    sim(["--threads", "0"]).failure(2);
    sim(["--report", "missing/a.html"]).failure(1);
    sim(["--report", "mine.toml"]).failure(1);
    assert_eq!(fs::read(sandbox.path("mine.toml")).unwrap(), b"my work");
}

#[test]
fn a_report_replaces_a_report_of_any_release_and_no_other_page() {
    let sandbox = Sandbox::new();
    let sim = || sandbox.run(&["sim", "puzzle", "--games", "7", "--report", "a.html"], "");
    let page = || fs::read_to_string(sandbox.path("a.html")).unwrap();
    sandbox.write("a.html", "<!doctype html><p>My page");
    assert!(sim().failure(1).contains("is not a report"));
    assert_eq!(page(), "<!doctype html><p>My page");

    sandbox.write("a.html", include_str!("samples/report.html"));
    sim().success();
    assert!(page().contains("--games 7"));
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole_and_no_part_of_a_new_one() {
    let sandbox = Sandbox::new();
    let report = include_str!("samples/report.html");
    sandbox.write("out/a.html", report);
    for command in [
        "sim army --bot random --report out/a.html",
        "sim army --bot random --keep out",
        "new army out",
    ] {
        let output = std::process::Command::new("sh")
            .args(["-c", "ulimit -f 1; exec \"$0\" $1", crate::support::BINARY, command])
            .current_dir(sandbox.path(""))
            .envs(sandbox.variables())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1), "{output:?}");
        assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1, "{command}");
        assert_eq!(fs::read_to_string(sandbox.path("out/a.html")).unwrap(), report);
    }
}
