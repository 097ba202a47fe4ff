//! Keys that play ignores or overrides, and so are most likely mistakes.

use undercroft_engine::content::{ContentIssues, Id, KeyPath, nearest};
use undercroft_engine::{Formula, phrase};

use crate::Draft;

/// How many names of no slot or trait are compared with those that there are.
const MAX_SPARE_NAMES: usize = 1_000;

pub(super) fn note_likely_mistakes(draft: &Draft, audit: &mut ContentIssues) {
    let stats = KeyPath::top("stats");
    if let Some((health, most)) = draft.stats.get("hp").zip(draft.stats.get("maxhp"))
        && health.start > most.start
    {
        audit.add(
            stats.key("hp").key("start"),
            phrase!("flaw-health-above-most", most = most.start),
        );
    }
    let is_dice =
        |id: &&Id| id.as_str().starts_with('d') && Formula::parse(id.as_str(), &[]).is_ok();
    for id in draft.stats.keys().filter(is_dice) {
        audit.add(stats.key(id).on_key(), phrase!("flaw-stat-like-dice", stat = id));
    }
    for (index, floor) in draft.floors.iter().enumerate() {
        if floor.generate.is_some() && !floor.legend.is_empty() {
            let place = KeyPath::top("floors").index(index).key("legend");
            audit.add(place.on_key(), phrase!("flaw-legend-unused"));
        }
    }
    // A name for a slot that a file has dropped from its base is harmless, so only near misses count.
    let known = || draft.slots.iter().chain(&draft.traits);
    for id in draft.names.keys().filter(|&id| !known().any(|it| it == id)).take(MAX_SPARE_NAMES) {
        if let Some(near) = nearest(id.as_str(), known().map(Id::as_str)) {
            let problem = phrase!("flaw-name-misspelt", id = id, nearest = near);
            audit.add(KeyPath::top("names").key(id).on_key(), problem);
        }
    }
}
