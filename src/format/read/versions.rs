//! The reader of a record's version history.

use super::{Fields, Read, value};
use crate::{
    format::json::Json,
    model::{Dot, VersionVector, Versions, entry, limits},
};

pub fn dot(json: &Json) -> Read<Dot> {
    let text = value::name(json)?;
    let dot = text.rsplit_once(':').and_then(|(writer, edits)| {
        Some(Dot { writer: writer.into(), edits: entry::number(edits, &limits::COUNTER).ok()? })
    });
    dot.ok_or_else(|| value::expected("a writer and a count, like “k3x9qa:12”", json))
}

/// The `ancestry` field of a character or a table.
pub fn versions(f: &mut Fields) -> Read<Versions> {
    let read = |f: &mut Fields| {
        Ok(Versions {
            build: VersionVector(f.list("build", limits::WRITERS, &dot)?),
            notes: VersionVector(f.list("notes", limits::WRITERS, &dot)?),
            checksum: f.get("seal", &value::name)?,
        })
    };
    Ok(f.object("ancestry", read)?.unwrap_or_default())
}
