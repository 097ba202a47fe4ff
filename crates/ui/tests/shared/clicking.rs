//! What every interface with a mouse must pass. The terminal's tests and the window's include it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use undercroft_engine::{Chance, Language, Setup};
use undercroft_store::{Home, MemoryStorage, SaveTarget, Source};
use undercroft_ui::rogue::commands::TAKE;
use undercroft_ui::{
    App, BarButton, Choice, Command, Emphasis, GameKind, Intent, Key, Languages, MenuAction,
    Platform, Scene, army, campaign,
};

/// A point, in the interface's own units.
pub type Point = (f32, f32);

/// An app on the smallest screen of an interface.
pub trait Interface {
    /// The width and the height of that screen.
    const SIZE: Point;

    fn new(app: App) -> Self;
    fn app(&mut self) -> &mut App;
    /// Draws what has been done to the app.
    fn draw(&mut self);
    /// The first and last points of the lowest control with this name and meaning.
    fn find(&self, name: &str, intent: &Intent) -> Option<[Point; 2]>;
    /// Waits, clicks, and draws the result.
    fn click(&mut self, point: Point, wait: Duration);
}

const PAUSE: Duration = Duration::from_secs(1);
const DOUBLE: Duration = Duration::from_millis(120);
const STEADY: Duration = Duration::from_millis(450);

/// The share of the screen's height that is clear of the bar.
const ABOVE_THE_BAR: f32 = 0.89;

const CAMPAIGN: &str = "crates/campaign/tests/campaign/small.toml";
/// Built-in games, and files so short that they often end, each with the lines that open it.
const GAMES: [(&str, &[&str]); 8] = [
    ("rogue", &[]),
    ("examples/rogue.toml", &[]),
    ("examples/puzzle.toml", &[]),
    ("army", &[]),
    ("examples/army.toml", &[]),
    (CAMPAIGN, &[]),
    (CAMPAIGN, &["right", "enter"]),
    (CAMPAIGN, &["right", "right", "right", "descend"]),
];

fn start((game, opening): (&str, &[&str]), seed: u64, language: Language) -> App {
    let source = match game.ends_with(".toml") {
        true => Source::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(game)),
        false => Source::built_in(game),
    };
    let (home, setup) = (Home::new(MemoryStorage::default()), Setup { seed, ..Setup::default() });
    let game = GameKind::start(&home, source.unwrap(), setup, SaveTarget::Nowhere).unwrap();
    let languages = Languages { asked: Some(language), ..Languages::default() };
    let mut app = App::new(home, Platform::Terminal, languages, Some(game));
    for &line in opening {
        app.handle(Intent::Play(line.into()));
    }
    app.take_request();
    app
}

/// Does one thing that a player might. After an ending, that is to play again.
fn play_on(app: &mut App, chance: &mut Chance) {
    let screen = app.screen();
    let bar = &screen.game.as_ref().unwrap().bar;
    let intents = if let Some(dialog) = screen.dialog {
        let plays = |choice: &&Choice| {
            matches!(choice.intent, Intent::Act(_) | Intent::Begin(_, Setup { seed: ..100, .. }))
        };
        let choice = dialog.choices.iter().find(plays).map(|choice| choice.intent.clone());
        vec![MenuAction::Dismiss.into()].into_iter().chain(choice).collect()
    } else if app.is_typing() {
        [Key::Right, Key::Enter].map(Intent::Key).to_vec()
    } else if chance.percent(30) {
        vec![Intent::Key(if chance.percent(60) { Key::Right } else { Key::Down })]
    } else {
        let wanted = if chance.percent(60) { Emphasis::Highlighted } else { Emphasis::Normal };
        // A hint takes a search, and nothing here waits for one.
        let is_wanted = |command, emphasis| emphasis == wanted && command != Command::HINT;
        let commands: Vec<_> =
            bar.buttons().filter(|it| is_wanted(it.command, it.emphasis)).collect();
        vec![Intent::Command(chance.pick(&commands).map_or(Command::CONFIRM, |it| it.command))]
    };
    drop(screen);
    for intent in intents {
        app.handle(intent);
    }
    app.take_request();
}

/// Whether a game is open, and is not a replay, which moves on by itself.
fn is_in_play(app: &App) -> bool {
    app.screen().game.is_some_and(|game| game.banner.is_none())
}

/// The game in play: for the campaign, its phase.
fn phase(app: &App) -> Option<campaign::Phase> {
    let Scene::Campaign(scene) = app.screen().game?.scene else { return None };
    Some(scene.strip.phase)
}

