//! Merging an item that both copies have changed. Its quantity is added up, as Hit Points are.

use super::{
    comparison::{Merge, Whose},
    difference::{Conflict, Difference, Resolution},
};
use crate::{
    model::{
        AcceptedGift, Gear, GearId, KitItem, limits,
        parts::Part,
        versions::{PartId, PartKind, PartVersion},
    },
    rules::id::Id,
};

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

    /// The copy whose item has every change of both. An undone change leaves no edit behind once it has
    /// been merged, so only the totals show that the other copy still counts it.
    pub(super) fn holder_of_every_quantity_change(&self, id: &PartId) -> Option<Whose> {
        let both = self.with_both_changes(id)?;
        [Whose::Mine, Whose::Theirs].into_iter().find(|it| self.item(*it, id) == both.item())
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
    /// from either copy, which it does not for changes made in format 2.
    pub(super) fn summed_quantity(&self, id: &PartId) -> Option<i32> {
        let sum = self.quantity_from(Whose::Mine, id)?;
        (sum == self.quantity_from(Whose::Theirs, id)?)
            .then(|| sum.clamp(*limits::QUANTITY.start(), *limits::QUANTITY.end()))
    }

    /// `whose` quantity, with the changes and the gifts that only the other has.
    fn quantity_from(&self, whose: Whose, id: &PartId) -> Option<i32> {
        let (side, other) = self.sides_from(whose);
        self.item(whose.other(), id)?;
        let [own, others] = [side, other].map(|it| it.versions.of(id).quantity);
        let gifts = self.gifts_new_to(whose, id).map(|gift| gift.quantity);
        let by_hand = self.item(whose, id)?.quantity.saturating_add(others.added_since(&own));
        Some(gifts.fold(by_hand, i32::saturating_add))
    }

    /// `version` with the changes of quantity that either copy knows of.
    pub(super) fn with_both_quantities(
        &self,
        id: &PartId,
        mut version: PartVersion,
    ) -> PartVersion {
        for side in [&self.mine, &self.theirs] {
            if let Some(known) = side.versions.parts.get(id) {
                version.quantity = version.quantity.joined(&known.quantity);
            }
        }
        version
    }

    /// The same for a value that someone has `chosen`. Their copy's later changes then add to that.
    pub(super) fn with_chosen_quantity(
        &self,
        id: &PartId,
        version: PartVersion,
        chosen: Option<&Part>,
    ) -> PartVersion {
        let mut version = self.with_both_quantities(id, version);
        if let Some((item, sum)) =
            chosen.and_then(Part::item).zip(self.quantity_from(Whose::Theirs, id))
        {
            version.quantity.correct(item.quantity.saturating_sub(sum));
        }
        version
    }

    /// The part that switches off the effects of the item `id`, if it has any that are on.
    pub(super) fn switch_for(&self, id: &PartId) -> Option<PartId> {
        let is_it = |gear: &Gear| {
            gear.in_kit
                .as_ref()
                .and_then(GearId::kit_item)
                .is_some_and(|it| it.as_str() == &*id.item)
        };
        let gear = self.mine().character()?.gear().into_iter().find(is_it)?;
        match gear.id {
            GearId::Bonus(id) => Some(PartId::of(PartKind::Off, id.as_str())),
            GearId::Feat(id) => Some(PartId::of(PartKind::Off, id.as_str())),
            GearId::Counter(_) | GearId::Inventory(_) => None,
        }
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
