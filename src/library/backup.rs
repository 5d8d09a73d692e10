//! Backups, and knowing without a clock which work one holds.

use super::Library;
use crate::{
    format::{Kind, Record, file::File},
    model::{Document, digest::digest, limits::LAST_TIME},
    play::Time,
};
use std::collections::HashSet;

const LAST_BACKUP: &str = "skillwright:last-backup";

/// The marks of the versions that are in a backup.
const BACKED_UP: &str = "skillwright:backed-up";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BackupState {
    /// When the last one was made, or the one that was restored here.
    pub last: Option<Time>,
    /// How many characters and tables hold work that no backup has.
    pub at_risk: usize,
}

/// Changes with every edit.
fn mark(version: &Document) -> String {
    digest(&(version.id(), version.edited(), version.versions()))
}

impl Library {
    /// Everything, saved or not, readable or not.
    pub fn backup(&mut self) -> File {
        self.refresh_all();
        let raws = self
            .unreadable()
            .into_iter()
            .flat_map(|found| std::iter::once(found.raw).chain(found.parts));
        File {
            records: self
                .store
                .all()
                .filter(|record| !record.kind().is_device_only())
                .cloned()
                .collect(),
            unreadable: raws.collect(),
            backed_up: Some(self.now()),
        }
    }

    pub fn backup_state(&self) -> BackupState {
        let last = self.store.note(LAST_BACKUP).and_then(|time| time.parse().ok());
        let covered = self.covered();
        let at_risk = self.marks().filter(|mark| !covered.contains(mark)).count();
        BackupState { last: last.filter(|time| (0..=LAST_TIME).contains(time)), at_risk }
    }

    /// Notes that a backup of everything has left the device.
    pub fn note_backup(&mut self) {
        self.cover(self.marks().collect(), self.now());
    }

    /// What came from a backup is in one.
    pub(super) fn note_restored(&mut self, file: &File) {
        let Some(time) = file.backed_up else { return };
        let mut covered = self.covered();
        covered.extend(file.document().map(mark));
        let last = self.backup_state().last.unwrap_or(time);
        self.cover(self.marks().filter(|mark| covered.contains(mark)).collect(), last);
    }

    fn marks(&self) -> impl Iterator<Item = String> {
        let all =
            [Kind::Character, Kind::Table].into_iter().flat_map(|kind| self.store.of_kind(kind));
        all.filter_map(Record::document).map(mark)
    }

    fn covered(&self) -> HashSet<String> {
        self.store.note(BACKED_UP).unwrap_or_default().split(' ').map(str::to_owned).collect()
    }

    fn cover(&mut self, marks: Vec<String>, time: Time) {
        self.store.set_note(LAST_BACKUP, time.to_string());
        self.store.set_note(BACKED_UP, marks.join(" "));
    }
}
