//! Staying in step with other tabs, and losing neither side when two write at once.

use super::{
    Library, LibraryError, Notice,
    saving::MakeVersion,
    store::{Change, ExternalChange, OwnWork, WhenFull},
};
use crate::{
    format::{Kind, Record, stored},
    model::{
        Document,
        digest::digest,
        edits::Author,
        merge::{Conflict, Difference, Merge, Resolution},
        versions::{History, Intent},
    },
    play::Place,
};

/// Nobody is asked about two tabs. Both wounds count, and in any other conflict this tab wins.
fn between_tabs(difference: &Difference) -> Resolution {
    match difference.conflict() {
        None => difference.default,
        Some(Conflict::Amounts) => Resolution::Both,
        Some(_) => Resolution::Mine,
    }
}

impl Library {
    /// Takes in what another tab wrote under `key`.
    pub fn refresh(&mut self, key: &str) {
        let key = stored::owner(key);
        let Some(ExternalChange { before, own_work, by }) = self.store.reread(key) else {
            return;
        };
        if before.as_ref().is_some_and(|before| before.kind() != Kind::Roll)
            && !self.store.is_taken(key)
        {
            self.store.save_unsaved();
        }
        let Some(Record::Document(before)) = before else { return };
        let after = self.document(&before.place()).cloned();
        // A change to the state of play is no step of Undo, so the steps stay.
        if after.as_ref().is_none_or(|after| after.differs_from(&before))
            && let Place::Sheet(id) = before.place()
            && self.undo_histories.remove(&id).is_some()
            && after.is_some()
        {
            self.notices.push(Notice::UndoRestarted(before.title().to_owned()));
        }
        // These fail only if the library is at its limit, and then nothing can be done.
        _ = match (own_work, after) {
            (OwnWork::Seen, _) => Ok(()),
            (OwnWork::Unsaved, Some(theirs)) => {
                self.merge_with_tab(&theirs, &by, Vec::new(), WhenFull::KeepInMemory, &|_| {
                    before.clone()
                })
            }
            (OwnWork::Overwritten, Some(theirs)) if theirs.has_same_content(&before) => Ok(()),
            (OwnWork::Unsaved | OwnWork::Overwritten, _) => self.keep_copy(before, &by),
        };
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

    /// Saves `after` as an edit of `before`, which this tab last saw, together with `others`.
    pub(super) fn save_edit(
        &mut self,
        before: &Document,
        after: &Document,
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        self.save_meant_as(Intent::Change, before, after, others, when_full)
    }

    pub(super) fn save_meant_as(
        &mut self,
        intent: Intent,
        before: &Document,
        after: &Document,
        others: Vec<Change>,
        when_full: WhenFull,
    ) -> Result<(), LibraryError> {
        let make = |author: &mut Author| {
            author.intent = intent;
            after.clone().as_edit_of(before, author)
        };
        self.save_version(&before.place(), others, when_full, &make)
    }

    /// Saves the version that `make` gives, merged with whatever another tab has written meanwhile.
    pub(super) fn save_version(
        &mut self,
        place: &Place,
        others: Vec<Change>,
        when_full: WhenFull,
        make: MakeVersion,
    ) -> Result<(), LibraryError> {
        let Some(ExternalChange { own_work, by, .. }) = self.store.reread(&place.key()) else {
            return self.store_version(place, others, when_full, make);
        };
        // The steps of Undo know nothing of the other tab's work, and would take it back.
        if let Place::Sheet(id) = place {
            self.undo_histories.remove(id);
        }
        match self.document(place).cloned() {
            Some(theirs) if own_work == OwnWork::Overwritten => {
                self.keep_copy(theirs.clone(), &by)?;
                let on_top =
                    |author: &mut Author| Author::for_preview(make).as_edit_of(&theirs, author);
                self.store_version(place, others, when_full, &on_top)
            }
            Some(theirs) => self.merge_with_tab(&theirs, &by, others, when_full, make),
            None if self.store.is_taken(&place.key()) => {
                self.keep_copy(Author::for_preview(make), &by)
            }
            None => self.store_version(place, others, when_full, make),
        }
    }

    /// If that loses any of `theirs`, it is kept as a copy.
    fn merge_with_tab(
        &mut self,
        theirs: &Document,
        other_tab: &str,
        others: Vec<Change>,
        when_full: WhenFull,
        make_own: MakeVersion,
    ) -> Result<(), LibraryError> {
        let merge = Merge::new(&Author::for_preview(make_own), theirs);
        if merge.conflicts().iter().any(|it| between_tabs(it) == Resolution::Mine && !it.is_play())
        {
            self.keep_copy(theirs.clone(), other_tab)?;
        }
        let merged = |author: &mut Author| {
            Merge::new(&make_own(author), theirs).result(&between_tabs, author).document
        };
        self.store_version(&theirs.place(), others, when_full, &merged)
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
            Some(earlier) if *earlier.history() == History::default() => {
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
