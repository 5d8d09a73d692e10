//! The place where the screen's rolls are made: a character's sheet, or a table.

use super::{controls::last_known, store::Store};
use crate::{
    library::Changed,
    play::{Action, CurrentCall, Place, PlayLog, Roll, Setup},
};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct PlayContext {
    store: Store,
    place: StoredValue<Place>,
    pub setup: Memo<Setup>,
    pub calling: Memo<CurrentCall>,
    pub play_log: Memo<PlayLog>,
}

impl PlayContext {
    /// `None` where the library has no such place.
    pub fn new(place: Place) -> Option<Self> {
        let store = expect_context::<Store>();
        let first = store.peek(|library| library.setup(&place))?;
        let place = StoredValue::new(place);
        let record = move || store.watch(Changed::Record(place.get_value()), |_| place.get_value());
        let setup = last_known(first, move || {
            let place = record();
            store.watch(Changed::Setup(place.clone()), |library| library.setup(&place))
        });
        let play_log = Memo::new(move |_| {
            let place = record();
            store.watch(Changed::Log(place.clone()), |library| library.play_log(&place))
        });
        let calling = Memo::new(move |_| setup.read().calling.clone());
        Some(Self { store, place, setup, calling, play_log })
    }

    pub fn place(self) -> Place {
        self.place.get_value()
    }

    pub fn is_table(self) -> bool {
        self.place().table().is_some()
    }

    pub fn set_up<T>(self, change: impl FnOnce(&mut Setup) -> T) -> Option<T> {
        self.store.request(|library| library.set_up(&self.place(), change))
    }

    pub fn call(self, change: impl FnOnce(&mut CurrentCall)) {
        self.set_up(|setup| change(&mut setup.calling));
    }

    pub fn act(self, action: &Action) -> Option<Arc<Roll>> {
        self.store.request(|library| library.act(&self.place(), action)).flatten()
    }
}
