//! Saves that were torn, cut, changed or written by another release.

use undercroft_engine::Game;
use undercroft_store::{Divergence, Location, Recording, SaveError, SaveFile};

use crate::toy::{Dice, memory_home, resume, roll, start};

/// A save that was closed at turn 2 and then killed at turn 3.
const FIRST_RELEASE: &str = include_str!("dice.save");

fn closed_save(turns: usize) -> Vec<u8> {
    let (_, home) = memory_home();
    let mut session = start(&home, "a");
    roll(&mut session, turns);
    session.close().unwrap();
    home.read(&Location::named("a")).unwrap()
}

fn turn_of(bytes: &[u8]) -> Result<u64, SaveError> {
    let (memory, home) = memory_home();
    memory.put(&Location::named("a"), bytes);
    resume(&home, "a").map(|session| session.game().turn())
}

/// A save with some text replaced, and its checksums made right again.
fn edited(from: &str, to: &str) -> Vec<u8> {
    assert!(FIRST_RELEASE.contains(from));
    let mut hasher = crc32fast::Hasher::new();
    let text = FIRST_RELEASE.replace(from, to);
    let lines = text.lines().map(|line| {
        hasher.update(&line.as_bytes()[16..]);
        format!("{{\"crc\":\"{:08x}{}\n", hasher.clone().finalize(), &line[16..])
    });
    lines.collect::<String>().into()
}

#[test]
fn the_format_is_that_of_the_first_release() {
    assert_eq!(turn_of(FIRST_RELEASE.as_bytes()), Ok(3));
    assert_eq!(
        turn_of(format!("\u{feff}{}", FIRST_RELEASE.replace('\n', " \r\n\n")).as_bytes()),
        Ok(3)
    );
    // Only the checksums, the version and the line of the run, with its id and time, may differ.
    let steady = |text: &str| -> Vec<String> {
        let lines = text.lines().take(6).skip(1).map(|line| line[16..].to_owned());
        lines.filter(|line| !line.contains("\"run\"")).collect()
    };
    assert_eq!(steady(&String::from_utf8(closed_save(2)).unwrap()), steady(FIRST_RELEASE));
}

#[test]
fn a_kill_in_any_write_keeps_every_turn_before_it() {
    let (memory, home) = memory_home();
    let location = Location::named("a");
    let mut session = start(&home, "a");
    roll(&mut session, 197);
    let mut ends = Vec::new();
    for _ in 0..5 {
        roll(&mut session, 1);
        ends.push((home.read(&location).unwrap().len(), session.game().turn()));
    }
    drop(session);
    let bytes = home.read(&location).unwrap();
    for length in ends[0].0..bytes.len() {
        let shown = ends.iter().rfind(|&&(end, _)| end <= length).unwrap().1;
        memory.put(&location, &bytes[..length]);
        let mut session = resume(&home, "a").unwrap();
        let turn = session.game().turn();
        assert!(turn == shown || turn == shown + 1, "{turn} after {shown}");
        roll(&mut session, 1);
        assert_eq!(Recording::read(&home, &location).unwrap().summary().turn, turn + 1);
    }
}

#[test]
fn any_cut_or_changed_byte_of_a_closed_save_is_damage() {
    let bytes = closed_save(3);
    let is_damaged = |bytes: &[u8]| matches!(turn_of(bytes), Err(SaveError::Damaged { .. }));
    let last_line_end = bytes.len() - 1;
    assert_eq!(turn_of(&bytes[..last_line_end]), Ok(3));
    for at in 0..last_line_end {
        assert!(is_damaged(&bytes[..at]), "cut at {at}");
        for flip in [0x01, 0x07, 0x20, 0x80] {
            let mut changed = bytes.clone();
            changed[at] ^= flip;
            assert!(is_damaged(&changed), "{flip:#x} at {at}");
        }
    }
}

#[test]
fn a_damaged_save_offers_the_further_of_its_good_part_and_its_copy() {
    let location = Location::named("a");
    for (from_end, turn) in [(5, 7), (800, 5)] {
        let (memory, home) = memory_home();
        let mut session = start(&home, "a");
        roll(&mut session, 5);
        session.close().unwrap();
        roll(&mut session, 3);
        drop(session);
        let mut bytes = home.read(&location).unwrap();
        let at = bytes.len() - from_end;
        bytes[at] ^= 1;
        memory.put(&location, &bytes);

        let damaged = SaveError::Damaged { location: location.clone(), last_good_turn: Some(turn) };
        assert_eq!(home.latest().unwrap().summary, Err(damaged.clone()));
        assert_eq!(resume(&home, "a").err(), Some(damaged));
        drop(SaveFile::recover(&home, &location).unwrap().resume::<Dice>().unwrap());
        assert_eq!(resume(&home, "a").unwrap().game().turn(), turn);
        assert_eq!(home.read(&Location::Data("backups/a.save.bak.damaged".into())), Ok(bytes));
    }
}

#[test]
fn a_save_with_neither_a_sound_snapshot_nor_a_copy_is_recovered_from_its_plays() {
    let (memory, home) = memory_home();
    let (location, bytes) = (Location::named("a"), closed_save(9));
    memory.put(&location, &bytes[..bytes.len() - 50]);
    let damaged = SaveError::Damaged { location: location.clone(), last_good_turn: Some(9) };
    assert_eq!(resume(&home, "a").err(), Some(damaged));
    assert!(!SaveFile::recover(&home, &location).unwrap().resume::<Dice>().unwrap().is_ranked());
    let recording = Recording::read(&home, &location).unwrap();
    assert_eq!(recording.replay::<Dice>().unwrap().verify(), Ok(9));
}

#[test]
fn other_files_and_newer_saves_are_refused_by_name() {
    let location = Location::named("a");
    assert_eq!(turn_of(b"game = 'dice'\n"), Err(SaveError::NotASave(location.clone())));
    let newer = edited("\"version\":1", "\"version\":3");
    assert_eq!(turn_of(&newer), Err(SaveError::Newer(location)));
}

#[test]
fn the_content_of_a_save_is_checked_again_and_names_no_files() {
    for (from, to, issue) in [
        ("1000000", "0", "fault-range"),
        (
            "\"rooms\":[]",
            "\"rooms\":[{\"map\":\".\",\"file\":\"a.map\"}]",
            "fault-unknown-key-near",
        ),
    ] {
        assert_eq!(turn_of(&edited(from, to)).unwrap_err().phrase().id, issue);
    }
}

#[test]
fn verify_compares_the_whole_state() {
    let (memory, home) = memory_home();
    memory.put(&Location::named("a"), &edited("\"last_roll\":", "\"last_roll\":1"));
    let recording = Recording::read(&home, &Location::named("a")).unwrap();
    let verdict = recording.replay::<Dice>().unwrap().verify();
    assert_eq!(verdict, Err(Divergence { turn: 2, rules: None }));
}

#[test]
fn content_in_a_save_is_held_to_the_limit_on_tables() {
    let rooms = format!("\"rooms\":[{}{{}}]", "{},".repeat(1_000_000));
    let error = turn_of(&edited("\"rooms\":[]", &rooms)).unwrap_err();
    assert_eq!(error.phrase().id, "fault-too-many-tables");
}
