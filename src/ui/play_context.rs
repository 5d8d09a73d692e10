//! The place where the screen's rolls are made: a character's sheet, or a table.

use super::{controls::last_known, store::Store};
use crate::{
    library::{Changed, Sources},
    model::{
        PlaceState,
        live::Live,
        setup::{Setup, SheetRequests},
    },
    play::{Actor, CurrentCall, Place, PlayLog, RuleError},
};
use leptos::prelude::*;
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct PlayContext {
    store: Store,
    place: StoredValue<Place>,
    pub setup: Memo<Setup>,
    pub call: Memo<CurrentCall>,
    pub log: Memo<PlayLog>,
    /// This device's part in a live table, as its host or as a player.
    pub live: Memo<Option<Arc<Live>>>,
}

impl PlayContext {
    /// `None` where the library has no such place.
    pub fn new(place: Place) -> Option<Self> {
        let store = expect_context::<Store>();
        let first = store.peek(|library| library.setup(&place))?;
        let place = StoredValue::new(place);
        let track = move |what: fn(Place) -> Changed| store.track(what(place.get_value()));
        let log = Memo::new(move |_| {
            track(Changed::Record);
            track(Changed::Log);
            store.peek(|library| library.play_log(&place.read_value()))
        });
        // The call's state follows from the log.
        let setup = last_known(first, move || {
            track(Changed::Record);
            track(Changed::Log);
            track(Changed::Setup);
            store.peek(|library| library.setup(&place.read_value()))
        });
        let live = Memo::new(move |_| {
            track(Changed::Live);
            store.peek(|library| library.live(&place.read_value()))
        });
        let call = Memo::new(move |_| setup.read().call.clone());
        Some(Self { store, place, setup, call, log, live })
    }

    pub fn place(self) -> Place {
        self.place.get_value()
    }

    pub fn is_table(self) -> bool {
        self.place.read_value().table().is_some()
    }

    /// Asks `question` of the requests behind the buttons on `actor`'s own sheet.
    pub fn with_requests<T>(self, actor: &Actor, question: impl FnOnce(SheetRequests) -> T) -> T {
        let (log, setup, live) = (self.log.read(), self.setup.read(), self.live.read());
        let guest = live.as_ref().and_then(|live| live.guest());
        question(SheetRequests { setup: &setup, log: &log, actor, guest })
    }

    /// Changes the state of play, or shows why that is refused.
    pub fn try_edit<T>(
        self,
        change: impl FnOnce(&mut PlaceState, &mut Sources) -> Result<T, RuleError>,
    ) -> Option<T> {
        self.store.request(|library| library.edit_place(&self.place(), change))
    }

    /// Makes a change that no rule can refuse.
    pub fn edit(self, change: impl FnOnce(&mut PlaceState)) {
        self.try_edit(|state, _| {
            change(state);
            Ok(())
        });
    }

    pub fn set_up(self, change: impl FnOnce(&mut Setup)) {
        self.edit(|state| change(&mut state.setup));
    }

    pub fn edit_call(self, change: impl FnOnce(&mut CurrentCall)) {
        self.edit(|state| change(&mut state.setup.call));
    }

    /// The action of a message's Undo button. It holds no signal, so it can outlive the screen.
    pub fn undo_action<F>(self, undo: F) -> impl Fn() + Send + Sync + 'static
    where
        F: Fn(&mut PlaceState, &mut Sources) -> Result<(), RuleError> + Send + Sync + 'static,
    {
        let (store, place) = (self.store, self.place());
        move || {
            store.request(|library| library.edit_place(&place, &undo));
        }
    }
}
