//! What each member would roll for the called check.

use crate::{play::Prospect, rules::id::CharacterId, ui::prelude::*};

/// Each present member's side of the called check, in their places.
#[derive(Clone, Copy)]
pub struct Answers(pub Memo<Vec<(CharacterId, Prospect)>>);

impl Answers {
    pub fn of(self, id: &CharacterId) -> Option<Prospect> {
        self.0.read().iter().find(|(who, _)| who == id).map(|(_, prospect)| prospect.clone())
    }
}
