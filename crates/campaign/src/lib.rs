//! The campaign: the rogue, the puzzle and the army joined into one game.
//!
//! In each act of a [`CampaignContent`] the hero goes down some floors of one dungeon, may enter
//! vaults, which are puzzles, and then leads one army against that act's monster. A [`Campaign`]
//! holds the three games and hands each action to the one whose [`Phase`] it is. Its own rules are
//! only what carries over between them, and they know nothing of it.
//!
//! ```
//! use undercroft_campaign::{Campaign, Phase};
//! use undercroft_engine::{Game, Setup};
//! use undercroft_store::Source;
//!
//! let content = Source::built_in("campaign").unwrap().playable::<Campaign>().unwrap();
//! let campaign = Campaign::start(content, &Setup::default()).unwrap();
//! assert_eq!(campaign.view().phase(), Phase::Dungeon);
//!
//! // What the army would lack is known before the first step.
//! let outlook = campaign.view().outlook();
//! assert_eq!(outlook.monster.name.english(), "Troll");
//! assert!(outlook.lack > Some(0));
//! ```

mod action;
mod content;
mod draft;
mod event;
mod game;
mod outlook;
mod vault;
mod view;

pub use action::{Action, Refusal};
pub use content::CampaignContent;
pub use draft::{Act, Boon, Draft, Gain, Rates, VaultKind};
pub use event::{CampaignEvent, Event, VaultEnd};
pub use game::{Campaign, Phase, Saved, Totals};
pub use outlook::Outlook;
pub use vault::Vault;
pub use view::View;
