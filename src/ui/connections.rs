//! The connections to live tables. They outlast every screen, and follow the library's records.

use super::{notifications::Notifications, prelude::*};
use crate::{
    browser::{device, page, socket::Socket},
    library::Library,
    live::{Command, ConnectError, Connection, Input, Presence},
    play::Place,
    rules::id::DeviceId,
    wording,
};
use leptos::ev;
use std::{collections::HashMap, time::Duration};

const TICK: Duration = Duration::from_millis(500);

#[derive(Clone, Default, PartialEq)]
pub struct Status {
    pub is_open: bool,
    pub connect_error: Option<ConnectError>,
    pub presence: Presence,
}

struct OpenConnection {
    connection: Connection,
    socket: Option<Socket>,
}

#[derive(Clone, Copy)]
pub struct Connections {
    store: Store,
    notifications: Notifications,
    connections: StoredValue<HashMap<Place, OpenConnection>, LocalStorage>,
    statuses: RwSignal<HashMap<Place, Status>>,
}

impl Connections {
    pub fn new() -> Self {
        let store = expect_context::<Store>();
        let connections = Self {
            store,
            notifications: Notifications::new(),
            connections: StoredValue::new_local(HashMap::new()),
            statuses: RwSignal::default(),
        };
        let is_leaving = StoredValue::new(false);
        // The tab that its user turns to takes the connections, and one that closes lets them go.
        let take =
            move |is_chosen: fn(&str) -> bool| store.change(|library| library.take_live(is_chosen));
        let wake = move || {
            is_leaving.set_value(false);
            take(|_| true);
            connections.drive_all(&Input::Woke);
        };
        take(|_| !document().hidden());
        page::on_shown(wake);
        window_event_listener_untyped("online", move |_| connections.drive_all(&Input::Woke));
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
            untrack(|| connections.sync_with_library());
        });
        let is_needed = Memo::new(move |_| !connections.statuses.read().is_empty());
        // The interval ends when the effect runs again, since the effect owns it.
        Effect::new(move || {
            if is_needed.get() {
                _ = set_interval(move || connections.drive_all(&Input::Tick), TICK);
            }
        });
        connections
    }

    /// `None` while this tab has no connection for `place`.
    pub fn status(self, place: Place) -> Memo<Option<Status>> {
        Memo::new(move |_| self.statuses.read().get(&place).cloned())
    }

    pub fn turn_away(self, place: &Place, device: &DeviceId) {
        if let Some(open) = self.connections.write_value().get_mut(place) {
            open.connection.peer.turn_away(device);
        }
        self.drive(place, &Input::Changed);
    }

    /// Ends the connections that are no longer wanted, and starts those that are.
    fn sync_with_library(self) {
        self.store.change(|library| {
            let mut connections = self.connections.write_value();
            for (_, OpenConnection { connection, socket }) in
                connections.extract_if(|_, own| !own.connection.peer.is_wanted(library))
            {
                for command in connection.finish(library) {
                    if let Command::Send(bytes) = command
                        && let Some(socket) = &socket
                    {
                        socket.send(&bytes);
                    }
                }
            }
            for live in library.wanted_live() {
                if live.tab == library.tab() && !connections.contains_key(&live.place) {
                    let connection = Connection::new(library, &live, device::is_https());
                    connections
                        .insert(live.place.clone(), OpenConnection { connection, socket: None });
                }
            }
        });
        self.statuses.maybe_update(|all| {
            all.extract_if(|place, _| !self.connections.read_value().contains_key(place)).count()
                > 0
        });
        self.drive_all(&Input::Changed);
    }

    fn drive_all(self, input: &Input) {
        let places: Vec<_> = self.connections.read_value().keys().cloned().collect();
        for place in places {
            self.drive(&place, input);
        }
    }

    fn drive(self, place: &Place, input: &Input) {
        let mut connections = self.connections.write_value();
        let Some(OpenConnection { connection, socket }) = connections.get_mut(place) else {
            return;
        };
        for command in
            self.store.change(|library| connection.handle(library, input, device::uptime()))
        {
            match command {
                Command::Send(bytes) => {
                    if let Some(socket) = socket {
                        socket.send(&bytes);
                    }
                }
                Command::Close => *socket = None,
                Command::Open(address) => {
                    let own = place.clone();
                    *socket = Socket::open(&address, move |input| self.drive(&own, &input));
                    if socket.is_none() {
                        connection.mqtt.closed(device::uptime());
                    }
                }
            }
        }
        let status = Status {
            is_open: connection.mqtt.is_open(),
            connect_error: connection.mqtt.connect_error,
            presence: connection.presence(),
        };
        let events = connection.peer.take_events();
        drop(connections);
        self.statuses.maybe_update(|all| all.insert(place.clone(), status.clone()) != Some(status));
        for event in events {
            self.notifications.tell(place, event);
        }
    }
}

/// Why a live table is not working, if that is known.
#[component]
pub fn ConnectionProblem(status: Memo<Option<Status>>) -> impl IntoView {
    let text = Memo::new(move |_| {
        let status = status.get()?;
        match status.connect_error {
            Some(error) => Some(format!("{error} You can keep playing without it.")),
            None => Some(wording::live::other_version(status.presence.other_version?).to_owned()),
        }
    });
    view! {
        <IfSome value=move || text.get() let:text>
            <Note tone="bad" role="alert" text />
        </IfSome>
    }
}
