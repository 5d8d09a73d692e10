//! What a comparison comes to for a person: its differences, and which copy is newer.

use super::{
    Conflict, Difference, DifferenceKind,
    comparison::{Merge, PartOutcome},
};
use crate::{
    model::{
        parts::Part,
        versions::{PartEdit, PartKind, Section, VersionOrder},
    },
    rules::fact::Change,
};

impl Merge {
    pub fn differences(&self) -> Vec<&Difference> {
        let mut all: Vec<_> = self.pools.iter().flat_map(|(_, it)| it).collect();
        for (_, outcome) in &self.parts {
            match outcome {
                PartOutcome::Differs(difference) => all.push(difference),
                PartOutcome::Member(merge) => all.extend(merge.differences()),
                PartOutcome::Same | PartOutcome::Settled(_) => {}
            }
        }
        all
    }

    /// The differences that a person is asked about.
    pub fn conflicts(&self) -> Vec<&Difference> {
        self.differences().into_iter().filter(|it| it.conflict().is_some()).collect()
    }

    /// What only their copy has changed. The note of a gift goes with what the gift added to.
    pub fn offered(&self) -> Vec<&Difference> {
        let is_offered = |it: &&Difference| {
            it.kind == DifferenceKind::Newer && it.path.id.kind != PartKind::Gift
        };
        self.differences().into_iter().filter(is_offered).collect()
    }

    /// How their copy compares with mine. Play that had no version decides it only if nothing else does.
    pub fn order(&self) -> VersionOrder {
        let differences = self.differences();
        let versioned =
            differences.iter().filter(|it| it.conflict() != Some(Conflict::UnrelatedPlay));
        match versioned.fold(VersionOrder::Same, |order, it| order.and(it.order())) {
            VersionOrder::Same if !differences.is_empty() => VersionOrder::BothChanged,
            _ if self.has_only_outdated_details() => VersionOrder::Older,
            order => order,
        }
    }

    /// Whether theirs is an earlier copy that looks newer in its details, since mine came by a QR
    /// code. What it would add may have been removed since, so that is no reason to take it.
    fn has_only_outdated_details(&self) -> bool {
        let (own, theirs) = (&self.mine.versions, &self.theirs.versions);
        let (older, others): (Vec<_>, Vec<_>) =
            self.differences().into_iter().partition(|it| it.kind == DifferenceKind::Older);
        let details = own.seen_in(Section::Details).joined(theirs.seen_in(Section::Details));
        // A writer's last known word on a part stands: this copy may be the only one that has it.
        let may_be_replaced = |PartEdit { dot, .. }: &PartEdit| {
            dot.is_start() || own.seen.count_of(&dot.writer) > details.count_of(&dot.writer)
        };
        // Theirs lacks some of my edits, and is ahead in nothing but details that I lack.
        let adds_a_detail = |it: &&Difference| {
            it.path.id.kind.section() == Some(Section::Details)
                && !self.has_part_in_mine(it)
                && theirs.of(&it.path.id).edits().iter().all(may_be_replaced)
        };
        let only_details = !older.is_empty() && others.iter().all(adds_a_detail);
        // I know of edits that came after those details, and they may have changed them.
        only_details
            && own.seen.includes(theirs.seen_in(Section::Details))
            && !details.includes(&own.seen)
    }

    /// The merge that `difference` is in: this one, or that of a sheet at the table.
    pub fn merge_containing(&self, difference: &Difference) -> &Self {
        let nested = self.parts.iter().find_map(|(_, outcome)| match outcome {
            PartOutcome::Member(merge) if merge.member == difference.path.member => Some(&**merge),
            _ => None,
        });
        nested.unwrap_or(self)
    }

    /// Whether my copy has the part at all.
    pub fn has_part_in_mine(&self, difference: &Difference) -> bool {
        self.merge_containing(difference).mine.value(&difference.path.id).is_some()
    }

    /// The value of a part in my copy, or else in theirs.
    pub fn value_of(&self, difference: &Difference) -> Option<&Part> {
        let (merge, id) = (self.merge_containing(difference), &difference.path.id);
        merge.mine.value(id).or(merge.theirs.value(id))
    }

    /// Just that part, as it is in my copy and in theirs.
    pub fn side_by_side(&self, difference: &Difference) -> Vec<Change> {
        let (merge, id) = (self.merge_containing(difference), &difference.path.id);
        // Hit Points depend on both the build and the wounds, so each side's own are shown.
        let own_pools = |pool: PartKind| {
            let (mine, theirs) = merge.mine().character().zip(merge.theirs().character())?;
            let [before, after] =
                [mine, theirs].map(|it| it.pool(pool).map(|it| it.to_string()).unwrap_or_default());
            let label = if pool == PartKind::Mana { "Mana" } else { mine.sheet.health_name() };
            Some(Change { label: label.to_owned(), before, after })
        };
        if PartKind::POOLS.contains(&id.kind) {
            return own_pools(id.kind).into_iter().collect();
        }
        let mut with_theirs = merge.mine().clone();
        with_theirs.set_part(id, merge.theirs.value(id).cloned());
        let mut changes = merge.mine().changes_to(&with_theirs);
        for pool in PartKind::POOLS.into_iter().filter_map(own_pools) {
            if let Some(change) = changes.iter_mut().find(|change| change.label == pool.label) {
                *change = pool;
            }
        }
        changes
    }
}
