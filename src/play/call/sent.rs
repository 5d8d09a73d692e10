//! A call that went out to players' own devices.

use crate::{
    play::{CalledCheck, PlayLog},
    rules::id::{ChallengeId, CharacterId, RollId},
};
use serde::Serialize;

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

    pub fn is_answered_by(&self, character: &CharacterId, log: &PlayLog) -> bool {
        log.answer_of(character, &self.check.id).is_some_and(|roll| roll.id > self.id)
    }
}
