//! An open game on the screen: its log, its commands, and any hint or replay that is running.

use std::time::Duration;

use undercroft_engine::{Line, Search, Status};

use super::playback::{Playback, REPLAY_SLOTS, STEP};
use super::{MenuAction, MenuId};
use crate::play::{DynGame, Played};
use crate::{Audience, Bar, Button, Command, Context, Dialog, GameScreen, Hint, Intent, Key, Log};
use crate::{Offer, Paragraph, Reaction, Relevance, Response, Slot, Tone, Words, say};

/// The nodes that a hint visits between two frames.
const HINT_SLICE: u64 = 20_000;
/// Fewer for a background search, since the player plays on meanwhile.
const BACKGROUND_SLICE: u64 = 4_000;

/// What the app must do once the play screen has handled something.
pub(super) enum AppEffect {
    None,
    /// Drop the keys typed ahead, and perhaps open a dialog.
    Alarm(Option<Box<Dialog>>),
    Open(Box<Dialog>),
    Menu(MenuAction),
    GameOver,
}

/// Messages that are due in the log, but not yet worded.
enum Unlogged {
    Introduction,
    LastAction,
}

pub(super) struct PlayScreen {
    pub game: Box<dyn DynGame>,
    pub log: Log,
    /// Set only while the game [is not ready](crate::Narrated::is_ready) to word them.
    unlogged: Option<Unlogged>,
    hint: Option<Hint>,
    playback: Option<Playback>,
}

impl PlayScreen {
    pub fn new(game: Box<dyn DynGame>, words: &Words) -> Self {
        let playback = game.info().replay_progress.map(|_| Playback::new());
        let log = game.earlier_log(words);
        let mut screen = Self { game, log, unlogged: None, hint: None, playback };
        if screen.log.newest_first().next().is_none() {
            screen.log_when_ready(Unlogged::Introduction, words);
        }
        screen
    }

    pub fn screen<'a>(&'a self, context: &Context<'a>) -> GameScreen<'a> {
        let (info, buttons) = (self.game.info(), self.buttons(context));
        let replay = self.playback.as_ref().zip(info.replay_progress);
        let bar = match self.playback {
            Some(_) => Bar::new(REPLAY_SLOTS, &[Slot::BACK], &buttons, context),
            None => Bar::new(&self.game.slots(), &Slot::GENERAL, &buttons, context),
        };
        GameScreen {
            scene: self.game.scene(context),
            log: &self.log,
            buttons,
            bar,
            banner: replay.map(|(playback, progress)| playback.banner(progress, context.words)),
            action_count: info.turn,
            pictures: info.source.pictures(),
        }
    }

    pub fn buttons(&self, context: &Context<'_>) -> Vec<Button> {
        self.offers(context).into_iter().map(|offer| offer.button(context)).collect()
    }

    pub fn handle(&mut self, intent: Intent, context: &Context<'_>) -> AppEffect {
        let intent = match intent {
            Intent::Key(key) => self.command_for(key, context).map_or(intent, Intent::Command),
            _ => intent,
        };
        if !matches!(intent, Intent::Hover(_)) {
            self.flush_log(context.words);
        }
        if self.playback.is_some() {
            return self.handle_in_replay(&intent, context);
        }
        let response = match &intent {
            Intent::Play(line) => self.play_line(line, context.words),
            _ => self.game.handle(&intent, context),
        };
        match response {
            Response::Ignored => return self.handle_general(&intent, context),
            Response::Act(Ok(())) => return self.after_action(context),
            Response::Open(dialog) => return AppEffect::Open(dialog),
            Response::Act(Err(reason)) => self.warn(reason, context.words),
            Response::Say(message) => self.say(message, context.words),
            Response::Handled => {}
        }
        AppEffect::None
    }

    pub fn wake_in(&self) -> Option<Duration> {
        if self.hint.is_some() || self.game.is_searching() {
            return Some(Duration::ZERO);
        }
        self.playback.as_ref()?.wake_in()
    }

    pub fn tick(&mut self, context: &Context<'_>) -> AppEffect {
        if self.game.is_searching() {
            self.game.advance_search(BACKGROUND_SLICE);
            if let Some(unlogged) = self.unlogged.take() {
                self.log_when_ready(unlogged, context.words);
            }
        } else if let Some(playback) = &mut self.playback {
            playback.schedule();
            self.step_replay(context);
        } else if let Some(advice) = self.hint.as_mut().and_then(|hint| hint.advance(HINT_SLICE)) {
            self.hint = None;
            self.game.show_hint(&advice);
            self.log.add(advice.text);
        }
        AppEffect::None
    }

    pub fn resign(&mut self, context: &Context<'_>) -> AppEffect {
        self.flush_log(context.words);
        self.log.add(self.game.resign(context.words).unwrap_or_default());
        AppEffect::GameOver
    }

    pub fn say(&mut self, message: Paragraph, words: &Words) {
        self.flush_log(words);
        self.log.add(vec![message]);
    }

    fn warn(&mut self, text: String, words: &Words) {
        self.say(Paragraph::new(text, Tone::Warning), words);
    }

