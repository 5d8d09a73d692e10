//! Comparing two copies part by part.

use super::{
    difference::{Conflict, Difference, DifferenceKind, PartPath, Resolution},
    keep_both,
    pools::PoolComparison,
    side::Side,
};
use crate::{
    model::{
        Document, Member,
        digest::digest,
        limits,
        parts::Part,
        versions::{PartId, PartKind, Scope, VersionOrder},
    },
    rules::id::CharacterId,
};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Whose {
    Mine,
    Theirs,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum PartOutcome {
    Same,
    /// One side's value counts, and there is nothing in that for a person to see or choose.
    Settled(Whose),
    Differs(Difference),
    /// Both have changed someone at a table, whose sheet is merged part by part in turn.
    Member(Box<Merge>),
}

/// Two copies of a record, and how they differ. [`Merge::result`] merges them.
#[derive(Clone, Debug, PartialEq)]
pub struct Merge {
    pub(super) mine: Side,
    pub(super) theirs: Side,
    /// A part comes after any that it belongs to.
    pub(super) parts: Vec<(PartId, PartOutcome)>,
    pub(super) pools: Vec<(PoolComparison, Option<Difference>)>,
    /// Whose sheet this is, if it is part of the merge of two tables.
    pub(super) member: Option<CharacterId>,
}

impl Merge {
    /// `mine` is the copy that is held, and `theirs` the one that has arrived.
    pub fn new(mine: &Document, theirs: &Document) -> Self {
        Self::of_member(mine, theirs, None)
    }

    fn of_member(mine: &Document, theirs: &Document, member: Option<CharacterId>) -> Self {
        let (mine, theirs) = (Side::new(mine), Side::new(theirs));
        let mut merge = Self { mine, theirs, parts: Vec::new(), pools: Vec::new(), member };
        let ids = merge.theirs.parts.ids_with(&merge.mine.parts);
        merge.parts = ids.map(|id| (id.clone(), merge.compare(id))).collect();
        merge.pools = PartKind::POOLS.map(|kind| merge.compare_pool(kind)).to_vec();
        merge.choose_defaults_for_unrelated_play();
        merge
    }

    pub fn mine(&self) -> &Document {
        &self.mine.document
    }

    pub fn theirs(&self) -> &Document {
        &self.theirs.document
    }

    pub(super) fn side(&self, whose: Whose) -> &Side {
        match whose {
            Whose::Mine => &self.mine,
            Whose::Theirs => &self.theirs,
        }
    }

    fn compare(&self, id: &PartId) -> PartOutcome {
        let (mine, theirs) = (&self.mine, &self.theirs);
        match (mine.value(id), theirs.value(id)) {
            (Some(own), Some(other))
                if own == other && self.misses_a_change_of_quantity(Whose::Mine, id) =>
            {
                self.both_changed(id, own, other)
            }
            (Some(own), Some(other)) if own == other => match self.keeper_of_different_gifts(id) {
                Some(keeper) => self.conflict(id, Conflict::Gifts, keeper.into()),
                None => PartOutcome::Same,
            },
            (None, None) => PartOutcome::Same,
            (Some(own), Some(other)) => self.compare_values(id, own, other),
            (Some(_), _) if !theirs.document.can_hold(id) => PartOutcome::Settled(Whose::Mine),
            (None, _) if !mine.document.can_hold(id) => PartOutcome::Settled(Whose::Theirs),
            (Some(_), _) if theirs.leaves_out(id) && self.is_new_to_other(Whose::Mine, id) => {
                PartOutcome::Settled(Whose::Mine)
            }
            (Some(_), _) => self.compare_with_absent(id, Whose::Mine),
            (None, _) => self.compare_with_absent(id, Whose::Theirs),
        }
    }

    pub(super) fn sides_from(&self, whose: Whose) -> (&Side, &Side) {
        match whose {
            Whose::Mine => (&self.mine, &self.theirs),
            Whose::Theirs => (&self.theirs, &self.mine),
        }
    }

    fn is_new_to_other(&self, holder: Whose, id: &PartId) -> bool {
        let (holder, other) = self.sides_from(holder);
        holder.has_change_unseen_by(other, id) && !holder.may_be_removed_by(other, id)
    }

    /// Whether the part is an encounter's foe, in a battle that `holder` has played on and the other
    /// has ended. Ending it removed the foe, so to keep the battle is to keep them too.
    fn fights_on(&self, holder: Whose, id: &PartId) -> bool {
        let (side, other) = self.sides_from(holder);
        let battle = PartKind::Battle.into();
        let is_copy = |member: &Arc<Member>| member.seat.encounter.is_some();
        side.value(id).and_then(Part::member).is_some_and(is_copy)
            && side.value(&battle).is_some()
            && other.value(&battle).is_none()
            && side.has_change_unseen_by(other, &battle)
    }

    /// Only `holder` has the part.
    fn compare_with_absent(&self, id: &PartId, holder: Whose) -> PartOutcome {
        let (side, other) = self.sides_from(holder);
        if self.fights_on(holder, id) && !self.is_new_to_other(holder, id) {
            return self.conflict(id, Conflict::Removal, holder.into());
        }
        if !side.has_change_unseen_by(other, id) || self.has_only_repeated_gifts(holder, id) {
            return self.changed_by(holder.other(), id);
        }
        if !side.may_be_removed_by(other, id) {
            return self.changed_by(holder, id);
        }
        let is_unrelated = side.versions.of(id).edits().iter().all(|edit| edit.dot.is_start());
        match id.kind {
            PartKind::Gift | PartKind::Event | PartKind::Played | PartKind::Position => {
                PartOutcome::Settled(holder)
            }
            kind if kind.is_play() && is_unrelated => {
                self.conflict(id, Conflict::UnrelatedPlay, Resolution::Later)
            }
            _ => self.conflict(id, Conflict::Removal, holder.into()),
        }
    }

    fn compare_values(&self, id: &PartId, own: &Part, other: &Part) -> PartOutcome {
        let (mine, theirs) = (&self.mine, &self.theirs);
        let changer =
            match (mine.has_change_unseen_by(theirs, id), theirs.has_change_unseen_by(mine, id)) {
                (true, false) => Some(Whose::Mine),
                (false, true) => Some(Whose::Theirs),
                (true, true) if self.has_only_repeated_gifts(Whose::Theirs, id) => {
                    Some(Whose::Mine)
                }
                (true, true) if self.has_only_repeated_gifts(Whose::Mine, id) => {
                    Some(Whose::Theirs)
                }
                (false, false) => self.holder_of_every_quantity_change(id),
                (true, true) => None,
            };
        if let (Some(own), Some(other)) = (own.member(), other.member()) {
            let [own_sheet, other_sheet] =
                [own, other].map(|member| Document::Character(member.character.clone()));
            return match changer {
                Some(whose) if own_sheet.has_same_content(&other_sheet) => {
                    PartOutcome::Settled(whose)
                }
                Some(whose) => self.changed_by(whose, id),
                None => {
                    let member = Some(own.character.id.clone());
                    PartOutcome::Member(Box::new(Self::of_member(&own_sheet, &other_sheet, member)))
                }
            };
        }
        match changer {
            Some(whose) if self.misses_a_change_of_quantity(whose, id) => {
                self.both_changed(id, own, other)
            }
            Some(whose) if !self.drops_a_new_description(whose, id) => self.changed_by(whose, id),
            _ => self.both_changed(id, own, other),
        }
    }

    /// Whether `changer`'s build lacks a Power, or the like, that the other has described since.
    fn drops_a_new_description(&self, changer: Whose, id: &PartId) -> bool {
        let (changer, other) = self.sides_from(changer);
        // One that was left for later is new too. One that a QR code left out is not.
        let is_new = |part: &PartId| {
            let unmerged = changer.versions.except.get(&Scope::of_part(part));
            let mut seen = [changer.versions.seen_for(id)].into_iter().chain(unmerged);
            seen.any(|seen| other.versions.of(part).is_unseen_by(seen))
        };
        id.kind == PartKind::Build
            && other.parts.iter().any(|(part, _)| {
                part.kind == PartKind::Description
                    && is_new(part)
                    && !changer.document.can_hold(part)
            })
    }

    fn both_changed(&self, id: &PartId, own: &Part, other: &Part) -> PartOutcome {
        if let (Part::Event(own), Part::Event(other)) = (own, other) {
            // It only sums up a challenge, which is asked about.
            let is_mine_later = (own.at, digest(own)) >= (other.at, digest(other));
            return PartOutcome::Settled(if is_mine_later { Whose::Mine } else { Whose::Theirs });
        }
        if let (Part::Gift(own), Part::Gift(other)) = (own, other) {
            return PartOutcome::Settled(if own >= other { Whose::Mine } else { Whose::Theirs });
        }
        if let (Part::Played(own), Part::Played(other)) = (own, other) {
            return PartOutcome::Settled(if own >= other { Whose::Mine } else { Whose::Theirs });
        }
        if let Some((conflict, default)) = self.item_conflict(id) {
            return self.conflict(id, conflict, default);
        }
        let conflict = match id.kind {
            PartKind::Condition | PartKind::Running | PartKind::Position => Conflict::States,
            PartKind::Counter | PartKind::Item | PartKind::Challenge | PartKind::Prep
                if self.has_room_for_both(id.kind) =>
            {
                Conflict::Items
            }
            _ if keep_both::joined_text(id, own, other).is_some() => Conflict::Texts,
            _ => Conflict::Records,
        };
        let default = if conflict.can_keep_both() { Resolution::Both } else { Resolution::Mine };
        self.conflict(id, conflict, default)
    }

    /// Whether the list of `kind` could hold both versions of every item in which the two differ.
    fn has_room_for_both(&self, kind: PartKind) -> bool {
        let own = self.mine.parts.iter().filter(|(id, _)| id.kind == kind);
        let others = self
            .theirs
            .parts
            .iter()
            .filter(|(id, value)| id.kind == kind && self.mine.value(id) != Some(value));
        let most = match kind {
            PartKind::Challenge => limits::CHALLENGES,
            PartKind::Prep => limits::PREP,
            _ => limits::LIST,
        };
        own.count() + others.count() <= most
    }

    fn compare_pool(&self, kind: PartKind) -> (PoolComparison, Option<Difference>) {
        let pool = PoolComparison::new(kind, &self.mine, &self.theirs);
        let path = self.path(&kind.into());
        let difference =
            pool.difference().map(|(kind, default)| Difference { path, kind, default });
        (pool, difference)
    }

    /// A copy that has not been touched since play got versions takes the play of one that is ahead.
    fn choose_defaults_for_unrelated_play(&mut self) {
        let is_touched = |side: &Side| side.document.history().by_part().is_some();
        let is_behind = match self.order() {
            VersionOrder::Newer => true,
            VersionOrder::BothChanged => is_touched(&self.theirs),
            VersionOrder::Same | VersionOrder::Older => false,
        };
        if is_touched(&self.mine) || !is_behind {
            return;
        }
        let in_parts = self.parts.iter_mut().filter_map(|(_, outcome)| match outcome {
            PartOutcome::Differs(difference) => Some(difference),
            _ => None,
        });
        for difference in in_parts.chain(self.pools.iter_mut().flat_map(|(_, it)| it)) {
            if difference.conflict() == Some(Conflict::UnrelatedPlay) {
                difference.default = Resolution::Theirs;
            }
        }
    }

    fn changed_by(&self, whose: Whose, id: &PartId) -> PartOutcome {
        let kind = match whose {
            Whose::Mine => DifferenceKind::Older,
            Whose::Theirs => DifferenceKind::Newer,
        };
        PartOutcome::Differs(Difference { path: self.path(id), kind, default: whose.into() })
    }

    fn conflict(&self, id: &PartId, conflict: Conflict, default: Resolution) -> PartOutcome {
        let kind = DifferenceKind::Conflict(conflict);
        PartOutcome::Differs(Difference { path: self.path(id), kind, default })
    }

    fn path(&self, id: &PartId) -> PartPath {
        PartPath { member: self.member.clone(), id: id.clone() }
    }
}

impl Whose {
    pub(super) fn other(self) -> Self {
        match self {
            Self::Mine => Self::Theirs,
            Self::Theirs => Self::Mine,
        }
    }
}

impl From<Whose> for Resolution {
    fn from(whose: Whose) -> Self {
        match whose {
            Whose::Mine => Self::Mine,
            Whose::Theirs => Self::Theirs,
        }
    }
}
