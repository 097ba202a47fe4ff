//! The army's own intents.

use undercroft_army::Kind;

use super::Field;

/// What a pointer can ask of the army's screen, besides commands. Nodes go by their names.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    /// Moves the cursor to an element, by its place in the list.
    ShowElement(usize),
    /// Chooses that element.
    ChooseElement(usize),
    /// Marks or unmarks a node, and moves the cursor to it.
    Select(String),
    /// Folds or unfolds an army.
    Fold(String),
    /// Opens the form that names an army of two nodes.
    MergeOnto {
        /// The node that was dragged.
        dragged: String,
        /// The node that it was dropped on.
        target: String,
    },
    /// Moves to a field of the form.
    Focus(Field),
    /// Asks the form for one more of a kind.
    More(Kind),
    /// Asks for one fewer, or from none for as many as can be paid for.
    Fewer(Kind),
    /// Closes the form, if one is open.
    Cancel,
}
