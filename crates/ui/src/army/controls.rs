//! What each key and click does in a battle.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use undercroft_army::{Action, Army, Counts, Event, ParSearch, Refusal};
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Search, Status};

use super::commands::{
    self, ATTACK, BRIEFING, DISBAND, FOLLOW, LIGHTNING, MERGE, POTION, RECRUIT, REGROUP, SELECT,
};
use super::form::Entries;
use super::tree::Walk;
use super::{Cue, Field, Gesture, MonsterCard, Scene, cue, describe, looks, scene, tell};
use crate::{Advice, AnyAction, Command, Context, Controls, Dialog, Intent, Key, Offer, Paragraph};
use crate::{Reaction, Relevance, Response, Slot, Tone, Words, say};

/// The rows that a page key moves the cursor by.
const PAGE: isize = 8;

/// The state of the army's screen.
#[derive(Debug, Default)]
pub struct ArmyControls {
    element: usize,
    walk: Walk,
    entries: Option<Entries>,
    cues: Vec<Cue>,
    /// The orders of the last hint that have yet to be followed.
    advised: VecDeque<Action>,
    is_following: bool,
    /// The searches for a par that are under way, by element.
    par_searches: BTreeMap<Option<Id>, ParSearch>,
}

impl Controls<Army> for ArmyControls {
    const COMMANDS: &'static [Command] = commands::ALL;

    fn offers(&self, army: &Army, context: &Context<'_>) -> Vec<Offer> {
        let words = context.words;
        let now = |command| Offer::new(command, Relevance::Now);
        if army.status() != Status::Playing {
            return Vec::new();
        }
        if let Some(entries) = &self.entries {
            let sent = if entries.is_merge() { MERGE } else { RECRUIT };
            let confirm = now(Command::CONFIRM).labelled(words.label("command", sent.name));
            return vec![confirm, now(Command::BACK).labelled(say!(words, "army-form-cancel"))];
        }
        let mut offers = Vec::from_iter((!self.advised.is_empty()).then(|| now(FOLLOW)));
        if army.needs_element() {
            let choose = now(Command::CONFIRM).labelled(say!(words, "army-choose"));
            offers.extend([choose, now(BRIEFING), now(Command::HINT)]);
        } else {
            offers.extend(commands::main(army));
            offers.extend(commands::further(army, &self.walk, words));
        }
        offers
    }

    fn slots(&self, army: &Army) -> Vec<Slot> {
        commands::slots(army)
    }

    fn is_typing(&self) -> bool {
        self.entries.is_some()
    }

    fn handle(&mut self, army: &Army, intent: &Intent, context: &Context<'_>) -> Response<Action> {
        let words = context.words;
        self.is_following = false;
        match intent {
            _ if self.entries.is_some() => self.fill_in(army, intent, words),
            Intent::Command(BRIEFING) => Response::open(Dialog::page(
                words.label("command", BRIEFING.name),
                describe::briefing(army, words),
            )),
            Intent::Command(FOLLOW) => self.follow(),
            Intent::Command(Command::UNDO) => Response::Act(Action::Undo),
            _ if army.needs_element() => self.choose_element(army, intent),
            _ => match self.walk_tree(army, intent) {
                Response::Ignored => self.give_order(army, intent, words),
                response => response,
            },
        }
    }

    fn observe(&mut self, army: &Army, events: &[Event], _: &Context<'_>) -> Reaction {
        self.cues = cue::of(army, events);
        self.entries = None;
        if !std::mem::take(&mut self.is_following) {
            self.advised.clear();
        }
        self.walk.forget_the_gone(army);
        if let Some(Event::Merged { army: name, .. } | Event::Recruited { squad: name, .. }) =
            events.first()
        {
            self.walk.clear_selection();
            self.walk.point_at(name);
        }
        let alarms = |event: &Event| {
            matches!(event, Event::SuperStrikeAnnounced { .. } | Event::MonsterAppeared { .. })
        };
        if events.iter().any(alarms) { Reaction::Alarm } else { Reaction::Calm }
    }

    fn show_hint(&mut self, advice: &Advice) {
        self.advised = advice.orders.iter().cloned().collect();
    }

    fn is_searching(&self, army: &Army) -> bool {
        !self.with_element(army).is_par_known()
    }

