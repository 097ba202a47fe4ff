//! Makes floors from a seed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use undercroft_engine::content::Faults;

use crate::plan::{Drawn, Plan};
use crate::{Catalogue, Draft};

/// How to make a floor.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub enum GenerateDraft {}

/// A drawn room.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub enum RoomDraft {}

/// Where something turns up.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub enum SpawnDraft {}

#[derive(Clone, Debug)]
pub(crate) struct Generator;

impl Generator {
    pub(crate) fn check(_: &Draft, _: &Catalogue, _: &[Option<Drawn>], _: &mut Faults) -> Self {
        Self
    }

    pub(crate) fn plan(&self, _: &Catalogue, _: u64, _: usize) -> Plan {
        unreachable!("no draft can ask for a generated floor")
    }
}
