//! The dialogs that the rogue's commands open.

use undercroft_rogue::{Action, EnemyIndex, FightPreview, ItemIndex};
use undercroft_store::Records;

use super::commands::BESTIARY;
use super::describe::{listed, range};
use super::rating::Rating;
use super::{Describer, Gesture, Look, met_mark};
use crate::{AnyAction, Choice, Dialog, Intent, MenuAction, Paragraph, Span, Tone, say};

/// The most paragraphs shown beside a list, which must still fit on the smallest screen.
const DETAIL: usize = 7;

impl Describer<'_> {
    /// One line for each kind of potion that the hero carries.
    pub fn drink_menu(&self) -> Option<Dialog> {
        let (catalogue, hero) = (self.view.catalogue(), self.view.hero());
        let belt = hero.potions();
        let kinds = belt.iter().enumerate().filter(|&(place, it)| !belt[..place].contains(it));
        let choices = kinds.filter_map(|(place, &potion)| {
            let comparison = self.view.if_drunk(place).ok()?;
            let healed = comparison.hero.health().saturating_sub(hero.health());
            let mut detail = vec![self.item_summary(potion, Some(healed))];
            detail.extend(self.changes(&comparison));
            detail.extend(self.description(&catalogue[potion].look.description));
            let count = belt.iter().filter(|&&other| other == potion).count();
            let drink = Intent::Rogue(Gesture::Drink(place));
            let choice = Choice::new(self.item_name(potion).to_owned(), drink);
            let note = if count > 1 { format!("×{count}") } else { String::new() };
            Some(pictured(choice.with_note(note), Look::item(catalogue, potion), detail))
        });
        self.menu_if_any("command-drink", "standing-potion", choices.collect())
    }

    pub fn training_menu(&self) -> Option<Dialog> {
        let choices = self.view.dungeon().trainable().filter_map(|stat| {
            let comparison = self.view.if_trained(stat).ok()?;
            let (from, to) = (comparison.before.stats[stat], comparison.after.stats[stat]);
            let mut detail = self.changes(&comparison);
            // The stat itself comes last, and is in the note already.
            if detail.len() > 1 {
                detail.pop();
            }
            let choice = action_choice(self.stat_name(stat), Action::Train(stat));
            Some(choice.with_note(format!("{from} → {to}")).with_detail(detail))
        });
        let menu = self.menu_if_any("command-train", "muscle-up", choices.collect())?;
        let about = say!(self.words, "rogue-train-about", count = self.view.hero().trainings());
        Some(menu.with_text(vec![about.into()]))
    }

    pub fn travel_menu(&self) -> Option<Dialog> {
        let mut places = self.places();
        places.retain(|place| place.position != self.view.position());
        places.sort_by_key(|place| place.rating.is_some_and(|rating| rating > Rating::TradeOff));
        let choices = places.into_iter().map(|place| {
            let label = self.rated(&place.about.title, place.rating);
            let choice = action_choice(label, Action::Travel(place.position));
            let choice = choice.with_note(self.bearing(place.position));
            pictured(choice, place.about.look, place.about.text)
        });
        self.menu_if_any("command-go-to", "footsteps", choices.collect())
    }

    fn menu_if_any(&self, id: &'static str, picture: &str, choices: Vec<Choice>) -> Option<Dialog> {
        let menu = Dialog::menu(say!(self.words, id), choices).with_picture(picture);
        (!menu.choices.is_empty()).then_some(menu)
    }

    /// Asks which door or which lock.
    pub fn choose_among(&self, actions: &[Action]) -> Dialog {
        let Self { view, words } = self;
        let choices = actions.iter().filter_map(|&action| {
            let (label, way) = match action {
                Action::Pick(way) => ("command-pick", way),
                Action::Close(way) => ("rogue-close-door", way),
                Action::Open(way) => ("rogue-open-door", way),
                _ => return None,
            };
            let chest = view.chest(view.position().step(way));
            let detail = chest.map(|chest| self.chest(&chest).text).unwrap_or_default();
            let choice = action_choice(say!(words, label), action);
            Some(choice.with_note(self.direction(way)).with_detail(detail))
        });
        let leave = Choice::new(say!(words, "rogue-leave-it"), Intent::Go(MenuAction::Back));
        let is_chest = matches!(actions, [Action::Pick(_), ..]);
        let title = say!(words, if is_chest { "rogue-a-chest" } else { "rogue-a-door" });
        Dialog::menu(title, choices.chain([leave]).collect())
    }

    /// Asks whether to take or drink an item, where that may be a mistake.
    pub fn confirm(&self, action: Action, item: ItemIndex, text: Vec<Paragraph>) -> Dialog {
        let id = if action == Action::Take { "rogue-take-anyway" } else { "rogue-drink-anyway" };
        let accept = (say!(self.words, id), AnyAction::Rogue(action));
        let decline = say!(self.words, "rogue-leave-it");
        let mut dialog = Dialog::confirm(self.item_name(item).to_owned(), text, decline, accept);
        dialog.picture = Look::item(self.view.catalogue(), item).picture.map(str::to_owned);
        dialog
    }

    pub fn hero_page(&self) -> Dialog {
        let text = [self.hero_sheet(), vec![Paragraph::default()], self.belongings()].concat();
        Dialog::page(self.hero_name(), text).with_picture("hooded-figure")
    }

    /// The enemies of this dungeon that the hero has met, in this run or an earlier one.
    pub fn bestiary(&self, records: &Records) -> Dialog {
        let (words, catalogue, story) = (self.words, self.view.catalogue(), self.view.story());
        let is_known = |kind: &EnemyIndex| {
            story.met.contains_key(kind)
                || records.marks.contains_key(&met_mark(catalogue.id(*kind)))
        };
        let kinds = (0..catalogue.enemies.len() as u16).map(EnemyIndex).filter(is_known);
        let choices = kinds.map(|kind| {
            let kills = story.met.get(&kind).filter(|&&kills| kills > 0);
            let note = kills.map(|&kills| say!(words, "rogue-bestiary-kills", kills = kills));
            let study = Intent::Rogue(Gesture::Study(kind));
            let choice = Choice::new(self.enemy_name(kind).to_owned(), study);
            let choice = choice.with_note(note.unwrap_or_default());
            pictured(choice, Look::enemy(catalogue, kind), self.kind_detail(kind))
        });
        let dialog = Dialog::menu(say!(words, "command-bestiary"), choices.collect());
        let (met, all) = (dialog.choices.len(), catalogue.enemies.len());
        let about = say!(words, "rogue-bestiary-about", met = met, all = all);
        dialog.with_text(vec![about.into()]).with_picture("open-book")
    }

    /// All about one kind of enemy, and the odds if the hero met a fresh one now.
    pub fn bestiary_page(&self, index: EnemyIndex) -> Dialog {
        let Self { view, words } = self;
        let (kind, fresh_enemy) = (&view.catalogue()[index], view.fresh_enemy(index));
        let defence = range(kind.defence.bounds(view.hero().values()));
        let numbers = [
            say!(words, "rogue-bestiary-health", health = fresh_enemy.max_health),
            format!("{} {defence}", words.label("rogue-figure", "defence")),
            say!(words, "rogue-bestiary-experience", experience = kind.experience),
        ];
        let mut text = vec![listed(numbers.map(|text| Span { text, tone: Tone::Plain }))];
        text.extend(self.kind_detail(index));
        text.push(Paragraph::default());
        text.push(Paragraph::heading(say!(words, "rogue-bestiary-preview")));
        text.extend(self.fight_preview(&FightPreview::of(
            view.dungeon(),
            view.hero(),
            &fresh_enemy,
        )));
        let back = Choice::new(say!(words, "menu-back"), Intent::Command(BESTIARY));
        let look = Look::enemy(view.catalogue(), index);
        let mut page = Dialog::menu(self.enemy_name(index).to_owned(), vec![back]);
        (page.tone, page.picture) = (Some(look.tone), look.picture.map(str::to_owned));
        page.with_text(text)
    }
}

fn action_choice(label: impl Into<String>, action: Action) -> Choice {
    Choice::new(label.into(), Intent::Act(AnyAction::Rogue(action)))
}

fn pictured(choice: Choice, look: Look<'_>, mut detail: Vec<Paragraph>) -> Choice {
    detail.truncate(DETAIL);
    let (picture, glyph) = (look.picture.map(str::to_owned), Some(look.glyph));
    Choice { picture, glyph, tone: look.tone, detail, ..choice }
}
