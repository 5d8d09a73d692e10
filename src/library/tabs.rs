//! Staying in step with other tabs, and losing neither side when two write at once.

use super::{
    Library, LibraryError, Notice,
    store::{Change, ExternalChange, WhenFull},
};
use crate::{
    format::{Kind, Record, stored},
    model::{Document, Dot, digest::digest},
    play::Place,
};

impl Library {
    /// Takes in what another tab wrote under `key`.
    pub fn refresh(&mut self, key: &str) {
        let key = stored::owner(key);
        let Some(ExternalChange { before, overwritten, by }) = self.store.reread(key) else {
            return;
        };
        if before.as_ref().is_some_and(|before| before.kind() != Kind::Roll)
            && !self.store.is_taken(key)
        {
            self.store.save_unsaved();
        }
        let Some(Record::Document(before)) = before else { return };
        let after = self.document(&before.place()).cloned();
        // A change to the state of play is not an edit, so the undo history stays.
        if after.as_ref().is_some_and(|after| !after.differs_from(&before)) {
            return;
        }
        if let Place::Sheet(id) = before.place()
            && self.histories.remove(&id).is_some()
            && after.is_some()
        {
            self.notices.push(Notice::UndoRestarted(before.title().to_owned()));
        }
        if overwritten {
            // This fails only if the library is at its limit, and then nothing can be done.
            _ = self.keep_copy(before, &by);
        }
    }

    pub fn refresh_all(&mut self) {
        for key in self.store.keys() {
            self.refresh(&key);
        }
    }

    /// Saves what this tab holds, after storage was cleared while it was open.
    pub fn save_after_clearing(&mut self) {
        self.store.save_after_clearing();
    }

    /// Drops what this tab holds, after storage was cleared while it was open.
    pub fn discard_after_clearing(&mut self) {
        self.store.discard_after_clearing();
    }

    /// Saves `after` as an edit of `before`, which this tab last saw, together with `others`. A
    /// version that another tab has written meanwhile is kept as a copy.
    pub(super) fn save_edit(
        &mut self,
        before: &Document,
        mut after: Document,
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let (place, mut before) = (before.place(), before.clone());
        let mut can_keep_writer = true;
        if let Some(ExternalChange { by, .. }) = self.store.reread(&place.key()) {
            match self.document(&place).cloned() {
                Some(theirs) if theirs.differs_from(&before) => {
                    self.keep_copy(theirs, &by)?;
                    can_keep_writer = false;
                }
                Some(theirs) => {
                    after.take_play(&theirs);
                    before = theirs;
                }
                None if self.store.is_taken(&place.key()) => return self.keep_copy(after, &by),
                None => {}
            }
        }
        *after.common().edited = self.now();
        let changes = |edited: &Document, dot: Dot| {
            others.iter().cloned().chain([Change::Edit(edited.clone(), dot)]).collect()
        };
        if can_keep_writer && let Some(dot) = self.store.dot(&place.key()).map(Dot::next) {
            after = after.as_edit_of(&before, &dot);
            if self.store.is_unsaved(&place.key()) {
                return self.store.apply(changes(&after, dot), when_full);
            }
            match self.store.apply(changes(&after, dot), WhenFull::Refuse) {
                // If this edit is never saved, a later one would get the same count. So it goes
                // under a new writer.
                Err(LibraryError::Full) => {}
                done => return done,
            }
        }
        let dot = self.new_dot();
        self.store.apply(changes(&after.as_edit_of(&before, &dot), dot), when_full)
    }

    /// Saves `version` as a copy. A pair of tabs reuses one copy however often their edits clash,
    /// and what that copy held before goes to the bin.
    fn keep_copy(&mut self, version: Document, other_tab: &str) -> Result<(), LibraryError> {
        let mut tabs = [self.store.tab.as_str(), other_tab];
        tabs.sort_unstable();
        let id = digest(&(version.id(), tabs));
        let mut copy = version.clone().as_new_copy(&id, " (other tab)");
        self.store.reread(&copy.place().key());
        let mut changes = Vec::new();
        match self.document(&copy.place()).cloned() {
            Some(earlier) if *earlier.versions() == Default::default() => {
                changes = self.bin_replaced(earlier, None)
            }
            _ if self.store.is_taken(&copy.place().key()) => {
                copy = version.as_new_copy(&self.environment.random_text(10), " (other tab)");
            }
            _ => {}
        }
        let title = copy.title().to_owned();
        changes.push(Change::Put(Record::Document(copy)));
        self.store.apply(changes, WhenFull::KeepInMemory)?;
        self.notices.push(Notice::KeptCopy(title));
        Ok(())
    }
}
