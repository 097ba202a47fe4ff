//! An open game on the screen: its log, its commands, and any hint or replay that is running.

use std::time::Duration;

use undercroft_engine::{Line, Search, Status};

use super::playback::{Playback, REPLAY_SLOTS, STEP};
use super::{MenuAction, MenuId};
use crate::presented::Audience;
use crate::{
    Bar, Button, Command, Context, Dialog, GameScreen, Hint, Intent, Key, Log, Offer, OpenGame,
};
use crate::{Paragraph, Reaction, Relevance, Response, Slot, Tone, say};

/// The nodes that a hint visits between two frames.
const HINT_SLICE: u64 = 20_000;
/// Fewer for a search that the player is not waiting for, since he plays on meanwhile.
const PONDER_SLICE: u64 = 4_000;

/// What the app must do after the table has answered.
pub(super) enum Sequel {
    Nothing,
    /// Drop the keys typed ahead, and perhaps open a dialog.
    Alarm(Option<Box<Dialog>>),
    Show(Box<Dialog>),
    Follow(MenuAction),
    /// The game has just ended.
    Ended,
}

pub(super) struct Table {
    pub game: OpenGame,
    pub log: Log,
    hint: Option<Hint>,
    playback: Option<Playback>,
}

impl Table {
    pub fn new(game: OpenGame, context: &Context<'_>) -> Self {
        let mut log = Log::default();
        let earlier = game.earlier_messages(context.words);
        log.add(if earlier.is_empty() { game.introduce(context.words) } else { earlier });
        Self { playback: game.replay_progress().map(|_| Playback::new()), game, log, hint: None }
    }

    pub fn screen<'a>(&'a self, context: &Context<'a>) -> GameScreen<'a> {
        let replay = self.playback.as_ref().zip(self.game.replay_progress());
        let buttons = self.buttons(context);
        let bar = match self.playback {
            Some(_) => Bar::new(REPLAY_SLOTS, &[Slot::BACK], &buttons, context),
            None => Bar::new(&self.game.controls().slots(), &Slot::GENERAL, &buttons, context),
        };
        GameScreen {
            scene: self.game.controls().scene(context),
            log: &self.log,
            buttons,
            bar,
            banner: replay.map(|(playback, progress)| playback.banner(progress, context.words)),
            beat: self.game.turn(),
            pictures: self.game.source().pictures(),
        }
    }

    pub fn buttons(&self, context: &Context<'_>) -> Vec<Button> {
        self.offers(context).into_iter().map(|offer| offer.button(context)).collect()
    }

    pub fn handle(&mut self, intent: Intent, context: &Context<'_>) -> Sequel {
        let intent = match intent {
            Intent::Key(key) => self.command_for(key, context).map_or(intent, Intent::Command),
            _ => intent,
        };
        match intent {
            _ if self.playback.is_some() => self.handle_in_replay(&intent, context),
            Intent::Play(line) => self.play(&line, context),
            _ => match self.game.controls_mut().handle(&intent, context) {
                Response::Ignored => self.handle_generally(&intent, context),
                Response::Handled => Sequel::Nothing,
                Response::Act(line) => self.play(&line, context),
                Response::Say(message) => self.say(message),
                Response::Open(dialog) => Sequel::Show(dialog),
            },
        }
    }

    pub fn wake_in(&self) -> Option<Duration> {
        if self.hint.is_some() || self.game.controls().is_pondering() {
            return Some(Duration::ZERO);
        }
        self.playback.as_ref()?.wake_in()
    }

    pub fn tick(&mut self, context: &Context<'_>) -> Sequel {
        if self.game.controls().is_pondering() {
            self.game.controls_mut().ponder(PONDER_SLICE);
        } else if let Some(playback) = &mut self.playback {
            playback.schedule();
            self.step_replay(context);
        } else if let Some(advice) = self.hint.as_mut().and_then(|hint| hint.advance(HINT_SLICE)) {
            self.hint = None;
            self.game.controls_mut().advise(&advice);
            self.log.add(advice.text);
        }
        Sequel::Nothing
    }

    pub fn resign(&mut self, context: &Context<'_>) -> Sequel {
        self.log.add(self.game.resign(context.words).unwrap_or_default());
        Sequel::Ended
    }

    pub fn say(&mut self, message: Paragraph) -> Sequel {
        self.log.add(vec![message]);
        Sequel::Nothing
    }

