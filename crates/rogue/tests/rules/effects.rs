//! Effects, their previews, and the statuses that they leave.

use undercroft_engine::{Game, Position};
use undercroft_rogue::{Effect, Event, HarmSource, Shape, StatusKind};

use crate::table::Table;

const BOMB: &str = "items.bomb = { kind = 'potion', name = 'Bomb', burns = 20, dazzles = 2 }
    hero.potions = ['bomb']";

fn preview_of_first_potion(table: &Table) -> Vec<Event> {
    let view = table.game.view();
    view.preview(view.catalogue().potion_effects(view.hero().potions()[0]))
}

#[test]
fn a_preview_gives_the_events_of_a_chain_of_bursts_and_changes_nothing() {
    let bursts = "enemies.e.behaviour = { kind = 'bursts', damage = 20 }";
    let mut table = Table::new("@ee.e", &format!("{BOMB}\n{bursts}"));
    let before = table.game.state();
    let preview = preview_of_first_potion(&table);
    assert_eq!(table.game.state(), before);
    assert_eq!(table.play("drink 1").events, preview);
    assert_eq!((table.count("burst"), table.health()), (3, 80));
}

#[test]
fn a_preview_gives_away_no_unseen_enemy_and_no_carried_item() {
    let enemy = "enemies.e = { carries = 'salve', behaviour = { kind = 'bursts', damage = 20 } }";
    let changes = format!("{BOMB}\n{enemy}\nsenses.sight = 2");
    let mut table = Table::new("@.ee", &changes);
    assert_eq!(table.game.view().enemies().len(), 1);
    let preview = preview_of_first_potion(&table);
    assert_eq!(preview, preview_of_first_potion(&Table::new("@.e.", &changes)));
    assert!(!preview.iter().any(|event| matches!(event, Event::Dropped { .. })));
    assert_eq!((table.play("drink 1").enemies(), table.count("dropped")), (vec![], 1));
}

#[test]
fn each_shape_reaches_its_own_targets() {
    let table = Table::new("e@e.e", "");
    let columns_harmed = |shape| -> Vec<u16> {
        let events = table.game.view().preview([(shape, Effect::Harm(1, HarmSource::Thorns))]);
        let columns = events.into_iter().filter_map(|event| match event {
            Event::Hurt { at, .. } => Some(at.column),
            Event::EnemyHurt { enemy, .. } => Some(enemy.position.column),
            _ => None,
        });
        columns.collect()
    };
    assert_eq!(columns_harmed(Shape::User), [1]);
    assert_eq!(columns_harmed(Shape::Cell(Position::new(0, 4))), [4]);
    assert_eq!(columns_harmed(Shape::Adjacent), [0, 2]);
    assert_eq!(columns_harmed(Shape::EnemiesInSight), [0, 2, 4]);
}

#[test]
fn statuses_keep_one_order_however_they_came() {
    let changes = "enemies.e.behaviour = ['chills', 'poisons']
        items.tonic = { kind = 'potion', name = 'Tonic', duration = 9 }
        hero.potions = ['tonic']";
    let mut table = Table::new("@e", changes);
    let statuses = table.play("drink 1").game.hero().statuses();
    let kinds: Vec<_> = statuses.iter().map(|status| status.kind).collect();
    assert!(matches!(
        kinds[..],
        [StatusKind::Poison(..), StatusKind::Chill(_), StatusKind::Potion(_)]
    ));
}
