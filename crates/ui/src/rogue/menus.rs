//! The dialogs that the rogue's commands open.

use undercroft_engine::Game;
use undercroft_rogue::{Action, EnemyIndex, FightPreview, ItemIndex, Rogue};

use super::commands::BESTIARY;
use super::describe::listed;
use super::worth::Worth;
use super::{Describer, Gesture, Look, met_mark};
use crate::{
    AnyAction, Choice, Context, Dialog, Intent, MenuAction, Paragraph, Span, Tone, Words, say,
};

/// The most paragraphs shown beside a list, which must still fit on the smallest screen.
const DETAIL: usize = 7;

pub(super) struct Menus<'a> {
    game: &'a Rogue,
    context: &'a Context<'a>,
    describer: Describer<'a>,
}

impl<'a> Menus<'a> {
    pub fn new(game: &'a Rogue, context: &'a Context<'a>) -> Self {
        Self { game, context, describer: Describer::new(game, context.words) }
    }

    pub fn words(&self) -> &'a Words {
        self.context.words
    }

    fn choice(label: impl Into<String>, action: Action) -> Choice {
        Choice::new(label.into(), Intent::Act(AnyAction::Rogue(action)))
    }

    /// One line for each kind of potion that he carries.
    pub fn potions(&self) -> Option<Dialog> {
        let (view, describer) = (self.game.view(), self.describer);
        let belt = view.hero().potions();
        let kinds =
            belt.iter().enumerate().filter(|&(place, potion)| !belt[..place].contains(potion));
        let choices = kinds.map(|(place, &potion)| {
            let mut detail = describer.item_detail(potion);
            detail.splice(1..1, view.if_drunk(place).iter().flat_map(|it| describer.changes(it)));
            detail.truncate(DETAIL);
            let count = belt.iter().filter(|&&other| other == potion).count();
            let drink = Intent::Rogue(Gesture::Drink(place));
            let choice = Choice::new(describer.item_name(potion).to_owned(), drink);
            let note = if count > 1 { format!("×{count}") } else { String::new() };
            pictured(choice, Look::item(view.catalogue(), potion))
                .with_note(note)
                .with_detail(detail)
        });
        let dialog = Dialog::menu(say!(self.words(), "command-drink"), choices.collect());
        (!belt.is_empty()).then(|| dialog.with_picture("standing-potion"))
    }

    pub fn training(&self) -> Option<Dialog> {
        let (view, describer) = (self.game.view(), self.describer);
        let choices = view.dungeon().trainable().filter_map(|stat| {
            let comparison = view.if_trained(stat).ok()?;
            let (from, to) = (comparison.before.stats[stat], comparison.after.stats[stat]);
            let mut detail = describer.changes(&comparison);
            // The stat itself comes last, and is in the note already.
            if detail.len() > 1 {
                detail.pop();
            }
            let choice = Self::choice(describer.stat_name(stat), Action::Train(stat));
            Some(choice.with_note(format!("{from} → {to}")).with_detail(detail))
        });
        let choices: Vec<_> = choices.collect();
        let about = say!(self.words(), "rogue-train-about", count = view.hero().trainings());
        (!choices.is_empty()).then(|| {
            let dialog = Dialog::menu(say!(self.words(), "command-train"), choices);
            dialog.with_text(vec![about.into()]).with_picture("muscle-up")
        })
    }

    pub fn travel(&self) -> Option<Dialog> {
        let here = self.game.view().position();
        let mut places = self.describer.places();
        places.retain(|place| place.position != here);
        places.sort_by_key(|place| place.worth.is_some_and(|worth| worth > Worth::TradeOff));
        let choices = places.into_iter().map(|mut place| {
            place.about.text.truncate(DETAIL);
            let label = self.describer.judged(&place.about.title, place.worth);
            let choice =
                pictured(Self::choice(label, Action::Travel(place.position)), place.about.look);
            choice.with_note(self.describer.bearing(place.position)).with_detail(place.about.text)
        });
        let dialog = Dialog::menu(say!(self.words(), "command-go-to"), choices.collect());
        (!dialog.choices.is_empty()).then(|| dialog.with_picture("footsteps"))
    }

    /// Asks which door or which lock.
    pub fn choose_among(&self, actions: &[Action]) -> Dialog {
        let (view, words) = (self.game.view(), self.words());
        let choices = actions.iter().filter_map(|&action| {
            let (deed, way) = match action {
                Action::Pick(way) => ("command-pick", way),
                Action::Close(way) => ("rogue-close-door", way),
                Action::Open(way) => ("rogue-open-door", way),
                _ => return None,
            };
            let chest = view.chest(view.position().step(way));
            let detail = chest.map(|chest| self.describer.chest(&chest).text).unwrap_or_default();
            let choice = Self::choice(say!(words, deed), action);
            Some(choice.with_note(self.describer.direction(way)).with_detail(detail))
        });
        let leave = Choice::new(say!(words, "rogue-leave-it"), Intent::Go(MenuAction::Back));
        let is_chest = matches!(actions, [Action::Pick(_), ..]);
        let title = say!(words, if is_chest { "rogue-a-chest" } else { "rogue-a-door" });
        Dialog::menu(title, choices.chain([leave]).collect())
    }

    /// Asks whether to take an item that is not plainly better than what it would replace.
    pub fn ask_to_take(&self, item: ItemIndex) -> Dialog {
        self.confirm(item, self.describer.item_offer(item), "rogue-take-anyway", Action::Take)
    }

    pub fn ask_to_drink(&self, place: usize, reason: &'static str) -> Dialog {
        let potion = self.game.view().hero().potions()[place];
        let text = vec![say!(self.words(), reason).into()];
        self.confirm(potion, text, "rogue-drink-anyway", Action::Drink(place))
    }

    fn confirm(
        &self,
        item: ItemIndex,
        text: Vec<Paragraph>,
        accept: &'static str,
        action: Action,
    ) -> Dialog {
        let mut dialog = Dialog::confirm(
            self.describer.item_name(item).to_owned(),
            text,
            say!(self.words(), "rogue-leave-it"),
            (say!(self.words(), accept), AnyAction::Rogue(action)),
        );
        dialog.picture = Look::item(self.game.view().catalogue(), item).picture.map(str::to_owned);
        dialog
    }

    pub fn character(&self) -> Dialog {
        let mut text = self.describer.hero_sheet();
        text.push(Paragraph::default());
        text.extend(self.describer.belongings());
        Dialog::page(self.describer.hero_name(), text).with_picture("hooded-figure")
    }

    /// The enemies of this dungeon that he has met, in this run or an earlier one.
    pub fn bestiary(&self) -> Dialog {
        let (view, words) = (self.game.view(), self.words());
        let (catalogue, story) = (view.catalogue(), view.story());
        let is_known = |kind: &EnemyIndex| {
            story.met.contains_key(kind)
                || self.context.records.marks.contains_key(&met_mark(catalogue.id(*kind)))
        };
        let kinds = (0..catalogue.enemies.len() as u16).map(EnemyIndex).filter(is_known);
        let choices = kinds.map(|kind| {
            let look = Look::enemy(catalogue, kind);
            let label = self.describer.enemy_name(kind).to_owned();
            let kills = story.met.get(&kind).filter(|&&kills| kills > 0);
            let note = kills.map(|&kills| say!(words, "rogue-bestiary-kills", kills = kills));
            let mut detail = self.describer.nature(kind);
            detail.truncate(DETAIL);
            let choice = pictured(Choice::new(label, Intent::Rogue(Gesture::Study(kind))), look);
            choice.with_note(note.unwrap_or_default()).with_detail(detail)
        });
        let dialog = Dialog::menu(say!(words, "command-bestiary"), choices.collect());
        let (met, all) = (dialog.choices.len(), catalogue.enemies.len());
        let about = say!(words, "rogue-bestiary-about", met = met, all = all);
        dialog.with_text(vec![about.into()]).with_picture("open-book")
    }

    /// All about one kind of enemy, and the odds if he met a fresh one now.
    pub fn bestiary_page(&self, index: EnemyIndex) -> Dialog {
        let (view, words) = (self.game.view(), self.words());
        let (kind, fresh_enemy) = (&view.catalogue()[index], view.fresh_enemy(index));
        let defence = super::describe::range(kind.defence.bounds(view.hero().values()));
        let numbers = [
            say!(words, "rogue-bestiary-health", health = fresh_enemy.max_health),
            format!("{} {defence}", words.label("rogue-figure", "defence")),
            say!(words, "rogue-bestiary-experience", experience = kind.experience),
        ];
        let mut text = vec![listed(numbers.map(|text| Span { text, tone: Tone::Plain }))];
        text.extend(self.describer.nature(index));
        text.extend([
            Paragraph::default(),
            Paragraph::heading(say!(words, "rogue-bestiary-stakes")),
        ]);
        text.extend(self.describer.fight_preview(&FightPreview::of(
            view.dungeon(),
            view.hero(),
            &fresh_enemy,
        )));
        let back = Choice::new(say!(words, "menu-back"), Intent::Command(BESTIARY));
        let look = Look::enemy(view.catalogue(), index);
        let mut page = Dialog::menu(self.describer.enemy_name(index).to_owned(), vec![back]);
        (page.tone, page.picture) = (Some(look.tone), look.picture.map(str::to_owned));
        page.with_text(text)
    }
}

fn pictured(choice: Choice, look: Look<'_>) -> Choice {
    let (picture, glyph) = (look.picture.map(str::to_owned), Some(look.glyph));
    Choice { picture, glyph, ..choice.with_tone(look.tone) }
}
