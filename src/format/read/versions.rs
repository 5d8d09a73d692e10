//! The reader of a record's history.

use super::{Fields, Read, value};
use crate::{
    format::{Cause, ReadError, json::Json, short_versions},
    model::{
        edits::LastEdits,
        limits,
        parts::Parts,
        versions::{
            Dot, History, HistoryKind, PartId, Scope, VersionVector, Versions, WholeVersions,
        },
    },
};
use std::sync::Arc;

/// Several times as many parts as a record can have.
const MOST_ENTRIES: usize = 5_000;

pub(super) fn dot(json: &Json) -> Read<Dot> {
    Dot::parse(value::text(json)?)
        .ok_or_else(|| value::expected("a writer and a count, like “k3x9qa:12”", json))
}

fn version_vector(json: &Json) -> Read<VersionVector> {
    match json {
        Json::List(dots) if dots.len() <= limits::WRITERS => dots.iter().map(dot).collect(),
        Json::List(dots) => Err(Cause::TooMany { found: dots.len(), most: limits::WRITERS }.into()),
        _ => Err(value::expected("a list", json)),
    }
}

/// Visits the fields of an object whose keys are not known beforehand.
fn each_entry(json: &Json, mut visit: impl FnMut(&str, &Json) -> Read<()>) -> Read<()> {
    let Json::Object(entries) = json else { return Err(value::expected("an object", json)) };
    if entries.len() > MOST_ENTRIES {
        return Err(Cause::TooMany { found: entries.len(), most: MOST_ENTRIES }.into());
    }
    for (key, value) in entries {
        visit(key, value).map_err(|error| error.within(key))?;
    }
    Ok(())
}

fn not_a_part(key: &str) -> ReadError {
    Cause::UnknownField { field: value::quoted(key), meant: None }.into()
}

/// The `ancestry` field of a character or a table. `parts` gives that record's parts.
pub fn history(f: &mut Fields, parts: &dyn Fn() -> Parts) -> Read<History> {
    let read = |f: &mut Fields| {
        let kind = if f.has("seen") { by_part(f, parts)? } else { whole(f)? };
        Ok(History { kind, checksum: f.get("seal", &value::name)? })
    };
    Ok(f.object("ancestry", read)?.unwrap_or_default())
}

fn whole(f: &mut Fields) -> Read<HistoryKind> {
    let whole = WholeVersions {
        build: f.list("build", limits::WRITERS, &dot)?,
        notes: f.list("notes", limits::WRITERS, &dot)?,
        abridged: f.flag("abridged")?,
    };
    Ok(if whole == WholeVersions::default() {
        HistoryKind::Unknown
    } else {
        HistoryKind::Whole(whole)
    })
}

fn by_part(f: &mut Fields, parts: &dyn Fn() -> Parts) -> Read<HistoryKind> {
    let mut versions = Versions { seen: f.need("seen", &version_vector)?, ..Versions::default() };
    if let Some(except) = f.raw("except")? {
        each_entry(except, |key, seen| {
            let scope = Scope::parse(key).ok_or_else(|| not_a_part(key))?;
            versions.except.insert(scope, version_vector(seen)?);
            Ok(())
        })
        .map_err(|error| error.within("except"))?;
    }
    match f.raw("parts")? {
        Some(Json::Text(short)) => {
            // Someone has changed the record by hand, so the history no longer describes it.
            if short_versions::read(short, &parts(), &mut versions).is_none() {
                return Ok(HistoryKind::Unknown);
            }
        }
        Some(entries) => {
            add_parts(entries, &mut versions).map_err(|error| error.within("parts"))?
        }
        None => {}
    }
    Ok(HistoryKind::ByPart(Arc::new(versions)))
}

/// Reads an object that has a version under the id of each part.
pub fn add_parts(entries: &Json, versions: &mut Versions) -> Read<()> {
    each_entry(entries, |key, version| {
        let part = PartId::parse(key).ok_or_else(|| not_a_part(key))?;
        let wanted = || value::expected("a version, like “k3x9qa:12”", version);
        versions.set_text(part, value::text(version)?).ok_or_else(wanted)
    })
}

/// The fields `pen` and `pens` of a stored record.
pub fn last_edits(f: &mut Fields) -> Read<LastEdits> {
    let mut last_edits = LastEdits { own: f.get("pen", &dot)?, ..LastEdits::default() };
    if let Some(members) = f.raw("pens")? {
        each_entry(members, |member, last| {
            last_edits.members.insert(member.into(), dot(last)?);
            Ok(())
        })?;
    }
    Ok(last_edits)
}
