//! A figure with its picture, as the strips above the army and the campaign show it.

use crate::{Paragraph, Tone};

/// One item of a strip.
#[derive(Clone, Debug)]
pub struct Fact {
    /// The name of its picture.
    pub picture: String,
    /// A few words.
    pub text: String,
    /// The tone of both.
    pub tone: Tone,
    /// What it means, for a pointer that rests on it.
    pub detail: Vec<Paragraph>,
}

impl Fact {
    pub(crate) fn new(picture: &str, text: String, tone: Tone) -> Self {
        Self { picture: picture.to_owned(), text, tone, detail: Vec::new() }
    }

    pub(crate) fn with_detail(self, detail: Vec<Paragraph>) -> Self {
        Self { detail, ..self }
    }
}
