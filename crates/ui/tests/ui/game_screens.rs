//! What the screens of the puzzle, the army and the campaign say is what happens.

use serde_json::json;
use undercroft_army::{self as army, Army, Planner};
use undercroft_campaign::Campaign;
use undercroft_engine::{Game, Language, Search, Status};
use undercroft_puzzle::Puzzle;
use undercroft_ui::campaign::COUNCIL;
use undercroft_ui::{Audience, Controls, Intent, Narrated, Paragraph, Presented};
use undercroft_ui::{Response, Scene, Words};

use crate::games::{act, drafted, small_campaign, started};
use crate::support::{Player, in_context};

fn english() -> Words {
    Words::new(Language::English)
}

fn text(paragraphs: &[Paragraph]) -> String {
    paragraphs.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

fn on_screen<G: Presented, T>(game: &G, read: impl FnOnce(Scene<'_>) -> T) -> T {
    in_context(|context| read(G::Controls::default().scene(game, context)))
}

/// What a screen's log and the line modes say of the last of some lines.
fn messages_of<G: Presented>(game: &mut G, lines: &str) -> (String, String) {
    let events = act(game, lines);
    [Audience::Screen, Audience::Lines]
        .map(|audience| text(&game.event_messages(&events, audience, &english())))
        .into()
}

fn cause(game: &impl Narrated) -> String {
    game.ending(&english())[0].to_string()
}

fn corridor() -> Puzzle {
    let potion = json!({"kind": "health_potion", "points": 30});
    let weapon = |name, damage| json!({"kind": "weapon", "name": name, "damage": damage});
    let enemy = |name, damage| json!({"name": name, "health": 20, "weapon": {"damage": damage}});
    drafted(json!({
        "map": "S.TTTETEG",
        "hero": {"health": 50},
        "treasures": [potion, weapon("Sword", 10), weapon("Stick", 2), potion],
        "enemies": [enemy("Rat", 10), enemy("Ogre", 99)],
    }))
}

#[test]
fn the_puzzles_log_gives_real_gains_and_the_line_modes_the_fixed_messages() {
    let potion = "Health potion found! 30 health points added to your hero!";
    let mut puzzle = corridor();
    for (on_screen, in_lines) in [
        ("", "You moved successfully to the next position."),
        ("Health potion: wasted, you gain nothing.", potion),
        ("Sword: weapon damage 0 → 10.", "Weapon found! Damage points: 10"),
        ("Stick: no stronger than yours, so you leave it.", "Weapon found! Damage points: 2"),
        ("Rat dies. The fight cost 10 health.", "Enemy died."),
        ("Health potion: +10 health, 20 wasted.", potion),
        ("Ogre kills you.", "Hero is dead! Game over!"),
    ] {
        assert_eq!(messages_of(&mut puzzle, "right"), (on_screen.into(), in_lines.into()));
    }
    assert_eq!(cause(&puzzle), "You lost the fight with Ogre (health 20, hits for 99).");
    assert_eq!(cause(&corridor()), "You gave up with 50 health left.");
}

#[test]
fn the_app_logs_no_plain_step_of_the_puzzle_and_nor_does_a_vault() {
    let mut player = Player::new();
    player.begin("puzzle").app.handle(Intent::Play("right".into()));
    assert_eq!(player.turn(), 1);
    assert_eq!(player.app.screen().game.unwrap().log.newest_first().count(), 1);

    let mut campaign = small_campaign();
    act(&mut campaign, "right; enter");
    let engine = campaign.view().vault().unwrap().puzzle.engine();
    let goal = engine.goals()[0];
    let (on_screen, in_lines) =
        messages_of(&mut campaign, &format!("travel {} {}", goal.row, goal.column));
    assert!(!on_screen.is_empty() && !on_screen.contains("found!") && on_screen != in_lines);
}

#[test]
fn the_monsters_card_gives_the_blow_that_is_then_struck() {
    let (mut army, mut kills) = (started::<Army>("army"), 0);
    act(&mut army, "element fire");
    for order in Planner::new(&army).finish().actions {
        let (card, countdown) = on_screen(&army, |scene| match scene {
            Scene::Army(scene) => (scene.monster.next_blow.unwrap(), scene.monster.countdown),
            _ => panic!("no army"),
        });
        let (summary, monster, mut events) =
            (text(&army.summary(&english())), army.monster_number(), Vec::new());
        army.apply(&order, &mut events).unwrap();
        if order != army::Action::Attack {
            continue;
        }
        let struck = events.iter().find_map(|event| match event {
            army::Event::Struck { damage, .. } => Some(damage.to_string()),
            _ => None,
        });
        let shown: String = card.chars().filter(char::is_ascii_digit).collect();
        assert_eq!(shown, struck.unwrap_or_default(), "{card}");
        assert!(summary.contains(&card), "{summary}");
        if army.monster_number() > monster {
            assert!(card.contains(army.monster().name.english()) && countdown.is_none(), "{card}");
            kills += 1;
        }
    }
    assert!(kills > 0 && army.status() == Status::Won);
}

#[test]
fn the_armys_ending_begins_with_its_cause() {
    let unit = |health, damage| json!({"price": 1, "health": health, "damage": damage});
    let units = json!({"giant": unit(99, 0), "healer": unit(1, 0), "archer": unit(1, 50)});
    let opening: Army = drafted(json!({
        "round_limit": 2,
        "elements": {"fire": {"name": "Fire", "units": units}},
        "monsters": [{"name": "Troll", "health": 50, "damage": 5}],
    }));
    for (lines, expected) in [
        ("archer=1; attack", "You freed the kingdom in round 1, with 1 survivor"),
        ("healer=1; attack", "Troll killed your last unit in round 1"),
        ("giant=1; attack; attack", "Time ran out after round 2, with Troll still alive"),
        ("giant=1; attack", "You gave up in round 2, facing Troll"),
    ] {
        let mut army = opening.clone();
        act(&mut army, &format!("element fire; recruit a {lines}"));
        assert_eq!(cause(&army), format!("{expected} (element: Fire)."));
        let promises_blow = text(&army.look(&english())).contains("Next blow");
        assert_eq!(promises_blow, army.status() == Status::Playing, "{lines}");
    }
}

#[test]
fn the_campaigns_ending_begins_with_the_cause_that_its_present_game_gives() {
    let mut campaign = small_campaign();
    assert_eq!(cause(&campaign), cause(campaign.rogue()));
    act(&mut campaign, "right; right; right; descend; recruit a giant=1");
    act(&mut campaign, "attack; attack; attack; attack");
    assert_eq!(cause(&campaign), "Time ran out after round 4, with Troll still alive.");
}

fn council(campaign: &Campaign) -> String {
    let mut controls = <Campaign as Presented>::Controls::default();
    match in_context(|context| controls.handle(campaign, &Intent::Command(COUNCIL), context)) {
        Response::Open(dialog) => text(&dialog.text),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_coins_before_a_battle_are_those_that_it_begins_with() {
    let mut campaign = small_campaign();
    act(&mut campaign, "right; right; pick up; take; right");
    assert!(council(&campaign).contains("70 (40 yours, 30 the army's)"), "{}", council(&campaign));
    let (page, _) = messages_of(&mut campaign, "descend");
    assert!(page.contains("You bring 40 coins. With its own, the army has 70¢."), "{page}");
    assert_eq!(campaign.army().coins(), 70);
}

#[test]
fn the_campaigns_screen_counts_the_turns_of_its_vaults_too() {
    let mut campaign = small_campaign();
    act(&mut campaign, "right; enter; leave");
    let shown = on_screen(&campaign, |scene| {
        let Scene::Campaign(scene) = scene else { panic!("no campaign") };
        let Scene::Rogue(dungeon) = *scene.inner else { panic!("no dungeon") };
        dungeon.turn
    });
    assert_eq!((shown.as_str(), campaign.turns_taken()), ("turn 3", 3));
    assert!(cause(&campaign).contains("after 3 turns"), "{}", cause(&campaign));
}

/// The words of the strips at the top of a screen.
fn facts(scene: Scene<'_>) -> Vec<String> {
    match scene {
        Scene::Army(scene) => scene.facts.into_iter().map(|fact| fact.text).collect(),
        Scene::Campaign(scene) => {
            scene.strip.facts.into_iter().map(|fact| fact.text).chain(facts(*scene.inner)).collect()
        }
        Scene::Rogue(_) | Scene::Puzzle(_) => Vec::new(),
    }
}

#[test]
fn a_battle_and_a_vault_show_the_difficulty() {
    fn assert_shown(game: &impl Presented) {
        assert!(on_screen(game, facts).contains(&"Hard".to_owned()));
        assert!(text(&game.look(&english())).contains("Difficulty: hard"));
    }
    assert_shown(&started::<Army>("army"));
    let mut campaign = small_campaign();
    for lines in ["right; enter", "leave; right; right; descend"] {
        act(&mut campaign, lines);
        assert_shown(&campaign);
    }
}
