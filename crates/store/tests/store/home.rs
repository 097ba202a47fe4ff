//! The list of saves, the records and the settings.

use undercroft_engine::{Language, Setup, Status};
use undercroft_store::{Disk, Home, Keep, Location, SaveError, Session, Settings, Theme};

use crate::toy::{Dice, folder, memory_home, roll, source, start};

#[test]
fn the_latest_save_is_the_newest_unfinished_one_wherever_it_is() {
    let (_, home) = memory_home();
    assert_eq!(home.latest(), None);
    start(&home, "over").resign();
    assert_eq!(home.latest().unwrap().location, Location::named("over"));

    let outside = Location::path("elsewhere");
    let setup = Setup { hero: Some("Ann\u{1b}".into()), ..Setup::default() };
    roll(&mut Session::start(&home, source(99), setup, Keep::At(outside.clone())).unwrap(), 4);
    let keep = Keep::At(Location::named("won"));
    roll(&mut Session::<Dice>::start(&home, source(1), Setup::default(), keep).unwrap(), 1);

    assert_eq!(home.latest().unwrap().location, outside);
    let summaries = home.saves().into_iter().map(|entry| entry.summary.unwrap());
    let listed: Vec<_> = summaries.map(|save| (save.turn, save.status, save.hero)).collect();
    assert_eq!(
        listed,
        [
            (1, Status::Won, None),
            (4, Status::Playing, Some("Ann\u{fffd}".into())),
            (0, Status::Lost, None),
        ]
    );
}

#[test]
fn a_save_travels_between_homes() {
    let ((_, here), (_, there)) = (memory_home(), memory_home());
    roll(&mut start(&here, "a"), 3);
    let bytes = here.export(&Location::named("a")).unwrap();
    assert!(there.import("cut", &bytes[..300]).is_err());
    assert_ne!(there.import("a", &bytes).unwrap(), there.import("a", &bytes).unwrap());
    let turns = there.saves().into_iter().map(|entry| entry.summary.unwrap().turn);
    assert_eq!(turns.collect::<Vec<_>>(), [3, 3]);
}

#[test]
fn an_ending_is_recorded_once() {
    let (_, home) = memory_home();
    let mut session = start(&home, "a");
    session.resign();
    let finished = session.finished();
    (0..2).for_each(|_| home.add_record(&finished).unwrap());
    assert_eq!(home.records().unwrap().runs, [finished]);
}

#[test]
fn copies_of_the_game_do_not_lose_each_others_records() {
    let folder = folder(&[]);
    std::thread::scope(|scope| {
        for copy in 0..4 {
            let home = Home::new(Disk::in_folder(folder.path()));
            scope.spawn(move || {
                for number in 0..25 {
                    home.raise([(format!("{copy}/{number}"), 1), ("best".into(), number)]).unwrap();
                }
            });
        }
    });
    let records = Home::new(Disk::in_folder(folder.path())).records().unwrap();
    assert_eq!((records.marks.len(), records.marks["best"], records.damaged_lines), (101, 24, 0));
}

#[test]
fn damage_to_the_records_costs_only_its_lines() {
    let (memory, home) = memory_home();
    ["a", "b"].iter().for_each(|key| home.raise([(key.to_string(), 1)]).unwrap());
    memory.set_full(true);
    assert!(home.raise([("c".into(), 1)]).is_err());
    memory.set_full(false);
    home.raise([("d".into(), 1)]).unwrap();
    let location = Location::Data("records.jsonl".into());
    let text = String::from_utf8(home.export(&location).unwrap()).unwrap();
    memory.put(&location, text.replace("\"a\":1", "\"a\":9").as_bytes());
    let records = home.records().unwrap();
    assert_eq!(records.marks.keys().collect::<Vec<_>>(), ["b", "d"]);
    assert_eq!(records.damaged_lines, 2);
}

#[test]
fn settings_come_back_as_they_were_saved() {
    let (_, home) = memory_home();
    assert_eq!(home.settings(), Ok(Settings::default()));
    let settings = Settings {
        language: Some(Language::Bulgarian),
        theme: Theme::ColourBlind,
        keys: [("wait".into(), vec!["z".into(), "\"".into()])].into(),
        ..Settings::default()
    };
    home.save_settings(&settings).unwrap();
    assert_eq!(home.settings(), Ok(settings));
    let text = String::from_utf8(home.export(&Home::settings_location()).unwrap()).unwrap();
    assert_eq!(
        text.split_once("\n\n").unwrap().1,
        "version = 1\nlanguage = \"bg\"\ntheme = \"colour-blind\"\nascii = false\nanimations = true\n\n\
         [keys]\nwait = [\"z\", \"\\\"\"]\n"
    );
}

#[test]
fn a_key_can_be_added_at_the_end_of_fresh_settings() {
    let (memory, home) = memory_home();
    home.save_settings(&Settings::default()).unwrap();
    let stored = home.export(&Home::settings_location()).unwrap();
    memory.put(&Home::settings_location(), &[&stored[..], b"wait = ['z']"].concat());
    assert_eq!(home.settings().unwrap().keys["wait"], ["z"]);
}

#[test]
fn bad_or_newer_settings_are_reported_and_never_overwritten() {
    let (memory, home) = memory_home();
    let location = Home::settings_location();
    memory.put(&location, b"Language = 'RU'\r\nthme = 'light'\r\nascii = 'yes'");
    let Err(SaveError::Content(error)) = home.settings() else { panic!("no faults") };
    let places: Vec<_> = error.diagnostics.iter().map(|diagnostic| diagnostic.place()).collect();
    assert_eq!(places, ["settings.toml:2:1", "settings.toml:3:9"]);
    assert!(home.save_settings(&Settings::default()).is_err());

    memory.put(&location, b"version = 2\nsound = true");
    let newer = SaveError::Newer(location.clone());
    assert_eq!(home.save_settings(&Settings::default()), Err(newer));
    assert_eq!(home.export(&location).unwrap(), b"version = 2\nsound = true");
}
