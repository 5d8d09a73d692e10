//! Changes to storage, made wholly or not at all.

use super::{Shelf, Slot};
use crate::{
    document::{
        Kind, Record, Table,
        file::Raw,
        limits,
        stored::{self, Stored},
    },
    library::{Full, Refusal},
    rules::names::Named,
};

pub enum Change {
    Put(Record),
    /// Puts back a record that this version cannot read.
    PutRaw(Raw),
    Remove(String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum WhenFull {
    /// Keep the work in memory, and save it once there is room.
    CarryOn,
    Refuse,
}

/// A key and its new text, or `None` to remove it.
type Write = (String, Option<String>);

impl Shelf {
    pub fn apply(&mut self, changes: Vec<Change>, when_full: WhenFull) -> Result<(), Refusal> {
        self.check_counts(&changes)?;
        let (mut writes, mut records) = (Vec::new(), Vec::new());
        for change in changes {
            let (key, text, stored) = match change {
                Change::Put(record) => {
                    let key = record.key();
                    let stored = Stored::revised(
                        record,
                        &self.tab,
                        self.slot(&key).map(|slot| &slot.stored),
                    );
                    let text = stored.write();
                    self.check_readable(&key, &stored.record, &text)?;
                    (key, Some(text), Some(stored))
                }
                Change::PutRaw(Raw { key, text }) => (key, Some(text), None),
                Change::Remove(key) => (key, None, None),
            };
            writes.push((key, text));
            records.push(stored);
        }
        let saved = self.write_all(&writes).is_ok();
        if !saved && when_full == WhenFull::Refuse {
            return Err("Storage is full, so nothing was changed. Back up, then delete something for good to make room.".into());
        }
        for ((key, text), stored) in writes.into_iter().zip(records) {
            let seen = if saved {
                text.clone()
            } else {
                self.slot(&key).and_then(|slot| slot.seen.clone())
            };
            self.forget(&key);
            match (stored, text) {
                (Some(stored), _) => {
                    self.unsaved.extend((!saved).then(|| key.clone()));
                    self.insert(Slot { key, stored, seen });
                }
                (None, Some(text)) => self.remember(&key, text),
                (None, None) => self.storage.iter().for_each(|storage| storage.remove(&key)),
            }
        }
        if saved {
            self.save_unsaved();
        }
        Ok(())
    }

    /// Enforces a record's limits: nothing is saved that could not be opened.
    fn check_readable(&self, key: &str, record: &Record, text: &str) -> Result<(), Refusal> {
        let read = match (record, self.get(key)) {
            // The party is most of a table, and it has passed before.
            (Record::Table(table), Some(Record::Table(held))) if table.party == held.party => {
                let rest = Table { party: Vec::new(), ..Table::clone(table) };
                Stored::read(key, &Stored::revised(Record::Table(rest.into()), "", None).write())
            }
            _ => Stored::read(key, text),
        };
        read.map(drop).map_err(|cause| format!("That can't be saved. {cause}"))
    }

    fn check_counts(&self, changes: &[Change]) -> Result<(), Refusal> {
        for &kind in Kind::ALL {
            let is_new = |change: &&Change| matches!(change, Change::Put(record) if record.kind() == kind && self.slot(&record.key()).is_none());
            let added = changes.iter().filter(is_new).count();
            if added > 0 && self.slots_of(kind).len() + added > limits::RECORDS {
                return Err(format!(
                    "A library holds at most {} {} records. Delete some for good first.",
                    limits::RECORDS,
                    kind.name()
                ));
            }
        }
        Ok(())
    }

    /// Tries again with what did not fit, unless another tab has written there since.
    pub fn save_unsaved(&mut self) {
        for key in self.unsaved.clone() {
            let Some(slot) = self.slot(&key).filter(|slot| {
                self.storage.as_ref().is_some_and(|storage| storage.get(&key) == slot.seen)
            }) else {
                continue;
            };
            let (stored, seen) = (slot.stored.clone(), Some(slot.stored.write()));
            if self.write_all(&[(key.clone(), seen.clone())]).is_ok() && self.forget(&key).is_some()
            {
                self.insert(Slot { key, stored, seen });
            }
        }
    }

    /// Makes every write, dropping the oldest rolls for room. If that is not enough, storage is
    /// put back as it was, rolls included.
    fn write_all(&mut self, writes: &[Write]) -> Result<(), Full> {
        let Some(storage) = self.storage.as_deref() else {
            return Ok(());
        };
        let mut undo: Vec<(&str, Option<String>)> = Vec::new();
        let spare =
            |slot: &&Slot| slot.seen.is_some() && !writes.iter().any(|(key, _)| *key == slot.key);
        let mut oldest_rolls = self.slots_of(Kind::Roll).iter().filter(spare);
        let mut dropped = Vec::new();
        for (key, text) in writes {
            undo.push((key, storage.get(key)));
            let Some(text) = text else {
                storage.remove(key);
                continue;
            };
            while storage.set(key, text).is_err() {
                // A roll never makes room for an older one.
                let may_go =
                    |roll: &&Slot| !key.starts_with(&stored::prefix(Kind::Roll)) || roll.key < *key;
                let Some(roll) = oldest_rolls.next().filter(may_go) else {
                    // In reverse, each step returns to a state that fitted a moment ago.
                    for (key, text) in undo.into_iter().rev() {
                        match text {
                            Some(text) => _ = storage.set(key, &text),
                            None => storage.remove(key),
                        }
                    }
                    return Err(Full);
                };
                undo.insert(undo.len() - 1, (&roll.key, roll.seen.clone()));
                storage.remove(&roll.key);
                dropped.push(roll.key.clone());
            }
        }
        self.dropped_rolls += dropped.len();
        for key in dropped {
            self.forget(&key);
        }
        Ok(())
    }
}
