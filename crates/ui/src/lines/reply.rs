//! One answer, and its two written forms.

use serde::Serialize;
use undercroft_engine::Status;

use super::Flow;
use crate::{Advice, Paragraph};

/// How answers are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineMode {
    /// Sentences, a line each, with no escape codes.
    Plain,
    /// One JSON object on one line.
    Json,
}

/// The answer to a line, apart from the position that it leaves.
pub(crate) struct Reply {
    pub ok: bool,
    pub messages: Vec<Paragraph>,
    /// Whether the game's latest events belong to this answer.
    pub has_events: bool,
    pub hint: Option<Advice>,
    /// In a replay, the line that was played.
    pub line: Option<String>,
    pub flow: Flow,
}

/// The JSON object. Scripts depend on these names.
#[derive(Serialize)]
struct Object<'a, Event, State> {
    ok: bool,
    status: Status,
    turn: u64,
    messages: &'a [Paragraph],
    events: &'a [Event],
    actions: &'a [String],
    state: State,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'a Advice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a str>,
}

impl Reply {
    pub fn accepted(messages: Vec<Paragraph>) -> Self {
        Self { ok: true, messages, has_events: false, hint: None, line: None, flow: Flow::Continue }
    }

    pub fn refused(reason: String) -> Self {
        Self { ok: false, ..Self::accepted(vec![reason.into()]) }
    }

    pub fn last(goodbye: String) -> Self {
        Self { flow: Flow::Quit, ..Self::accepted(vec![goodbye.into()]) }
    }

    pub fn write_plain(&self, out: &mut Vec<u8>) {
        let echo = self.line.iter().map(|line| format!("> {}", undercroft_engine::printable(line)));
        let sentences = echo.chain(self.messages.iter().map(Paragraph::to_string));
        for sentence in sentences.filter(|text| !text.is_empty()) {
            out.extend_from_slice(sentence.as_bytes());
            out.push(b'\n');
        }
    }

    pub fn write_json(
        &self,
        status: Status,
        turn: u64,
        events: &[impl Serialize],
        actions: &[String],
        state: impl Serialize,
        out: &mut Vec<u8>,
    ) {
        let object = Object {
            ok: self.ok,
            status,
            turn,
            messages: &self.messages,
            events: if self.has_events { events } else { &[] },
            actions,
            state,
            hint: self.hint.as_ref(),
            line: self.line.as_deref(),
        };
        serde_json::to_writer(&mut *out, &object).expect("views and events have string keys");
        out.push(b'\n');
    }
}
