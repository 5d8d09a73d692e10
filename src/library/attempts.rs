//! One chance only: each place's record of the named checks that were failed there.

use super::{Library, Place, Refusal};
use crate::{
    document::{Attempt, Character, Kind, NamedCall, Record, Roll},
    rules::{
        atomic::attempt::{self, Failure},
        game::{Call, Sheet},
    },
};
use std::rc::Rc;

impl Library {
    /// The failures at `place` that were neither struck out nor overtaken by events, the latest first.
    pub fn attempts(&self, place: Place) -> Vec<Rc<Attempt>> {
        let standing = |record: &Record| match record {
            Record::Attempt(attempt)
                if place.holds(&attempt.table, &attempt.character)
                    && !attempt.changed
                    && !attempt.struck =>
            {
                Some(attempt.clone())
            }
            _ => None,
        };
        self.shelf.of_kind(Kind::Attempt).rev().filter_map(standing).collect()
    }

    /// The part of `check` that `character` may still try at `place`, or why they may not.
    pub fn allowed(
        &self,
        place: Place,
        character: &Character,
        check: &NamedCall,
    ) -> Result<Call, Refusal> {
        match (&character.sheet, &check.call) {
            (Sheet::Atomic(sheet), Call::Atomic(call)) if !check.name.is_empty() => {
                attempt::allowed(
                    &check.name,
                    call,
                    sheet,
                    &failures(&self.attempts(place), &character.id),
                )
                .map(Call::Atomic)
            }
            (_, call) => Ok(call.clone()),
        }
    }

    /// The names of the failed checks at `place` that the training between two sheets reopens.
    pub fn reopened(&self, place: Place, before: &Character, after: &Character) -> Vec<String> {
        match (&before.sheet, &after.sheet) {
            (Sheet::Atomic(old), Sheet::Atomic(new)) => {
                attempt::reopened(old, new, &failures(&self.attempts(place), &before.id))
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn remember_failure(
        &mut self,
        roll: &Roll,
        character: &Character,
        check: &NamedCall,
    ) -> Result<(), Refusal> {
        if let (Sheet::Atomic(sheet), Call::Atomic(call)) = (&character.sheet, &check.call)
            && roll.outcome.fails()
            && !check.name.is_empty()
        {
            let attempt = Attempt {
                id: roll.id.clone(),
                at: roll.at,
                character: roll.character.clone(),
                table: roll.table.clone(),
                failure: Failure::new(&check.name, call, sheet),
                changed: false,
                struck: false,
            };
            self.save_edit(Record::Attempt(Rc::new(attempt)))?;
        }
        Ok(())
    }

    pub fn mark_changed(&mut self, attempt: &str, changed: bool) -> Result<(), Refusal> {
        self.edit_attempt(attempt, &|attempt| attempt.changed = changed)
    }

    pub(super) fn edit_attempt(
        &mut self,
        id: &str,
        change: &dyn Fn(&mut Attempt),
    ) -> Result<(), Refusal> {
        let Some(Record::Attempt(mut attempt)) = self.record(Kind::Attempt, id).cloned() else {
            return Ok(());
        };
        change(Rc::make_mut(&mut attempt));
        self.save_edit(Record::Attempt(attempt))
    }
}

fn failures<'a>(attempts: &'a [Rc<Attempt>], character: &str) -> Vec<&'a Failure> {
    attempts
        .iter()
        .filter(|attempt| attempt.character == character)
        .map(|attempt| &attempt.failure)
        .collect()
}
