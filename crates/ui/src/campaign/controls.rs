//! Hands keys and clicks to the controls of the game that is being played.

use undercroft_campaign::{Action, Campaign, CampaignEvent, Event};
use undercroft_engine::Game;

use super::{CampaignText, phase_ui};
use crate::army::ArmyControls;
use crate::puzzle::PuzzleControls;
use crate::rogue::RogueControls;
use crate::{
    Advice, Command, Context, Controls, Intent, Key, Offer, Reaction, Response, Scene, Slot,
};

/// Enters the vault that the hero stands at, or leaves the current one.
pub const VAULT: Command = Command::new("vault", &[Key::Char('v')]);
/// Shows the coming monster and how the army stands.
pub const COUNCIL: Command = Command::new("council", &[Key::Char('b')]);

/// The state of the three games' screens.
#[derive(Debug, Default)]
pub struct CampaignControls {
    pub(super) rogue: RogueControls,
    pub(super) puzzle: PuzzleControls,
    pub(super) army: ArmyControls,
}

impl Controls<Campaign> for CampaignControls {
    const COMMANDS: &'static [Command] = &[VAULT, COUNCIL];
    const INNER_COMMANDS: &'static [&'static [Command]] =
        &[RogueControls::COMMANDS, PuzzleControls::COMMANDS];

    fn offers(&self, game: &Campaign, context: &Context<'_>) -> Vec<Offer> {
        phase_ui(game).offers(self, context)
    }

    fn slots(&self, game: &Campaign) -> Vec<Slot> {
        phase_ui(game).slots(self)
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
        match *intent {
            Intent::Command(COUNCIL) => {
                Response::open(CampaignText::new(game, context.words).council())
            }
            _ => phase_ui(game).handle(self, intent, context),
        }
    }

    fn observe(&mut self, game: &Campaign, events: &[Event], context: &Context<'_>) -> Reaction {
        let changes_game = |event: &Event| {
            use CampaignEvent::{ActBegan, BattleBegan, VaultEnded, VaultEntered};
            matches!(
                event,
                Event::Campaign(
                    VaultEntered { .. } | VaultEnded { .. } | BattleBegan { .. } | ActBegan { .. }
                )
            )
        };
        let has_changed = events.iter().any(changes_game);
        if has_changed {
            *self = Self::default();
        }
        if let Some(vault) = game.view().vault() {
            self.puzzle.observe(&vault.puzzle, &Event::of_puzzle(events), context);
        }
        // A game that is not being played has no events, and so stays calm.
        let reaction = match self.rogue.observe(game.rogue(), &Event::of_rogue(events), context) {
            Reaction::Calm => self.army.observe(game.army(), &Event::of_army(events), context),
            reaction => reaction,
        };
        match CampaignText::new(game, context.words).transition_page(events) {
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

    fn is_searching(&self, game: &Campaign) -> bool {
        phase_ui(game).is_searching()
    }

    fn advance_search(&mut self, game: &Campaign, nodes: u64) {
        game.advance_outlook(nodes);
    }

    fn scene<'a>(&'a self, game: &'a Campaign, context: &Context<'a>) -> Scene<'a> {
        Scene::Campaign(phase_ui(game).scene(self, context))
    }
}
