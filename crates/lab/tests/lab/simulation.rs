//! The simulator and its reports, on a game small enough to be reckoned by hand.

use std::sync::Arc;

use undercroft_engine::content::{Content, ContentIssues};
use undercroft_engine::{
    Bot, Chance, Difficulty, Game, Language, Line, Phrase, Setup, Status, Text,
};
use undercroft_lab::{
    BotMaker, Ending, Notes, Rate, Results, Say, SimConfig, Simulated, Simulation,
};

/// Three leaps, each of which half of the climbers survive. On the second ledge lies a useless
/// pebble, and half of them are given a rope that makes the last leap safe.
#[derive(Clone)]
struct Climb {
    chance: Chance,
    ledge: usize,
    has_rope: bool,
    has_fallen: bool,
    turn: u64,
}

struct Cliff(Text);

impl Content for Cliff {
    type Draft = Text;

    fn check(name: &Text) -> Result<Self, ContentIssues> {
        Ok(Self(name.clone()))
    }

    fn name(&self) -> &Text {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Move {
    Leap,
    Rest,
    Fly,
}

impl Game for Climb {
    const KIND: &'static str = "climb";
    const RULES_VERSION: u32 = 1;
    type Content = Cliff;
    type Action = Move;
    type Event = ();
    type Refusal = ();
    type View<'a> = ();
    type State = ();

    fn start(_: Arc<Cliff>, setup: &Setup) -> Result<Self, Phrase> {
        let chance = Chance::new(setup.seed, 0);
        Ok(Self { chance, ledge: 1, has_rope: false, has_fallen: false, turn: 0 })
    }

    fn apply(&mut self, action: &Move, _: &mut Vec<()>) -> Result<(), ()> {
        match action {
            Move::Fly => return Err(()),
            Move::Rest => {}
            Move::Leap if self.has_rope || self.chance.percent(50) => {
                self.ledge += 1;
                self.has_rope = self.ledge == 3 && self.chance.percent(50);
            }
            Move::Leap => self.has_fallen = true,
        }
        self.turn += 1;
        Ok(())
    }

    fn view(&self) {}

    fn actions(&self, actions: &mut Vec<Move>) {
        actions.push(Move::Leap);
    }

    fn status(&self) -> Status {
        match (self.has_fallen, self.ledge) {
            (true, _) => Status::Lost,
            (_, 4) => Status::Won,
            _ => Status::Playing,
        }
    }

    fn turn(&self) -> u64 {
        self.turn
    }

    fn read(&self, line: &Line) -> Result<Move, Phrase> {
        Err(line.unknown())
    }

    fn write(&self, action: &Move) -> String {
        format!("{action:?}")
    }

    fn check_value(&self) -> u32 {
        self.ledge as u32
    }

    fn state(&self) {}

    fn restore(_: Arc<Cliff>, (): ()) -> Option<Self> {
        None
    }
}

struct Always(Option<Move>);

impl Bot<Climb> for Always {
    fn choose(&mut self, (): &()) -> Option<Move> {
        self.0
    }
}

impl Simulated for Climb {
    const BOTS: &'static [&'static str] = &["rester", "flier", "quitter"];
    const TURN_LIMIT: u64 = 50;

    fn bot(name: &str, _: &Arc<Cliff>, _: Difficulty) -> Option<BotMaker<Self>> {
        let action = [("rester", Move::Rest), ("flier", Move::Fly)].into_iter();
        let action = action.filter(|&(bot, _)| bot == name).map(|(_, action)| action).next();
        Some(Box::new(move |_| Box::new(Always(action))))
    }

    fn stage(&self) -> usize {
        self.ledge
    }

    fn gauges(&self) -> Vec<(&'static str, i64)> {
        vec![("turn", self.turn as i64)]
    }

    fn observe(&self, _: &[()], notes: &mut Notes) {
        notes.count("leaps", 1);
        notes.blame("gravity", &"<b>Gravity</b>".into());
        if self.ledge == 3 {
            notes.had("pebble", &"<b>Pebble</b>".into());
        }
        if self.has_rope {
            notes.had("rope", &"Rope".into());
        }
    }
}

fn simulation(bot: &str, games: u64) -> Simulation<Climb> {
    let config = SimConfig { bot: Some(bot.into()), games, ..SimConfig::default() };
    Simulation::new(Arc::new(Cliff("<script>\"&".into())), config).unwrap()
}

fn run(bot: &str, games: u64) -> Results {
    simulation(bot, games).run(1, &|| ()).unwrap()
}

#[test]
fn the_figures_match_the_odds() {
    let results = run("random", 40_000);
    assert!((results.win_rate.share - 3.0 / 16.0).abs() < 0.01, "{:?}", results.win_rate);
    assert_eq!((results.won + results.lost, results.unfinished), (40_000, 0));
    assert_eq!(results.counts["leaps"], results.turns);
    assert_eq!(results.turns_per_win, Some(3.0));
    assert_eq!((results.causes.len(), results.causes[0].lost), (1, results.lost));
    for (stage, share) in results.stages.iter().zip([1.0, 0.5, 0.25, 3.0 / 16.0]) {
        assert!((stage.reached as f64 / 40_000.0 - share).abs() < 0.01, "{stage:?}");
        assert_eq!(stage.means["turn"], stage.stage as f64 - 1.0);
    }
    assert_eq!(results.stages.iter().map(|stage| stage.lost).sum::<u64>(), results.lost);
}

#[test]
fn an_item_gets_no_credit_for_lying_deep() {
    let results = run("random", 40_000);
    let [rope, pebble] = &results.items[..] else { panic!("{:?}", results.items) };
    assert!(rope.id == "rope" && (rope.change - 0.25).abs() < 0.02, "{rope:?}");
    assert!(pebble.win_rate.share > 0.7 && pebble.change == 0.0, "{pebble:?}");
}

#[test]
fn threads_change_nothing() {
    let simulation = simulation("random", 5_000);
    let alone = simulation.run(1, &|| ()).unwrap();
    for threads in [0, 2, 7] {
        assert_eq!(simulation.run(threads, &|| ()).unwrap(), alone);
    }
}

#[test]
fn a_bot_that_cannot_finish_is_stopped_and_told_apart() {
    let counts = |bot| {
        let Results { lost, gave_up, unfinished, refused, turns, .. } = run(bot, 10);
        [lost, gave_up, unfinished, refused, turns]
    };
    assert_eq!(counts("rester"), [0, 0, 10, 0, 500]);
    assert_eq!(counts(" Flier"), [0, 0, 10, 10, 0]);
    assert_eq!(counts("quitter"), [10, 10, 0, 0, 0]);
}

#[test]
fn an_example_can_be_played_again() {
    let simulation = simulation("random", 2_000);
    let examples = simulation.run(3, &|| ()).unwrap().examples;
    assert_eq!(examples[&Ending::Won].len(), undercroft_lab::MAX_EXAMPLES);
    for &number in &examples[&Ending::Won] {
        let mut leaps = 0;
        assert_eq!(simulation.repeat(number, |_| leaps += 1), Ok(Ending::Won));
        assert_eq!(leaps, 3);
    }
}

#[test]
fn intervals_are_wilsons() {
    let ends = |hits, tries| {
        let rate = Rate::of(hits, tries);
        [rate.low, rate.high].map(|end| (end * 1e4).round())
    };
    assert_eq!(ends(50, 100), [4_038.0, 5_962.0]);
    assert_eq!(ends(0, 10), [0.0, 2_775.0]);
    assert_eq!(ends(0, 0), [0.0, 10_000.0]);
}

#[test]
fn markup_in_a_name_never_reaches_the_report() {
    let translator = Say { language: Language::English, phrase: &|phrase| phrase.id.into() };
    let page = undercroft_lab::page(&run("random", 500), translator);
    assert!(!page.contains("<script") && !page.contains("<b>"));
    for name in ["&lt;script&gt;&quot;&amp;", "&lt;b&gt;Gravity", "&lt;b&gt;Pebble"] {
        assert!(page.contains(name), "{name}");
    }
}

#[test]
fn a_report_of_no_games_has_no_figure_that_is_not_a_number() {
    let translator = Say { language: Language::English, phrase: &|phrase| format!("{phrase:?}") };
    let results = run("random", 0);
    let text =
        undercroft_lab::page(&results, translator) + &undercroft_lab::summary(&results, translator);
    assert!(text.contains("100%") && !text.contains("NaN"));
}

#[test]
fn a_summary_names_untitled_content_and_gives_the_mean_of_each_count() {
    let config = SimConfig { bot: Some("random".into()), games: 2, ..SimConfig::default() };
    let simulation = Simulation::<Climb>::new(Arc::new(Cliff(Text::default())), config).unwrap();
    let results = Results { counts: [("health", 85)].into(), ..simulation.run(1, &|| ()).unwrap() };
    let translator = Say { language: Language::English, phrase: &|phrase| phrase.id.into() };
    let summary = undercroft_lab::summary(&results, translator);
    assert!(summary.starts_with("climb. ") && summary.ends_with(" 42.5  lab-gauge\n"), "{summary}");
}
