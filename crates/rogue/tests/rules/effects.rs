//! Effects, their previews, and the statuses that they leave.

use undercroft_engine::{Game, Position};
use undercroft_rogue::{Effect, Event, HarmSource, Shape, StatusKind};

use crate::fixture::Fixture;

const BOMB: &str = "items.bomb = { kind = 'potion', name = 'Bomb', burns = 20, dazzles = 2 }
    hero.potions = ['bomb']";

fn preview_of_first_potion(fixture: &Fixture) -> Vec<Event> {
    let view = fixture.game.view();
    view.preview(view.catalogue().potion_effects(view.hero().potions()[0]))
}

#[test]
fn a_preview_gives_the_events_of_a_chain_of_bursts_and_changes_nothing() {
    let bursts = "enemies.e.behaviour = { kind = 'bursts', damage = 20 }";
    let mut fixture = Fixture::new("@ee.e", &format!("{BOMB}\n{bursts}"));
    let before = fixture.game.state();
    let preview = preview_of_first_potion(&fixture);
    assert_eq!(fixture.game.state(), before);
    assert_eq!(fixture.play("drink 1").events, preview);
    assert_eq!((fixture.count("burst"), fixture.health()), (3, 80));
}

#[test]
fn a_preview_gives_away_no_unseen_enemy_and_no_carried_item() {
    let enemy = "enemies.e = { carries = 'salve', behaviour = { kind = 'bursts', damage = 20 } }";
    let changes = format!("{BOMB}\n{enemy}\nsenses.sight = 2");
    let mut fixture = Fixture::new("@.ee", &changes);
    assert_eq!(fixture.game.view().enemies().len(), 1);
    let preview = preview_of_first_potion(&fixture);
    assert_eq!(preview, preview_of_first_potion(&Fixture::new("@.e.", &changes)));
    assert!(!preview.iter().any(|event| matches!(event, Event::Dropped { .. })));
    assert_eq!((fixture.play("drink 1").enemies(), fixture.count("dropped")), (vec![], 1));
}

#[test]
fn each_shape_reaches_its_own_targets() {
    let fixture = Fixture::new("e@e.e", "");
    let columns_harmed = |shape| -> Vec<u16> {
        let events = fixture.game.view().preview([(shape, Effect::Harm(1, HarmSource::Thorns))]);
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
    let mut fixture = Fixture::new("@e", changes);
    let statuses = fixture.play("drink 1").game.hero().statuses();
    let kinds: Vec<_> = statuses.iter().map(|status| status.kind).collect();
    assert!(matches!(
        kinds[..],
        [StatusKind::Poison(..), StatusKind::Chill(_), StatusKind::Potion(_)]
    ));
}
