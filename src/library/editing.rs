//! Making and changing characters and tables. Every change is saved at once.

use super::{
    Library, Refusal,
    history::Step,
    shelf::{Change, WhenFull},
};
use crate::{
    document::{Character, Record, Table},
    rules::game::Sheet,
};
use std::rc::Rc;

/// How an edit appears in the undo history.
#[derive(Clone, Copy)]
pub struct Edit<'a> {
    pub what: &'a str,
    /// Names a spell of typing, whose keystrokes merge into one step. Empty for a step of its own.
    pub typing_in: &'a str,
}

impl<'a> Edit<'a> {
    pub fn new(what: &'a str) -> Self {
        Self { what, typing_in: "" }
    }
}

pub(super) const GONE: &str = "That is no longer in your library. Look in the bin.";

impl Library {
    /// Adds a character or a table as a new one of the user's own, and returns its id.
    pub fn create(&mut self, record: Record, suffix: &str) -> Result<String, Refusal> {
        let id = self.new_id();
        let record = self.stamped(record.copied(id.clone(), suffix));
        self.shelf.apply(vec![Change::Put(record)], WhenFull::CarryOn).map(|()| id)
    }

    /// `record` as edited just now, and later than it was, whatever the clock says.
    pub(super) fn stamped(&self, mut record: Record) -> Record {
        if let Some((_, _, edited)) = record.identity_mut() {
            *edited = self.now().max(*edited + 1).min(crate::document::limits::LAST_TIME);
        }
        record
    }

    pub fn edit_character(
        &mut self,
        id: &str,
        edit: Edit,
        change: &dyn Fn(&mut Character),
    ) -> Result<(), Refusal> {
        let before = self.character(id).ok_or(GONE)?;
        let mut after = before.clone();
        change(Rc::make_mut(&mut after));
        if after != before {
            self.save_edit(self.stamped(Record::Character(after.clone())))?;
            self.histories.open(id).record(
                Step { character: before, what: edit.what.to_owned() },
                &after,
                edit.typing_in,
            );
        }
        Ok(())
    }

    pub fn edit_table(&mut self, id: &str, change: &dyn Fn(&mut Table)) -> Result<(), Refusal> {
        let before = self.table(id).ok_or(GONE)?;
        let mut after = before.clone();
        change(Rc::make_mut(&mut after));
        if after == before { Ok(()) } else { self.save_edit(self.stamped(Record::Table(after))) }
    }

    /// Notes the attributes that an Arcade skill was rolled with. This is no edit: it has no undo
    /// and makes no copy of the sheet look newer.
    pub fn remember_attributes(
        &mut self,
        id: &str,
        skill: &str,
        attributes: &[String],
    ) -> Result<(), Refusal> {
        self.refresh(&crate::document::stored::key(crate::document::Kind::Character, id));
        let before = self.character(id).ok_or(GONE)?;
        let mut after = before.clone();
        if let Sheet::Arcade(sheet) = &mut Rc::make_mut(&mut after).sheet {
            sheet.remember_attributes(skill, attributes);
        }
        if after == before { Ok(()) } else { self.save_edit(Record::Character(after)) }
    }

    /// What undo and redo would reverse, such as "Level 7 → 8".
    pub fn undo_and_redo(&self, id: &str) -> [Option<String>; 2] {
        let (Some(history), Some(now)) = (self.histories.get(id), self.character(id)) else {
            return [None, None];
        };
        [
            history.undo.last().map(|step| describe(&step.what, &step.character, &now)),
            history.redo.last().map(|step| describe(&step.what, &now, &step.character)),
        ]
    }

    pub fn undo(&mut self, id: &str) -> Result<(), Refusal> {
        self.travel(id, false)
    }

    pub fn redo(&mut self, id: &str) -> Result<(), Refusal> {
        self.travel(id, true)
    }

    fn travel(&mut self, id: &str, forward: bool) -> Result<(), Refusal> {
        let now = self.character(id).ok_or(GONE)?;
        // Should another tab have changed it unseen, this clears the history.
        self.refresh(&Record::Character(now.clone()).key());
        let steps = self
            .histories
            .get(id)
            .map(|history| if forward { &history.redo } else { &history.undo });
        let Some(Step { character, what }) = steps.and_then(|steps| steps.last()).cloned() else {
            return Ok(());
        };
        let restored = Character { edited: now.edited, ..Character::clone(&character) };
        self.save_edit(self.stamped(Record::Character(Rc::new(restored))))?;
        let history = self.histories.open(id);
        history.typing_in.clear();
        let (from, to) = if forward {
            (&mut history.redo, &mut history.undo)
        } else {
            (&mut history.undo, &mut history.redo)
        };
        from.pop();
        to.push(Step { character: now, what });
        Ok(())
    }
}

fn describe(what: &str, before: &Character, after: &Character) -> String {
    let brief = |value: &str| (1..=12).contains(&value.len());
    match before.facts().changes_to(&after.facts()).as_slice() {
        [only] if brief(&only.before) && brief(&only.after) => {
            format!("{what} {} → {}", only.before, only.after)
        }
        _ => what.to_owned(),
    }
}