/// Where each command of the bar is drawn.
fn button_bounds(interface: &mut impl Interface) -> Vec<(Command, Option<[Point; 2]>)> {
    let bar = interface.app().screen().game.unwrap().bar;
    let find = |button: &BarButton| {
        let name = format!("{}, {}", button.label, button.key);
        (button.command, interface.find(&name, &Intent::Command(button.command)))
    };
    bar.buttons().map(find).collect()
}

fn middle([first, last]: [Point; 2]) -> Point {
    (first.0.midpoint(last.0), first.1.midpoint(last.1))
}

pub fn commands_keep_their_places<I: Interface>(steps: usize) {
    for (game, language) in GAMES.into_iter().flat_map(|game| Language::ALL.map(|it| (game, it))) {
        let mut interface = I::new(start(game, 3, language));
        let (mut chance, mut seen) = (Chance::new(3, language as u64), BTreeMap::new());
        let mut looks = Vec::new();
        for _ in 0..steps {
            if interface.app().screen().dialog.is_none() {
                interface.draw();
                let now = button_bounds(&mut interface);
                let first = seen.entry(format!("{:?}", phase(interface.app())));
                assert_eq!(*first.or_insert_with(|| now.clone()), now, "{game:?}, {language:?}");
                // The commands that every game needs are never among those that give way.
                assert!(now.iter().take(10).filter(|it| it.1.is_none()).count() <= 1, "{now:?}");
                looks.push(interface.app().screen().game.unwrap().bar.own);
            }
            play_on(interface.app(), &mut chance);
        }
        looks.dedup();
        assert!(looks.len() > 1, "the bar of {game:?} never changed its looks");
    }
}

/// What a stray click could change.
#[derive(Debug, PartialEq)]
struct Snapshot {
    /// `None` once the game is left.
    action_count: Option<u64>,
    dialog: Option<String>,
    phase: Option<campaign::Phase>,
    /// The hero's floor, weapon and number of potions.
    belongings: Option<(String, String, usize)>,
}

impl Snapshot {
    fn of(app: &App) -> Self {
        let screen = app.screen();
        let scene = screen.game.as_ref().map(|game| match &game.scene {
            Scene::Campaign(scene) => &scene.inner,
            scene => scene,
        });
        let belongings = match scene {
            Some(Scene::Rogue(it)) => {
                Some((it.title.clone(), it.hero.weapon.name.to_owned(), it.hero.potions.len()))
            }
            _ => None,
        };
        let dialog = screen.dialog.map(|dialog| dialog.title.clone());
        Self {
            action_count: screen.game.as_ref().map(|it| it.action_count),
            dialog,
            phase: phase(app),
            belongings,
        }
    }
}

/// A spot on a choice, on the bar or anywhere, with its command if it is on the bar.
fn pick_spot<I: Interface>(interface: &mut I, chance: &mut Chance) -> (Point, Option<Command>) {
    let mut anywhere = |extent: f32| chance.below(extent as u32) as f32;
    let anywhere = (anywhere(I::SIZE.0), anywhere(I::SIZE.1 * ABOVE_THE_BAR));
    if let Some(dialog) = interface.app().screen().dialog.cloned() {
        let index = chance.below(dialog.choices.len() as u32) as usize;
        let choice = dialog.choices.get(index).filter(|it| !matches!(it.intent, Intent::Go(_)));
        let bounds = choice.and_then(|it| interface.find(&it.label, &Intent::Choose(index)));
        return (bounds.map_or(anywhere, middle), None);
    }
    let button_bounds: Vec<_> = button_bounds(interface)
        .into_iter()
        .filter_map(|(command, bounds)| Some((command, bounds?)))
        .collect();
    let bar = interface.app().screen().game.unwrap().bar;
    let suggested = bar.buttons().find(|it| it.emphasis == Emphasis::Highlighted);
    let suggested =
        button_bounds.iter().find(|bounds| Some(bounds.0) == suggested.map(|it| it.command));
    let (command, bounds) = match (chance.below(3), suggested) {
        (0, _) => return (anywhere, None),
        (1, Some(suggested)) => *suggested,
        _ => *chance.pick(&button_bounds).unwrap(),
    };
    (middle(bounds), Some(command))
}

