//! The bar of commands under every game. A command keeps its place on it, whatever happens in
//! the game, so that a click never lands on a command that has just slid under the pointer.

use crate::{Button, Command, Context, Offer, Relevance, say};

/// A command's fixed position on the bar, as a game declares it.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// What a click on it gives.
    pub command: Command,
    /// The name of its picture.
    pub picture: &'static str,
    short_name: Option<&'static str>,
    extra_width: usize,
}

impl Slot {
    /// The slots that lead to every other command.
    pub(crate) const GENERAL: [Self; 3] = [
        Self::new(Command::CONFIRM, "scroll-unfurled").with_extra_width(4),
        Self::new(Command::HELP, "help"),
        Self::BACK,
    ];
    pub(crate) const BACK: Self = Self::new(Command::BACK, "gears").with_extra_width(2);
    pub(crate) const HINT: Self = Self::new(Command::HINT, "torch");
    pub(crate) const UNDO: Self = Self::new(Command::UNDO, "anticlockwise-rotation");

    /// A slot that shows a picture and the command's name.
    pub const fn new(command: Command, picture: &'static str) -> Self {
        Self { command, picture, short_name: None, extra_width: 0 }
    }

    /// The slot with another message for a name, since the command's own is too long.
    #[must_use]
    pub const fn with_short_name(self, message: &'static str) -> Self {
        Self { short_name: Some(message), ..self }
    }

    /// The slot made wider by some characters, to show the label of each [`Offer`] that fits.
    #[must_use]
    pub const fn with_extra_width(self, extra_width: usize) -> Self {
        Self { extra_width, ..self }
    }

    fn fill(self, offered: &[Button], context: &Context<'_>) -> BarButton {
        let Self { command, picture, short_name, extra_width } = self;
        let button = match offered.iter().find(|button| button.command == command) {
            Some(button) => button.clone(),
            None => Offer::new(command, Relevance::Unavailable).button(context),
        };
        let name = match short_name {
            Some(message) => say!(context.words, message),
            None => command.label(context.words),
        };
        let width = name.chars().count() + extra_width;
        let shows_label = extra_width > 0 && button.label.chars().count() <= width;
        let suggested = offered.iter().find(|button| button.relevance == Relevance::Now);
        let emphasis = match button.relevance {
            Relevance::Unavailable => Emphasis::Dimmed,
            _ if suggested == Some(&button) => Emphasis::Highlighted,
            _ => Emphasis::Normal,
        };
        let Button { key, label, .. } = button;
        let caption = if shows_label { label.clone() } else { name };
        BarButton { command, key, picture, caption, label, width, emphasis }
    }
}

/// The bar as it is drawn. An interface must lay it out from nothing but the order of the
/// buttons, their keys and their widths, none of which change during play.
#[derive(Clone, Debug)]
pub struct Bar {
    /// The game's commands, from the left. Where room is short the last ones are left out.
    pub own: Vec<BarButton>,
    /// The commands that lead to menus, at the right.
    pub general: Vec<BarButton>,
}

impl Bar {
    /// Fills slots from the commands on offer, of which the first that matters now is suggested.
    pub(crate) fn new(
        own: &[Slot],
        general: &[Slot],
        offered: &[Button],
        context: &Context<'_>,
    ) -> Self {
        let fill = |slots: &[Slot]| slots.iter().map(|slot| slot.fill(offered, context)).collect();
        Self { own: fill(own), general: fill(general) }
    }

    /// All the buttons, from the left.
    pub fn buttons(&self) -> impl Iterator<Item = &BarButton> {
        self.own.iter().chain(&self.general)
    }
}

/// A command in its slot on the bar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BarButton {
    /// What a click gives.
    pub command: Command,
    /// The name of its key.
    pub key: String,
    /// The name of its picture.
    pub picture: &'static str,
    /// The text on it, which is never longer than `width`.
    pub caption: String,
    /// What it would do now, in full, for a tooltip or a screen reader.
    pub label: String,
    /// The most characters that its caption ever has.
    pub width: usize,
    /// How it stands out.
    pub emphasis: Emphasis,
}

/// How a button of the bar stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    /// It cannot be used now.
    Dimmed,
    /// It can be used.
    Normal,
    /// It is the one suggested.
    Highlighted,
}
