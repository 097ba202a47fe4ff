//! Lines of play: the inner games' own, and `enter`, `leave` and `boon NAME`.

use undercroft_engine::content::Id;
use undercroft_engine::{Game, Line, Phrase, quoted};

use super::{Campaign, Phase};
use crate::Action;

impl Campaign {
    /// `left` and `undo` belong to more than one game, so the phase decides. A line of another
    /// phase is still read, so that it is refused as untimely rather than as unknown.
    pub(super) fn read_line(&self, line: &Line) -> Result<Action, Phrase> {
        match line.verb() {
            "enter" => return line.bare(Action::Enter),
            "leave" => return line.bare(Action::Leave),
            "boon" => {
                let mut words = line.arguments("boon NAME");
                let id = Id::new(words.word()?);
                return words.end(Action::Boon(id));
            }
            _ => {}
        }
        let read_in = |phase: Phase| (phase.rules().inner)(self).read_action(line);
        read_in(self.phase).or_else(|error| {
            read_in(Phase::Dungeon).or_else(|_| read_in(Phase::Battle)).map_err(|_| error)
        })
    }

    pub(super) fn write_line(&self, action: &Action) -> String {
        match action {
            Action::Rogue(action) => self.rogue.write(action),
            // Such an action is read and listed only in a vault.
            Action::Puzzle(action) => self.vault.iter().map(|it| it.puzzle.write(action)).collect(),
            Action::Army(order) => order.line(),
            Action::Enter => "enter".into(),
            Action::Leave => "leave".into(),
            Action::Boon(id) => format!("boon {}", quoted(id.as_str())),
        }
    }
}
