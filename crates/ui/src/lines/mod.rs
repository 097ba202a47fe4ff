//! The line modes: a line of play in, and sentences or one JSON object out.

mod menu;
mod reply;

use undercroft_engine::{Line, Search, Status, phrase, quoted};
use undercroft_store::{Location, SaveError};

pub use self::reply::LineMode;
pub(crate) use self::reply::Reply;
use crate::error::saving_alert;
use crate::play::DynGame;
use crate::{App, AppError, Audience, OpenGame, Paragraph, Request, Words, say};

/// Whether more lines are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Yes.
    Continue,
    /// No: the player has quit, and any game is saved.
    Quit,
}

/// A game, or the menu before it, played line by line. It does no I/O: it appends to a buffer.
pub struct LineSession {
    mode: LineMode,
    words: Words,
    state: LineState,
    /// What was last said about saving, so that only a change is reported.
    saving_alert: Option<String>,
}

enum LineState {
    Menu(Box<App>),
    Game(Box<dyn DynGame>),
}

impl LineSession {
    /// Begins in a game.
    pub fn in_game(game: OpenGame, mode: LineMode, words: Words) -> Self {
        Self { mode, words, state: LineState::Game(game.0), saving_alert: None }
    }

    /// Begins at an app's menu, whose choices are taken by number.
    pub fn at_menu(app: App, mode: LineMode) -> Self {
        let words = app.words().clone();
        Self { mode, words, state: LineState::Menu(Box::new(app)), saving_alert: None }
    }

    /// The messages of the current language.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Writes the opening position.
    pub fn open(&mut self, out: &mut Vec<u8>) {
        let mut messages = Vec::new();
        if let (LineState::Game(game), LineMode::Plain) = (&self.state, self.mode) {
            messages = game.introduction(&self.words);
            match game.status() {
                Status::Playing => messages.extend(game.narrator().look(&self.words)),
                Status::Won | Status::Lost => messages.extend(ending(game.as_ref(), &self.words)),
            }
            if !self.is_replay() {
                messages.push(say!(self.words, "lines-welcome").into());
            }
        }
        self.send(Reply::accepted(messages), out);
    }

    /// Answers one line of input. An empty line or a comment gets no answer.
    pub fn answer(&mut self, input: &[u8], out: &mut Vec<u8>) -> Flow {
        let text = str::from_utf8(input).map_err(|_| phrase!("line-not-utf8"));
        let line = text.and_then(|text| Ok(Line::read(text)?.map(|line| (text, line))));
        let reply = match (line, &mut self.state) {
            (Ok(None), _) => return Flow::Continue,
            (Err(error), _) => Reply::refused(self.words.say(&error)),
            (Ok(Some((_, line))), LineState::Game(game)) => {
                answer_in_game(game.as_mut(), &line, self.mode, &self.words)
                    .unwrap_or_else(Reply::refused)
            }
            (Ok(Some((text, _))), LineState::Menu(app)) => {
                let mut reply = menu::answer(app, text);
                self.words = app.words().clone();
                if let Some(OpenGame(game)) = app.take_game() {
                    self.state = LineState::Game(game);
                    self.open(out);
                    return Flow::Continue;
                }
                if app.take_request() == Some(Request::Quit) {
                    reply = Reply::last(say!(self.words, "lines-goodbye"));
                }
                reply
            }
        };
        let flow = reply.flow;
        self.send(reply, out);
        flow
    }

    /// Whether this is a replay, which [`LineSession::replay_next`] moves along instead of input.
    pub fn is_replay(&self) -> bool {
        matches!(&self.state, LineState::Game(game) if game.info().replay_progress.is_some())
    }

    /// Writes the next action of a replay, as if its line had been typed.
    pub fn replay_next(&mut self, out: &mut Vec<u8>) -> Result<Flow, AppError> {
        let LineState::Game(game) = &mut self.state else { return Ok(Flow::Quit) };
        let Some(line) = game.step_replay()? else { return Ok(Flow::Quit) };
        let messages = game.messages(Audience::Lines, &self.words);
        let reply = action_reply(game.as_ref(), messages, self.mode, &self.words);
        self.send(Reply { line: Some(line), ..reply }, out);
        Ok(Flow::Continue)
    }

