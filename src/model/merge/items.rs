//! Merging an item that both copies have changed. Its quantity is added up, as Hit Points are.

use super::{
    comparison::{Merge, Whose},
    difference::{Conflict, Difference, Resolution},
};
use crate::model::{AcceptedGift, KitItem, limits, parts::Part, versions::PartId};

impl Merge {
    /// The question about an item that both have changed, with its default. `None` if they have
    /// described it differently, so that only two items can hold both.
    pub(super) fn item_conflict(&self, id: &PartId) -> Option<(Conflict, Resolution)> {
        let (own, other) = (self.item(Whose::Mine, id)?, self.item(Whose::Theirs, id)?);
        if self.with_both_changes(id).is_none() {
            let conflict = (Conflict::UnrelatedQuantities, Resolution::Later);
            return own.is_described_like(other).then_some(conflict);
        }
        // The same change twice was most likely entered twice. Different gifts never are.
        let is_repeat = own == other && self.gifts_new_to(Whose::Mine, id).next().is_none();
        Some((Conflict::Quantities, if is_repeat { Resolution::Mine } else { Resolution::Both }))
    }

    /// The item that `difference` is about: mine, theirs, and with the changes of both.
    pub fn item_choices(&self, difference: &Difference) -> Option<[KitItem; 3]> {
        let (merge, id) = (self.merge_containing(difference), &difference.path.id);
        let both = merge.with_both_changes(id)?;
        Some(
            [merge.item(Whose::Mine, id)?, merge.item(Whose::Theirs, id)?, both.item()?]
                .map(KitItem::clone),
        )
    }

    /// Whether `whose` quantity lacks a change of the other's, as when each has spent the same amount.
    pub(super) fn misses_a_change_of_quantity(&self, whose: Whose, id: &PartId) -> bool {
        let quantity = self.item(whose, id).map(|item| item.quantity);
        quantity.is_some_and(|own| self.summed_quantity(id).is_some_and(|sum| sum != own))
    }

    /// It is the same on both devices, so it needs no edit of its own.
    pub(super) fn with_both_changes(&self, id: &PartId) -> Option<Part> {
        let (own, other) = (self.item(Whose::Mine, id)?, self.item(Whose::Theirs, id)?);
        let described = match [Whose::Mine, Whose::Theirs].map(|it| self.has_described(it, id)) {
            _ if own.is_described_like(other) => own,
            [true, false] => own,
            [false, true] => other,
            _ => return None,
        };
        Some(Part::Item(KitItem { quantity: self.summed_quantity(id)?, ..described.clone() }))
    }

    /// The quantity with each change and each gift counted once. `None` unless it comes out the same
    /// from either copy, which it does not once someone has chosen between two changes.
    pub(super) fn summed_quantity(&self, id: &PartId) -> Option<i32> {
        let from = |whose: Whose| {
            let (side, other) = self.sides_from(whose);
            let [own, others] = [side, other].map(|it| it.versions.of(id).quantity);
            let gifts = self.gifts_new_to(whose, id).map(|gift| gift.quantity);
            let by_hand = self.item(whose, id)?.quantity.saturating_add(others.added_since(&own));
            Some(gifts.fold(by_hand, i32::saturating_add))
        };
        let sum = from(Whose::Mine)?;
        (sum == from(Whose::Theirs)?)
            .then(|| sum.clamp(*limits::QUANTITY.start(), *limits::QUANTITY.end()))
    }

    fn item(&self, whose: Whose, id: &PartId) -> Option<&KitItem> {
        self.side(whose).value(id)?.item()
    }

    /// Whether `whose` copy has changed more of the item than its quantity.
    fn has_described(&self, whose: Whose, id: &PartId) -> bool {
        let (side, other) = self.sides_from(whose);
        let seen = other.versions.seen_for(id);
        side.versions.of(id).described_by().iter().any(|dot| !seen.contains(dot))
    }

    fn gifts_new_to(&self, whose: Whose, id: &PartId) -> impl Iterator<Item = &AcceptedGift> {
        let (side, other) = self.sides_from(whose);
        other.document.gifts_added_to(id).filter(move |gift| {
            let note = gift.part_id();
            side.value(&note).is_none() && other.has_change_unseen_by(side, &note)
        })
    }
}
