//! A call that went out to players' own devices.

use crate::{
    play::{CalledCheck, PlayLog, Roll},
    rules::id::{ChallengeId, CharacterId, RollId},
};
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Recipients {
    Everyone,
    Only(CharacterId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SentCall {
    /// New for each sending. It sorts among the table's rolls, so its answers come after it.
    pub id: RollId,
    pub check: CalledCheck,
    pub to: Recipients,
    /// The one that was running. A late answer belongs to it, and not to a later one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
}

impl SentCall {
    pub fn is_for(&self, character: &CharacterId) -> bool {
        match &self.to {
            Recipients::Everyone => true,
            Recipients::Only(only) => only == character,
        }
    }

    /// The roll with which `character` has answered the call since it was sent.
    pub fn answer_of<'a>(
        &self,
        character: &CharacterId,
        log: &'a PlayLog,
    ) -> Option<&'a Arc<Roll>> {
        log.answer_of(character, &self.check.id).filter(|roll| roll.id > self.id)
    }

    pub fn is_answered_by(&self, character: &CharacterId, log: &PlayLog) -> bool {
        self.answer_of(character, log).is_some()
    }
}
