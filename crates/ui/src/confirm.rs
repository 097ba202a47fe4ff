//! The question asked before a step that is probably a mistake.

use crate::{AnyAction, Choice, Dialog, Intent, MenuAction, Paragraph, Tone};

impl Dialog {
    /// Asks whether to take an action. The cursor starts on declining, so that a key pressed once too
    /// often does no harm.
    pub(crate) fn confirm(
        title: String,
        text: Vec<Paragraph>,
        decline: String,
        (accept, action): (String, AnyAction),
    ) -> Self {
        let choices = vec![
            Choice::new(decline, MenuAction::Dismiss.into()),
            Choice::new(accept, Intent::Act(action)).with_tone(Tone::Warning),
        ];
        Self::menu(title, choices).with_text(text)
    }
}