    fn offers(&self, context: &Context<'_>) -> Vec<Offer> {
        if let Some(playback) = &self.playback {
            return playback.offers(context.words);
        }
        let mut offers = self.game.controls().offers(context);
        if self.game.has_resigned() {
            offers
                .iter_mut()
                .for_each(|offer| offer.relevance = offer.relevance.max(Relevance::Possible));
        }
        for command in Command::GENERAL {
            if offers.iter().all(|offer| offer.command != command) {
                offers.push(Offer::new(command, Relevance::Possible));
            }
        }
        offers
    }

    fn command_for(&self, key: Key, context: &Context<'_>) -> Option<Command> {
        if self.game.controls().is_typing() && matches!(key, Key::Char(_) | Key::Backspace) {
            return None;
        }
        let offered = self.offers(context).into_iter().map(|offer| offer.command);
        context.bindings.command(key, &offered.chain(Command::MOVES).collect::<Vec<_>>())
    }

    fn handle_generally(&mut self, intent: &Intent, context: &Context<'_>) -> Sequel {
        let open = |place| Sequel::Follow(MenuAction::Open(place));
        match *intent {
            Intent::Command(Command::CONFIRM | Command::BACK)
                if self.game.status() != Status::Playing =>
            {
                open(MenuId::Ending)
            }
            Intent::Command(Command::CONFIRM) => open(MenuId::Commands),
            Intent::Command(Command::BACK) if self.hint.take().is_some() => Sequel::Nothing,
            Intent::Command(Command::BACK) => open(MenuId::Pause),
            Intent::Command(Command::HELP) => open(MenuId::Help),
            Intent::Command(Command::LOG) | Intent::Scroll(..0) => open(MenuId::Log),
            Intent::Command(Command::UNDO) => self.play("undo", context),
            Intent::Command(Command::HINT) => match self.game.hint(context.words) {
                Ok(hint) => {
                    self.hint = Some(hint);
                    self.tick(context);
                    if self.hint.is_some() {
                        self.say(Paragraph::new(say!(context.words, "hint-thinking"), Tone::Faint));
                    }
                    Sequel::Nothing
                }
                Err(reason) => self.say(Paragraph::new(reason, Tone::Warning)),
            },
            _ => Sequel::Nothing,
        }
    }

    fn play(&mut self, line: &str, context: &Context<'_>) -> Sequel {
        let outcome = match Line::read(line) {
            Ok(Some(line)) => self.game.perform(&line, Audience::Screen, context.words),
            Ok(None) => return Sequel::Nothing,
            Err(problem) => Err(context.words.say(&problem)),
        };
        match outcome {
            Ok(messages) => self.log.add(messages),
            Err(reason) => return self.say(Paragraph::new(reason, Tone::Warning)),
        }
        if let Some(news) = self.game.take_moved_notice(context.words) {
            self.say(Paragraph::new(news, Tone::Warning));
        }
        self.hint = None;
        match self.game.controls_mut().observe(context) {
            _ if self.game.status() != Status::Playing => Sequel::Ended,
            Reaction::Calm => Sequel::Nothing,
            Reaction::Alarm => Sequel::Alarm(None),
            Reaction::Open(dialog) => Sequel::Alarm(Some(dialog)),
        }
    }

    fn handle_in_replay(&mut self, intent: &Intent, context: &Context<'_>) -> Sequel {
        match (intent, &mut self.playback) {
            (&Intent::Command(Command::BACK), _) => return Sequel::Follow(MenuAction::Leave),
            (&Intent::Command(command), Some(playback)) => {
                playback.obey(command);
                if command == STEP {
                    self.step_replay(context);
                }
            }
            (Intent::Hover(_), _) => drop(self.game.controls_mut().handle(intent, context)),
            _ => {}
        }
        Sequel::Nothing
    }

    fn step_replay(&mut self, context: &Context<'_>) {
        let last_word = match self.game.step_replay(Audience::Screen, context.words) {
            Some(Ok((_, messages))) => {
                self.log.add(messages);
                self.game.controls_mut().observe(context);
                return;
            }
            Some(Err(problem)) => {
                Paragraph::new(problem.describe(context.words).join(" "), Tone::Bad)
            }
            None => Paragraph::heading(say!(context.words, "replay-ended")),
        };
        self.say(last_word);
        self.playback.iter_mut().for_each(Playback::pause);
    }
}
