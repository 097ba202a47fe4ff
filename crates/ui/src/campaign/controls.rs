//! Hands keys and clicks to the controls of the game that is being played.

use undercroft_campaign::{Action, Campaign, Crossing, Event, Phase};
use undercroft_engine::{Game, Status};

use super::dialogs::VAULT_PICTURE;
use super::{Scene, Teller};
use crate::army::ArmyControls;
use crate::puzzle::{PuzzleControls, RESTART};
use crate::rogue::RogueControls;
use crate::rogue::commands::{DESCEND, FURTHER_SLOTS, MAIN_SLOTS};
use crate::{Advice, Command, Context, Controls, Intent, Key, Offer};
use crate::{Reaction, Relevance, Response, Slot, say};

/// Enters the vault that he stands at, or leaves the one that he is in.
pub const VAULT: Command = Command::new("vault", &[Key::Char('v')]);
/// Shows the coming monster and how the army stands.
pub const COUNCIL: Command = Command::new("council", &[Key::Char('b')]);

/// The state of the three games' screens.
#[derive(Debug, Default)]
pub struct CampaignControls {
    rogue: RogueControls,
    puzzle: PuzzleControls,
    army: ArmyControls,
}

impl Controls<Campaign> for CampaignControls {
    const COMMANDS: &'static [Command] = &[VAULT, COUNCIL];
    const INNER_COMMANDS: &'static [&'static [Command]] =
        &[RogueControls::COMMANDS, PuzzleControls::COMMANDS];

    fn offers(&self, game: &Campaign, context: &Context<'_>) -> Vec<Offer> {
        let (view, words) = (game.view(), context.words);
        let now = |command, label| Offer::new(command, Relevance::Now).labelled(say!(words, label));
        let mut offers = match (view.phase(), view.vault()) {
            (_, Some(vault)) => self.puzzle.offers(vault.puzzle(), context),
            (Phase::Battle, _) => return self.army.offers(game.army(), context),
            (Phase::Boon, _) => return vec![now(Command::CONFIRM, "army-choose")],
            _ => self.rogue.offers(game.rogue(), context),
        };
        for offer in &mut offers {
            match offer.command {
                Command::HINT => offer.relevance = Relevance::Unavailable,
                DESCEND if view.can_march() => *offer = now(DESCEND, "campaign-march"),
                _ => {}
            }
        }
        if view.phase() == Phase::Vault {
            let leave = Offer::new(VAULT, Relevance::Possible);
            offers.push(leave.labelled(say!(words, "campaign-leave")));
            offers.push(Offer::new(COUNCIL, Relevance::Possible));
        } else if offers.iter().all(|offer| offer.command != Command::CONFIRM) {
            offers.push(Offer::new(COUNCIL, Relevance::Possible));
            let can_enter = view.vault_here().is_some() && game.status() == Status::Playing;
            // Only the step aside is more pressing.
            offers.insert(1, Offer::new(VAULT, Relevance::now_if(can_enter)));
        }
        offers
    }

    fn slots(&self, game: &Campaign) -> Vec<Slot> {
        let vault = |name| Slot::new(VAULT, VAULT_PICTURE).with_short_name(name);
        match (game.view().phase(), game.view().vault()) {
            (_, Some(inside)) => {
                [self.puzzle.slots(inside.puzzle()), vec![vault("campaign-leave-briefly")]].concat()
            }
            (Phase::Dungeon, _) => {
                let own = [vault("bar-vault"), Slot::new(COUNCIL, "knight-banner")];
                [&MAIN_SLOTS[..], &own, &FURTHER_SLOTS].concat()
            }
            _ => self.army.slots(game.army()),
        }
    }

    fn is_typing(&self) -> bool {
        self.army.is_typing()
    }

    fn handle(
        &mut self,
        game: &Campaign,
        intent: &Intent,
        context: &Context<'_>,
    ) -> Response<Action> {
        let (view, teller) = (game.view(), Teller::new(game, context.words));
        let is_on_hero = *intent == Intent::Click(view.rogue().position());
        let enters = is_on_hero && view.vault_here().is_some();
        let intent = if enters { &Intent::Command(VAULT) } else { intent };
        let restart = Action::Puzzle(undercroft_puzzle::Action::Restart);
        let response = match (view.phase(), view.vault(), intent) {
            (_, _, Intent::Command(COUNCIL)) => Response::open(teller.council()),
            (Phase::Boon, _, Intent::Command(Command::CONFIRM)) => {
                Response::open(teller.choose_boon())
            }
            (Phase::Boon, _, Intent::Command(Command::UNDO)) => {
                Response::Act(Action::Army(undercroft_army::Action::Undo))
            }
            (Phase::Boon, _, _) => Response::Ignored,
            (Phase::Battle, _, _) => {
                self.army.handle(game.army(), intent, context).map(Action::Army)
            }
            (_, Some(_), Intent::Command(VAULT)) => Response::open(teller.ask_to_leave()),
            // The lost captives matter more than the lost steps, and one question is enough.
            (_, Some(_), Intent::Command(RESTART)) if game.would_forfeit(&restart) => {
                Response::Act(restart)
            }
            (_, Some(vault), _) => {
                self.puzzle.handle(vault.puzzle(), intent, context).map(Action::Puzzle)
            }
            (_, None, Intent::Command(VAULT)) => match view.vault_here() {
                Some((id, kind)) => Response::open(teller.ask_to_enter(id, kind)),
                None => Response::Act(Action::Enter),
            },
            (_, None, _) => self.rogue.handle(game.rogue(), intent, context).map(Action::Rogue),
        };
        match response {
            Response::Act(action) if game.would_forfeit(&action) => {
                Response::open(teller.ask_to_forfeit(&action))
            }
            Response::Act(action) if game.would_fail_vault(&action) => {
                Response::open(teller.ask_to_fall(&action))
            }
            Response::Act(action @ Action::Rogue(undercroft_rogue::Action::Descend))
                if view.can_march() =>
            {
                Response::open(teller.ask_to_march(&action))
            }
            response => response,
        }
    }

    fn observe(&mut self, game: &Campaign, events: &[Event], context: &Context<'_>) -> Reaction {
        let changes_game = |event: &Event| {
            use Crossing::{ActBegan, BattleBegan, VaultEnded, VaultEntered};
            matches!(
                event,
                Event::Crossing(
                    VaultEntered { .. } | VaultEnded { .. } | BattleBegan { .. } | ActBegan { .. }
                )
            )
        };
        let has_changed = events.iter().any(changes_game);
        if has_changed {
            *self = Self::default();
        }
        let reaction = match (game.view().phase(), game.view().vault()) {
            (_, Some(vault)) => {
                self.puzzle.observe(vault.puzzle(), &Event::of_puzzle(events), context)
            }
            (Phase::Dungeon, _) => {
                self.rogue.observe(game.rogue(), &Event::of_rogue(events), context)
            }
            _ => self.army.observe(game.army(), &Event::of_army(events), context),
        };
        match Teller::new(game, context.words).interlude(events) {
            Some(page) => Reaction::Open(Box::new(page)),
            // Keys typed ahead were meant for the other game.
            None if has_changed => Reaction::Alarm,
            None => reaction,
        }
    }

    /// Only battles give hints.
    fn show_hint(&mut self, advice: &Advice) {
        self.army.show_hint(advice);
    }

    fn scene<'a>(&'a self, game: &'a Campaign, context: &Context<'a>) -> crate::Scene<'a> {
        let inner = match (game.view().phase(), game.view().vault()) {
            (_, Some(vault)) => self.puzzle.scene(vault.puzzle(), context),
            (Phase::Dungeon, _) => self.rogue.scene(game.rogue(), context),
            _ => self.army.scene(game.army(), context),
        };
        crate::Scene::Campaign(Scene::new(Teller::new(game, context.words), inner))
    }
}
