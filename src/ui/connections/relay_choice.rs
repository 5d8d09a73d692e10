//! One button that uses this site's relays, and the way to another relay.

use super::Driver;
use crate::{
    browser::relay_list,
    live::{Connection, Probe, RelayStatus},
    model::{
        entry,
        live::{NoDefaultRelay, Relay},
    },
    ui::prelude::*,
    wording,
};
use leptos::task::spawn_local;

#[component]
pub fn RelayChoice(
    /// The words on the button.
    verb: &'static str,
    /// The relays of last time, which are kept since the other devices know them.
    #[prop(optional, into)]
    last: Signal<Option<Vec<Relay>>>,
    #[prop(into)] on_choose: Callback<Vec<Relay>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    // `None` while they are being looked up.
    let defaults = RwSignal::new(None::<Result<Vec<Relay>, NoDefaultRelay>>);
    let look_up = move || {
        defaults.set(None);
        spawn_local(async move { _ = defaults.try_set(Some(relay_list::defaults().await)) });
    };
    look_up();
    let offered = Memo::new(move |_| last.get().map(Ok).or_else(|| defaults.get()));
    let whose = move || match offered.get() {
        Some(Ok(relays)) => wording::relay::whose(&relays),
        Some(Err(reason)) => reason.to_string(),
        None => "Looking up this site's relays…".to_owned(),
    };
    let is_typing = RwSignal::new(false);
    let trying = RwSignal::new(None::<Vec<Relay>>);
    let try_out = Callback::new(move |relays| trying.set(Some(relays)));
    let take = move |relays| {
        trying.set(None);
        on_choose.run(relays);
    };
    let start = move || match offered.get() {
        Some(Ok(relays)) => on_choose.run(relays),
        Some(Err(NoDefaultRelay::ListNotLoaded)) => look_up(),
        Some(Err(_)) => {
            messages.fail("There is no relay to use yet. Enter one below.");
            is_typing.set(true);
        }
        None => {}
    };
    let other_defaults = move || {
        let defaults = defaults.get()?.ok()?;
        last.get().is_some_and(|last| last != defaults).then_some(defaults)
    };
    view! {
        <p>{whose}</p>
        <div class="actions start">
            <Button class="button primary" idle=move || offered.read().is_none() on_press=start>
                {verb}
            </Button>
            <Button
                class="button quiet"
                on_press=move || is_typing.set(true)
                attr:aria-expanded=move || is_typing.get().to_string()
            >
                "Use another relay"
            </Button>
        </div>
        <Show when=move || is_typing.get()>
            <p class="hint" hidden=move || last.read().is_none()>
                "After a change of relay, everyone must scan the new code."
            </p>
            <RelayForm last=last.get_untracked().unwrap_or_default() on_choose=try_out />
            {move || trying.get().map(|relays| view! { <Trying relays on_answer=take /> })}
            <IfSome value=other_defaults let:defaults>
                <Note text=move || wording::relay::whose(&defaults.read())>
                    <Button on_press=move || {
                        try_out.run(defaults.get())
                    }>"Use these instead"</Button>
                </Note>
            </IfSome>
        </Show>
    }
}

/// Relays that have never answered must not replace those that work.
#[component]
fn Trying(relays: Vec<Relay>, #[prop(into)] on_answer: Callback<Vec<Relay>>) -> impl IntoView {
    let store = expect_context::<Store>();
    let status = RwSignal::new(RelayStatus::Connecting);
    let observe = move |connection: &mut Connection<Probe>| {
        status.maybe_update(|shown| std::mem::replace(shown, connection.status()) != *shown);
    };
    StoredValue::new_local(Driver::start(store, store.change(Probe::new), &relays, observe));
    Effect::new(move || {
        if status.read().is_open() {
            untrack(|| on_answer.run(relays.clone()));
        }
    });
    view! {
        <IfSome
            value=move || wording::relay::problem(&status.read())
            fallback=|| {
                view! { <p role="status">"Connecting. This takes a few seconds at most."</p> }
            }
            let:text
        >
            <Note tone="bad" role="alert" text />
        </IfSome>
    }
}

#[component]
fn RelayForm(last: Vec<Relay>, on_choose: Callback<Vec<Relay>>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let first = <[Relay; 1]>::try_from(last).map(|[only]| only).unwrap_or_default();
    let [address, user, password] = [first.address, first.user, first.password].map(RwSignal::new);
    let connect = move || match Relay::address(&address.get()) {
        Ok(address) => {
            messages.clear();
            on_choose.run(vec![Relay { address, user: user.get(), password: password.get() }]);
        }
        Err(error) => messages.fail(error),
    };
    let line: fn(&str) -> _ = |typed| entry::line(typed, limits::LABEL);
    view! {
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
            <p class="hint">
                "Any MQTT broker with WebSockets will do. The code that you show holds its user and password."
            </p>
            <button class="button primary">"Connect"</button>
        </Form>
    }
}
