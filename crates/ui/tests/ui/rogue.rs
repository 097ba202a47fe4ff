//! The rogue's wording.

use std::collections::BTreeSet;

use strum::VariantNames;
use undercroft_engine::{Difficulty, Game, Language, Line, Position, Setup};
use undercroft_rogue::{
    Activity, Attack, Discovery, EnemyRef, Event, Harm, LandmarkIndex, Multiplier, Picking,
    Refusal, Rogue, Stop, Style,
};
use undercroft_store::Source;
use undercroft_ui::{Audience, Narrated, Paragraph, Presented, Words, say};

fn start(setup: &Setup) -> Rogue {
    Rogue::start(Source::built_in("rogue").unwrap().playable::<Rogue>().unwrap(), setup).unwrap()
}

fn joined(text: &[Paragraph]) -> String {
    text.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn told(game: &Rogue, events: &[Event], language: Language) -> String {
    let messages = game.event_messages(events, Audience::Screen, &Words::new(language));
    joined(&messages)
}

/// Plays a line, and gives its events, which are none if it is refused.
fn play(game: &mut Rogue, line: &str) -> Vec<Event> {
    let action = game.read(&Line::read(line).unwrap().unwrap()).unwrap();
    let mut events = Vec::new();
    let _refusal = game.apply(&action, &mut events);
    events
}

/// An event of each type that is told, and of each of its forms.
fn told_events(game: &Rogue) -> Vec<Event> {
    let (catalogue, at) = (&game.dungeon().catalogue, Position::new(1, 1));
    let enemy = || EnemyRef { id: catalogue.tag(catalogue.enemy("rat").unwrap()), position: at };
    let item = || catalogue.tag(catalogue.item("salve").unwrap());
    let (position, odds) = (at, game.view().lock_odds(1));
    let blow = Attack { roll: 3, bonus: 1, multiplier: Multiplier::ONE }.against(1);
    let mut events = vec![
        Event::Waited,
        Event::DoorOpened { position, by_hero: true },
        Event::DoorOpened { position, by_hero: false },
        Event::DoorClosed { position },
        Event::Arrived { floor: 1, position, first: true },
        Event::Discovered { what: Discovery::Chest, position },
        Event::Discovered { what: Discovery::StairsDown, position },
        Event::Reached { landmark: catalogue.tag(LandmarkIndex(0)), position },
        Event::Took { item: item(), position },
        Event::Dropped { item: item(), position },
        Event::Drank { potion: item(), healed: 0 },
        Event::Drank { potion: item(), healed: 5 },
        Event::WoreOff { potion: item() },
        Event::Cured,
        Event::Revealed,
        Event::Noise { position, reach: 3 },
        Event::Coins { amount: 2, position },
        Event::LevelGained { level: 2 },
        Event::Trained { stat: game.dungeon().stat_tag(0), from: 1, to: 2, price: 9 },
        Event::Hit { enemy: enemy(), at, weapon: item(), chance: 9, blow, ambush: true, health: 1 },
        Event::Missed { enemy: enemy(), at, chance: 9 },
        Event::Regained { amount: 1, at },
        Event::Killed { enemy: enemy(), experience: 1 },
        Event::Stunned { enemy: enemy(), turns: 2 },
        Event::KnockedBack { enemy: enemy(), to: None },
        Event::Spotted { enemy: enemy(), first: true, asleep: false },
        Event::Noticed { enemy: enemy(), woke: true },
        Event::WoundUp { enemy: enemy(), target: at },
        Event::Whiffed { enemy: enemy(), target: at },
        Event::Stole { enemy: enemy(), item: item() },
        Event::Split { enemy: enemy(), position: None },
        Event::EnemyHealed { enemy: enemy(), amount: 1 },
        Event::Summoned { enemy: enemy(), summoned: enemy() },
        Event::Enraged { enemy: enemy() },
        Event::Burst { enemy: enemy() },
        Event::Poisoned { damage: 1, turns: 2 },
        Event::Chilled { penalty: 1, turns: 2 },
        Event::Warmed,
        Event::StairsUnbarred,
        Event::Died { at },
        Event::Won,
    ];
    for outcome in [Picking::Opened, Picking::Held, Picking::Broke] {
        events.push(Event::Picked { position, outcome, odds });
    }
    for style in [Style::Melee, Style::Shot, Style::Heavy] {
        events.push(Event::EnemyHit { enemy: enemy(), at, style, chance: 9, blow, health: 1 });
        events.push(Event::EnemyMissed { enemy: enemy(), at, style, chance: 9 });
    }
    for harm in [Harm::Poison, Harm::Burst, Harm::Thorns, Harm::Potion] {
        events.push(Event::Hurt { harm, damage: 1, at });
        events.push(Event::EnemyHurt { enemy: enemy(), harm, damage: 1 });
    }
    let stops = [
        Stop::Hurt,
        Stop::EnemyAppeared,
        Stop::Threatened,
        Stop::OddsChanged,
        Stop::TargetChanged,
        Stop::Discovered,
        Stop::Arrived,
        Stop::Explored,
        Stop::Blocked,
        Stop::LostSight,
        Stop::FarEnough,
    ];
    events.extend(stops.map(|reason| Event::Stopped { reason, steps: 1 }));
    events
}

#[test]
fn every_event_but_a_step_has_a_message_in_every_language() {
    let game = start(&Setup::default());
    let mut types = BTreeSet::from(["stepped", "enemy_stepped"].map(String::from));
    for event in told_events(&game) {
        types.insert(serde_json::to_value(&event).unwrap()["type"].as_str().unwrap().into());
        let texts = Language::ALL.map(|it| told(&game, std::slice::from_ref(&event), it));
        let is_sound = |text: &String| {
            !text.is_empty() && !text.contains(['{', '$']) && !text.contains("rogue-")
        };
        assert!(texts.iter().all(is_sound), "{event:?}: {texts:?}");
        assert_eq!(BTreeSet::from(texts.clone()).len(), texts.len(), "{event:?}: {texts:?}");
    }
    for name in Event::TYPES {
        assert!(types.contains(*name), "add an example of the event `{name}` to `told_events`");
    }
}

#[test]
fn every_refusal_stop_and_activity_has_a_message() {
    let words = Words::new(Language::English);
    let families = [
        ("rogue-refusal", Refusal::VARIANTS),
        ("rogue-stop", Stop::VARIANTS),
        ("rogue-activity", Activity::VARIANTS),
    ];
    let worded_otherwise = ["game-over", "out-of-bounds", "no-room", "struck"];
    for (family, names) in families {
        for name in names.iter().filter(|name| !worded_otherwise.contains(name)) {
            assert!(!words.label(family, name).starts_with(family), "{family}-{name}");
        }
    }
}

/// A name from content may be plural, so no verb may have to agree with it.
#[test]
fn an_item_is_never_the_subject_of_a_message() {
    for words in Language::ALL.map(Words::new) {
        for id in ["rogue-dropped", "rogue-wore-off", "rogue-took", "rogue-drank"] {
            assert!(say!(words, id, item = "Clogs").find("Clogs").unwrap() > 0, "{id}");
        }
    }
    let words = Words::new(Language::English);
    assert_eq!(say!(words, "rogue-dropped", item = "Clogs"), "Dropped on the floor: Clogs.");
    let warning = say!(words, "rogue-weapon-weak", weapon = "Claws", against = "×0.5");
    assert_eq!(warning, "A poor choice of weapon: Claws, ×0.5.");
}

#[test]
fn an_enemy_is_said_to_be_in_sight_only_if_it_still_is() {
    let mut glimpses = 0;
    for seed in 120..160 {
        let mut game = start(&Setup::new(seed, Difficulty::Normal));
        for line in ["explore", "fight", "fight"].into_iter().cycle().take(45) {
            let events = play(&mut game, line);
            let (text, view) = (told(&game, &events, Language::English), game.view());
            glimpses += usize::from(text.contains("Glimpsed"));
            let Some((_, names)) = text.split_once("In sight: ") else { continue };
            for name in names.split('.').next().unwrap().split(", ") {
                let (name, count) = name.split_once(" ×").unwrap_or((name, "1"));
                let kinds = view.enemies().map(|enemy| &view.catalogue()[enemy.kind]);
                let seen = kinds.filter(|kind| kind.look.name.english() == name).count();
                assert!(seen >= count.parse().unwrap(), "seed {seed}: {text}");
            }
        }
    }
    assert!(glimpses > 0);
}

#[test]
fn look_gives_the_difficulty_and_an_ending_begins_with_its_cause_and_leaves_out_trainings() {
    let (mut game, words) =
        (start(&Setup::new(1, Difficulty::Hard)), Words::new(Language::English));
    assert!(joined(&game.look(&words)).contains("difficulty: hard"));
    game.change_hero(|hero, dungeon| {
        hero.gain_experience(dungeon, hero.level_price(dungeon));
        hero.lose_health(hero.health() - 1);
    });
    for line in ["train str"].into_iter().chain(["explore", "wait"].into_iter().cycle().take(99)) {
        play(&mut game, line);
    }
    let ending = game.ending(&words);
    assert!(ending[0].to_string().starts_with("Killed by "), "{}", joined(&ending));
    assert!(ending[1].to_string().ends_with(&format!("after {} turns.", game.turn() - 1)));
}
