//! The values that a record's parts have had since the page opened. An edit that brings one back,
//! by Undo or by hand, is then known to be no change.

use crate::{
    model::{
        digest::digest,
        parts::Part,
        versions::{Dot, PartId, PartVersion, Reversal, VersionVector},
    },
    rules::id::CharacterId,
};
use std::collections::BTreeMap;

/// As many as Undo has steps.
const MOST_VALUES: usize = 200;
/// A version names the first time that the part had its value and the latest few, to keep links short.
const MOST_REVERSALS: usize = 4;

#[derive(Default)]
pub struct EarlierValues(BTreeMap<(Option<CharacterId>, PartId), PartValues>);

impl EarlierValues {
    pub(super) fn of_part(
        &mut self,
        member: Option<&CharacterId>,
        part: &PartId,
    ) -> &mut PartValues {
        self.0.entry((member.cloned(), part.clone())).or_default()
    }
}

/// One unbroken run of this tab's edits to a part.
#[derive(Default)]
pub(super) struct PartValues {
    /// Each value's digest, and what bringing it back would undo. The oldest is first.
    earlier: Vec<(String, Vec<Reversal>)>,
    /// The edit that the run ends with. `None` if it removed the part.
    last: Option<Dot>,
    /// What the record had seen before that edit. It has seen no more if storage refused the edit.
    seen_before: VersionVector,
}

impl PartValues {
    pub fn change(
        &mut self,
        old_version: &PartVersion,
        seen: &VersionVector,
        old: Option<&Part>,
        new: Option<&Part>,
        dot: &Dot,
    ) -> Vec<Reversal> {
        let old_dots: Vec<_> = old_version.edits().iter().map(|edit| edit.dot.clone()).collect();
        let continues_run = old_dots == self.last.as_slice() || *seen == self.seen_before;
        if !continues_run || old_dots.is_empty() != old.is_none() {
            self.earlier.clear();
        }
        self.seen_before.clone_from(seen);
        self.last = new.map(|_| dot.clone());
        if !old_dots.is_empty() {
            // The first value stays, since that is the one that other devices are likeliest to hold.
            if self.earlier.len() == MOST_VALUES {
                self.earlier.remove(1);
            }
            let mut reversals = old_version.reversals_so_far();
            reversals.push(Reversal { first: dot.clone(), restored: old_dots });
            while reversals.len() > MOST_REVERSALS {
                reversals.remove(1);
            }
            self.earlier.push((digest(&old), reversals));
        }
        let wanted = digest(&new);
        let latest = self.earlier.iter().rfind(|(value, _)| *value == wanted);
        latest.map(|(_, reversals)| reversals.clone()).unwrap_or_default()
    }
}
