//! The app's menus in the line modes, as numbered lists.

use serde_json::json;
use undercroft_engine::Status;

use super::Flow;
use super::reply::{LineMode, Reply};
use crate::{App, Choice, Intent, Key, MenuAction, Paragraph, say};

/// Takes a line as the answer to a prompt, or as a choice by its number or its label.
pub(super) fn answer(app: &mut App, text: &str) -> Reply {
    let dialog = app.screen().dialog.cloned().unwrap_or_default();
    let text = text.trim_start_matches('\u{feff}').trim();
    let lower = text.to_lowercase();
    let by_number =
        text.parse::<usize>().ok().filter(|number| (1..=dialog.choices.len()).contains(number));
    let by_label = dialog.choices.iter().position(|choice| choice.label.to_lowercase() == lower);
    let intents = match (&*lower, &dialog.field, by_number.map(|number| number - 1).or(by_label)) {
        ("quit", ..) => vec![MenuAction::Quit.into()],
        ("back", ..) => vec![MenuAction::Back.into()],
        (_, Some(present), _) => {
            let unquoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let typed = unquoted.unwrap_or(text).chars().map(Key::Char);
            let keys = present.chars().map(|_| Key::Backspace).chain(typed);
            keys.map(Intent::Key).chain([MenuAction::Submit.into()]).collect()
        }
        (.., Some(choice)) => vec![Intent::Choose(choice)],
        ("look" | "help", ..) => Vec::new(),
        _ => match Key::from_name(text) {
            Some(key) if dialog.choices.is_empty() => vec![Intent::Key(key)],
            _ => return Reply::refused(say!(app.words(), "lines-no-such-choice")),
        },
    };
    for intent in intents {
        app.handle(intent);
    }
    // An error is the reply itself, so that there is no page to close before trying again.
    match app.take_error_text() {
        Some(error) => Reply::refused(error),
        None => Reply::accepted(Vec::new()),
    }
}

/// Writes an answer, followed by the dialog now open.
pub(super) fn write(app: &App, mut reply: Reply, mode: LineMode, out: &mut Vec<u8>) {
    let dialog = app.screen().dialog.cloned().unwrap_or_default();
    let choices = if dialog.field.is_some() { &[][..] } else { &dialog.choices };
    if reply.flow == Flow::Continue {
        let how = if dialog.field.is_some() { "lines-field" } else { "lines-menu" };
        reply.messages.push(Paragraph::heading(&dialog.title));
        reply.messages.extend(dialog.text.iter().cloned());
        reply.messages.extend((1..).zip(choices).map(|(number, choice)| listed(number, choice)));
        reply.messages.push(say!(app.words(), how).into());
    }
    match mode {
        LineMode::Plain => reply.write_plain(out),
        LineMode::Json => {
            let actions: Vec<_> = (1..=choices.len()).map(|number| number.to_string()).collect();
            let labels: Vec<_> = choices.iter().map(|choice| &choice.label).collect();
            let state = json!({ "menu": dialog.title, "choices": labels });
            reply.write_json(Status::Playing, 0, &[(); 0], &actions, state, out);
        }
    }
}

fn listed(number: usize, choice: &Choice) -> Paragraph {
    let note = if choice.note.is_empty() { String::new() } else { format!(" ({})", choice.note) };
    let detail: String = choice.detail.iter().map(|paragraph| format!(" {paragraph}")).collect();
    let stop = if detail.is_empty() { "" } else { "." };
    format!("{number}. {}{note}{stop}{detail}", choice.label).into()
}
