//! The list of saves, the records and the settings.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use undercroft_engine::{Language, Setup, Status};
use undercroft_store::{Disk, Home, Location, SaveError, SaveTarget, Session, Settings, Theme};

use crate::toy::{Dice, folder, memory_home, resume, roll, source, start};

#[test]
fn the_latest_save_is_the_newest_unfinished_one_wherever_it_is() {
    let (_, home) = memory_home();
    assert_eq!(home.latest(), None);
    start(&home, "over").resign();
    assert_eq!(home.latest().unwrap().location, Location::named("over"));

    let outside = Location::path("elsewhere");
    let setup = Setup { hero: Some("Ann\u{1b}".into()), ..Setup::default() };
    roll(
        &mut Session::start(&home, source(99), setup, SaveTarget::At(outside.clone())).unwrap(),
        4,
    );
    let keep = SaveTarget::At(Location::named("won"));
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
fn the_latest_save_is_the_last_played_whatever_the_clock_says() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    for name in ["first", "second"] {
        roll(&mut start(&home, name), 1);
    }
    let first = File::options().append(true).open(folder.path().join("saves/first.save")).unwrap();
    first.set_modified(SystemTime::now() + Duration::from_secs(86_400)).unwrap();
    assert_eq!(home.latest().unwrap().location, Location::named("second"));
}

#[test]
fn a_copy_is_not_the_latest_save_until_it_is_played() {
    let (_, home) = memory_home();
    let mut session = start(&home, "own");
    session.save_as(&Location::named("copy")).unwrap();
    assert_eq!(home.latest().unwrap().location, Location::named("own"));
    session.resign();
    assert_eq!(home.latest().unwrap().location, Location::named("own"));
    drop(resume(&home, "copy"));
    assert_eq!(home.latest().unwrap().location, Location::named("copy"));
}

#[test]
fn the_list_reads_a_save_again_only_when_its_file_has_changed() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    roll(&mut start(&home, "a"), 2);
    let path = folder.path().join("saves/a.save");
    let turn_if_dated = |seconds| {
        let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
        File::options().append(true).open(&path).unwrap().set_modified(time).unwrap();
        home.saves().remove(0).summary.ok().map(|summary| summary.turn)
    };
    assert_eq!(turn_if_dated(1), Some(2));
    fs::write(&path, "something else").unwrap();
    assert_eq!([turn_if_dated(1), turn_if_dated(2)], [Some(2), None]);
}

#[test]
fn a_game_with_no_turn_played_leaves_no_file() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    let session = Session::<Dice>::start(&home, source(9), Setup::default(), SaveTarget::Automatic);
    session.unwrap().close().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_backup_goes_when_its_save_has_gone() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    let [kept, removed] = ["kept", "removed"].map(|name| folder.path().join(name));
    let mut session = start(&home, "a");
    for copy in [Location::path(kept), Location::path(&removed), Location::named("b")] {
        session.save_as(&copy).unwrap();
    }
    let backups = || folder.path().join("backups").read_dir().unwrap().count();
    session.close().unwrap();
    assert_eq!(backups(), 4);
    fs::remove_file(removed).unwrap();
    fs::remove_file(folder.path().join("saves/b.save")).unwrap();
    session.close().unwrap();
    assert_eq!(backups(), 2);
}

#[test]
fn even_a_killed_save_travels_sealed_so_that_no_cut_of_it_imports() {
    let ((_, here), (_, there)) = (memory_home(), memory_home());
    roll(&mut start(&here, "a"), 3);
    let bytes = here.export(&Location::named("a")).unwrap();
    let damaged = SaveError::Damaged { location: Location::path("cut"), last_good_turn: None };
    for length in 0..bytes.len() - 1 {
        assert_eq!(there.import("cut", &bytes[..length]), Err(damaged.clone()), "{length}");
    }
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
    let text = String::from_utf8(home.read(&location).unwrap()).unwrap();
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
    home.change_settings(&Settings::default(), &settings).unwrap();
    assert_eq!(home.settings(), Ok(settings));
}

#[test]
fn a_change_of_settings_keeps_comments_spelling_and_what_it_does_not_touch() {
    let (memory, home) = memory_home();
    let old = "# Mine.\nTheme = 'light' # for the train\n# Gran's\nlanguage = 'bg' # hers\n\n\
               [keys]\n# left hand\nWait = ['z']\n";
    memory.put(&Home::settings_location(), old.as_bytes());
    let before = home.settings().unwrap();
    memory.put(&Home::settings_location(), format!("{old}take = ['t']\n").as_bytes());
    let keys = [("Wait".into(), vec!["x".into()])].into();
    let after =
        Settings { language: None, theme: Theme::Dark, ascii: true, keys, ..before.clone() };
    home.change_settings(&before, &after).unwrap();
    assert_eq!(
        String::from_utf8(home.read(&Home::settings_location()).unwrap()).unwrap(),
        "# Mine.\nTheme = \"dark\" # for the train\nascii = true\n\n\
         [keys]\n# left hand\nWait = [\"x\"]\ntake = ['t']\n# Gran's\n# hers\n"
    );
}

#[test]
fn a_key_can_be_added_at_the_end_of_fresh_settings() {
    let (memory, home) = memory_home();
    home.change_settings(&Settings::default(), &Settings::default()).unwrap();
    let stored = home.read(&Home::settings_location()).unwrap();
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
    assert!(home.change_settings(&Settings::default(), &Settings::default()).is_err());

    memory.put(&location, b"version = 2\nsound = true");
    let newer = SaveError::Newer(location.clone());
    assert_eq!(home.change_settings(&Settings::default(), &Settings::default()), Err(newer));
    assert_eq!(home.read(&location).unwrap(), b"version = 2\nsound = true");
}
