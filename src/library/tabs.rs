//! Staying in step with other tabs, and losing neither side when two write at once.

use super::{
    Library, Notice, Refusal,
    store::{Change, Surprise, WhenFull},
};
use crate::{
    format::{Kind, Record, stored},
    model::{Authored, Pen, digest::digest},
    play::Place,
};

impl Library {
    /// Takes in what another tab wrote under `key`.
    pub fn refresh(&mut self, key: &str) {
        let key = stored::owner(key);
        let Some(Surprise { before, overwritten, by }) = self.shelf.reread(key) else { return };
        if before.as_ref().is_some_and(|before| before.kind() != Kind::Roll)
            && !self.shelf.is_taken(key)
        {
            self.shelf.save_unsaved();
        }
        let Some(Record::Authored(before)) = before else { return };
        let after = self.authored(&before.place()).cloned();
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
        for key in self.shelf.keys() {
            self.refresh(&key);
        }
    }

    /// Once storage was cleared under this tab: saves what it still holds, or lets that go.
    pub fn after_clearing(&mut self, keep: bool) {
        self.shelf.after_clearing(keep);
    }

    /// Saves `after` as an edit of `before`, which this tab last saw, together with `others`. A
    /// version that another tab has written meanwhile is kept as a copy.
    pub(super) fn save_edit(
        &mut self,
        before: &Authored,
        mut after: Authored,
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), Refusal> {
        let (place, mut before) = (before.place(), before.clone());
        let mut unbroken = true;
        if let Some(Surprise { by, .. }) = self.shelf.reread(&place.key()) {
            match self.authored(&place).cloned() {
                Some(theirs) if theirs.differs_from(&before) => {
                    self.keep_copy(theirs, &by)?;
                    unbroken = false;
                }
                Some(theirs) => {
                    after.take_play(&theirs);
                    before = theirs;
                }
                None if self.shelf.is_taken(&place.key()) => return self.keep_copy(after, &by),
                None => {}
            }
        }
        *after.common().edited = self.now();
        let changes = |pen: Pen| {
            let edit = Change::Edit(after.clone().as_edit_of(&before, &pen), pen);
            others.iter().cloned().chain([edit]).collect()
        };
        let pen = self.shelf.pen(&place.key()).filter(|_| unbroken).map(Pen::next);
        match pen {
            Some(pen) if self.shelf.is_unsaved(&place.key()) => {
                return self.shelf.apply(changes(pen), when_full);
            }
            Some(pen) => match self.shelf.apply(changes(pen), WhenFull::Refuse) {
                // An edit that storage may never hold must not use up a count that storage will
                // give out again.
                Err(Refusal::Full) => {}
                done => return done,
            },
            None => {}
        }
        let pen = self.new_pen();
        self.shelf.apply(changes(pen), when_full)
    }

    /// Two tabs share one copy, however often they cross. What it held before goes to the bin.
    fn keep_copy(&mut self, version: Authored, other_tab: &str) -> Result<(), Refusal> {
        let mut tabs = [self.shelf.tab.as_str(), other_tab];
        tabs.sort_unstable();
        let id = digest(&(version.id(), tabs));
        let mut copy = version.clone().started_anew(&id, " (other tab)");
        self.shelf.reread(&copy.place().key());
        let mut changes = Vec::new();
        match self.authored(&copy.place()).cloned() {
            Some(earlier) if *earlier.lineage() == Default::default() => {
                changes = self.bin_replaced(earlier, None)
            }
            _ if self.shelf.is_taken(&copy.place().key()) => {
                copy = version.started_anew(&self.surroundings.random_text(10), " (other tab)");
            }
            _ => {}
        }
        let title = copy.title().to_owned();
        changes.push(Change::Put(Record::Authored(copy)));
        self.shelf.apply(changes, WhenFull::CarryOn)?;
        self.notices.push(Notice::KeptCopy(title));
        Ok(())
    }
}