    fn log_when_ready(&mut self, messages: Unlogged, words: &Words) {
        self.unlogged = Some(messages);
        if self.game.narrator().is_ready() {
            self.flush_log(words);
        }
    }

    /// Words any messages that are due, even if that means finishing a search. It must come before
    /// the next action or message, so that the log is the same however fast the player is.
    fn flush_log(&mut self, words: &Words) {
        match self.unlogged.take() {
            Some(Unlogged::Introduction) => self.log.add(self.game.introduction(words)),
            Some(Unlogged::LastAction) => self.log.add(self.game.messages(Audience::Screen, words)),
            None => {}
        }
    }

    fn offers(&self, context: &Context<'_>) -> Vec<Offer> {
        if let Some(playback) = &self.playback {
            return playback.offers(context.words);
        }
        let mut offers = self.game.offers(context);
        if self.game.has_resigned() {
            for offer in &mut offers {
                offer.relevance = offer.relevance.max(Relevance::Possible);
            }
        }
        for command in Command::GENERAL {
            if offers.iter().all(|offer| offer.command != command) {
                offers.push(Offer::new(command, Relevance::Possible));
            }
        }
        offers
    }

    fn command_for(&self, key: Key, context: &Context<'_>) -> Option<Command> {
        if self.game.is_typing() && matches!(key, Key::Char(_) | Key::Backspace) {
            return None;
        }
        let offered = self.offers(context).into_iter().map(|offer| offer.command);
        context.bindings.command(key, &offered.chain(Command::MOVES).collect::<Vec<_>>())
    }

    /// Gives an intent that the game's controls ignored the meaning that it has in every game.
    fn handle_general(&mut self, intent: &Intent, context: &Context<'_>) -> AppEffect {
        let open = |menu| AppEffect::Menu(MenuAction::Open(menu));
        let is_over = self.game.status() != Status::Playing;
        match *intent {
            Intent::Command(Command::CONFIRM | Command::BACK) if is_over => open(MenuId::Ending),
            Intent::Command(Command::CONFIRM) => open(MenuId::Commands),
            Intent::Command(Command::BACK) if self.hint.is_some() => {
                self.hint = None;
                AppEffect::None
            }
            Intent::Command(Command::BACK) => open(MenuId::Pause),
            Intent::Command(Command::HELP) => open(MenuId::Help),
            Intent::Command(Command::LOG) | Intent::Scroll(..0) => open(MenuId::Log),
            Intent::Command(Command::HINT) => {
                self.start_hint(context);
                AppEffect::None
            }
            _ => AppEffect::None,
        }
    }

    fn start_hint(&mut self, context: &Context<'_>) {
        let words = context.words;
        match self.game.hint(words) {
            Ok(hint) => self.hint = Some(hint),
            Err(reason) => return self.warn(reason, words),
        }
        self.tick(context);
        if self.hint.is_some() {
            self.say(Paragraph::new(say!(words, "hint-thinking"), Tone::Faint), words);
        }
    }

    fn play_line(&mut self, line: &str, words: &Words) -> Response<Played> {
        match Line::read(line) {
            Ok(Some(line)) => Response::Act(self.game.play_line(&line, words)),
            Ok(None) => Response::Handled,
            Err(error) => Response::Act(Err(words.say(&error))),
        }
    }

    fn after_action(&mut self, context: &Context<'_>) -> AppEffect {
        self.hint = None;
        let reaction = self.game.observe(context);
        self.log_when_ready(Unlogged::LastAction, context.words);
        if let Some(notice) = self.game.take_moved_notice(context.words) {
            self.warn(notice, context.words);
        }
        match reaction {
            _ if self.game.status() != Status::Playing => AppEffect::GameOver,
            Reaction::Calm => AppEffect::None,
            Reaction::Alarm => AppEffect::Alarm(None),
            Reaction::Open(dialog) => AppEffect::Alarm(Some(dialog)),
        }
    }

    fn handle_in_replay(&mut self, intent: &Intent, context: &Context<'_>) -> AppEffect {
        match (intent, &mut self.playback) {
            (&Intent::Command(Command::BACK), _) => return AppEffect::Menu(MenuAction::Leave),
            (&Intent::Command(command), Some(playback)) => {
                playback.handle(command);
                if command == STEP {
                    self.step_replay(context);
                }
            }
            (Intent::Hover(_), _) => {
                self.game.handle(intent, context);
            }
            _ => {}
        }
        AppEffect::None
    }

    fn step_replay(&mut self, context: &Context<'_>) {
        let words = context.words;
        let last_message = match self.game.step_replay() {
            Ok(Some(_)) => {
                self.game.observe(context);
                return self.log_when_ready(Unlogged::LastAction, words);
            }
            Ok(None) => Paragraph::heading(say!(words, "replay-ended")),
            Err(error) => Paragraph::new(error.describe(words).join(" "), Tone::Bad),
        };
        self.say(last_message, words);
        if let Some(playback) = &mut self.playback {
            playback.pause();
        }
    }
}
