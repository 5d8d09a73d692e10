//! Carries a checksum across a migration. It covers a record as its own format wrote it, so it is
//! checked against the old JSON, and then replaced by that of the migrated record.

use super::Shape;
use crate::{
    format::{
        Kind,
        json::{Json, is_key},
        read::{Known, records},
    },
    model::{Document, digest::digest},
    rules::names::Named,
};
use serde::{Serialize, Serializer};

/// The fields of a character or a table that format 2 left out of its build.
const OUTSIDE_BUILD: [&str; 6] = ["copyOf", "edited", "ancestry", "notes", "play", "abridged"];

fn document_kind(shape: Shape) -> Option<Kind> {
    match shape {
        Shape::Character => Some(Kind::Character),
        Shape::Table => Some(Kind::Table),
        _ => None,
    }
}

/// Whether `json` is a character or a table exactly as format 2 wrote it.
///
/// One whose fields were only reordered or respelt fails here and keeps its old checksum, which
/// still holds if the migration leaves its content alone.
pub fn is_intact(shape: Shape, json: &Json) -> bool {
    let (Some(kind), Json::Object(fields), Some(versions)) =
        (document_kind(shape), json, json.get("ancestry"))
    else {
        return false;
    };
    let Some(given) = versions.text("seal") else { return false };

    let (no_text, no_dots) = (Json::Text(String::new()), Json::List(Vec::new()));
    let mut build = Vec::new();
    for (key, value) in fields {
        if is_key(key, "id") {
            build.push((key.as_str(), &no_text));
        } else if !OUTSIDE_BUILD.iter().any(|outside| is_key(key, outside)) {
            build.push((key.as_str(), value));
        }
    }
    let covered = (
        Object(vec![(kind.name(), Object(build))]),
        json.get("notes").unwrap_or(&no_text),
        versions.get("build").unwrap_or(&no_dots),
        versions.get("notes").unwrap_or(&no_dots),
    );
    given == digest(&covered)
}

/// Gives a migrated character or table the checksum of its present content.
pub fn renew(shape: Shape, json: &mut Json) {
    let Some(kind) = document_kind(shape) else { return };
    if let Ok(record) = records::record(kind, json, &Known::default())
        && let Some(renewed) = record.document().and_then(Document::checksum)
        && let Some(checksum) = json.field("ancestry").and_then(|versions| versions.field("seal"))
    {
        *checksum = Json::Text(renewed);
    }
}

/// Fields that are written as a JSON object, in their order.
struct Object<'a, T>(Vec<(&'a str, T)>);

impl<T: Serialize> Serialize for Object<'_, T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
