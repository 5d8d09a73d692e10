//! The sync that a screen runs. It stops when that screen is left.

use crate::{
    browser::device,
    library::Library,
    live::{
        Connection, RelayStatus,
        sync::{DeviceSync, SyncOptions, SyncStatus},
    },
    play::Place,
    ui::{connections::Driver, prelude::*},
};

#[derive(Clone, Copy)]
pub struct Syncing {
    store: Store,
    driver: StoredValue<Option<Driver<DeviceSync>>, LocalStorage>,
    /// `None` while there is no sync.
    pub status: RwSignal<Option<SyncStatus>>,
    pub relays: RwSignal<RelayStatus>,
    /// The live tables whose keys the next sync sends.
    handed_over: RwSignal<Vec<Place>>,
}

impl Syncing {
    pub fn new() -> Self {
        Self {
            store: expect_context(),
            driver: StoredValue::new_local(None),
            status: RwSignal::default(),
            relays: RwSignal::default(),
            handed_over: RwSignal::default(),
        }
    }

    pub fn start(self, begin: impl FnOnce(&mut Library, SyncOptions) -> DeviceSync) {
        let options =
            SyncOptions { name: device::kind().to_owned(), handed_over: self.handed_over.get() };
        let sync = self.store.change(|library| begin(library, options));
        let relays = sync.relays().to_vec();
        let observe = move |connection: &mut Connection<DeviceSync>| {
            let (status, relays) =
                (Some(connection.endpoint.status(device::uptime())), connection.status());
            self.status.maybe_update(|shown| std::mem::replace(shown, status) != *shown);
            self.relays.maybe_update(|shown| std::mem::replace(shown, relays) != *shown);
        };
        self.store.ask_to_persist();
        self.driver.set_value(Some(Driver::start(self.store, sync, &relays, observe)));
    }

    pub fn change(self, change: impl FnOnce(&mut DeviceSync, &mut Library)) {
        if let Some(driver) = &*self.driver.read_value() {
            driver.change(change);
        }
    }

    pub fn stop(self) {
        let driver = self.driver.write_value().take();
        if let Some(driver) = driver
            && let Some(last) =
                driver.with_endpoint(|sync, _| sync.closing_envelope(device::uptime()))
        {
            driver.finish(&last);
        }
        self.status.set(None);
    }
}

/// A tick box for each live table whose key this device has.
#[component]
pub fn HandOver(syncing: Syncing) -> impl IntoView {
    let store = expect_context::<Store>();
    let tables = move || {
        store.watch_lists(|library| {
            let titled =
                |place: &Place| Some((place.clone(), library.document(place)?.title().to_owned()));
            library
                .hosted_tables()
                .iter()
                .filter_map(|live| titled(&live.place))
                .collect::<Vec<_>>()
        })
    };
    let tick_box = move |(place, title): (Place, String)| {
        let place = StoredValue::new(place);
        let choose = move |is_chosen| {
            let mut handed_over = syncing.handed_over.write();
            handed_over.retain(|other| *other != place.get_value());
            if is_chosen {
                handed_over.push(place.get_value());
            }
        };
        view! {
            <Checkbox
                text=format!("Let the other device run {title} live")
                hint="Players keep their seats. The table runs on whichever device started it last."
                checked=move || syncing.handed_over.read().contains(&place.read_value())
                on_change=choose
            />
        }
    };
    view! { <For each=tables key=Clone::clone children=tick_box /> }
}
