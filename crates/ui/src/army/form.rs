//! The forms for recruiting and for naming a new army.

use undercroft_army::{Action, Army, Counts, Kind, MAX_NAME_LENGTH, MAX_UNITS, Refusal};

use super::market::{UnitLine, unit_lines, volunteers};
use super::{looks, messages};
use crate::{Paragraph, Tone, Words, say};

/// An open form. [`Command::CONFIRM`](crate::Command::CONFIRM) sends it and `BACK` closes it.
#[derive(Clone, Debug)]
pub struct Form<'a> {
    /// Its heading.
    pub title: String,
    /// The label of the name.
    pub name_label: String,
    /// The name that has been typed, or else the one offered.
    pub name: String,
    /// Whether the name is the one offered, which typing replaces.
    pub name_is_offered: bool,
    /// The units for sale. None in the form for a merge.
    pub units: Vec<UnitLine<'a>>,
    /// Where typing goes.
    pub focus: Field,
    /// The cost and the coins left, or the members; then what would change, or why it cannot.
    pub notes: Vec<Paragraph>,
    /// Whether it would be accepted as it stands.
    pub is_valid: bool,
}

impl Form<'_> {
    /// The most characters that the name takes.
    pub const MAX_NAME_LENGTH: usize = MAX_NAME_LENGTH;
}

/// A field of a form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Field {
    /// The name.
    #[default]
    Name,
    /// The count of a kind.
    Count(Kind),
}

/// What has been entered in a form.
#[derive(Clone, Debug, Default)]
pub(super) struct FormInput {
    /// The members of the new army, unless the form recruits.
    members: Option<Vec<String>>,
    typed_name: String,
    pub units: Counts,
    pub focus: Field,
}

impl FormInput {
    pub fn for_recruits(army: &Army) -> Self {
        let first = Kind::ALL.into_iter().find(|&kind| army.unit(kind).is_some());
        Self { focus: first.map_or(Field::Name, Field::Count), ..Self::default() }
    }

    pub fn for_merge(members: Vec<String>) -> Self {
        Self { members: Some(members), ..Self::default() }
    }

    pub fn is_merge(&self) -> bool {
        self.members.is_some()
    }

    fn name(&self, army: &Army, words: &Words) -> String {
        match (self.typed_name.is_empty(), self.is_merge()) {
            (false, _) => self.typed_name.clone(),
            (true, true) => looks::army_name(army, words),
            (true, false) => looks::squad_name(army, words),
        }
    }

    pub fn action(&self, army: &Army, words: &Words) -> Action {
        let name = self.name(army, words);
        match self.members.clone() {
            Some(members) => Action::Merge { name, members },
            None => Action::Recruit { name, units: self.units },
        }
    }

    /// Moves to the next or the previous field, round the ends.
    pub fn step(&mut self, army: &Army, step: isize) {
        let kinds =
            Kind::ALL.into_iter().filter(|&kind| !self.is_merge() && army.unit(kind).is_some());
        let fields: Vec<_> = std::iter::once(Field::Name).chain(kinds.map(Field::Count)).collect();
        let place = fields.iter().position(|&field| field == self.focus).unwrap_or(0);
        self.focus = fields[(place + fields.len()).saturating_add_signed(step) % fields.len()];
    }

    /// One more or one fewer, within what can be paid for. One fewer than none is all of that.
    pub fn adjust(&mut self, army: &Army, more: bool) {
        let Field::Count(kind) = self.focus else { return };
        let count = std::mem::take(&mut self.units[kind]);
        let wanted = if more { count + 1 } else { count.wrapping_sub(1) };
        self.units[kind] = wanted.min(army.affordable(kind, self.units));
    }

    pub fn write(&mut self, letter: char) {
        match (self.focus, letter.to_digit(10)) {
            // No name can hold one, since it would end the name in a line of play.
            _ if letter == '"' => {}
            (Field::Name, _) if self.typed_name.chars().count() < MAX_NAME_LENGTH => {
                self.typed_name.push(letter)
            }
            (Field::Count(kind), Some(digit)) if self.units[kind] < MAX_UNITS => {
                self.units[kind] = self.units[kind] * 10 + digit;
            }
            _ => {}
        }
    }

    /// Pasted text is a name, whichever field has the focus.
    pub fn paste(&mut self, text: &str) {
        self.focus = Field::Name;
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            self.write(letter);
        }
    }

    pub fn set_name(&mut self, name: &str) {
        self.typed_name.clear();
        self.paste(name);
    }

    pub fn erase(&mut self) {
        match self.focus {
            Field::Name => drop(self.typed_name.pop()),
            Field::Count(kind) => self.units[kind] /= 10,
        }
    }

    /// The form to draw, given the game as sending it would leave it.
    pub fn form<'a>(
        &self,
        army: &'a Army,
        preview: &Result<Army, Refusal>,
        words: &Words,
    ) -> Form<'a> {
        let (title, units, mut notes) = if let Some(members) = &self.members {
            let members = say!(words, "army-form-members", members = members.join(", "));
            (say!(words, "army-form-merge"), Vec::new(), vec![members.into()])
        } else {
            let element = army.element().map(|(_, element)| element);
            let units = unit_lines(army.scenario(), element, self.units, words);
            (say!(words, "army-form-recruit"), units, self.cost_lines(army, words))
        };
        notes.push(match preview {
            Ok(after) => Paragraph::new(
                say!(words, "army-form-damage", before = army.damage(), after = after.damage()),
                Tone::Good,
            ),
            Err(Refusal::EmptySquad) => Paragraph::new(say!(words, "army-form-how"), Tone::Faint),
            Err(refusal) => Paragraph::new(messages::refusal(army, refusal, words), Tone::Bad),
        });
        Form {
            title,
            name_label: say!(words, "army-form-name"),
            name: self.name(army, words),
            name_is_offered: self.typed_name.is_empty(),
            units,
            focus: self.focus,
            notes,
            is_valid: preview.is_ok(),
        }
    }

    fn cost_lines(&self, army: &Army, words: &Words) -> Vec<Paragraph> {
        let cost = army.cost(self.units);
        let left = i128::from(army.coins()) - i128::from(cost);
        let line = Paragraph::new(say!(words, "army-form-cost", cost, left), Tone::Strong);
        std::iter::once(line).chain(volunteers(army, words)).collect()
    }
}
