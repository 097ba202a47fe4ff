use undercroft_engine::{Chance, check_value};

/// A change to any of these changes every seed's game.
#[test]
fn a_seed_gives_its_pinned_rolls() {
    let mut chance = Chance::new(7, 1);
    assert_eq!([0; 6].map(|_| chance.below(1_000)), [462, 351, 581, 666, 852, 94]);
    assert_eq!([0; 4].map(|_| chance.between(-5, 5)), [2, 2, -1, 3]);
    let mut cards = [1, 2, 3, 4, 5, 6];
    chance.shuffle(&mut cards);
    assert_eq!(cards, [4, 3, 1, 5, 6, 2]);
    assert_eq!(Chance::derive_seed(7, 1), 4_414_019_431_610_648_415);
    assert_eq!(check_value([1, 2, 3]), 3_497_215_824);
}

#[test]
fn a_stored_stream_goes_on_where_it_was() {
    let mut chance = Chance::new(u64::MAX, 3);
    chance.below(10);
    let mut restored: Chance = serde_json::from_value(serde_json::json!(chance)).unwrap();
    assert_eq!(restored.fingerprint(), chance.fingerprint());
    assert_eq!(restored.below(1 << 30), chance.below(1 << 30));
}

#[test]
fn empty_and_extreme_ranges_are_safe() {
    let mut chance = Chance::new(1, 1);
    assert_eq!((chance.below(0), chance.below(1), chance.between(5, 2)), (0, 0, 5));
    assert!((0..50).any(|_| chance.between(i32::MIN, i32::MAX) < 0));
    assert_eq!(chance.pick::<u8>(&[]), None);
    assert_eq!(chance.pick_weighted(&[1, 2], |_| 0), None);
    assert!((0..500).all(|_| chance.percent(100) && !chance.percent(0)));
}

#[test]
fn weighted_picks_follow_their_weights() {
    let mut chance = Chance::new(2, 0);
    let mut counts = [0_u32; 4];
    for _ in 0..60_000 {
        counts[*chance.pick_weighted(&[0, 1, 2, 3], |&weight| weight as u32).unwrap()] += 1;
    }
    assert_eq!(counts.map(|count| (count + 500) / 1_000), [0, 10, 20, 30]);
}
