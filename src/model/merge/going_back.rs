//! Two ways back to an earlier version: one that other devices follow, and one that they don't.

use super::{
    PartPath,
    comparison::Merge,
    difference::{Difference, Resolution},
};
use crate::{
    model::{
        Character, Document,
        edits::Author,
        parts::Part,
        versions::{Intent, PartId, PartKind, PartVersion, Versions},
    },
    rules::id::Id,
};

impl Merge {
    /// Goes back to their version, as an edit that other devices then follow. The state of play is no
    /// part of that, and neither is a player's sheet at a table, which is not the GM's to take back.
    pub fn going_back(&self, difference: &Difference) -> Resolution {
        if difference.is_play() || self.is_a_players_sheet(difference) {
            difference.default
        } else {
            Resolution::Theirs
        }
    }

    /// Whether it is about someone who is in the party of both tables.
    fn is_a_players_sheet(&self, difference: &Difference) -> bool {
        let PartPath { member, id } = &difference.path;
        let seat =
            member.as_ref().map_or(id.clone(), |it| PartId::of(PartKind::Member, it.as_str()));
        [&self.mine, &self.theirs]
            .iter()
            .all(|side| matches!(side.value(&seat), Some(Part::Hero(_))))
    }
}

impl Document {
    /// This version, with the state of play of `later`, and its players' sheets if it is a table. For
    /// all else it has not seen what `later` has, so a copy that holds that is newer again.
    pub fn with_play_of(&self, later: &Self, author: &mut Author) -> Self {
        let merge = Merge::new(self, later);
        let choose = |it: &Difference| match merge.is_a_players_sheet(it) {
            true => it.unless_in_conflict(),
            false if it.path.member.is_some() => Resolution::Mine,
            false if it.is_play() && it.conflict().is_some() => Resolution::Theirs,
            false => it.only_play(),
        };
        let mut result = merge.result(&choose, author).document;

        // A part can have the same value in both and a later version, as after "Keep mine".
        let (own, mut versions) = (self.versions(), Versions::clone(&result.versions()));
        for (id, version) in &own.parts {
            let is_merged = id.kind.is_play() || id.kind == PartKind::Member;
            // An undo stays known, or a copy that holds the undone edit would bring it back.
            let is_forgotten = |now: &PartVersion| now != version && !now.is_undo();
            if !is_merged && versions.parts.get(id).is_some_and(is_forgotten) {
                versions.keep_unmerged(id, &own);
            }
        }
        let later_versions = later.versions();
        for (id, version) in &mut versions.parts {
            version.quantity.learn_undone_changes(&later_versions.of(id).quantity);
        }
        for kind in PartKind::POOLS {
            result.carry_loss_over(kind, later, &mut versions, author);
        }
        *result.common().history = versions.into();
        result
    }

    /// An Arcade pool can't lose more than its maximum. Where going to this version's maximum changes
    /// what `later` has lost, that is an edit of the pool, just as when the maximum is changed by hand.
    fn carry_loss_over(
        &mut self,
        kind: PartKind,
        later: &Self,
        versions: &mut Versions,
        author: &mut Author,
    ) {
        let Some((own, other)) = self.character().zip(later.character()) else { return };
        let mut carried = Character::clone(own);
        carried.take_loss(kind, other);
        let (before, after) = (other.lost(kind), carried.lost(kind));
        if before == after || own.pool(kind).is_none() || other.pool(kind).is_none() {
            return;
        }
        let dot = author.next_edit(&[versions]);
        versions.add_edit(&dot);
        let history = versions.pool_mut(kind);
        history.clone_from(later.versions().pool(kind));
        history.record(&dot, before, after, Intent::Change);
        *self = carried.into();
    }
}
