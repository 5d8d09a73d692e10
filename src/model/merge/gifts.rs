//! Keeping each note of an accepted gift together with the part that the gift added to.

use super::{
    comparison::{Merge, PartOutcome, Whose},
    difference::{Conflict, Difference, Resolution},
    side::Side,
};
use crate::model::{
    AcceptedGift,
    parts::Part,
    versions::{Dot, PartId},
};

impl Merge {
    /// Each copy may have added a gift to `id` that the other has not seen. Equal values are then a
    /// coincidence, as after a level each. Gives whose gift stays, which is the same on both
    /// devices, so that links that cross don't each drop the other's.
    pub(super) fn keeper_of_different_gifts(&self, id: &PartId) -> Option<Whose> {
        let own_gift = |whose| {
            let (side, other) = self.sides_from(whose);
            let notes = side.document.gifts_added_to(id).map(AcceptedGift::part_id);
            notes
                .filter(|note| {
                    other.value(note).is_none() && side.has_change_unseen_by(other, note)
                })
                .max()
        };
        Some(if own_gift(Whose::Mine)? > own_gift(Whose::Theirs)? {
            Whose::Mine
        } else {
            Whose::Theirs
        })
    }

    /// The gifts that `whose` copy has added to `id` since the other last saw it. `None` if it has
    /// changed that part in any other way.
    fn only_gifts_since(&self, whose: Whose, id: &PartId) -> Option<Vec<&AcceptedGift>> {
        let (side, other) = self.sides_from(whose);
        let mut gifts: Vec<&AcceptedGift> = Vec::new();
        let mut to_explain = edits_of(side, id);
        while let Some(dot) = to_explain.pop() {
            if other.versions.seen_for(id).contains(&dot) {
                continue;
            }
            // Accepting a gift writes the note and changes the part in one edit.
            let gift = side
                .document
                .gifts_added_to(id)
                .find(|gift| edits_of(side, &gift.part_id()).contains(&dot))?;
            if !gifts.contains(&gift) {
                gifts.push(gift);
                to_explain.extend(gift.after.iter().cloned());
            }
        }
        Some(gifts)
    }

    /// Whether all that `whose` copy has done to `id` is to accept gifts that the other has accepted too.
    pub(super) fn has_only_repeated_gifts(&self, whose: Whose, id: &PartId) -> bool {
        let (side, other) = self.sides_from(whose);
        let other_has = |gift: &&AcceptedGift| {
            let note = gift.part_id();
            other.document.gifts_added_to(id).any(|its| its.id == gift.id)
                && other.has_change_unseen_by(side, &note)
                && edits_of(other, &note)
                    .iter()
                    .all(|dot| other.versions.seen_for(id).contains(dot))
        };
        self.only_gifts_since(whose, id)
            .is_some_and(|gifts| !gifts.is_empty() && gifts.iter().all(other_has))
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
        let Some(part) = self.difference_in(added_to) else {
            let waits = self.drops_note_without_its_part(&difference.path.id, added_to)
                || (self.mine.value(added_to).is_none() && choose(difference) == Resolution::Later);
            return if waits { Resolution::Later } else { difference.default };
        };
        match (part.conflict(), choose(part)) {
            (None, chosen) if chosen == part.default => difference.default,
            (Some(Conflict::Items | Conflict::Quantities), Resolution::Both) => difference.default,
            (_, chosen) => chosen,
        }
    }

    /// Whether their copy has taken back a gift, and is a QR code that can't say so of the gift's item.
    fn drops_note_without_its_part(&self, note: &PartId, added_to: &PartId) -> bool {
        let theirs = &self.theirs.versions;
        self.theirs.value(note).is_none()
            && self.mine.value(added_to).is_some()
            && !self.mine.has_change_unseen_by(&self.theirs, note)
            && !theirs.seen_for(added_to).includes(theirs.seen_for(note))
    }

    fn difference_in(&self, id: &PartId) -> Option<&Difference> {
        self.parts.iter().find_map(|(other, outcome)| match outcome {
            PartOutcome::Differs(difference) if other == id => Some(difference),
            _ => None,
        })
    }
}

fn edits_of(side: &Side, part: &PartId) -> Vec<Dot> {
    side.versions.of(part).edits().iter().map(|edit| edit.dot.clone()).collect()
}
