//! A check that was called out to players' own devices, and each one's side of it.

use super::CalledCheck;
use crate::rules::id::{CallId, ChallengeId, CharacterId, RollId};
use serde::Serialize;

/// A call as it stood when it was sent. A roll is judged against this, however late it comes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SentCall {
    /// It sorts among the table's rolls, so those that answer it come after it.
    pub id: RollId,
    pub check: CalledCheck,
    /// `None` for everyone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<CharacterId>,
    /// The one that was running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
}

impl SentCall {
    pub fn call_id(&self) -> CallId {
        self.id.to_string().as_str().into()
    }

    pub fn is_for(&self, character: &CharacterId) -> bool {
        self.to.as_ref().is_none_or(|to| to == character)
    }
}
