//! How keys and clicks play the puzzle.

use undercroft_engine::{Game, Position, Status};
use undercroft_puzzle::{Action, Event, GameEngine, Puzzle};

use super::{Cue, Scene, book, cue, describe, scene};
use crate::{Advice, AnyAction, Choice, Command, Context, Controls, Dialog, Intent, Key, Offer};
use crate::{Reaction, Relevance, Response, Slot, Words, say};

/// Chooses the next of the treasures, enemies and exits within reach, for Enter to travel to.
pub const AIM: Command = Command::new("puzzle-aim", &[Key::Tab, Key::Char('t')]);
/// Begins the level again, after asking.
pub const RESTART: Command = Command::new("puzzle-restart", &[Key::Char('r')]);
/// Shows the level's idea and both queues in full.
pub const BRIEFING: Command = Command::new("puzzle-briefing", &[Key::Char('i')]);

/// What the player points at, and what there is to animate.
#[derive(Debug, Default)]
pub struct PuzzleControls {
    goal: Option<Position>,
    /// Where the pointer is, and the walk to it.
    pointer: Option<(Position, Vec<Position>)>,
    /// The walk to `goal`, worked out when it is first drawn.
    way: std::cell::OnceCell<Vec<Position>>,
    cues: Vec<Cue>,
}

impl PuzzleControls {
    fn aim_at(&mut self, goal: Option<Position>) {
        (self.goal, self.pointer, self.way) = (goal, None, Default::default());
    }
}

/// Answers the intents that do not depend on what is pointed at.
fn respond(game: &Puzzle, intent: &Intent, words: &Words) -> Response<Action> {
    match *intent {
        Intent::Click(cell) => Response::Act(Action::Travel(cell)),
        Intent::Command(Command::UNDO) => Response::Act(Action::Undo),
        Intent::Command(RESTART) if game.view().steps == 0 => Response::Act(Action::Restart),
        Intent::Command(RESTART) => Response::open(ask_to_restart(game, words)),
        Intent::Command(BRIEFING) => {
            let title = scene::title(game.level(), words);
            Response::open(Dialog::page(title, describe::briefing(game, words)))
        }
        Intent::Command(command) if let Some(direction) = command.direction() => {
            Response::Act(Action::Move(direction))
        }
        _ => Response::Ignored,
    }
}

/// No undo brings back the steps that a restart takes away.
fn ask_to_restart(game: &Puzzle, words: &Words) -> Dialog {
    let restart = RESTART.label(words);
    Dialog::confirm(
        restart.clone(),
        vec![say!(words, "puzzle-restart-about", steps = game.view().steps).into()],
        say!(words, "puzzle-keep-playing"),
        (restart, AnyAction::Puzzle(Action::Restart)),
    )
}

/// The cells of the walk to a goal; none if there is no such walk.
fn way_to(engine: &GameEngine, goal: Position) -> Vec<Position> {
    let mut at = engine.hero_position();
    let step = |direction| {
        at = at.step(direction);
        at
    };
    engine.route_to(goal).unwrap_or_default().into_iter().map(step).collect()
}

impl Controls<Puzzle> for PuzzleControls {
    const COMMANDS: &'static [Command] = &[AIM, Command::UNDO, RESTART, Command::HINT, BRIEFING];

    fn offers(&self, game: &Puzzle, context: &Context<'_>) -> Vec<Offer> {
        let has_moved = game.view().steps > 0;
        let mut offers = vec![
            Offer::new(AIM, Relevance::now_if(game.status() == Status::Playing)),
            Offer::new(Command::UNDO, Relevance::now_if(has_moved)),
            Offer::new(Command::HINT, Relevance::now_if(game.status() != Status::Won)),
            Offer::new(RESTART, Relevance::now_if(has_moved)),
            Offer::new(BRIEFING, Relevance::Now),
        ];
        if self.goal.is_some() {
            let go = say!(context.words, "puzzle-go");
            offers.insert(0, Offer::new(Command::CONFIRM, Relevance::Now).labelled(go));
        }
        offers
    }

    fn slots(&self, _: &Puzzle) -> Vec<Slot> {
        vec![
            Slot::new(AIM, "bullseye").with_short_name("bar-puzzle-aim"),
            Slot::UNDO,
            Slot::HINT,
            Slot::new(RESTART, "cycle"),
            Slot::new(BRIEFING, "open-book"),
        ]
    }

    fn handle(
        &mut self,
        game: &Puzzle,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        match (intent, self.goal) {
            (Intent::Command(Command::CONFIRM), Some(goal)) => {
                self.aim_at(None);
                return Response::Act(Action::Travel(goal));
            }
            (Intent::Command(Command::BACK), Some(_)) => self.aim_at(None),
            (Intent::Command(AIM), _) if game.status() == Status::Playing => {
                let goals = game.engine().goals();
                let mut after = goals.iter().skip_while(|&&goal| Some(goal) != self.goal).skip(1);
                self.aim_at(after.next().or(goals.first()).copied());
            }
            (&Intent::Hover(cell), _) => {
                if cell != self.pointer.as_ref().map(|pointer| pointer.0) {
                    self.pointer = cell.map(|cell| (cell, way_to(game.engine(), cell)));
                }
            }
            _ => return respond(game, intent, context.words),
        }
        Response::Handled
    }

    fn observe(&mut self, game: &Puzzle, events: &[Event], context: &Context<'_>) -> Reaction {
        let is_on_the_way = matches!(events.last(), Some(Event::Moved { .. }));
        self.aim_at(self.goal.filter(|_| is_on_the_way));
        self.cues = cue::of(game.engine(), events, context.words);
        Reaction::Calm
    }

    fn show_hint(&mut self, advice: &Advice) {
        self.aim_at(advice.goal);
    }

    fn scene<'a>(&'a self, game: &'a Puzzle, context: &Context<'a>) -> crate::Scene<'a> {
        let path: &[Position] = match (&self.pointer, self.goal) {
            (Some((_, way)), _) if !way.is_empty() => way,
            (_, Some(goal)) => self.way.get_or_init(|| way_to(game.engine(), goal)),
            (_, None) => &[],
        };
        let Self { goal, ref cues, .. } = *self;
        crate::Scene::Puzzle(Scene { goal, path, cues, ..Scene::of(game, context.words) })
    }

    fn ending_choices(&self, game: &Puzzle, context: &Context<'_>) -> Vec<Choice> {
        let words = context.words;
        let undo = Choice::new(say!(words, "puzzle-take-back"), Intent::Command(Command::UNDO));
        let explain =
            Choice::new(say!(words, "puzzle-what-went-wrong"), Intent::Command(Command::HINT));
        let mut choices = match game.status() {
            Status::Won => [book::after(game.level(), words), vec![undo]].concat(),
            _ => vec![undo, explain],
        };
        choices.push(Choice::new(say!(words, "puzzle-book"), crate::MenuId::Book.into()));
        choices
    }
}
