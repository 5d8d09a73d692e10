//! Carrying out a preview. It is applied wholly or not at all, but a backup restores as far as fits.

mod candidate;
mod preview;
mod summary;

pub use candidate::{Arrival, Choice, Standing};
pub use preview::{Destination, Import};
pub use summary::Imported;

use super::{
    Edit, Library, Refusal,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::Authored,
};
use std::cmp::Reverse;

impl Library {
    pub fn import(&mut self, import: &Import) -> Result<Imported, Refusal> {
        if let Some(arrival) = import.undecided() {
            return Err(Refusal::Undecided(arrival.incoming.title().to_owned()));
        }
        self.refresh_all();
        let titles = |chosen: &dyn Fn(&Arrival) -> bool| {
            let chosen = import.arrivals.iter().filter(|arrival| chosen(arrival));
            chosen.map(|arrival| arrival.incoming.title().to_owned()).collect()
        };
        let mut done = Imported {
            added: titles(&|arrival| arrival.choice == Some(Choice::Add)),
            updated: titles(&Arrival::updates),
            kept: titles(&|arrival| {
                arrival.choice == Some(Choice::Skip) && arrival.standing != Standing::Same
            }),
            ..Imported::default()
        };
        match &import.destination {
            Destination::Table(id) => self.seat(id, &import.arrivals)?,
            Destination::Library => {
                done.unsaved = self.shelve(import)?;
                self.restore_extras(import, &mut done);
                self.note_restored(&import.source);
            }
        }
        Ok(done)
    }

    /// Saves the characters and tables, and names those that had to stay in memory.
    fn shelve(&mut self, import: &Import) -> Result<Vec<String>, Refusal> {
        let mut planned = Vec::new();
        for arrival in &import.arrivals {
            planned.extend(self.plan(arrival)?);
        }
        let all = planned.iter().flat_map(|(_, changes)| changes).cloned().collect();
        let mut unsaved = Vec::new();
        match self.shelf.apply(all, WhenFull::Refuse) {
            Err(Refusal::Full) if import.source.backed_up.is_some() => {
                let mut waiting = planned.clone();
                waiting.retain(|(_, changes)| {
                    self.shelf.apply(changes.clone(), WhenFull::Yield).is_err()
                });
                for (record, changes) in waiting {
                    self.shelf.apply(changes, WhenFull::CarryOn)?;
                    if self.shelf.is_unsaved(&record.place().key()) {
                        unsaved.push(record.title().to_owned());
                    }
                }
            }
            applied => applied?,
        }
        for held in import
            .arrivals
            .iter()
            .filter(|arrival| arrival.choice == Some(Choice::Update))
            .flat_map(|arrival| &arrival.held)
        {
            if let Some(now) = self.authored(&held.place()).cloned() {
                self.note_step(held.clone(), &now, Edit::new("Update from a link or file"));
            }
        }
        Ok(unsaved)
    }

    /// The record that an arrival leaves, and the changes that put it there.
    fn plan(&mut self, arrival: &Arrival) -> Result<Option<(Authored, Vec<Change>)>, Refusal> {
        let (incoming, mut changes) = (arrival.incoming.clone(), Vec::new());
        let is_taken = self.shelf.is_taken(&incoming.place().key());
        let stale = || Refusal::Stale(arrival.incoming.title().to_owned());
        let record = match &arrival.held {
            Some(held) if arrival.updates() => {
                let now = self
                    .authored(&held.place())
                    .cloned()
                    .filter(|now| !now.differs_from(held))
                    .ok_or_else(stale)?;
                let updated = arrival.updated(&now, &self.new_pen());
                if updated.differs_from(&now) {
                    changes = self.bin_replaced(now, None);
                }
                updated
            }
            _ if arrival.choice != Some(Choice::Add) => return Ok(None),
            None if self.authored(&incoming.place()).is_some() => return Err(stale()),
            _ if is_taken || arrival.rival => {
                incoming.set_beside(&self.surroundings.random_text(10))
            }
            _ => incoming,
        };
        changes.push(Change::Put(Record::Authored(record.clone())));
        Ok(Some((record, changes)))
    }

    /// What people deleted comes first, then failed attempts, the latest rolls and old versions.
    fn restore_extras(&mut self, import: &Import, done: &mut Imported) {
        let mut extras: Vec<_> = import.extras.iter().collect();
        extras.sort_by_cached_key(|record| {
            let rank = match record {
                Record::Binned(binned) if !binned.replaced => 0,
                Record::Attempt(_) => 1,
                Record::Roll(_) => 2,
                _ => 3,
            };
            (rank, Reverse(record.key()))
        });
        let raws = import
            .unreadable
            .iter()
            .filter_map(|raw| Some((Kind::of_key(&raw.key)?, Change::PutRaw(raw.clone()))));
        let all: Vec<_> = raws
            .chain(extras.into_iter().map(|record| (record.kind(), Change::Put(record.clone()))))
            .collect();
        if self
            .shelf
            .apply(all.iter().map(|(_, change)| change.clone()).collect(), WhenFull::Yield)
            .is_ok()
        {
            done.restored = all.into_iter().map(|(kind, _)| kind).collect();
            return;
        }
        for (kind, change) in all {
            let fits = self.shelf.apply(vec![change], WhenFull::Yield).is_ok();
            if fits { &mut done.restored } else { &mut done.left_out }.push(kind);
        }
    }
}
