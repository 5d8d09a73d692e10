//! The connections to live tables. They outlast every screen, and follow the library's records.

use super::{Connections, Driver};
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
struct Drivers {
    store: Store,
    connections: Connections,
    notifications: Notifications,
    drivers: StoredValue<HashMap<Place, Driver<Peer>>, LocalStorage>,
}

pub fn keep_connected(connections: Connections) {
    let store = expect_context::<Store>();
    let drivers = Drivers {
        store,
        connections,
        notifications: Notifications::new(),
        drivers: StoredValue::new_local(HashMap::new()),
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
            drivers.end_unwanted();
            drivers.start_wanted();
        });
    });
    Effect::new(move || {
        connections.turned_away.track();
        let devices = std::mem::take(&mut *connections.turned_away.write_untracked());
        for (place, device) in devices {
            untrack(|| drivers.turn_away(&place, device));
        }
    });
}

impl Drivers {
    fn turn_away(self, place: &Place, device: PublicKey) {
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
            self.connections.statuses.write().remove(&place);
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
        self.connections
            .statuses
            .maybe_update(|all| all.insert(place.clone(), status.clone()) != Some(status));
        for event in connection.endpoint.take_events() {
            self.notifications.tell(place, event);
        }
    }
}
