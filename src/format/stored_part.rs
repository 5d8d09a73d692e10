//! A table's member, challenge or prepared item as it is kept in storage, with the versions that belong to it.

use super::{
    json::Json,
    read,
    read::{Fields, Read, object},
};
use crate::{
    model::{
        Table,
        digest::compact,
        versions::{PartId, PartKind, PartVersion, Versions},
    },
    rules::id::Id,
};
use serde::Serialize;
use std::collections::BTreeMap;

/// The parts whose versions lie under a member's key.
pub const MEMBER_PARTS: [PartKind; 4] =
    [PartKind::Member, PartKind::Absent, PartKind::Premade, PartKind::SeatNotes];

/// The parts whose versions lie under a prepared item's key.
pub const PREP_PARTS: [PartKind; 3] = [PartKind::Prep, PartKind::Position, PartKind::Played];

/// A member, a challenge or a prepared item under its own key. It has its versions with it, so that the table's head
/// does not grow with them.
#[derive(Serialize)]
struct StoredPart<'a, T> {
    #[serde(flatten)]
    item: &'a T,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    versions: BTreeMap<PartId, String>,
}

/// The version of each of `kinds` that the member or the challenge `id` has.
pub fn versions_of<'a>(
    table: &'a Table,
    kinds: &[PartKind],
    id: &impl Id,
) -> Vec<(&'a PartId, &'a PartVersion)> {
    let version =
        |&kind| table.history.by_part()?.parts.get_key_value(&PartId::of(kind, id.as_str()));
    kinds.iter().filter_map(version).collect()
}

pub fn part_text(item: &impl Serialize, versions: &[(&PartId, &PartVersion)]) -> String {
    let versions = versions.iter().map(|&(id, version)| (id.clone(), version.to_string()));
    compact(&StoredPart { item, versions: versions.collect() })
}

/// Reads what lies under a part's key, and adds its versions to `versions`.
pub fn read_part<T>(
    json: &Json,
    versions: &mut Versions,
    read_item: impl FnOnce(&mut Fields) -> Read<T>,
) -> Read<T> {
    object(json, |f| {
        if let Some(entries) = f.raw("versions")? {
            read::versions::add_parts(entries, versions)?;
        }
        read_item(f)
    })
}
