//! Turns one action's events into the log's messages: which to give, and in what order.

mod damage;
mod events;

use undercroft_rogue::{Discovery, EnemyIndex, EnemyRef, Event, Refusal, Stop};

use super::Describer;
use super::rating::Rating;
use crate::Tone::{Accent, Faint, Warning};
use crate::{Paragraph, say};

/// The most names that one sentence lists.
const NAMED: usize = 6;

impl Describer<'_> {
    /// The messages for one action. All that came into view on the way is named at once.
    pub fn messages(&self, events: &[Event]) -> Vec<Paragraph> {
        let (steps, stop) = match events {
            [steps @ .., Event::Stopped { reason, .. }] => (steps, Some(*reason)),
            _ => (events, None),
        };
        // A door on the way is not worth a line, nor each level of a leap over several.
        let has_line = |(index, event): &(usize, &Event)| match event {
            Event::DoorOpened { by_hero: true, .. } => stop.is_none(),
            Event::LevelGained { .. } => {
                !matches!(steps.get(index + 1), Some(Event::LevelGained { .. }))
            }
            _ => true,
        };
        let shown = steps.iter().enumerate().filter(has_line);
        let mut messages: Vec<_> = shown.filter_map(|(_, event)| self.message(event)).collect();
        if steps.iter().any(|it| matches!(it, Event::Arrived { .. })) {
            messages.extend(self.weapon_warning(self.view.floor() - 1));
        }
        self.add_sights(steps, stop, &mut messages);
        messages
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        let reason = match refusal {
            Refusal::NoRoom { room } => say!(self.words, "rogue-refusal-no-room", room = room),
            Refusal::GameOver => say!(self.words, "game-is-over"),
            Refusal::OutOfBounds => say!(self.words, "rogue-refusal-wall"),
            _ => self.words.label("rogue-refusal", refusal.into()),
        };
        match (refusal == Refusal::Explored).then(|| self.left_behind()).flatten() {
            Some(left_behind) => format!("{reason} {left_behind}"),
            None => reason,
        }
    }

    /// Adds what came into view, and why the hero stopped. A sight that was the reason says so.
    fn add_sights(&self, steps: &[Event], mut stop: Option<Stop>, messages: &mut Vec<Paragraph>) {
        let was_stopped = stop == Some(Stop::EnemyAppeared);
        let mut as_reason = |reason, sight: Paragraph| match stop.take_if(|stop| *stop == reason) {
            Some(_) => {
                let mut line = Paragraph::new(say!(self.words, "rogue-stop") + " ", Faint);
                line.spans.extend(sight.spans);
                line
            }
            None => sight,
        };
        messages.extend(self.discoveries(steps).map(|sight| as_reason(Stop::Discovered, sight)));
        if steps
            .iter()
            .any(|it| matches!(it, Event::Discovered { what: Discovery::StairsDown, .. }))
        {
            messages.extend(self.floor_below());
        }
        let spotted = steps.iter().filter_map(|event| match event {
            Event::Spotted { enemy, first, asleep } if *first || !asleep && was_stopped => {
                Some((enemy, *first))
            }
            _ => None,
        });
        let sightings = self.sightings(spotted);
        messages.extend(sightings.map(|sight| as_reason(Stop::EnemyAppeared, sight)));
        // A blow's own line says that it ended the order.
        if let Some(reason) = stop.filter(|&reason| reason != Stop::Struck) {
            messages.push(Paragraph::new(self.words.label("rogue-stop", reason.into()), Faint));
        }
        if stop == Some(Stop::Explored) {
            messages.extend(self.left_behind());
        }
    }

    /// Names the enemies that were spotted and are still in sight. One that was seen for the first
    /// time and is gone again is not on the screen, so its line says where it was.
    fn sightings<'e>(
        &self,
        spotted: impl Iterator<Item = (&'e EnemyRef, bool)>,
    ) -> impl Iterator<Item = Paragraph> {
        let mut unnamed: Vec<_> = self.view.enemies().map(|enemy| enemy.kind).collect();
        let (mut present, mut gone) = (Vec::new(), Vec::new());
        for (enemy, is_first) in spotted {
            let kind = enemy.id.index;
            if let Some(place) = unnamed.iter().position(|&other| other == kind) {
                present.push(unnamed.swap_remove(place));
            } else if is_first {
                gone.push(format!("{} ({})", self.enemy_name(kind), self.bearing(enemy.position)));
            }
        }
        let glimpsed = counted(gone.into_iter()).map(|names| {
            Paragraph::new(say!(self.words, "rogue-glimpsed", names = names), Warning)
        });
        self.sighted(present.into_iter()).into_iter().chain(glimpsed)
    }

    /// Names the enemies that have come into sight, if any have.
    pub fn sighted(&self, kinds: impl Iterator<Item = EnemyIndex>) -> Option<Paragraph> {
        let names = counted(kinds.map(|kind| self.enemy_name(kind).to_owned()))?;
        Some(Paragraph::new(say!(self.words, "rogue-sighted", names = names), Warning))
    }

    fn discoveries(&self, events: &[Event]) -> Option<Paragraph> {
        let names = events.iter().filter_map(|event| match event {
            Event::Discovered { what, position } => match what {
                // An item that the hero went on to pick up has had its line.
                Discovery::Item(item) => {
                    let rating =
                        self.view.item(*position).map(|_| Rating::of(self.view, item.index))?;
                    Some(self.rated(self.item_name(item.index), Some(rating)))
                }
                Discovery::Chest => Some(say!(self.words, "rogue-a-chest")),
                Discovery::Landmark(it) => {
                    Some(self.words.name(&self.view.catalogue()[it.index].look.name).to_owned())
                }
                Discovery::StairsDown => Some(say!(self.words, "rogue-tile-stairs-down")),
                Discovery::StairsUp => None,
            },
            _ => None,
        });
        Some(say!(self.words, "rogue-discovered", names = counted(names)?).into())
    }

    /// What the hero would be sorry to leave on an explored floor.
    fn left_behind(&self) -> Option<Paragraph> {
        let view = self.view;
        let items = view.items().map(|(_, item)| (item, Rating::of(view, item)));
        let items = items.filter(|(_, rating)| matches!(rating, Rating::Better | Rating::NoRoom));
        let items = items.map(|(item, rating)| self.rated(self.item_name(item), Some(rating)));
        let chests = view.chests().filter(|_| view.hero().lockpicks > 0);
        let names = counted(chests.map(|_| say!(self.words, "rogue-a-chest")).chain(items))?;
        Some(Paragraph::new(say!(self.words, "rogue-left-behind", names = names), Accent))
    }
}

/// Such as "Rat ×2, Bat", or `None` for no names.
fn counted(names: impl Iterator<Item = String>) -> Option<String> {
    let mut tally: Vec<(String, usize)> = Vec::new();
    let mut has_more = false;
    for name in names {
        match tally.iter().position(|(known, _)| *known == name) {
            Some(index) => tally[index].1 += 1,
            None if tally.len() < NAMED => tally.push((name, 1)),
            None => has_more = true,
        }
    }
    let names = tally
        .into_iter()
        .map(|(name, count)| if count > 1 { format!("{name} ×{count}") } else { name });
    let names: Vec<_> = names.chain(has_more.then(|| "…".to_owned())).collect();
    (!names.is_empty()).then(|| names.join(", "))
}
