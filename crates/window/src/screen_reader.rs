//! What a screen reader says of a frame.

use undercroft_ui::{Paragraph, Screen, Tone};

const MAX_PARAGRAPHS: usize = 60;

/// Any alert, and then the dialog or else the latest messages.
pub(crate) fn announcement(screen: &Screen<'_>) -> String {
    let mut said: Vec<_> =
        screen.alert.iter().map(|alert| Paragraph::new(alert, Tone::Bad)).collect();
    if let Some(dialog) = screen.dialog {
        said.push(dialog.title.clone().into());
        said.extend(dialog.text.iter().take(MAX_PARAGRAPHS).cloned());
        if let Some(choice) = dialog.choices.get(dialog.selected) {
            said.push(format!("{} {}", choice.label, choice.note).into());
            said.extend(choice.detail.iter().cloned());
        }
    } else if let Some(game) = &screen.game {
        let fresh = game.log.newest_first().take_while(|&(_, is_fresh)| is_fresh);
        let fresh: Vec<_> = fresh.take(MAX_PARAGRAPHS).collect();
        said.extend(fresh.into_iter().rev().map(|(message, _)| message));
    }
    said.iter().map(Paragraph::to_string).collect::<Vec<_>>().join("\n")
}
