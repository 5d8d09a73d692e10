//! The records by kind and by place, so that a roll never looks through another place's log.

use crate::{
    format::{Kind, Record},
    play::{Attempt, Place, Roll},
    rules::{id::RollId, names::Named},
};
use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

#[derive(Default)]
struct PlaceLog {
    rolls: BTreeMap<RollId, Arc<Roll>>,
    attempts: BTreeMap<RollId, Arc<Attempt>>,
}

#[derive(Default)]
pub(super) struct Index {
    counts: [usize; Kind::ALL.len()],
    logs: HashMap<Place, PlaceLog>,
}

impl Index {
    pub fn add(&mut self, record: &Record) {
        self.counts[record.kind().index()] += 1;
        if let Record::Roll(roll) = record {
            self.logs.entry(roll.place()).or_default().rolls.insert(roll.id.clone(), roll.clone());
        }
        if let Record::Attempt(attempt) = record {
            let log = self.logs.entry(attempt.place()).or_default();
            log.attempts.insert(attempt.id.clone(), attempt.clone());
        }
    }

    pub fn remove(&mut self, record: &Record) {
        self.counts[record.kind().index()] -= 1;
        match (record, self.logs.get_mut(&record.place())) {
            (Record::Roll(roll), Some(log)) => _ = log.rolls.remove(&roll.id),
            (Record::Attempt(attempt), Some(log)) => _ = log.attempts.remove(&attempt.id),
            _ => {}
        }
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.counts[kind.index()]
    }

    /// The latest first.
    pub fn rolls_at(&self, place: &Place) -> Vec<Arc<Roll>> {
        let Some(log) = self.logs.get(place) else { return Vec::new() };
        log.rolls.values().rev().cloned().collect()
    }

    /// The latest first.
    pub fn attempts_at(&self, place: &Place) -> Vec<Arc<Attempt>> {
        let Some(log) = self.logs.get(place) else { return Vec::new() };
        log.attempts.values().rev().cloned().collect()
    }
}
