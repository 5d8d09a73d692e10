//! Keeping each note of an accepted gift together with the part that the gift added to.

use super::{
    comparison::{Merge, PartOutcome, Whose},
    difference::{Conflict, Difference, Resolution},
};
use crate::model::{parts::Part, versions::PartId};

impl Merge {
    /// Whether each copy has added a gift to `id` that the other has not seen. Equal values are
    /// then a coincidence, as after two gifts of 5 coins.
    pub(super) fn has_different_gifts_in(&self, id: &PartId) -> bool {
        [Whose::Mine, Whose::Theirs].into_iter().all(|whose| {
            let (side, other) = self.sides_from(whose);
            side.gifts_added_to(id)
                .any(|gift| other.value(&gift).is_none() && side.has_change_unseen_by(other, &gift))
        })
    }

    /// What becomes of `difference`. Nobody chooses for the note of a gift: where the part that it
    /// added to is refused or has to wait, so is the note, and the gift can be accepted again.
    pub(super) fn resolution_of(
        &self,
        difference: &Difference,
        choose: &dyn Fn(&Difference) -> Resolution,
    ) -> Resolution {
        let Some(Part::Gift(gift)) = self.value_of(difference) else { return choose(difference) };
        let Some(added_to) = &gift.added_to else {
            // With no part to wait for, it would be an offer with nothing to show.
            return match choose(difference) {
                Resolution::Later => difference.default,
                chosen => chosen,
            };
        };
        let Some(part) = self.difference_in(added_to) else { return difference.default };
        match (part.conflict(), choose(part)) {
            (None, chosen) if chosen == part.default => difference.default,
            (Some(Conflict::Items), Resolution::Both) => difference.default,
            (_, chosen) => chosen,
        }
    }

    fn difference_in(&self, id: &PartId) -> Option<&Difference> {
        self.parts.iter().find_map(|(other, outcome)| match outcome {
            PartOutcome::Differs(difference) if other == id => Some(difference),
            _ => None,
        })
    }
}
