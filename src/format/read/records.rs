//! Readers of whatever record a list or a field holds.

use super::{Fields, Known, Read, character::character, object, play, setup::setup, table};
use crate::{
    format::{Binned, FormerSeat, Kind, Record, json::Json},
    model::Document,
    rules::names::Named,
};
use std::sync::Arc;

pub fn record(kind: Kind, json: &Json, known: &Known) -> Read<Record> {
    object(json, |f| {
        Ok(match kind {
            Kind::Character => Record::Document(Document::Character(character(f, known)?)),
            Kind::Table => Record::Document(Document::Table(table::table(f, known)?)),
            Kind::Roll => Record::Roll(Arc::new(super::roll::roll(f)?)),
            Kind::Attempt => Record::Attempt(Arc::new(play::attempt(f)?)),
            Kind::Binned => Record::Binned(Arc::new(binned(f)?)),
            Kind::Handout => Record::Handout(Arc::new(super::prep::kept_handout(f)?)),
            Kind::Live => Record::Live(Arc::new(super::live::live(f)?)),
            Kind::Setup => Record::Setup(Arc::new(setup(f)?)),
        })
    })
}

/// The record in the field that is named after the first of `kinds` to be present.
pub fn one_of(kinds: &[Kind], f: &mut Fields) -> Read<Record> {
    for &kind in kinds {
        if let Some(record) = f.get(kind.name(), &|json| record(kind, json, &Known::default()))? {
            return Ok(record);
        }
    }
    Err(f.missing("character"))
}

fn binned(f: &mut Fields) -> Read<Binned> {
    let seat = |f: &mut Fields| {
        Ok(FormerSeat { table: f.needed_id("table")?, npc: f.flag("npc")?, seat: table::seat(f)? })
    };
    let item = one_of(&[Kind::Character, Kind::Table], f)?;
    Ok(Binned {
        id: f.needed_id("id")?,
        at: f.time("at")?,
        replaced: f.flag("replaced")?,
        item: item.document().cloned().ok_or_else(|| f.missing("character"))?,
        seat: f.object("seat", seat)?,
    })
}
