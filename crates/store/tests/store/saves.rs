//! Saving, resuming and replaying.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;

use undercroft_engine::{Chance, Difficulty, Game, Phrase, Setup, Status, phrase};
use undercroft_store::{
    Disk, Divergence, Home, Location, LockMode, Recording, SaveError, SaveFile, SaveTarget,
    Session, Source, Storage,
};

use crate::toy::{Action, Dice, HEAD, folder, memory_home, resume, roll, source, start};

fn verify<G: Game>(home: &Home, name: &str) -> Result<u64, Divergence> {
    Recording::read(home, &Location::named(name)).unwrap().replay::<G>().unwrap().verify()
}

#[test]
fn straight_play_broken_play_and_replay_end_in_one_state() {
    let (_, home) = memory_home();
    let (mut straight, mut broken) = (start(&home, "straight"), start(&home, "broken"));
    let mut chance = Chance::new(1, 0);
    for _ in 0..30 {
        let turns = chance.below(450) as usize;
        roll(&mut straight, turns);
        roll(&mut broken, turns);
        assert_eq!(broken.act(&Action::Cheat, &mut Vec::new()), Err(()));
        if chance.percent(50) {
            broken.close().unwrap();
        }
        drop(broken);
        broken = resume(&home, "broken").unwrap();
        assert_eq!(broken.game().state(), straight.game().state());
    }
    assert!(broken.is_ranked());
    for name in ["straight", "broken"] {
        assert_eq!(verify::<Dice>(&home, name), Ok(straight.game().turn()));
    }
}

#[test]
fn a_replay_of_a_resigned_game_is_lost_only_at_its_end() {
    let (_, home) = memory_home();
    let mut session = start(&home, "a");
    roll(&mut session, 3);
    let third = session.game().state();
    roll(&mut session, 2);
    session.resign();
    let recording = Recording::read(&home, &Location::named("a")).unwrap();
    let mut replay = recording.replay::<Dice>().unwrap();
    (0..3).for_each(|_| assert!(replay.step(&mut Vec::new()).unwrap().is_some()));
    assert_eq!((replay.game().state(), replay.status()), (third, Status::Playing));
    while replay.step(&mut Vec::new()).unwrap().is_some() {}
    assert_eq!((replay.played(), replay.status()), (5, Status::Lost));
}

#[test]
fn after_a_change_of_rules_a_save_resumes_and_verify_says_why_it_differs() {
    let (_, home) = memory_home();
    let (mut session, mut rolls) = (start(&home, "a"), Vec::new());
    (0..100).for_each(|_| session.act(&Action::Roll, &mut rolls).unwrap());
    session.close().unwrap();
    let state = session.game().state();
    drop(session);
    let turn = rolls.iter().position(|&roll| roll == 6).unwrap() as u64 + 1;
    assert_eq!(verify::<Dice<2>>(&home, "a"), Err(Divergence { turn, rules: Some((1, 2)) }));
    let file = SaveFile::open(&home, &Location::named("a")).unwrap();
    assert_eq!(file.resume::<Dice<2>>().unwrap().game().state(), state);
}

#[test]
fn a_save_that_later_rules_have_opened_is_refused_and_left_whole() {
    let (_, home) = memory_home();
    let location = Location::named("a");
    start(&home, "earlier").save_as(&location).unwrap();
    let mut later = SaveFile::open(&home, &location).unwrap().resume::<Dice<2>>().unwrap();
    (0..30).for_each(|_| later.act(&Action::Roll, &mut Vec::new()).unwrap());
    drop(later);
    let before = home.read(&location);
    assert_eq!(resume(&home, "a").err(), Some(SaveError::Newer(location.clone())));
    let mut earlier = resume(&home, "earlier").unwrap();
    roll(&mut earlier, 40);
    assert_eq!(earlier.save_as(&location), Err(SaveError::Exists(location.clone())));
    assert_eq!(home.read(&location), before);
}

/// Takes the next step in saving: an action, or else closing.
fn save_by(acts: bool, session: &mut Session<Dice>) -> Option<Phrase> {
    if acts {
        roll(session, 1)
    } else {
        session.close().unwrap()
    }
    assert_eq!(session.save_error(), None);
    session.take_moved_notice()
}

#[test]
fn a_save_that_is_removed_in_play_is_made_again() {
    for acts in [false, true] {
        let folder = folder(&[]);
        let home = Home::new(Disk::in_folder(folder.path()));
        let mut session = start(&home, "a");
        fs::remove_dir_all(folder.path().join("saves")).unwrap();
        assert_eq!(save_by(acts, &mut session), None);
        assert_eq!(verify::<Dice>(&home, "a"), Ok(acts.into()));
    }
}

