//! The connections to live tables. They outlast every screen, and follow the library's records.

use super::Driver;
use crate::{
    browser::{device, page},
    library::Library,
    live::{Connection, Input, Peer, TableStatus},
    model::live::PublicKey,
    play::Place,
    ui::{notifications::Notifications, prelude::*},
};
use leptos::ev;
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Connections {
    store: Store,
    notifications: Notifications,
    drivers: StoredValue<HashMap<Place, Driver<Peer>>, LocalStorage>,
    statuses: RwSignal<HashMap<Place, TableStatus>>,
}

impl Connections {
    pub fn new() -> Self {
        let store = expect_context::<Store>();
        let connections = Self {
            store,
            notifications: Notifications::new(),
            drivers: StoredValue::new_local(HashMap::new()),
            statuses: RwSignal::default(),
        };
        let is_leaving = StoredValue::new(false);
        // The tab that its user turns to takes the connections, and one that closes lets them go.
        let take =
            move |is_chosen: fn(&str) -> bool| store.change(|library| library.take_live(is_chosen));
        let wake = move || {
            is_leaving.set_value(false);
            take(|_| true);
        };
        take(|_| !document().hidden());
        page::on_shown(wake);
        window_event_listener(ev::focus, move |_| wake());
        window_event_listener(ev::pointerdown, move |_| take(|_| true));
        window_event_listener(ev::pagehide, move |_| {
            is_leaving.set_value(true);
            store.change(Library::release_live);
        });
        Effect::new(move || {
            store.watch_everything();
            if !is_leaving.get_value() {
                take(str::is_empty);
            }
            untrack(|| {
                connections.end_unwanted();
                connections.start_wanted();
            });
        });
        connections
    }

    /// `None` while this tab has no connection for `place`.
    pub fn status(self, place: Place) -> Memo<Option<TableStatus>> {
        Memo::new(move |_| self.statuses.read().get(&place).cloned())
    }

    pub fn turn_away(self, place: &Place, device: PublicKey) {
        if let Some(driver) = self.drivers.read_value().get(place) {
            driver.change(|peer, _| peer.turn_away(device));
        }
    }

    fn end_unwanted(self) {
        let is_unwanted = |_: &Place, driver: &mut Driver<Peer>| {
            !driver.with_endpoint(|peer, library| peer.is_wanted(library))
        };
        for (place, driver) in self.drivers.write_value().extract_if(is_unwanted) {
            let now = device::uptime();
            if let Some(last) =
                driver.with_endpoint(|peer, library| peer.closing_envelope(library, now))
            {
                driver.finish(&last);
            }
            self.statuses.write().remove(&place);
        }
    }

    /// Those that are connected already hear that the library has changed.
    fn start_wanted(self) {
        let mut drivers = self.drivers.write_value();
        let mut wanted = self.store.peek(Library::wanted_live);
        self.store.peek(|library| wanted.retain(|live| live.tab == library.tab()));
        for live in wanted {
            let place = live.place.clone();
            if let Some(driver) = drivers.get(&place) {
                driver.handle(&Input::Changed);
            } else if let Some(peer) = self.store.change(|library| Peer::new(library, &place)) {
                let observe = move |connection: &mut _| self.observe(&place, connection);
                let driver = Driver::start(self.store, peer, &live.access.room.relays, observe);
                drivers.insert(live.place.clone(), driver);
            }
        }
    }

    fn observe(self, place: &Place, connection: &mut Connection<Peer>) {
        let status = TableStatus::of(connection);
        self.statuses.maybe_update(|all| all.insert(place.clone(), status.clone()) != Some(status));
        for event in connection.endpoint.take_events() {
            self.notifications.tell(place, event);
        }
    }
}
