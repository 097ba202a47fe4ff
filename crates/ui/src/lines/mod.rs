//! The line modes: a line of play in, and sentences or one JSON object out.

mod menu;
mod reply;

use undercroft_engine::{Line, Search, Status, phrase, quoted};
use undercroft_store::Location;

pub use self::reply::LineMode;
pub(crate) use self::reply::{Reply, Standing};
use crate::presented::Audience;
use crate::problem::saving_alert;
use crate::{App, AppError, OpenGame, Paragraph, Request, Words, say};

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
    subject: Subject,
    /// What was last said about saving, so that only a change is reported.
    saving_alert: Option<String>,
}

enum Subject {
    Menu(Box<App>),
    Game(OpenGame),
}

impl LineSession {
    /// Begins in a game.
    pub fn in_game(game: OpenGame, mode: LineMode, words: Words) -> Self {
        Self { mode, words, subject: Subject::Game(game), saving_alert: None }
    }

    /// Begins at an app's menu, whose choices are taken by number.
    pub fn at_menu(app: App, mode: LineMode) -> Self {
        Self {
            mode,
            words: app.words().clone(),
            subject: Subject::Menu(Box::new(app)),
            saving_alert: None,
        }
    }

    /// The language spoken.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// Writes the opening position.
    pub fn open(&mut self, out: &mut Vec<u8>) {
        let mut messages = Vec::new();
        if let (Subject::Game(game), LineMode::Plain) = (&self.subject, self.mode) {
            messages = game.introduce(&self.words);
            match game.status() {
                Status::Playing => messages.extend(game.narrator().look(&self.words)),
                Status::Won | Status::Lost => messages.extend(ending(game, &self.words)),
            }
            if !self.is_replay() {
                messages.push(say!(self.words, "lines-welcome").into());
            }
        }
        self.send(Reply::told(messages), out);
    }

    /// Answers one line of input. An empty line or a comment gets no answer.
    pub fn answer(&mut self, input: &[u8], out: &mut Vec<u8>) -> Flow {
        let text = str::from_utf8(input).map_err(|_| phrase!("line-not-utf8"));
        let reply = match (
            text.and_then(|text| Ok(Line::read(text)?.map(|line| (text, line)))),
            &mut self.subject,
        ) {
            (Ok(None), _) => return Flow::Continue,
            (Err(problem), _) => Reply::refused(self.words.say(&problem)),
            (Ok(Some((_, line))), Subject::Game(game)) => {
                answer_in_game(game, &line, self.mode, &self.words).unwrap_or_else(Reply::refused)
            }
            (Ok(Some((text, _))), Subject::Menu(app)) => {
                let mut reply = menu::answer(app, text);
                self.words = app.words().clone();
                if let Some(game) = app.take_game() {
                    self.subject = Subject::Game(game);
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
        matches!(&self.subject, Subject::Game(game) if game.replay_progress().is_some())
    }

    /// Writes the next action of a replay, as if its line had been typed.
    pub fn replay_next(&mut self, out: &mut Vec<u8>) -> Result<Flow, AppError> {
        let Subject::Game(game) = &mut self.subject else { return Ok(Flow::Quit) };
        let Some((line, messages)) = game.step_replay(Audience::Lines, &self.words).transpose()?
        else {
            return Ok(Flow::Quit);
        };
        let reply = Reply { line: Some(line), ..acted(game, messages, self.mode, &self.words) };
        self.send(reply, out);
        Ok(Flow::Continue)
    }

    /// Saves and closes any game, as at the end of input, and gives any news of where it is kept.
    pub fn close(&mut self) -> Result<Option<String>, AppError> {
        match &mut self.subject {
            Subject::Game(game) => game.close().map(|()| game.take_moved_notice(&self.words)),
            Subject::Menu(_) => Ok(None),
        }
    }

    fn send(&mut self, mut reply: Reply, out: &mut Vec<u8>) {
        match &mut self.subject {
            Subject::Menu(app) => menu::write(app, reply, self.mode, out),
            Subject::Game(game) => {
                reply.messages.extend(game.take_moved_notice(&self.words).map(Paragraph::from));
                let alert = game.saving_trouble().map(|error| saving_alert(error, &self.words));
                if alert != self.saving_alert {
                    let news =
                        alert.clone().unwrap_or_else(|| say!(self.words, "saving-works-again"));
                    reply.messages.push(news.into());
                    self.saving_alert = alert;
                }
                reply.write_for_game(game, self.mode, out);
            }
        }
    }
}

fn answer_in_game(
    game: &mut OpenGame,
    line: &Line,
    mode: LineMode,
    words: &Words,
) -> Result<Reply, String> {
    let bare = || line.bare(()).map_err(|problem| words.say(&problem));
    let failed = |problem: AppError| problem.describe(words).join(" ");
    Ok(match line.verb() {
        "look" => bare().map(|()| Reply::told(game.narrator().look(words)))?,
        "help" => bare().map(|()| Reply::told(help(&game.narrator().help_topics(), words)))?,
        "hint" => {
            bare()?;
            let advice = game.hint(words)?.finish();
            Reply { messages: advice.text.clone(), hint: Some(advice), ..Reply::told(Vec::new()) }
        }
        "save" => {
            let mut arguments = line.arguments("save FILE");
            let file = arguments
                .word()
                .and_then(|file| arguments.end(file))
                .map_err(|problem| words.say(&problem))?;
            game.save_as(&Location::path(file)).map_err(failed)?;
            Reply::told(vec![say!(words, "saved-as", name = file).into()])
        }
        "resign" => {
            bare()?;
            let messages = game.resign(words)?;
            acted(game, messages, mode, words)
        }
        "quit" => {
            bare()?;
            game.close().map_err(failed)?;
            Reply::last(say!(
                words,
                if game.location().is_some() { "lines-saved-goodbye" } else { "lines-goodbye" }
            ))
        }
        _ => {
            let messages = game.perform(line, Audience::Lines, words)?;
            acted(game, messages, mode, words)
        }
    })
}

/// A reader of `--plain` sees no state, so after an action he is told what matters of it.
fn acted(game: &OpenGame, mut messages: Vec<Paragraph>, mode: LineMode, words: &Words) -> Reply {
    match (mode, game.status()) {
        (LineMode::Json, _) => {}
        (LineMode::Plain, Status::Playing) => messages.extend(game.narrator().glance(words)),
        (LineMode::Plain, Status::Won | Status::Lost) => messages.extend(ending(game, words)),
    }
    Reply { has_events: true, ..Reply::told(messages) }
}

/// The ending, and in place of a screen's menu, the command that replays it.
fn ending(game: &OpenGame, words: &Words) -> Vec<Paragraph> {
    let replay = |save: &Location| say!(words, "lines-replay", file = &*quoted(&save.to_string()));
    game.ending(words).into_iter().chain(game.location().map(replay).map(Paragraph::from)).collect()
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
