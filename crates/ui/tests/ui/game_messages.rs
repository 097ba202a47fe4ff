//! Every event, refusal and action of the puzzle, the army and the campaign has its text in every
//! language.

use undercroft_army::{self as army, Army, Counts, Kind};
use undercroft_campaign::{self as campaign, Campaign, CampaignEvent, Phase, VaultEnd};
use undercroft_engine::content::Id;
use undercroft_engine::{Direction, Game, Language, Position};
use undercroft_puzzle::treasure::Gain;
use undercroft_puzzle::{self as puzzle, Fight, Message, Outcome, Puzzle};
use undercroft_ui::{Audience, Presented, Words};

use crate::games::{act, action, small_campaign, started};

/// A list of values of an enum, which does not compile unless it has every variant.
macro_rules! each_variant {
    ($enum:ty: $($variant:ident $({ $($fields:tt)* })? $(( $($items:tt)* ))?),* $(,)?) => {{
        type Listed = $enum;
        #[allow(unreachable_patterns, reason = "a variant may be listed more than once")]
        let _ = |value: &Listed| match value { $(Listed::$variant { .. } => ()),* };
        [$(Listed::$variant $({ $($fields)* })? $(( $($items)* ))?),*]
    }};
}

/// Each language must say something, in its own script. A message that is not in a
/// catalogue, or lacks a detail, fails an assertion of the catalogue's own.
#[track_caller]
fn assert_translated(subject: &impl std::fmt::Debug, say: impl Fn(&Words) -> String) {
    let [english, russian, bulgarian] = Language::ALL.map(|language| say(&Words::new(language)));
    let is_cyrillic = |text: &str| text.contains(|letter| matches!(letter, 'а'..='я'));
    assert!(!english.is_empty() && !is_cyrillic(&english), "{subject:?}: {english}");
    assert!(is_cyrillic(&russian) && is_cyrillic(&bulgarian), "{subject:?}: {russian} {bulgarian}");
}

fn assert_worded<G: Presented>(game: &G, audience: Audience, events: &[G::Event]) {
    for event in events {
        assert_translated(event, |words| {
            let messages = game.event_messages(std::slice::from_ref(event), audience, words);
            messages.iter().map(ToString::to_string).collect()
        });
    }
}

fn assert_explained<G: Presented>(game: &G, refusals: &[G::Refusal]) {
    for refusal in refusals {
        assert_translated(refusal, |words| game.refusal_message(refusal, words));
    }
}

#[test]
fn the_puzzle_tells_every_event_and_refusal() {
    let game: Puzzle = started("puzzle");
    let (from, to) = (Position::new(0, 0), Position::new(0, 1));
    let fight = Fight { outcome: Outcome::Won, blows: 2, casts: 1, health_lost: 3, mana_spent: 4 };
    let found = |gain, message| puzzle::Event::Collected { from, to, treasure: 1, gain, message };
    let events = each_variant!(puzzle::Event:
        Moved { from, to },
        Collected {
            from, to, treasure: 1, gain: Gain::Weapon { from: 1, to: 2 },
            message: Message::WeaponFound { damage: 2 },
        },
        Fought { from, to, enemy: 1, fight },
        Fought { from, to, enemy: 1, fight: Fight { outcome: Outcome::Lost, ..fight } },
        Exited { from, to },
        Undone { steps: 1 },
        Restarted,
    );
    let gains = each_variant!(Gain:
        Weapon { from: 1, to: 2 },
        Spell { from: 1, to: 2, affordable: true },
        Spell { from: 1, to: 2, affordable: false },
        Health { points: 0 },
        Mana { points: 0 },
        Nothing,
        Unknown,
    );
    let messages = [
        Message::SpellFound { damage: 2, mana_cost: 1 },
        Message::HealthPotionFound { points: 2 },
        Message::ManaPotionFound { points: 2 },
    ];
    let finds = gains.into_iter().zip(messages.into_iter().cycle());
    let events: Vec<_> =
        events.into_iter().chain(finds.map(|(gain, message)| found(gain, message))).collect();
    assert_worded(&game, Audience::Lines, &events);
    // A screen is silent about a plain step, which comes first.
    assert_worded(&game, Audience::Screen, &events[1..]);
    assert_explained(
        &game,
        &each_variant!(puzzle::Refusal:
            Obstacle, EndlessFight, GameOver, NoWay, AlreadyThere, NothingToUndo,
        ),
    );
}

fn fire_army() -> Army {
    let mut army = started("army");
    act(&mut army, "element fire");
    army
}

#[test]
fn the_army_tells_every_event() {
    let (name, units) = (|| "A".to_owned(), Counts::of(Kind::Giant, 2));
    let events = each_variant!(army::Event:
        ElementChosen { element: Id::new("fire") },
        Recruited { squad: name(), units, volunteers: units, cost: 1 },
        Merged { army: name(), members: vec![name()], damage: 1 },
        Regrouped { damage: 1 },
        ArmyDisbanded { army: name() },
        SquadDisbanded { squad: name(), refund: 1 },
        Potion { healed: 1, cost: 1 },
        Lightning { monster: 1, damage: 1, health: 1, cost: 1 },
        Undone { order: army::Action::Potion },
        Attacked { monster: 1, damage: 1, health: 1 },
        Poisoned { monster: 1, damage: 1, health: 1 },
        MonsterSlain { monster: 1, bounty: 1 },
        MonsterAppeared { monster: 2, health: 1 },
        Healed { amount: 1 },
        Struck { monster: 1, damage: 1, super_strike: false },
        Struck { monster: 1, damage: 1, super_strike: true },
        Fell { squad: name(), units },
        RoundBegan { round: 2, income: 1 },
        SuperStrikeAnnounced { monster: 1, damage: 1 },
        Won,
        WipedOut,
        KingdomFell,
    );
    assert_worded(&fire_army(), Audience::Lines, &events);
}

