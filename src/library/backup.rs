//! Backups. Clocks can be wrong, so fingerprints record which work is already in one.

use super::{HashMap, Library};
use crate::{
    format::{Kind, Record, file::File},
    model::{Document, digest::digest, limits::LAST_TIME},
    play::{Place, Time},
    rules::id::RollId,
};
use std::collections::HashSet;

const LAST_BACKUP: &str = "skillwright:last-backup";

/// The fingerprints of the versions that are in a backup.
const BACKED_UP: &str = "skillwright:backed-up";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BackupState {
    /// When the last one was made, or the one that was restored here.
    pub last: Option<Time>,
    /// How many characters and tables hold work that no backup has.
    pub at_risk: usize,
}

/// Changes with every edit, and with every roll that is made there.
fn fingerprint(version: &Document, last_rolls: &HashMap<Place, RollId>) -> String {
    let edits = digest(&(version.id(), version.edited(), version.history()));
    match last_rolls.get(&version.place()) {
        Some(roll) => digest(&(edits, roll)),
        None => edits,
    }
}

fn last_rolls<'a>(records: impl Iterator<Item = &'a Record>) -> HashMap<Place, RollId> {
    let mut last = HashMap::new();
    for record in records {
        if let Record::Roll(roll) = record {
            let latest = last.entry(roll.place()).or_insert_with(|| roll.id.clone());
            if roll.id > *latest {
                latest.clone_from(&roll.id);
            }
        }
    }
    last
}

impl Library {
    /// Everything, saved or not, readable or not.
    pub fn backup(&mut self) -> File {
        self.refresh_all();
        let mut unreadable = Vec::new();
        for found in self.unreadable() {
            unreadable.push(found.raw);
            unreadable.extend(found.parts);
        }
        let records = self.store.all().filter(|record| !record.kind().is_device_only());
        File { records: records.cloned().collect(), unreadable, backed_up: Some(self.now()) }
    }

    pub fn backup_state(&self) -> BackupState {
        let last = self.store.note(LAST_BACKUP).and_then(|time| time.parse().ok());
        let backed_up = self.backed_up();
        let at_risk =
            self.fingerprints().filter(|fingerprint| !backed_up.contains(fingerprint)).count();
        BackupState { last: last.filter(|time| (0..=LAST_TIME).contains(time)), at_risk }
    }

    /// Notes that a backup of everything has left the device.
    pub fn note_backup(&mut self) {
        self.set_backed_up(self.fingerprints().collect(), self.now());
    }

    /// Counts what was restored from a backup as backed up.
    pub(super) fn note_restored(&mut self, file: &File) {
        let Some(time) = file.backed_up else { return };
        let mut backed_up = self.backed_up();
        let last_rolls = last_rolls(file.records.iter());
        backed_up.extend(file.documents().map(|version| fingerprint(version, &last_rolls)));
        let last = self.backup_state().last.unwrap_or(time);
        self.set_backed_up(
            self.fingerprints().filter(|fingerprint| backed_up.contains(fingerprint)).collect(),
            last,
        );
    }

    fn fingerprints(&self) -> impl Iterator<Item = String> {
        let all =
            [Kind::Character, Kind::Table].into_iter().flat_map(|kind| self.store.of_kind(kind));
        let last_rolls = last_rolls(self.store.of_kind(Kind::Roll));
        all.filter_map(Record::document).map(move |version| fingerprint(version, &last_rolls))
    }

    fn backed_up(&self) -> HashSet<String> {
        self.store.note(BACKED_UP).unwrap_or_default().split(' ').map(str::to_owned).collect()
    }

    fn set_backed_up(&mut self, fingerprints: Vec<String>, time: Time) {
        self.store.set_note(LAST_BACKUP, time.to_string());
        self.store.set_note(BACKED_UP, fingerprints.join(" "));
    }
}
