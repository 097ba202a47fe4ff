//! What each key and click does in a battle.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use undercroft_army::{Action, Army, Event, ParSearch, Refusal};
use undercroft_engine::content::Id;
use undercroft_engine::{Game, Search, Status};

use super::commands::{
    self, ATTACK, BRIEFING, DISBAND, FOLLOW, LIGHTNING, MERGE, POTION, RECRUIT, REGROUP, SELECT,
};
use super::form::FormInput;
use super::tree::TreeState;
use super::{Cue, Field, Gesture, MonsterCard, Scene, cue, describe, messages, scene};
use crate::{Advice, AnyAction, Command, Context, Controls, Dialog, Intent, Key, Offer, Paragraph};
use crate::{Reaction, Relevance, Response, Slot, Tone, Words, say};

/// The rows that a page key moves the cursor by.
const PAGE: isize = 8;

/// The state of the army's screen.
#[derive(Debug, Default)]
pub struct ArmyControls {
    element: usize,
    tree: TreeState,
    input: Option<FormInput>,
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
        if let Some(input) = &self.input {
            let sent = if input.is_merge() { MERGE } else { RECRUIT };
            let confirm = now(Command::CONFIRM).labelled(sent.label(words));
            return vec![confirm, now(Command::BACK).labelled(say!(words, "army-form-cancel"))];
        }
        let mut offers = Vec::from_iter((!self.advised.is_empty()).then(|| now(FOLLOW)));
        if army.needs_element() {
            let choose = now(Command::CONFIRM).labelled(say!(words, "army-choose"));
            offers.extend([choose, now(BRIEFING), now(Command::HINT)]);
        } else {
            offers.extend(commands::main(army));
            offers.extend(commands::further(army, &self.tree, words));
        }
        offers
    }

    fn slots(&self, army: &Army) -> Vec<Slot> {
        commands::slots(army)
    }

    fn is_typing(&self) -> bool {
        self.input.is_some()
    }

    fn handle(&mut self, army: &Army, intent: &Intent, context: &Context<'_>) -> Response<Action> {
        let words = context.words;
        self.is_following = *intent == Intent::Command(FOLLOW) && self.input.is_none();
        match intent {
            _ if self.input.is_some() => self.fill_in(army, intent, words),
            Intent::Command(BRIEFING) => {
                Response::open(Dialog::page(BRIEFING.label(words), describe::briefing(army, words)))
            }
            Intent::Command(FOLLOW) => {
                self.advised.pop_front().map_or(Response::Handled, Response::Act)
            }
            Intent::Command(Command::UNDO) => Response::Act(Action::Undo),
            _ if army.needs_element() => self.choose_element(army, intent),
            _ => match self.navigate_tree(army, intent) {
                Response::Ignored => self.give_order(army, intent, words),
                response => response,
            },
        }
    }

    fn observe(&mut self, army: &Army, events: &[Event], _: &Context<'_>) -> Reaction {
        self.cues = cue::of(army, events);
        self.input = None;
        if !std::mem::take(&mut self.is_following) {
            self.advised.clear();
        }
        self.tree.retain_existing(army);
        if let Some(Event::Merged { army: name, .. } | Event::Recruited { squad: name, .. }) =
            events.first()
        {
            self.tree.clear_selection();
            self.tree.point_at(name);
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
        let words = context.words;
        let preview = |input: &FormInput| army.preview(&input.action(army, words));
        let pending = self.input.as_ref().map(|input| (input, preview(input)));
        let previewed = pending.as_ref().and_then(|(_, preview)| preview.as_ref().ok());
        let forecast = previewed.unwrap_or(army).forecast();
        crate::Scene::Army(Scene {
            facts: scene::facts(army, words),
            elements: scene::elements(army, self.element, words),
            monster: MonsterCard::new(army, forecast.as_ref(), words),
            rows: self.tree.rows(army, forecast.as_ref(), words),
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
            form: pending.as_ref().map(|(input, preview)| input.form(army, preview, words)),
            cues: &self.cues,
        })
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
        let Some(input) = &mut self.input else { return Response::Ignored };
        match *intent {
            Intent::Command(Command::CONFIRM) => return Response::Act(input.action(army, words)),
            Intent::Command(Command::BACK) | Intent::Army(Gesture::Cancel) => self.input = None,
            Intent::Command(Command::UP) => input.step(army, -1),
            Intent::Command(Command::DOWN) | Intent::Key(Key::Tab) => input.step(army, 1),
            Intent::Command(side @ (Command::LEFT | Command::RIGHT)) => {
                input.adjust(army, side == Command::RIGHT)
            }
            Intent::Key(Key::Char(letter)) => input.write(letter),
            Intent::Paste(ref text) => input.paste(text.trim()),
            Intent::SetText(ref text) => input.set_name(text),
            Intent::Key(Key::Backspace | Key::Delete) => input.erase(),
            Intent::Command(Command::HELP) => return Response::Ignored,
            Intent::Army(Gesture::Focus(field)) => input.focus = field,
            // The left key goes round to the most, but a click too many on a minus must not.
            Intent::Army(Gesture::Fewer(kind)) if input.units[kind] == 0 => {}
            Intent::Army(ref gesture @ (Gesture::More(kind) | Gesture::Fewer(kind))) => {
                input.focus = Field::Count(kind);
                input.adjust(army, *gesture == Gesture::More(kind));
            }
            _ => {}
        }
        Response::Handled
    }

    fn navigate_tree(&mut self, army: &Army, intent: &Intent) -> Response<Action> {
        match intent {
            Intent::Command(Command::UP) => self.tree.step(army, -1),
            Intent::Command(Command::DOWN) => self.tree.step(army, 1),
            Intent::Command(Command::LEFT) => self.tree.step_out(army),
            Intent::Command(Command::RIGHT) => self.tree.step_in(army),
            Intent::Command(Command::BACK) if self.tree.clear_selection() => {}
            Intent::Command(SELECT) => {
                self.tree.current(army).into_iter().for_each(|node| self.tree.select(node.name()))
            }
            Intent::Key(Key::Home) => self.tree.step(army, isize::MIN),
            Intent::Key(Key::End) => self.tree.step(army, isize::MAX),
            Intent::Key(Key::PageDown) => self.tree.step(army, PAGE),
            Intent::Scroll(lines) => self.tree.step(army, *lines),
            Intent::Army(Gesture::Select(name)) => self.tree.select(name),
            Intent::Army(Gesture::Fold(name)) => self.tree.fold(name),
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
            Intent::Command(DISBAND) => match commands::node_to_disband(army, &self.tree) {
                Some(node) => Response::Act(Action::Disband { name: node.name().to_owned() }),
                None if army.unit_count() == 0 => refuse(army, &Refusal::NoTroops, words),
                None => warn(say!(words, "army-disband-one")),
            },
            Intent::Command(RECRUIT) => self.open(army, FormInput::for_recruits(army), words),
            Intent::Command(MERGE) => {
                self.open(army, FormInput::for_merge(self.tree.members(army)), words)
            }
            Intent::Army(Gesture::MergeOnto { dragged, target }) => {
                self.open(army, FormInput::for_merge(vec![target.clone(), dragged.clone()]), words)
            }
            _ => Response::Ignored,
        }
    }

    /// Opens a form, unless its order would be refused however it was filled in.
    fn open(&mut self, army: &Army, input: FormInput, words: &Words) -> Response<Action> {
        match army.preview(&input.action(army, words)) {
            Ok(_) | Err(Refusal::EmptySquad) => self.input = Some(input),
            Err(refusal) => return refuse(army, &refusal, words),
        }
        Response::Handled
    }
}

fn refuse(army: &Army, refusal: &Refusal, words: &Words) -> Response<Action> {
    warn(messages::refusal(army, refusal, words))
}

fn warn(message: String) -> Response<Action> {
    Response::Say(Paragraph::new(message, Tone::Warning))
}

/// An attack cannot be undone, so one that would lose the game is asked about first.
fn attack(army: &Army, words: &Words) -> Response<Action> {
    let Some(defeat) = army.forecast().filter(|forecast| forecast.after.status() == Status::Lost)
    else {
        return Response::Act(Action::Attack);
    };
    Response::open(Dialog::confirm(
        say!(words, "army-doom"),
        describe::forecast(army, &defeat, words),
        say!(words, "army-doom-think"),
        (say!(words, "army-doom-attack"), AnyAction::Army(Action::Attack)),
    ))
}
