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
        // Play in another tab is no edit, and costs no undo.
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
            // A copy of a readable record is refused only by a library at its limit.
            _ = self.keep_copy(before, &by);
        }
    }

    pub fn refresh_all(&mut self) {
        for key in self.store.keys() {
            self.refresh(&key);
        }
    }

    /// Once storage was cleared under this tab: saves what it still holds, or lets that go.
    pub fn after_clearing(&mut self, keep: bool) {
        self.store.after_clearing(keep);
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
        let mut unbroken = true;
        if let Some(ExternalChange { by, .. }) = self.store.reread(&place.key()) {
            match self.document(&place).cloned() {
                Some(theirs) if theirs.differs_from(&before) => {
                    self.keep_copy(theirs, &by)?;
                    unbroken = false;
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
        let changes = |dot: Dot| {
            let edit = Change::Edit(after.clone().as_edit_of(&before, &dot), dot);
            others.iter().cloned().chain([edit]).collect()
        };
        let dot = self.store.dot(&place.key()).filter(|_| unbroken).map(Dot::next);
        match dot {
            Some(dot) if self.store.is_unsaved(&place.key()) => {
                return self.store.apply(changes(dot), when_full);
            }
            Some(dot) => match self.store.apply(changes(dot), WhenFull::Refuse) {
                // An edit that storage may never hold must not use up a count that storage will
                // give out again.
                Err(LibraryError::Full) => {}
                done => return done,
            },
            None => {}
        }
        let dot = self.new_dot();
        self.store.apply(changes(dot), when_full)
    }

    /// Two tabs share one copy, however often they cross. What it held before goes to the bin.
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
        self.store.apply(changes, WhenFull::CarryOn)?;
        self.notices.push(Notice::KeptCopy(title));
        Ok(())
    }
}