pub fn clicks_on_one_spot_do_only_what_was_first_clicked<I: Interface>(positions: u64) {
    let (mut turns, mut new_screens) = (0, 0);
    for game in GAMES {
        let mut chance = Chance::new(positions, (game.0.len() + game.1.len()) as u64);
        let mut interface = I::new(start(game, 0, Language::English));
        for position in 0..positions {
            if !is_in_play(interface.app()) {
                *interface.app() = start(game, position, Language::English);
            }
            for _ in 0..chance.below(4) {
                play_on(interface.app(), &mut chance);
            }
            interface.draw();
            let (spot, command) = pick_spot(&mut interface, &mut chance);
            let chooses_element = matches!(
                interface.app().screen().game.unwrap().scene,
                Scene::Army(scene) if !scene.elements.is_empty()
            );
            if command == Some(Command::HINT) || command.is_none() && chooses_element {
                continue;
            }
            let before = Snapshot::of(interface.app());
            interface.click(spot, PAUSE);
            if !is_in_play(interface.app()) {
                continue;
            }
            let mut last = Snapshot::of(interface.app());
            turns += usize::from(last.action_count != before.action_count);
            for wait in [DOUBLE, STEADY, STEADY] {
                let is_new_screen = (&last.dialog, last.phase) != (&before.dialog, before.phase);
                new_screens += usize::from(is_new_screen && wait == DOUBLE);
                interface.click(spot, wait);
                let now = Snapshot::of(interface.app());
                let case = format!("{game:?}, position {position}, {command:?} at {spot:?}");
                if is_new_screen || wait == DOUBLE && command != Some(Command::UNDO) {
                    assert_eq!(now.action_count, last.action_count, "{case}");
                }
                if command.is_none() {
                    assert_eq!(now.belongings, last.belongings, "{case}");
                }
                // A menu may lead on to a menu, but no dialog may be clicked away unread.
                assert!(!is_new_screen || now.dialog.is_some() == last.dialog.is_some(), "{case}");
                last = now;
            }
        }
    }
    let least = positions as usize / 2;
    assert!(turns > least && new_screens > least, "{turns} turns, {new_screens} new screens");
}

fn spot_of(interface: &mut impl Interface, command: Command) -> Point {
    interface.draw();
    let bounds = button_bounds(interface).into_iter().find(|bounds| bounds.0 == command);
    middle(bounds.unwrap().1.unwrap())
}

pub fn a_double_click_counts_once_and_a_deliberate_click_again<I: Interface>() {
    let mut interface =
        I::new(start(("examples/army.toml", &["recruit Wall giant=3"]), 0, Language::English));
    let attack = spot_of(&mut interface, army::commands::ATTACK);
    let beats = [PAUSE, DOUBLE, DOUBLE, STEADY, STEADY].map(|wait| {
        interface.click(attack, wait);
        Snapshot::of(interface.app()).action_count.unwrap()
    });
    assert_eq!(beats, [2, 2, 2, 3, 4]);

    let mut interface = I::new(start(("examples/rogue.toml", &[]), 0, Language::English));
    interface.app().handle(Intent::Play("right".into()));
    let take = spot_of(&mut interface, TAKE);
    for wait in [PAUSE, DOUBLE, STEADY, STEADY, STEADY] {
        interface.click(take, wait);
        assert_eq!(Snapshot::of(interface.app()).belongings.unwrap().1, "Holy mace");
    }
}

pub fn an_ending_ignores_steady_clicks_until_they_pause<I: Interface>() {
    let die = |interface: &mut I| {
        for line in ["right"].into_iter().chain(["wait"; 12]) {
            interface.app().handle(Intent::Play(line.into()));
        }
        interface.app().take_request();
        interface.draw();
    };
    let mut interface = I::new(start(("examples/rogue.toml", &[]), 0, Language::English));
    interface.draw();
    die(&mut interface);
    let ending = interface.app().screen().dialog.unwrap().clone();
    let index = ending.choices.iter().position(|it| matches!(it.intent, Intent::Begin(..)));
    let (label, intent) = (&ending.choices[index.unwrap()].label, Intent::Choose(index.unwrap()));
    let play = middle(interface.find(label, &intent).unwrap());
    // The first run of clicks begins as the ending opens, and the second while the hero lives.
    for first_wait in [DOUBLE, STEADY] {
        for wait in [first_wait, STEADY, STEADY, DOUBLE] {
            interface.click(play, wait);
            assert_eq!(Snapshot::of(interface.app()).dialog.as_ref(), Some(&ending.title));
        }
        interface.click(play, PAUSE);
        assert_eq!(Snapshot::of(interface.app()).action_count, Some(0));
        interface.click(play, PAUSE);
        die(&mut interface);
    }
}
