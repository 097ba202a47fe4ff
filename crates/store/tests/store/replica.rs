//! Tabs of a browser that share one database, and hear of each other late or never.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Waker};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use undercroft_store::{
    Database, Home, Location, LockMode, PackedFile, Replica, Settings, Storage, Theme,
};

#[derive(Clone, Default)]
struct Site(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    stored: BTreeMap<Location, PackedFile>,
    is_full: bool,
}

impl Site {
    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap()
    }

    fn open_tab(&self) -> Replica<Self> {
        let tab = Replica::new(self.clone(), Vec::new());
        synchronize(&tab, &[]);
        tab
    }

    fn with_save(text: &str) -> Self {
        let site = Self::default();
        site.files().stored.insert(save(), PackedFile::new(1, text.as_bytes()));
        site
    }

    /// The text of every save, as a new tab finds it.
    fn saves(&self) -> Vec<String> {
        let tab = self.open_tab();
        let text = |name| String::from_utf8(tab.read(&Location::Saves(name)).unwrap()).unwrap();
        tab.list(&Location::SAVES).unwrap().into_iter().map(text).collect()
    }
}

impl Database for Site {
    const NAME: &str = "site";

    async fn read_all(&self) -> io::Result<Vec<(Location, PackedFile)>> {
        Ok(self.files().stored.clone().into_iter().collect())
    }

    async fn read(&self, location: &Location) -> io::Result<Option<PackedFile>> {
        Ok(self.files().stored.get(location).cloned())
    }

    async fn swap(
        &self,
        location: &Location,
        old: Option<&PackedFile>,
        new: Option<&PackedFile>,
    ) -> io::Result<bool> {
        let mut files = self.files();
        if files.stored.get(location).map(|file| file.version) != old.map(|file| file.version) {
            return Ok(false);
        }
        match new {
            Some(_) if files.is_full => return Err(ErrorKind::StorageFull.into()),
            Some(file) => files.stored.insert(location.clone(), file.clone()),
            None => files.stored.remove(location),
        };
        Ok(true)
    }

    fn request_synchronize(&self) {}

    fn is_claimed_elsewhere(&self, _: &Location) -> bool {
        false
    }
}

/// A merge takes one round to find and another to store.
fn synchronize(tab: &Replica<Site>, changed: &[Location]) {
    for _ in 0..2 {
        let round = pin!(tab.synchronize(changed));
        assert!(round.poll(&mut Context::from_waker(Waker::noop())).is_ready());
    }
}

fn save() -> Location {
    Location::named("game")
}

#[test]
fn a_long_save_is_stored_whole_and_a_turn_writes_little() {
    let (site, mut text) = (Site::with_save(""), String::new());
    let tab = site.open_tab();
    let mut locked = tab.lock(&save(), LockMode::Refuse).unwrap();
    for turn in 0..1_000 {
        let line = format!("{turn:99}\n");
        locked.append(line.as_bytes()).unwrap();
        text += &line;
        synchronize(&tab, &[]);
    }
    assert!(site.files().stored[&save()].tail.len() < text.len() / 3);
    assert_eq!(site.saves(), [text]);
}

#[test]
fn two_tabs_that_play_one_save_both_keep_their_turns() {
    let site = Site::with_save("start ");
    let tabs = [site.open_tab(), site.open_tab()];
    let claims = [(&tabs[0], "left"), (&tabs[1], "right")].map(|(tab, turn)| {
        let mut locked = tab.lock(&save(), LockMode::Refuse).unwrap();
        locked.append(turn.as_bytes()).unwrap();
        synchronize(tab, &[]);
        locked
    });
    assert_eq!(site.saves(), ["start right", "start left"]);
    assert_eq!(claims.map(|locked| locked.is_in_place()), [true, false]);
}

#[test]
fn a_save_that_another_tab_has_played_on_is_not_deleted() {
    let site = Site::with_save("start ");
    let (player, deleter) = (site.open_tab(), site.open_tab());
    player.lock(&save(), LockMode::Refuse).unwrap().append(b"left").unwrap();
    synchronize(&player, &[]);
    deleter.remove(&save()).unwrap();
    synchronize(&deleter, &[]);
    assert_eq!(site.saves(), ["start left"]);
}

#[test]
fn two_tabs_both_keep_their_settings_and_marks() {
    let (site, usual) = (Site::default(), Settings::default());
    let tabs = [site.open_tab(), site.open_tab()];
    let changes = [
        Settings { theme: Theme::Light, ..usual.clone() },
        Settings { animations: false, ..usual.clone() },
    ];
    for (number, (tab, changed)) in tabs.iter().zip(&changes).enumerate() {
        let home = Home::new(tab.clone());
        home.change_settings(&usual, changed).unwrap();
        home.raise([(format!("level-{number}"), 5)]).unwrap();
        synchronize(tab, &[]);
    }
    let home = Home::new(site.open_tab());
    assert_eq!(home.settings(), Ok(Settings { theme: Theme::Light, animations: false, ..usual }));
    let records = home.records().unwrap();
    assert_eq!((records.marks.len(), records.damaged_lines), (2, 0));
}

#[test]
fn a_full_database_is_reported_until_it_has_taken_everything() {
    let site = Site::with_save("start ");
    let tab = site.open_tab();
    site.files().is_full = true;
    tab.lock(&save(), LockMode::Refuse).unwrap().append(b"left").unwrap();
    synchronize(&tab, &[]);
    let failure = tab.failure().map(|(location, error)| (location, error.kind()));
    assert_eq!((failure, tab.is_stored()), (Some((save(), ErrorKind::StorageFull)), false));

    site.files().is_full = false;
    synchronize(&tab, &[]);
    assert!(tab.failure().is_none() && tab.is_stored());
    assert_eq!(site.saves(), ["start left"]);
}

#[test]
fn a_carried_save_is_kept_beside_another_game_but_not_beside_itself() {
    let site = Site::with_save("start left");
    for (text, saves) in [("start ", 1), ("start right", 2)] {
        let carried = vec![(save(), PackedFile::new(2, text.as_bytes()))];
        synchronize(&Replica::new(site.clone(), carried), &[]);
        assert_eq!(site.saves().len(), saves);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_order_of_turns_news_and_failures_loses_a_turn(
        steps in prop::collection::vec((0..3_usize, 0..5), 1..40),
    ) {
        let (site, mut turns) = (Site::with_save(""), Vec::new());
        let tabs = [site.open_tab(), site.open_tab(), site.open_tab()];
        for (number, (tab, step)) in steps.into_iter().enumerate() {
            let tab = &tabs[tab];
            match step {
                0 => synchronize(tab, &[]),
                1 => synchronize(tab, &[save()]),
                2 => site.files().is_full ^= true,
                _ => {
                    let turn = format!("<{number}>");
                    tab.lock(&save(), LockMode::Refuse)?.append(turn.as_bytes())?;
                    turns.push(turn);
                }
            }
        }
        site.files().is_full = false;
        for tab in &tabs {
            while !tab.is_stored() {
                synchronize(tab, &[]);
            }
        }
        let stored = site.saves().concat();
        turns.retain(|turn| !stored.contains(turn));
        prop_assert!(turns.is_empty(), "{turns:?} are not in {stored}");
    }
}
