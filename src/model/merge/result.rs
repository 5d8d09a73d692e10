//! Putting the merged record together, once each difference has its resolution.

use super::{
    comparison::{Merge, PartOutcome, Whose},
    difference::{Conflict, Difference, DifferenceKind, Resolution},
    keep_both,
    pools::MergedPool,
};
use crate::{
    model::{
        Document, Member, Seat,
        edits::Author,
        limits,
        parts::Part,
        versions::{Dot, PartEdit, PartId, PartKind, PartVersion, Scope, Section, Versions},
    },
    rules::id::Id,
};
use std::{collections::BTreeSet, sync::Arc};

pub struct Merged {
    /// It has the identity of my copy.
    pub document: Document,
    /// The same, but with their side of each [`Conflict::Records`] for which both are kept.
    pub other_version: Option<Document>,
}

/// What becomes of one part.
enum Decision {
    /// A value that follows from the two histories, with its version.
    Keep(Option<Part>, PartVersion),
    /// A value that someone chose. That is an edit, which other devices then follow.
    Write(Option<Part>),
    Later,
    /// As `Later`, and the other version holds their value.
    Split,
}

#[derive(Default)]
struct Decisions {
    parts: Vec<(PartId, Decision)>,
    /// Those that are not left for later.
    pools: Vec<MergedPool>,
}

type Choose<'a> = &'a dyn Fn(&Difference) -> Resolution;

impl Merge {
    /// Merges the two, with `choose` settling each difference.
    pub fn result(&self, choose: Choose, author: &mut Author) -> Merged {
        let mut decisions = Decisions::default();
        let waiting = self.additions_left_for_later(choose);
        for (id, outcome) in &self.parts {
            match outcome {
                PartOutcome::Same if self.is_rewritten_by(id, &waiting) => {
                    decisions.add(id, Decision::Later)
                }
                PartOutcome::Same => {
                    let value = self.mine.value(id).cloned();
                    decisions.add(id, Decision::Keep(value, self.joined_version(id)));
                }
                PartOutcome::Settled(whose) => decisions.add(id, self.keep(*whose, id)),
                PartOutcome::Differs(difference) => {
                    let resolution = self.resolution_of(difference, choose);
                    self.decide(difference, resolution, author, &mut decisions)
                }
                PartOutcome::Member(merge) => {
                    self.decide_member(id, merge, choose, author, &mut decisions)
                }
            }
        }
        for (pool, difference) in &self.pools {
            decisions
                .pools
                .extend(pool.resolve(difference.as_ref().map_or(Resolution::Both, choose)));
        }

        let mut versions = Versions::having_seen(&self.mine.versions, &self.theirs.versions);
        if !decisions.rewrites(PartKind::Build) {
            self.doubt_removed_powers(&mut versions);
        }
        let dot = decisions.has_edit().then(|| author.next_edit(&[&self.mine.versions, &versions]));
        if let Some(dot) = &dot {
            versions.add_edit(dot);
        }
        let assemble = |split| self.assemble(&decisions, versions.clone(), dot.as_ref(), split);
        let is_split = decisions.parts.iter().any(|(_, it)| matches!(it, Decision::Split));
        Merged {
            document: assemble(Whose::Mine),
            other_version: is_split.then(|| assemble(Whose::Theirs)),
        }
    }

    /// What [`Merge::result`] would give, to be shown and not saved.
    pub fn preview(&self, choose: Choose) -> Document {
        Author::for_preview(|author| self.result(choose, author).document)
    }

    /// The kind of each part that only they have and that is not taken now, with the edit that added it.
    fn additions_left_for_later(&self, choose: Choose) -> BTreeSet<(PartKind, Dot)> {
        let mut waiting = BTreeSet::new();
        for (id, outcome) in &self.parts {
            if let PartOutcome::Differs(difference) = outcome
                && self.mine.value(id).is_none()
                && self.resolution_of(difference, choose) == Resolution::Later
            {
                let version = self.theirs.versions.of(id);
                let added = version.edits().iter().filter_map(|edit| edit.added.clone());
                waiting.extend(added.map(|dot| (id.kind, dot)));
            }
        }
        waiting
    }