#[test]
fn the_army_tells_each_undone_order_without_its_line_of_play() {
    let lines = ["element fire", "recruit Б giant=2", "merge В Б Г", "disband Б"];
    let game = fire_army();
    for line in lines.into_iter().chain(["regroup", "potion", "lightning"]) {
        let order = action(&game, line);
        for language in [Language::Russian, Language::Bulgarian] {
            let undone = army::Event::Undone { order: order.clone() };
            let message = game.event_messages(&[undone], Audience::Lines, &Words::new(language))[0]
                .to_string();
            assert!(!message.contains(|letter: char| letter.is_ascii_alphabetic()), "{message}");
        }
    }
}

#[test]
fn the_army_explains_every_refusal() {
    let name = || "A".to_owned();
    let refusals = each_variant!(army::Refusal:
        GameOver, ElementFirst, ElementChosen, NoElements, EmptySquad, RecruitingClosed,
        TooFewMembers, NothingToRegroup, CannotNest, NoDisbanding, LastSquad, NoPotion, NoLightning,
        NoTroops, NothingToUndo,
        UnknownElement { name: name() },
        TooFewCoins { cost: 2, coins: 1 },
        BadName { limit: 1 },
        NameInUse { name: name() },
        UnknownName { name: name() },
        TooManyUnits { limit: 1 },
        NoSuchUnit { kind: Kind::Giant },
        OneSquadARound { name: name() },
        RepeatedMember { name: name() },
        DifferentParents { first: name(), second: name() },
        TooDeep { limit: 1 },
    );
    assert_explained(&started::<Army>("army"), &refusals);
}

#[test]
fn the_campaign_tells_every_event_and_refusal() {
    let game: Campaign = started("campaign");
    let (captives, boon) = (Counts::default(), game.view().act().boons[0].clone());
    let events = each_variant!(CampaignEvent:
        VaultEntered { vault: Id::new("cell") },
        ExtraForfeited,
        VaultEnded { end: VaultEnd::Solved, captives: Counts::of(Kind::Giant, 1) },
        VaultEnded { end: VaultEnd::Failed, captives },
        VaultEnded { end: VaultEnd::Left, captives },
        AdvantageChanged { percent: 20 },
        BattleBegan { act: 1, coins: 1, advantage: 20 },
        NoArmy,
        ActWon { act: 1 },
        BoonTaken { boon },
        ActBegan { act: 1, healed: 1 },
    );
    // What concerns a vault is told by a game that is in one.
    let mut in_vault = small_campaign();
    act(&mut in_vault, "right; enter");
    for event in events {
        let is_of_vault =
            matches!(event, CampaignEvent::VaultEntered { .. } | CampaignEvent::VaultEnded { .. });
        assert_worded(
            if is_of_vault { &in_vault } else { &game },
            Audience::Lines,
            &[event.into()],
        );
    }
    let refusals = each_variant!(campaign::Refusal:
        Rogue(undercroft_rogue::Refusal::GameOver),
        Puzzle(puzzle::Refusal::NoWay),
        Army(army::Refusal::NoTroops),
        NotNow(Phase::Dungeon), NotNow(Phase::Vault), NotNow(Phase::Battle), NotNow(Phase::Boon),
        GameOver, NoVaultHere, NoSuchBoon, WouldLeaveNoArmy,
    );
    assert_explained(&in_vault, &refusals);
}

/// Each action's line must read back as that action, and the help must list its verb.
fn assert_in_help<G: Game>(game: &G, actions: &[G::Action], only_in_saves: &[&str]) {
    for wanted in actions {
        let line = game.write(wanted);
        assert_eq!(action(game, &line), *wanted);
        let verb = line.split(' ').next().unwrap();
        for language in Language::ALL {
            let help = Words::new(language).label(G::KIND, "help-lines");
            let mut terms = help.lines().filter_map(|row| Some(row.split_once(" | ")?.0));
            let is_listed = terms.any(|term| term.split([' ', ',']).any(|word| word == verb));
            assert_eq!(is_listed, !only_in_saves.contains(&verb), "`{verb}` in {language:?}");
        }
    }
}

#[test]
fn every_action_has_a_line_that_the_help_lists() {
    let (way, name) = (Direction::Left, || "A".to_owned());
    let moves = each_variant!(puzzle::Action:
        Move(way), Continue(way), Travel(Position::new(1, 1)), Undo, Restart,
    );
    assert_in_help(&started::<Puzzle>("puzzle"), &moves, &["then"]);
    let orders = each_variant!(army::Action:
        Element { element: Id::new("fire") },
        Recruit { name: name(), units: Counts::of(Kind::Giant, 1) },
        Merge { name: name(), members: vec!["B".into(), "C".into()] },
        Disband { name: name() },
        Nest { outer: vec![name()] },
        Regroup, Potion, Lightning, Attack, Undo,
    );
    assert_in_help(&fire_army(), &orders, &["nest"]);
    let [_, _, _, own @ ..] = each_variant!(campaign::Action:
        Rogue(undercroft_rogue::Action::Wait), Puzzle(moves[0]), Army(army::Action::Undo),
        Enter, Leave, Boon(Id::new("might")),
    );
    assert_in_help(&small_campaign(), &own, &[]);
}
