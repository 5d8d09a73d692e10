//! The record of each live table that this device hosts or visits.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::live::Live,
    play::Place,
};
use std::sync::Arc;

impl Library {
    /// What tells this tab from others.
    pub fn tab(&self) -> &str {
        &self.store.tab
    }

    pub fn live(&self, place: &Place) -> Option<Arc<Live>> {
        self.store.get(&place.live_key())?.live().cloned()
    }

    /// Those that someone has asked to connect, and whose table or character is still here.
    pub fn wanted_live(&self) -> Vec<Arc<Live>> {
        let all = self.store.of_kind(Kind::Live).filter_map(Record::live);
        all.filter(|live| live.on && self.document(&live.place).is_some()).cloned().collect()
    }

    pub(super) fn put_live(&mut self, live: Live) -> Result<(), LibraryError> {
        self.store.apply(vec![Change::Put(Record::Live(Arc::new(live)))], WhenFull::CarryOn)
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

    /// Takes the connections whose tab passes `is_chosen`. One tab holds each, so that nothing is
    /// taken in twice.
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
            // Only a record that has gone meanwhile is refused.
            _ = self.edit_live(&live.place, |live| to.clone_into(&mut live.tab));
        }
    }
}