    /// To keep both is to write one value again and add the other as a second item. Whoever took only
    /// the first half would tell other devices to drop the other value.
    fn is_rewritten_by(&self, id: &PartId, additions: &BTreeSet<(PartKind, Dot)>) -> bool {
        let is_among = |edit: &PartEdit| additions.contains(&(id.kind, edit.dot.clone()));
        !additions.is_empty()
            && self.theirs.versions.of(id).edits().iter().any(is_among)
            && self.theirs.has_change_unseen_by(&self.mine, id)
    }

    fn joined_version(&self, id: &PartId) -> PartVersion {
        let (mine, theirs) = (&self.mine, &self.theirs);
        let standing =
            mine.unreplaced_version(theirs, id).joined(&theirs.unreplaced_version(mine, id));
        if standing.edits().is_empty() {
            return mine.versions.of(id).joined(&theirs.versions.of(id));
        }
        standing
    }

    fn keep(&self, whose: Whose, id: &PartId) -> Decision {
        let (side, other) = self.sides_from(whose);
        let mut version = side.unreplaced_version(other, id);
        if version.edits().is_empty() {
            version = side.versions.of(id);
        }
        Decision::Keep(side.value(id).cloned(), version)
    }

    fn decide(
        &self,
        difference: &Difference,
        resolution: Resolution,
        author: &mut Author,
        decisions: &mut Decisions,
    ) {
        let id = &difference.path.id;
        let (own, theirs) = (self.mine.value(id), self.theirs.value(id));
        let decision = match (resolution, difference.kind) {
            (Resolution::Mine, DifferenceKind::Older) => self.keep(Whose::Mine, id),
            (Resolution::Theirs, DifferenceKind::Newer) => self.keep(Whose::Theirs, id),
            // Every device comes to the same here. An edit on each would conflict with the other's.
            (Resolution::Mine | Resolution::Theirs, DifferenceKind::Conflict(Conflict::Gifts))
                if resolution == difference.default =>
            {
                Decision::Keep(own.cloned(), self.joined_version(id))
            }
            (Resolution::Both, DifferenceKind::Conflict(Conflict::Quantities)) => {
                let both = self.with_both_changes(id);
                if both.as_ref().and_then(Part::item).is_some_and(|item| item.quantity == 0) {
                    // Using up the last of something ends its effects, and more may have been used than there was.
                    if let Some(switch) = self.switch_for(id) {
                        self.add_unless_held(switch, Part::Present, decisions);
                    }
                    Decision::Write(both)
                } else {
                    Decision::Keep(both, self.joined_version(id))
                }
            }
            (Resolution::Mine, _) => Decision::Write(in_place_of(own, theirs, author)),
            (Resolution::Theirs, _) => Decision::Write(in_place_of(theirs, own, author)),
            (Resolution::Both, DifferenceKind::Conflict(Conflict::Texts)) => {
                Decision::Write(own.zip(theirs).and_then(|(a, b)| keep_both::joined_text(id, a, b)))
            }
            (Resolution::Both, DifferenceKind::Conflict(Conflict::Items)) => {
                let (first, second) = match keep_both::is_further_along(theirs, own) {
                    true => (theirs, own),
                    false => (own, theirs),
                };
                let (mut first, mut second) = (first.cloned(), second.cloned());
                // The second item is there for its words. With a quantity it would double the stock.
                if let (Some(Part::Item(first)), Some(Part::Item(second))) =
                    (&mut first, &mut second)
                    && let Some(sum) = self.summed_quantity(id)
                {
                    (first.quantity, second.quantity) = (sum, 0);
                }
                if let Some((second_id, second)) =
                    second.and_then(|it| keep_both::second_item(id, &it))
                {
                    let position = PartId::of(PartKind::Position, &second_id.item);
                    self.add_unless_held(second_id, second, decisions);
                    // A prepared item's other version is listed beside it.
                    let beside = self.mine.value(&PartId::of(PartKind::Position, &id.item));
                    if let Some(beside) = beside.filter(|_| id.kind == PartKind::Prep) {
                        self.add_unless_held(position, beside.clone(), decisions);
                    }
                }
                Decision::Write(first)
            }
            (Resolution::Both, DifferenceKind::Conflict(Conflict::Records)) => Decision::Split,
            (Resolution::Both, _) if id.kind == PartKind::Gift => Decision::Split,
            (
                Resolution::Both
                | Resolution::BothHealedOnce
                | Resolution::Later
                | Resolution::AskThePlayer,
                _,
            ) => Decision::Later,
        };
        decisions.add(id, decision);
    }

