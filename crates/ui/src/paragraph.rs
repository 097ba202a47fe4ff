//! Text with tones, before any layout.

use std::fmt;

use crate::Tone;

/// A run of text in one tone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The text, with no line breaks.
    pub text: String,
    /// How it is coloured.
    pub tone: Tone,
}

/// One paragraph. Each interface wraps it to the room that it has; an empty one is a blank line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Paragraph {
    /// What the paragraph is about, if it is a row of a table. Terms line up in a column.
    pub term: Option<String>,
    /// The paragraph itself.
    pub spans: Vec<Span>,
}

impl Paragraph {
    /// A paragraph in one tone.
    pub fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self::default().then(text, tone)
    }

    /// A paragraph in the tone that all headings share.
    pub fn heading(text: impl Into<String>) -> Self {
        Self::new(text, Tone::Accent)
    }

    /// A row of a two-column table.
    pub fn entry(term: impl Into<String>, text: impl Into<String>) -> Self {
        Self { term: Some(term.into()), ..Self::new(text, Tone::Plain) }
    }

    /// A paragraph for each line of a message, where a line `term | text` is an [entry] and a
    /// line `# text` a [heading]. Only for catalogue text that holds no names.
    ///
    /// [entry]: Paragraph::entry
    /// [heading]: Paragraph::heading
    pub fn paragraphs(message: &str) -> Vec<Self> {
        let paragraph = |line: &str| match (line.strip_prefix("# "), line.split_once(" | ")) {
            (Some(heading), _) => Self::heading(heading),
            (None, Some((term, text))) => Self::entry(term.trim_end(), text),
            (None, None) => Self::new(line, Tone::Plain),
        };
        message.lines().map(paragraph).collect()
    }

    /// The paragraph with more text at its end.
    #[must_use]
    pub fn then(mut self, text: impl Into<String>, tone: Tone) -> Self {
        self.spans.push(Span { text: text.into(), tone });
        self
    }

    /// The paragraph with another sentence at its end.
    pub(crate) fn and(self, sentence: String, tone: Tone) -> Self {
        self.then(format!(" {sentence}"), tone)
    }
}

impl From<String> for Paragraph {
    fn from(text: String) -> Self {
        Self::new(text, Tone::Plain)
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(term) = &self.term {
            write!(formatter, "{term}: ")?;
        }
        self.spans.iter().try_for_each(|span| formatter.write_str(&span.text))
    }
}

impl serde::Serialize for Paragraph {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