    fn advance_search(&mut self, army: &Army, nodes: u64) {
        let army = self.with_element(army);
        let element = army.element().map(|(id, _)| id.clone());
        self.par_searches.entry(element).or_insert_with(|| ParSearch::new(&army)).advance(nodes);
    }

    fn scene<'a>(&'a self, army: &'a Army, context: &Context<'a>) -> crate::Scene<'a> {
        crate::Scene::Army(self.battle(army, context))
    }
}

impl ArmyControls {
    /// The game, with the element under the cursor if it has none yet.
    fn with_element<'a>(&self, army: &'a Army) -> Cow<'a, Army> {
        let offered = army.scenario().draft().elements.get_index(self.element);
        let choice = offered.map(|(id, _)| Action::Element { element: id.clone() });
        let chosen = choice.filter(|_| army.needs_element()).and_then(|it| army.preview(&it).ok());
        chosen.map_or(Cow::Borrowed(army), Cow::Owned)
    }

    fn battle<'a>(&'a self, army: &'a Army, context: &Context<'a>) -> Scene<'a> {
        let words = context.words;
        let pending = self
            .entries
            .as_ref()
            .map(|entries| (entries, army.preview(&entries.action(army, words))));
        let previewed = pending.as_ref().and_then(|(_, preview)| preview.as_ref().ok());
        let forecast = previewed.unwrap_or(army).forecast();
        Scene {
            facts: scene::facts(army, army.is_par_known().then(|| army.par()).flatten(), words),
            elements: scene::elements(army, self.element, words),
            monster: MonsterCard::new(army, forecast.as_ref(), words),
            rows: self.walk.rows(army, forecast.as_ref(), words),
            no_troops: match army.status() {
                Status::Playing => {
                    say!(words, "army-no-troops-yet", key = context.bindings.shown(RECRUIT))
                }
                Status::Won | Status::Lost => String::new(),
            },
            forecast: match &forecast {
                Some(coming) => describe::forecast(army, coming, words),
                None if army.status() != Status::Playing => Vec::new(),
                None => vec![Paragraph::new(say!(words, "army-no-troops"), Tone::Faint)],
            },
            form: pending.as_ref().map(|(entries, preview)| entries.form(army, preview, words)),
            cues: &self.cues,
        }
    }

    fn follow(&mut self) -> Response<Action> {
        self.is_following = true;
        self.advised.pop_front().map_or(Response::Handled, Response::Act)
    }

    fn choose_element(&mut self, army: &Army, intent: &Intent) -> Response<Action> {
        let elements = &army.scenario().draft().elements;
        let choose = |index| match elements.get_index(index) {
            Some((id, _)) => Response::Act(Action::Element { element: id.clone() }),
            None => Response::Ignored,
        };
        self.element = match *intent {
            Intent::Command(Command::CONFIRM) => return choose(self.element),
            Intent::Army(Gesture::ChooseElement(index)) => return choose(index),
            Intent::Army(Gesture::ShowElement(index)) => index,
            Intent::Command(Command::UP | Command::LEFT) => self.element + elements.len() - 1,
            Intent::Command(Command::DOWN | Command::RIGHT) => self.element + 1,
            _ => return Response::Ignored,
        } % elements.len();
        Response::Handled
    }

    fn fill_in(&mut self, army: &Army, intent: &Intent, words: &Words) -> Response<Action> {
        let Some(entries) = &mut self.entries else { return Response::Ignored };
        match *intent {
            Intent::Command(Command::CONFIRM) => return Response::Act(entries.action(army, words)),
            Intent::Command(Command::BACK) | Intent::Army(Gesture::Cancel) => self.entries = None,
            Intent::Command(Command::UP) => entries.step(army, -1),
            Intent::Command(Command::DOWN) | Intent::Key(Key::Tab) => entries.step(army, 1),
            Intent::Command(side @ (Command::LEFT | Command::RIGHT)) => {
                entries.adjust(army, side == Command::RIGHT)
            }
            Intent::Key(Key::Char(letter)) => entries.write(letter),
            Intent::Paste(ref text) => entries.paste(text),
            Intent::SetText(ref text) => entries.set_name(text),
            Intent::Key(Key::Backspace | Key::Delete) => entries.erase(),
            Intent::Command(Command::HELP) => return Response::Ignored,
            Intent::Army(Gesture::Focus(field)) => entries.focus = field,
            // The left key goes round to the most, but a click too many on a minus must not.
            Intent::Army(Gesture::Fewer(kind)) if entries.units[kind] == 0 => {}
            Intent::Army(ref gesture @ (Gesture::More(kind) | Gesture::Fewer(kind))) => {
                entries.focus = Field::Count(kind);
                entries.adjust(army, *gesture == Gesture::More(kind));
            }
            _ => {}
        }
        Response::Handled
    }

    fn walk_tree(&mut self, army: &Army, intent: &Intent) -> Response<Action> {
        match intent {
            Intent::Command(Command::UP) => self.walk.step(army, -1),
            Intent::Command(Command::DOWN) => self.walk.step(army, 1),
            Intent::Command(Command::LEFT) => self.walk.step_out(army),
            Intent::Command(Command::RIGHT) => self.walk.step_in(army),
            Intent::Command(Command::BACK) if self.walk.clear_selection() => {}
            Intent::Command(SELECT) => {
                self.walk.current(army).into_iter().for_each(|node| self.walk.select(node.name()))
            }
            Intent::Key(Key::Home) => self.walk.step(army, isize::MIN),
            Intent::Key(Key::End) => self.walk.step(army, isize::MAX),
            Intent::Key(Key::PageDown) => self.walk.step(army, PAGE),
            Intent::Scroll(lines) => self.walk.step(army, *lines),
            Intent::Army(Gesture::Select(name)) => self.walk.select(name),
            Intent::Army(Gesture::Fold(name)) => self.walk.fold(name),
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn give_order(&mut self, army: &Army, intent: &Intent, words: &Words) -> Response<Action> {
        match intent {
            Intent::Command(ATTACK) => attack(army, words),
            Intent::Command(POTION)
                if army.preview(&Action::Potion).is_ok() && !commands::is_anyone_hurt(army) =>
            {
                warn(say!(words, "army-nobody-hurt"))
            }
            Intent::Command(POTION) => Response::Act(Action::Potion),
            Intent::Command(LIGHTNING) => Response::Act(Action::Lightning),
            Intent::Command(REGROUP) => Response::Act(Action::Regroup),
            Intent::Command(DISBAND) => match commands::node_to_disband(army, &self.walk) {
                Some(node) => Response::Act(Action::Disband { name: node.name().to_owned() }),
                None if army.unit_count() == 0 => refuse(army, &Refusal::NoTroops, words),
                None => warn(say!(words, "army-disband-one")),
            },
            Intent::Command(RECRUIT) => {
                let nobody = Action::Recruit {
                    name: looks::squad_name(army, words),
                    units: Counts::default(),
                };
                self.open(army, &nobody, Entries::for_recruits(army), words)
            }
            Intent::Command(MERGE) => self.begin_merge(army, self.walk.members(army), words),
            Intent::Army(Gesture::MergeOnto { dragged, target }) => {
                self.begin_merge(army, vec![target.clone(), dragged.clone()], words)
            }
            _ => Response::Ignored,
        }
    }

    fn begin_merge(
        &mut self,
        army: &Army,
        members: Vec<String>,
        words: &Words,
    ) -> Response<Action> {
        let merge = Action::Merge { name: looks::army_name(army, words), members: members.clone() };
        self.open(army, &merge, Entries::for_merge(members), words)
    }

    /// Opens a form, unless its order would be refused however it was filled in.
    fn open(
        &mut self,
        army: &Army,
        order: &Action,
        entries: Entries,
        words: &Words,
    ) -> Response<Action> {
        match army.preview(order) {
            Ok(_) | Err(Refusal::EmptySquad) => self.entries = Some(entries),
            Err(refusal) => return refuse(army, &refusal, words),
        }
        Response::Handled
    }
}

fn refuse(army: &Army, refusal: &Refusal, words: &Words) -> Response<Action> {
    warn(tell::refusal(army, refusal, words))
}

fn warn(message: String) -> Response<Action> {
    Response::Say(Paragraph::new(message, Tone::Warning))
}

/// An attack cannot be undone, so one that would lose the game is asked about first.
fn attack(army: &Army, words: &Words) -> Response<Action> {
    let Some(doom) = army.forecast().filter(|forecast| forecast.after.status() == Status::Lost)
    else {
        return Response::Act(Action::Attack);
    };
    Response::open(Dialog::confirm(
        say!(words, "army-doom"),
        describe::forecast(army, &doom, words),
        say!(words, "army-doom-think"),
        (say!(words, "army-doom-attack"), AnyAction::Army(Action::Attack)),
    ))
}