    fn add_unless_held(&self, id: PartId, value: Part, decisions: &mut Decisions) {
        if self.mine.value(&id).is_none() && self.theirs.value(&id).is_none() {
            decisions.add(&id, Decision::Write(Some(value)));
        }
    }

    fn decide_member(
        &self,
        id: &PartId,
        sheets: &Self,
        choose: Choose,
        author: &mut Author,
        decisions: &mut Decisions,
    ) {
        let Some((value, their_value)) = self.mine.value(id).zip(self.theirs.value(id)) else {
            return;
        };
        let Some((own, theirs)) = value.member().zip(their_value.member()) else { return };
        let merged = sheets.result(choose, &mut author.for_member(&own.character.id));
        let Document::Character(character) = merged.document else { return };

        let mut namesakes = [own, theirs].map(|member| member.seat.namesakes.clone()).concat();
        namesakes.sort();
        namesakes.dedup();
        namesakes.truncate(limits::ATTRIBUTES);
        let received = own.seat.received.max(theirs.seat.received);
        let seat = Seat { received, namesakes, ..own.seat.clone() };
        let member = Some(value.with_member(Member { character, seat }));
        let is_chosen = |it: &&Difference| it.conflict().is_some() || choose(it) != it.default;
        if sheets.differences().iter().any(is_chosen) {
            decisions.add(id, Decision::Write(member));
        } else {
            decisions.add(id, Decision::Keep(member, self.joined_version(id)));
        }

        let second_seat =
            if let Part::Npc(_) = value { keep_both::second_npc } else { Member::other_version };
        if let Some(other) = merged.other_version.and_then(second_seat) {
            let other_id = PartId::of(PartKind::Member, other.character.id.as_str());
            self.add_unless_held(other_id, value.with_member(other), decisions);
        }
    }

    /// `split` says whose value each [`Decision::Split`] gets.
    fn assemble(
        &self,
        decisions: &Decisions,
        mut versions: Versions,
        dot: Option<&Dot>,
        split: Whose,
    ) -> Document {
        let mut document = self.mine().clone();
        let mut unmerged = BTreeSet::new();
        for (id, decision) in &decisions.parts {
            let is_owner_unmerged = id.owner().is_some_and(|owner| unmerged.contains(&owner));
            let value = match decision {
                Decision::Keep(Some(_), _) if is_owner_unmerged && !document.can_hold(id) => {
                    // It waits for the part that it belongs to.
                    versions.keep_unmerged(id, &self.mine.versions);
                    None
                }
                Decision::Keep(value, version) => {
                    versions
                        .parts
                        .insert(id.clone(), self.with_both_quantities(id, version.clone()));
                    value.as_ref()
                }
                Decision::Write(value) => {
                    if let Some(dot) = dot {
                        let version = self.with_chosen_quantity(
                            id,
                            self.new_edit(id, dot).into(),
                            value.as_ref(),
                        );
                        versions.parts.insert(id.clone(), version);
                    }
                    value.as_ref()
                }
                Decision::Later | Decision::Split => {
                    let side =
                        self.side(if let Decision::Split = decision { split } else { Whose::Mine });
                    unmerged.insert(id.clone());
                    versions.keep_unmerged(id, &side.versions);
                    side.value(id)
                }
            };
            if value != self.mine.value(id) {
                document.set_part(id, value.cloned());
            }
        }
        self.assemble_pools(decisions, &mut document, &mut versions);
        document.tidy_up([self.mine(), self.theirs()]);

        // Seeing an edit means having seen its writer's earlier ones. The other version's split parts have not.
        if let Some(dot) = dot
            && split == Whose::Mine
        {
            versions.add_edit(dot);
        }
        self.fit_versions(&document, &mut versions, dot);
        let common = document.common();
        *common.edited = self.mine().edited().max(self.theirs().edited());
        if versions != *self.mine.versions {
            *common.history = versions.into();
        }
        document
    }

