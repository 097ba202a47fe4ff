//! The second click of a double click, which lands on whatever the first has put under the pointer.

use std::time::Duration;

use undercroft_engine::Position;

use super::App;
use crate::army::Gesture;
use crate::{Intent, Scene};

/// A click in the same place that comes sooner than this after another is a double click.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// The title of a click's dialog or the label of its button, and what it asked for.
pub(super) type Click = (Option<String>, Intent);

impl App {
    /// As [`App::handle`], for a click. A double one counts twice only where the player can have
    /// meant that: it asks for the same again, and that is worth doing twice.
    pub fn click(&mut self, intent: Intent, is_double: bool) {
        let click = (self.caption(&intent), intent);
        let is_stray = |last: &Click| match last.1 {
            // That one only showed what the next would choose.
            Intent::Army(Gesture::ShowElement(_)) => false,
            _ => *last != click || !self.bears_repeating(&click.1),
        };
        if is_double && self.last_click.as_ref().is_some_and(is_stray) {
            // Only one is dropped, so that steady clicking still gets somewhere.
            self.last_click = None;
        } else {
            self.last_click = Some(click.clone());
            self.handle(click.1);
        }
    }

    fn caption(&self, intent: &Intent) -> Option<String> {
        match (self.dialogs.last(), &self.table) {
            (Some((_, dialog)), _) => Some(dialog.title.clone()),
            (None, table) => {
                let mut buttons = table.as_ref()?.buttons(&self.context()).into_iter();
                Some(buttons.find(|button| *intent == Intent::Command(button.command))?.label)
            }
        }
    }

    fn bears_repeating(&self, intent: &Intent) -> bool {
        match *intent {
            // Such as `drink 1`, which is another potion the second time.
            Intent::Play(_) => false,
            Intent::Click(cell) => {
                self.screen().game.is_some_and(|game| has_enemy(&game.scene, cell))
            }
            _ => true,
        }
    }
}

/// Whether a click on a cell is one of the many blows that an enemy there takes.
fn has_enemy(scene: &Scene<'_>, cell: Position) -> bool {
    match scene {
        Scene::Rogue(scene) => scene.enemies.iter().any(|enemy| enemy.position == cell),
        Scene::Campaign(scene) => has_enemy(&scene.inner, cell),
        Scene::Puzzle(_) | Scene::Army(_) => false,
    }
}
