//! What each writer has added to an item or used up, so that changes on two devices can both count.

use super::version_vector::Dot;
use crate::{model::digest::digest, rules::id::WriterId};
use std::{collections::BTreeMap, fmt};

/// Beyond this the totals start again, and a merge with an earlier copy asks which number is right.
const MOST_WRITERS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct WritersTotal {
    /// That of the writer's latest change to the quantity.
    count: i32,
    /// Without gifts, which have notes of their own. It wraps around.
    added: i32,
}

/// Empty for any part but an item.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuantityHistory {
    totals: BTreeMap<WriterId, WritersTotal>,
}

impl QuantityHistory {
    pub fn record(&mut self, dot: &Dot, added: i32) {
        if added == 0 {
            return;
        }
        if self.totals.len() >= MOST_WRITERS && !self.totals.contains_key(&dot.writer) {
            self.totals.clear();
        }
        let total = self.totals.entry(dot.writer.clone()).or_default();
        *total = WritersTotal { count: dot.count, added: total.added.wrapping_add(added) };
    }

    /// Notes that someone has chosen a quantity which is more `by` so much than the totals give. It is
    /// named after those totals, so the same answer on two devices counts once.
    pub fn correct(&mut self, by: i32) {
        let name = digest(&self.to_string());
        self.record(&Dot::first(name.as_str().into()), by);
    }

    pub fn joined(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (writer, total) in &other.totals {
            let held = joined.totals.entry(writer.clone()).or_default();
            *held = (*held).max(*total);
        }
        joined
    }

    /// Notes the changes in `later` that were undone again. They leave the quantity as it is, and a
    /// copy from before they were undone then can't bring them back.
    pub fn learn_undone_changes(&mut self, later: &Self) {
        for (writer, total) in &later.totals {
            let held = self.totals.get(writer).copied().unwrap_or_default();
            if total.added == held.added && total.count > held.count {
                self.totals.insert(writer.clone(), *total);
            }
        }
    }

    /// The sum of the changes that `other` lacks.
    pub fn added_since(&self, other: &Self) -> i32 {
        let mut added = 0_i32;
        for (writer, total) in &self.totals {
            let known = other.totals.get(writer).copied().unwrap_or_default();
            if total.count > known.count {
                added = added.wrapping_add(total.added.wrapping_sub(known.added));
            }
        }
        added
    }

    /// Reads any number of `=edit=total`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('=').skip(1);
        let mut totals = BTreeMap::new();
        while let Some(dot) = fields.next() {
            let Dot { writer, count } = Dot::parse(dot)?;
            totals.insert(writer, WritersTotal { count, added: fields.next()?.parse().ok()? });
        }
        Some(Self { totals })
    }
}

impl fmt::Display for QuantityHistory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (writer, WritersTotal { count, added }) in &self.totals {
            write!(f, "={writer}:{count}={added}")?;
        }
        Ok(())
    }
}
