//! One device, as the writer of edits to one record.

use super::earlier_values::EarlierValues;
use crate::{
    model::{
        parts::Part,
        versions::{Dot, Intent, PartId, Reversal, Versions},
    },
    rules::id::{CharacterId, WriterId},
};
use serde::Serialize;
use std::collections::BTreeMap;

/// A device's latest edits to one record, which its next ones count on from. They never leave it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct LastEdits {
    #[serde(rename = "pen", skip_serializing_if = "Option::is_none")]
    pub own: Option<Dot>,
    /// Each sheet at a table has a history, and so a writer, of its own.
    #[serde(rename = "pens", skip_serializing_if = "BTreeMap::is_empty")]
    pub members: BTreeMap<CharacterId, Dot>,
}

impl LastEdits {
    /// Without the writers that `other` has too.
    pub fn except_writers_of(mut self, other: &Self) -> Self {
        let is_shared =
            |own: &Dot, other: Option<&Dot>| other.is_some_and(|it| it.writer == own.writer);
        self.own.take_if(|own| is_shared(own, other.own.as_ref()));
        self.members.retain(|id, own| !is_shared(own, other.members.get(id)));
        self
    }
}

pub struct Author<'a> {
    last_edits: &'a mut LastEdits,
    earlier_values: &'a mut EarlierValues,
    new_writer: &'a mut dyn FnMut() -> WriterId,
    /// The member whose sheet is being edited, if the record is a table.
    member: Option<CharacterId>,
    /// What a change to Hit Points or mana is meant as.
    pub intent: Intent,
}

impl<'a> Author<'a> {
    pub fn new(
        last_edits: &'a mut LastEdits,
        earlier_values: &'a mut EarlierValues,
        new_writer: &'a mut dyn FnMut() -> WriterId,
    ) -> Self {
        Self { last_edits, earlier_values, new_writer, member: None, intent: Intent::Change }
    }

    /// Runs `make` for a result that is only looked at, and never saved.
    pub fn for_preview<T>(make: impl FnOnce(&mut Author) -> T) -> T {
        let (mut last_edits, mut earlier_values) = Default::default();
        make(&mut Author::new(&mut last_edits, &mut earlier_values, &mut || "preview".into()))
    }

    pub fn for_member(&mut self, id: &CharacterId) -> Author<'_> {
        Author {
            last_edits: self.last_edits,
            earlier_values: self.earlier_values,
            new_writer: self.new_writer,
            member: Some(id.clone()),
            intent: self.intent,
        }
    }

    /// The next edit to the copies with these `versions`. If one lacks this device's last edit, it takes
    /// a new writer, since whoever sees an edit takes it that they have seen all its writer's earlier ones.
    pub(crate) fn next_edit(&mut self, versions: &[&Versions]) -> Dot {
        let last = match &self.member {
            Some(id) => self.last_edits.members.get(id),
            None => self.last_edits.own.as_ref(),
        };
        let dot = match last.filter(|last| versions.iter().all(|it| it.ends_with(last))) {
            Some(last) => last.next(),
            None => Dot::first((self.new_writer)()),
        };
        match &self.member {
            Some(id) => _ = self.last_edits.members.insert(id.clone(), dot.clone()),
            None => self.last_edits.own = Some(dot.clone()),
        }
        dot
    }

    /// Notes that `dot` takes a part from one value to another, and says which edits that undoes.
    pub(super) fn note_change(
        &mut self,
        part: &PartId,
        before: &Versions,
        [old, new]: [Option<&Part>; 2],
        dot: &Dot,
    ) -> Vec<Reversal> {
        let values = self.earlier_values.of_part(self.member.as_ref(), part);
        values.change(&before.of(part), before.seen_for(part), old, new, dot)
    }
}