#[test]
fn a_game_gives_way_to_a_file_that_takes_its_place_and_says_where_it_went() {
    for (acts, is_copied) in [(false, false), (false, true), (true, false), (true, true)] {
        let folder = folder(&[]);
        let home = Home::new(Disk::in_folder(folder.path()));
        let mut session = start(&home, "a");
        roll(&mut start(&home, "other"), 7);
        let [other, own] = ["saves/other.save", "saves/a.save"].map(|it| folder.path().join(it));
        if is_copied { fs::copy(other, own).map(drop) } else { fs::rename(other, own) }.unwrap();

        let news = phrase!("store-moved", file = "a.save", now = "dice-dice.save");
        assert_eq!(save_by(acts, &mut session), Some(news));
        assert_eq!(verify::<Dice>(&home, "dice dice"), Ok(acts.into()));
        assert_eq!(save_by(false, &mut session), None);
        assert_eq!(verify::<Dice>(&home, "a"), Ok(7));
    }
}

#[test]
fn a_full_disk_loses_nothing_and_saving_heals() {
    let (memory, home) = memory_home();
    let mut session = start(&home, "a");
    roll(&mut session, 10);
    memory.set_full(true);
    roll(&mut session, 5);
    assert!(matches!(session.save_error(), Some(SaveError::Unwritable(_))));
    assert!(session.close().is_err() && session.save_as(&Location::named("b")).is_err());
    assert_eq!(verify::<Dice>(&home, "a"), Ok(10));

    memory.set_full(false);
    roll(&mut session, 5);
    assert_eq!(session.save_error(), None);
    assert_eq!(verify::<Dice>(&home, "a"), Ok(20));
}

#[test]
fn a_game_begins_even_on_a_full_disk() {
    let (memory, home) = memory_home();
    memory.set_full(true);
    let begin = |keep| Session::<Dice>::start(&home, source(99), Setup::default(), keep);
    assert!(begin(SaveTarget::At(Location::named("a"))).is_err());
    let mut session = begin(SaveTarget::Automatic).unwrap();
    roll(&mut session, 3);
    assert!(session.save_error().is_some() && session.location().is_none());
    memory.set_full(false);
    session.close().unwrap();
    assert_eq!(verify::<Dice>(&home, "dice dice"), Ok(3));
}

#[test]
fn a_second_copy_is_refused_for_as_long_as_the_first_plays() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    let in_use = Some(SaveError::InUse(Location::named("a")));
    let mut first = start(&home, "a");
    assert_eq!(resume(&home, "a").err(), in_use);
    roll(&mut first, 2);
    first.close().unwrap();
    assert_eq!(resume(&home, "a").err(), in_use);
    assert_eq!(home.delete(&Location::named("a")).err(), in_use);
    roll(&mut first, 2);
    drop(first);
    assert_eq!(resume(&home, "a").unwrap().game().turn(), 4);
}

#[test]
fn every_hero_gets_a_save_of_its_own_inside_the_folder() {
    let folder = folder(&[]);
    let home = Home::new(Disk::in_folder(folder.path()));
    let long = "𐐀İ".repeat(300);
    let heroes =
        ["Ann", "Ann", "ann", "Иван", "a/b", "../up", "", "x.save", "x.save", &long, &long];
    for hero in heroes {
        let setup = Setup { hero: Some(hero.into()), ..Setup::default() };
        let mut session =
            Session::<Dice>::start(&home, source(9), setup, SaveTarget::Automatic).unwrap();
        roll(&mut session, 1);
        session.close().unwrap();
    }
    assert_eq!(folder.path().join("saves").read_dir().unwrap().count(), heroes.len());
    let names: BTreeSet<_> = home.saves().iter().map(|entry| entry.location.to_string()).collect();
    for name in ["ann", "ann-2", "ann-3", "иван", "a-b", "up"] {
        assert!(names.contains(&format!("dice-{name}.save")), "{name} in {names:?}");
    }
    assert_eq!(Location::named("NUL"), Location::Saves("nul_.save".into()));
}

