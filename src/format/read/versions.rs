//! The reader of a record's ancestry.

use super::{Fields, Read, value};
use crate::{
    format::json::Json,
    model::{Ancestry, Lineage, Pen, entry, limits},
};

pub fn pen(json: &Json) -> Read<Pen> {
    let text = value::name(json)?;
    let pen = text.rsplit_once(':').and_then(|(writer, edits)| {
        Some(Pen { writer: writer.into(), edits: entry::number(edits, &limits::COUNTER).ok()? })
    });
    pen.ok_or_else(|| value::expected("a writer and a count, like “k3x9qa:12”", json))
}

/// The `ancestry` field of a character or a table.
pub fn lineage(f: &mut Fields) -> Read<Lineage> {
    let read = |f: &mut Fields| {
        Ok(Lineage {
            build: Ancestry(f.list("build", limits::WRITERS, &pen)?),
            notes: Ancestry(f.list("notes", limits::WRITERS, &pen)?),
            seal: f.get("seal", &value::name)?,
        })
    };
    Ok(f.object("ancestry", read)?.unwrap_or_default())
}