    fn assemble_pools(
        &self,
        decisions: &Decisions,
        document: &mut Document,
        versions: &mut Versions,
    ) {
        for kind in PartKind::POOLS {
            let merged = decisions.pools.iter().find(|pool| pool.kind == kind);
            // More can't be lost than the build has, so the merged amount may have to wait for a new build.
            let history = match merged {
                Some(merged) if try_set_lost(document, kind, merged.lost) => &merged.history,
                _ => {
                    try_set_lost(document, kind, self.mine().lost(kind));
                    self.mine.versions.pool(kind)
                }
            };
            versions.pool_mut(kind).clone_from(history);
        }
    }

    /// A copy without its details may have described a Power that the other has removed. The build then
    /// counts as not having seen those edits, so that the description is asked about when it comes.
    fn doubt_removed_powers(&self, versions: &mut Versions) {
        let build = PartId::from(PartKind::Build);
        for whose in [Whose::Mine, Whose::Theirs] {
            let (remover, holder) = self.sides_from(whose);
            let details = holder.versions.seen_in(Section::Details);
            let seen_in_build = holder.versions.seen_for(&build);
            if !details.includes(seen_in_build)
                && !holder.has_change_unseen_by(remover, &build)
                && holder.document.can_describe_more_than(&remover.document)
            {
                // Its details may have seen an edit to the build that is still in conflict.
                let settled = details.shared_with(seen_in_build);
                let seen = remover.versions.seen_for(&build).joined(&settled);
                versions.except.insert(Scope::of_part(&build), seen);
            }
        }
    }

    /// A part that one side lacked counts as added anew, so that this side is not asked about it.
    fn new_edit(&self, id: &PartId, dot: &Dot) -> PartEdit {
        match (self.mine.value(id), self.theirs.value(id)) {
            (Some(own), Some(theirs)) => {
                let version = self.joined_version(id);
                let mut edit = version.next_edit(dot.clone());
                if own
                    .item()
                    .zip(theirs.item())
                    .is_some_and(|(own, theirs)| own.is_described_like(theirs))
                {
                    edit.described_by = version.described_by();
                }
                edit
            }
            _ => PartEdit::adding(dot.clone()),
        }
    }

    /// Leaves a version for just the parts that `document` has.
    fn fit_versions(&self, document: &Document, versions: &mut Versions, dot: Option<&Dot>) {
        let parts = document.parts();
        versions.parts.retain(|id, _| parts.get(id).is_some());
        for (id, _) in parts.iter() {
            // A seat that was added for another version brings its own parts along.
            if let Some(dot) = dot
                && !versions.parts.contains_key(id)
            {
                versions.parts.insert(id.clone(), PartEdit::adding(dot.clone()).into());
            }
        }
        versions.drop_needless_exceptions();
    }
}

impl Decisions {
    fn add(&mut self, id: &PartId, decision: Decision) {
        self.parts.push((id.clone(), decision));
    }

    fn rewrites(&self, kind: PartKind) -> bool {
        self.parts.iter().any(|(id, it)| id.kind == kind && matches!(it, Decision::Write(_)))
    }

    fn has_edit(&self) -> bool {
        self.parts.iter().any(|(_, decision)| matches!(decision, Decision::Write(_)))
    }
}

/// Whether the pool could lose that much.
fn try_set_lost(document: &mut Document, pool: PartKind, lost: i32) -> bool {
    if document.lost(pool) != lost {
        document.set_lost(pool, lost);
    }
    document.lost(pool) == lost
}

/// `chosen`, to replace `other`. A sheet at a table has a history of its own, which must show that.
fn in_place_of(chosen: Option<&Part>, other: Option<&Part>, author: &mut Author) -> Option<Part> {
    let chosen = chosen?;
    let Some((member, replaced)) = chosen.member().zip(other.and_then(Part::member)) else {
        return Some(chosen.clone());
    };
    let [sheet, replaced_sheet] =
        [member, replaced].map(|it| Document::Character(it.character.clone()));
    let edited = sheet.as_edit_of(&replaced_sheet, &mut author.for_member(&member.character.id));
    let character = Arc::clone(edited.character()?);
    Some(chosen.with_member(Member { character, seat: member.seat.clone() }))
}