#[test]
fn only_a_save_of_the_same_run_is_overwritten() {
    let folder = folder(&[("notes.txt", "mine")]);
    let home = Home::new(Disk::in_folder(folder.path()));
    drop(start(&home, "other"));
    let mut session = start(&home, "a");
    for taken in [Location::path(folder.path().join("notes.txt")), Location::named("other")] {
        let before = home.read(&taken);
        assert_eq!(session.save_as(&taken), Err(SaveError::Exists(taken.clone())));
        let keep = SaveTarget::At(taken.clone());
        assert!(Session::<Dice>::start(&home, source(9), Setup::default(), keep).is_err());
        assert_eq!(home.read(&taken), before);
    }
    for turn in 1..=2 {
        roll(&mut session, 1);
        session.save_as(&Location::named("copy")).unwrap();
        session.save_as(&Location::path(folder.path().join("saves/../saves/a.save"))).unwrap();
        assert_eq!(verify::<Dice>(&home, "copy"), Ok(turn));
    }
}

#[test]
fn an_earlier_copy_does_not_overwrite_a_save_that_has_come_further() {
    let (_, home) = memory_home();
    let mut session = start(&home, "main");
    session.save_as(&Location::named("early")).unwrap();
    roll(&mut session, 4);
    drop(session);
    let main = Location::named("main");
    assert_eq!(resume(&home, "early").unwrap().save_as(&main), Err(SaveError::Exists(main)));
    assert_eq!(verify::<Dice>(&home, "main"), Ok(4));
}

#[test]
fn a_save_needs_none_of_the_files_that_it_was_begun_with() {
    let main = format!("{HEAD}goal = 9\npictures.die = 'die.svg'\n[[rooms]]\nfile = 'a.map'");
    let files = folder(&[("main.toml", &main), ("a.map", ".."), ("die.svg", "<svg/>")]);
    let source = Source::open(&files.path().join("main.toml")).unwrap();
    let draft = source.playable::<Dice>().unwrap().draft.clone();
    let (_, home) = memory_home();
    let keep = SaveTarget::At(Location::named("a"));
    drop((Session::<Dice>::start(&home, source, Setup::default(), keep).unwrap(), files));
    let session = resume(&home, "a").unwrap();
    assert_eq!(session.source().playable::<Dice>().unwrap().draft, draft);
    assert_eq!(session.source().pictures()["die"], "<svg/>");
}

#[test]
fn resigning_outlasts_a_kill() {
    let (_, home) = memory_home();
    start(&home, "a").resign();
    let mut session = resume(&home, "a").unwrap();
    roll(&mut session, 1);
    assert_eq!((session.status(), session.game().turn()), (Status::Lost, 0));
}

#[test]
fn going_back_to_an_earlier_copy_is_unranked_for_good() {
    for is_killed in [false, true] {
        let (_, home) = memory_home();
        let mut session = start(&home, "a");
        session.save_as(&Location::named("early")).unwrap();
        roll(&mut session, 5);
        if !is_killed {
            session.close().unwrap();
            drop(session);
            assert!(resume(&home, "a").unwrap().is_ranked());
            home.delete(&Location::named("a")).unwrap();
        }
        let mut early = resume(&home, "early").unwrap();
        roll(&mut early, 10);
        assert!(!early.is_ranked());
        drop(early);
        assert!(!resume(&home, "early").unwrap().finished().ranked);
    }
}

#[test]
fn an_authors_option_is_unranked() {
    let setup = Setup { floor: Some(2), ..Setup::new(1, Difficulty::Easy) };
    let (_, home) = memory_home();
    assert!(
        !Session::<Dice>::start(&home, source(9), setup, SaveTarget::Nowhere).unwrap().is_ranked()
    );
    assert_eq!(home.saves(), []);
}

#[test]
fn a_long_game_is_rewritten_ever_more_rarely() {
    let (_, home) = memory_home();
    let mut session = start(&home, "a");
    let (mut length, mut rewrites) = (0, 0);
    for _ in 0..250 {
        roll(&mut session, 200);
        let longer = home.read(&Location::named("a")).unwrap().len();
        rewrites += usize::from(longer < length);
        length = longer;
    }
    assert!((2..15).contains(&rewrites), "{rewrites}");
    assert!(length < 50_000 * 60, "{length}");
}

#[test]
fn no_file_grows_past_the_size_that_can_be_read() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sparse.save");
    fs::File::create(&path).unwrap().set_len((1 << 30) - 1).unwrap();
    let mut locked =
        Disk::in_folder(folder.path()).lock(&Location::path(&path), LockMode::Refuse).unwrap();
    locked.append(b"\n").unwrap();
    assert_eq!(locked.append(b"\n").unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(path.metadata().unwrap().len(), 1 << 30);
}
