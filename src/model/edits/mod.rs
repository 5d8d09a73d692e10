//! Giving the parts that an edit has changed their new versions.

mod author;
mod earlier_values;

pub use author::{Author, LastEdits};
pub use earlier_values::EarlierValues;

use super::{
    Document,
    versions::{PartId, PartKind, PartVersion, Versions},
};
use std::sync::Arc;

impl Document {
    /// This content as an edit of `before`. At a table, each sheet that differs counts as edited too.
    pub fn as_edit_of(mut self, before: &Self, author: &mut Author) -> Self {
        if let (Self::Table(table), Self::Table(old_table)) = (&mut self, before) {
            for member in Arc::make_mut(table).everyone_mut() {
                if let Some(old) = old_table.member(&member.character.id)
                    && old.character != member.character
                    && let Self::Character(edited) = Self::Character(member.character.clone())
                        .as_edit_of(
                            &Self::Character(old.character.clone()),
                            &mut author.for_member(&old.character.id),
                        )
                {
                    Arc::make_mut(member).character = edited;
                }
            }
        }
        self.as_edit_with_merged_sheets(before, author)
    }

    /// The same, for a table whose sheets have their new versions already.
    pub fn as_edit_with_merged_sheets(mut self, before: &Self, author: &mut Author) -> Self {
        let [old_parts, new_parts] = before.parts_to_compare(&self);
        let changed = old_parts.differences(&new_parts);
        let pools = PartKind::POOLS.map(|pool| (pool, before.lost(pool), self.lost(pool)));
        if changed.is_empty() && pools.iter().all(|(_, old, new)| old == new) {
            self.common().history.clone_from(before.history());
            return self;
        }

        let old_versions = before.versions();
        let mut versions = Versions::clone(&old_versions);
        let dot = author.next_edit(&[&versions]);
        versions.add_edit(&dot);
        for id in changed {
            let (old_version, new_value) = (versions.of(&id), new_parts.get(&id));
            let mut edit = old_version.next_edit(dot.clone());
            // To spend a Power, rest and spend it again is a change, though it ends as it began.
            if !id.kind.is_play() {
                edit.reversals =
                    author.note_change(&id, &old_versions, [old_parts.get(&id), new_value], &dot);
            }
            let mut quantity = old_version.quantity.clone();
            let items = [&old_parts, &new_parts].map(|parts| parts.get(&id)?.item());
            if let [Some(old), Some(new)] = items {
                let gifted = gifted_to(&id, &self).saturating_sub(gifted_to(&id, before));
                quantity.record(&dot, (new.quantity - old.quantity).saturating_sub(gifted));
                if old.is_described_like(new) {
                    edit.described_by = old_version.described_by();
                }
            }
            let mut version = PartVersion::from(edit);
            version.quantity = quantity;
            match new_value {
                Some(_) => versions.parts.insert(id, version),
                None => versions.parts.remove(&id),
            };
        }
        for (pool, old, new) in pools.into_iter().filter(|(_, old, new)| old != new) {
            versions.pool_mut(pool).record(&dot, old, new, author.intent);
        }
        *self.common().history = versions.into();
        self
    }
}

/// How many the gifts that were accepted have added to an item.
fn gifted_to(item: &PartId, document: &Document) -> i32 {
    document.gifts_added_to(item).map(|gift| gift.quantity).fold(0, i32::saturating_add)
}
