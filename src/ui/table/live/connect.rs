//! Choosing the relay that a live table uses.

use super::LiveTable;
use crate::{
    browser::device,
    live::hosting,
    model::{entry, live::Relay},
    ui::{prelude::*, table::open::OpenTable},
};

/// Brokers that others run for testing, with no promise.
const PUBLIC: [(&str, &str); 3] = [
    ("EMQX", "wss://broker.emqx.io:8084/mqtt"),
    ("HiveMQ", "wss://broker.hivemq.com:8884/mqtt"),
    ("Eclipse Mosquitto", "wss://test.mosquitto.org:8081"),
];

#[component]
pub fn ConnectForm(#[prop(into)] on_connect: Callback<()>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let last =
        expect_context::<LiveTable>().live.get_untracked().map(|live| live.access.relay.clone());
    let first = last.unwrap_or_else(|| Relay {
        address: device::own_relay().unwrap_or_default(),
        ..Relay::default()
    });
    let [address, user, password] = [first.address, first.user, first.password].map(RwSignal::new);
    let connect = move || match Relay::address(&address.get()) {
        Ok(address) => {
            messages.clear();
            let relay = Relay { address, user: user.get(), password: password.get() };
            if open.request(|library, id| hosting::go_live(library, id, relay)).is_some() {
                on_connect.run(());
            }
        }
        Err(error) => messages.fail(error),
    };
    let public = move |(name, own): (&'static str, &'static str)| {
        view! {
            <Chip
                text=name
                pressed=move || address.get() == own
                on_press=move || address.set(own.to_owned())
            />
        }
    };
    let line: fn(&str) -> _ = |typed| entry::line(typed, limits::LABEL);
    view! {
        <p>
            "Your calls reach the players' phones, and their rolls reach you, through a relay. It carries the messages, and can't read them."
        </p>
        <Form on_submit=connect>
            <TextField
                label="Relay address"
                placeholder="wss://relay.example.org/mqtt"
                read=line
                value=address
                on_change=move |typed| address.set(typed)
            />
            <div class="fields">
                <TextField
                    label="User, if it needs one"
                    read=line
                    value=user
                    on_change=move |typed| user.set(typed)
                />
                <TextField
                    label="Password"
                    kind="password"
                    read=|typed| entry::lines(typed, limits::LABEL)
                    value=password
                    on_change=move |typed| password.set(typed)
                />
            </div>
            <Fieldset legend="Or someone else's public relay">{PUBLIC.map(public)}</Fieldset>
            <p class="hint">
                "Those companies and projects run them for testing, and promise nothing. They see each device's address and when it sends."
            </p>
            <button class="button primary">"Connect"</button>
        </Form>
    }
}