    /// Saves and closes any game, as at the end of input, and gives any notice that its save has moved.
    pub fn close(&mut self) -> Result<Option<String>, AppError> {
        let LineState::Game(game) = &mut self.state else { return Ok(None) };
        game.close()?;
        Ok(game.take_moved_notice(&self.words))
    }

    fn send(&mut self, mut reply: Reply, out: &mut Vec<u8>) {
        match &mut self.state {
            LineState::Menu(app) => menu::write(app, reply, self.mode, out),
            LineState::Game(game) => {
                reply.messages.extend(game.take_moved_notice(&self.words).map(Paragraph::from));
                let alert = game.info().save_error.map(|error| saving_alert(error, &self.words));
                if alert != self.saving_alert {
                    let notice =
                        alert.clone().unwrap_or_else(|| say!(self.words, "saving-works-again"));
                    reply.messages.push(notice.into());
                    self.saving_alert = alert;
                }
                match self.mode {
                    LineMode::Plain => reply.write_plain(out),
                    LineMode::Json => game.write_json(&reply, out),
                }
            }
        }
    }
}

fn answer_in_game(
    game: &mut dyn DynGame,
    line: &Line,
    mode: LineMode,
    words: &Words,
) -> Result<Reply, String> {
    let bare = || line.bare(()).map_err(|error| words.say(&error));
    let failed = |error: SaveError| AppError::from(error).describe(words).join(" ");
    Ok(match line.verb() {
        "look" => bare().map(|()| Reply::accepted(game.narrator().look(words)))?,
        "help" => bare().map(|()| Reply::accepted(help(&game.narrator().help_topics(), words)))?,
        "hint" => {
            bare()?;
            let advice = game.hint(words)?.finish();
            Reply { hint: Some(advice.clone()), ..Reply::accepted(advice.text) }
        }
        "save" => {
            let mut arguments = line.arguments("save FILE");
            let file = arguments.word().and_then(|file| arguments.end(file));
            let file = file.map_err(|error| words.say(&error))?;
            game.save_as(&Location::path(file)).map_err(failed)?;
            Reply::accepted(vec![say!(words, "saved-as", name = file).into()])
        }
        "resign" => {
            bare()?;
            let messages = game.resign(words)?;
            action_reply(game, messages, mode, words)
        }
        "quit" => {
            bare()?;
            game.close().map_err(failed)?;
            let is_saved = game.info().location.is_some();
            Reply::last(say!(words, if is_saved { "lines-saved-goodbye" } else { "lines-goodbye" }))
        }
        _ => {
            game.play_line(line, words)?;
            action_reply(game, game.messages(Audience::Lines, words), mode, words)
        }
    })
}

/// A reader of `--plain` sees no state, so a summary of it follows every action.
fn action_reply(
    game: &dyn DynGame,
    mut messages: Vec<Paragraph>,
    mode: LineMode,
    words: &Words,
) -> Reply {
    match (mode, game.status()) {
        (LineMode::Json, _) => {}
        (LineMode::Plain, Status::Playing) => messages.extend(game.narrator().summary(words)),
        (LineMode::Plain, Status::Won | Status::Lost) => messages.extend(ending(game, words)),
    }
    Reply { has_events: true, ..Reply::accepted(messages) }
}

/// The ending, and in place of a screen's menu, the command that replays it.
fn ending(game: &dyn DynGame, words: &Words) -> Vec<Paragraph> {
    let replay = |save: &Location| say!(words, "lines-replay", file = &*quoted(&save.to_string()));
    let mut text = game.ending(words);
    text.extend(game.info().location.map(replay).map(Paragraph::from));
    text
}

/// How some games are played, and their lines.
pub(crate) fn help(topics: &[&str], words: &Words) -> Vec<Paragraph> {
    let of_games = ["help", "help-glyphs", "help-lines"]
        .into_iter()
        .flat_map(|part| topics.iter().filter_map(move |topic| words.optional_label(topic, part)));
    of_games
        .chain([say!(words, "help-lines")])
        .flat_map(|message| Paragraph::paragraphs(&message))
        .collect()
}
