//! Staying in step with other tabs, and losing neither side when two write at once.

use super::{
    Library, Notice, Refusal,
    shelf::{Change, WhenFull},
};
use crate::document::{Kind, Record};

impl Library {
    /// Takes in what another tab wrote under `key`. Says whether anything changed.
    pub fn refresh(&mut self, key: &str) -> bool {
        let Some(surprise) = self.shelf.reread(key) else {
            return false;
        };
        let made_room = surprise.before.as_ref().is_some_and(|before| before.kind() != Kind::Roll)
            && !self.shelf.is_taken(key);
        if made_room {
            self.shelf.save_unsaved();
        }
        let Some(before) = surprise.before.filter(Record::is_authored) else {
            return true;
        };
        let after = self.shelf.get(key);
        // A roll in another tab may note habits of play. That is no edit, and costs no undo.
        if after.is_some_and(|after| {
            after.time() == before.time() && after.facts().0 == before.facts().0
        }) {
            return true;
        }
        if before.character().is_some() && self.histories.forget(before.id()) && after.is_some() {
            self.notices.push(Notice::UndoRestarted(before.title().to_owned()));
        }
        if surprise.overwritten {
            // A copy of a readable record is refused only by a library at its limit.
            _ = self.keep_copy(before);
        }
        true
    }

    pub fn refresh_all(&mut self) -> bool {
        let mut changed = false;
        for key in self.shelf.keys() {
            changed |= self.refresh(&key);
        }
        changed
    }

    /// Saves `edited`, which was made from what this tab last saw. A version that another tab has
    /// written meanwhile is kept as a copy.
    pub(super) fn save_edit(&mut self, edited: Record) -> Result<(), Refusal> {
        let key = edited.key();
        if self.shelf.reread(&key).is_some() {
            match self.shelf.get(&key).cloned() {
                Some(theirs) if theirs.is_authored() => self.keep_copy(theirs)?,
                None if self.shelf.is_taken(&key) => return self.keep_copy(edited),
                _ => {}
            }
        }
        self.shelf.apply(vec![Change::Put(edited)], WhenFull::CarryOn)
    }

    fn keep_copy(&mut self, record: Record) -> Result<(), Refusal> {
        let copy = record.copied(self.new_id(), " (other tab)");
        let title = copy.title().to_owned();
        self.shelf.apply(vec![Change::Put(copy)], WhenFull::CarryOn)?;
        self.notices.push(Notice::KeptCopy(title));
        Ok(())
    }
}
