//! The record of each live table that this device hosts or visits.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::live::{HostState, Key, Live},
    play::Place,
    rules::id::TableId,
};
use std::sync::Arc;

impl Library {
    /// The id of this browser tab.
    pub fn tab(&self) -> &str {
        &self.store.tab
    }

    pub fn live(&self, place: &Place) -> Option<Arc<Live>> {
        self.store.get(&place.live_key())?.live().cloned()
    }

    /// The live records that are switched on, and whose table or character still exists.
    pub fn wanted_live(&self) -> Vec<Arc<Live>> {
        let all = self.store.of_kind(Kind::Live).filter_map(Record::live);
        all.filter(|live| live.on && self.document(&live.place).is_some()).cloned().collect()
    }

    pub(crate) fn put_live(&mut self, live: Live) -> Result<(), LibraryError> {
        self.store.apply(vec![Change::Put(Record::Live(Arc::new(live)))], WhenFull::KeepInMemory)
    }

    pub fn edit_live(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut Live),
    ) -> Result<(), LibraryError> {
        self.refresh(&place.live_key());
        let held = self.live(place).ok_or(LibraryError::Gone)?;
        let mut live = Live::clone(&held);
        change(&mut live);
        if live == *held { Ok(()) } else { self.put_live(live) }
    }

    /// This device's secret key at the live table of `place`. It is made if the record has none.
    pub fn own_live_key(&mut self, place: &Place) -> Option<Key> {
        if self.live(place)?.own_key.is_none() {
            let key = Key::random(self.dice());
            self.edit_live(place, |live| {
                if live.own_key.is_none() {
                    live.set_own_key(key);
                }
            })
            .ok()?;
        }
        self.live(place)?.own_key.clone()
    }

    /// The live records of the tables that this device has the key to.
    pub fn hosted_tables(&self) -> Vec<Arc<Live>> {
        let all = self.store.of_kind(Kind::Live).filter_map(Record::live);
        all.filter(|live| live.host().is_some() && self.document(&live.place).is_some())
            .cloned()
            .collect()
    }

    /// Changes what a GM's device keeps of a live table.
    pub fn edit_host(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut HostState),
    ) -> Result<(), LibraryError> {
        self.edit_live(&Place::Table(id.clone()), |live| {
            if let Some(host) = live.host_mut() {
                change(host);
            }
        })
    }

    /// Removes the record, and with it the key.
    pub(crate) fn remove_live(&mut self, place: &Place) -> Result<(), LibraryError> {
        self.store.apply(vec![Change::Remove(place.live_key())], WhenFull::KeepInMemory)
    }

    /// Takes over the connections of each tab whose id `is_chosen`. Only one tab holds a
    /// connection at a time, so that no message is handled twice.
    pub fn take_live(&mut self, is_chosen: fn(&str) -> bool) {
        self.hand_over(&is_chosen, &self.store.tab.clone());
    }

    /// Lets another tab take this one's connections.
    pub fn release_live(&mut self) {
        let own = self.store.tab.clone();
        self.hand_over(&|tab| tab == own, "");
    }

    fn hand_over(&mut self, is_chosen: &dyn Fn(&str) -> bool, to: &str) {
        for live in self.wanted_live().iter().filter(|live| is_chosen(&live.tab)) {
            // This fails only if the record has gone, and then there is nothing to hand over.
            _ = self.edit_live(&live.place, |live| to.clone_into(&mut live.tab));
        }
    }
}
