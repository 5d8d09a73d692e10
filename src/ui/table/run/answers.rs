//! What each member would roll for the called check.

use crate::{play::RollRequest, rules::id::CharacterId, ui::prelude::*};

/// Each present member's side of the called check, in their places.
#[derive(Clone, Copy)]
pub struct Answers(pub Memo<Vec<(CharacterId, RollRequest)>>);

impl Answers {
    pub fn of(self, id: &CharacterId) -> Option<RollRequest> {
        self.0.read().iter().find(|(who, _)| who == id).map(|(_, request)| request.clone())
    }
}
