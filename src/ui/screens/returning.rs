//! A player on a new or wiped phone, who asks the GM for their seat and their sheet.

use crate::{
    live::{Connection, Recovery, RecoveryStatus, RelayStatus},
    model::Invite,
    play::Place,
    ui::{connections::Driver, prelude::*},
    wording,
};
use std::collections::BTreeSet;

/// Nothing for an invitation that lacks the GM's key.
#[component]
pub fn ReturningPlayer(invite: Invite) -> impl IntoView {
    invite.live.as_ref()?.host_key?;
    let names: BTreeSet<_> = invite.seated.iter().cloned().collect();
    let invite = StoredValue::new(invite);
    let asking_as = RwSignal::new(None::<String>);
    let button = move |name: String| {
        let text = format!("I'm {name}");
        view! { <Button on_press=move || asking_as.set(Some(name.clone()))>{text}</Button> }
    };
    let (is_typing, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let ask_as_typed = move || {
        is_typing.set(false);
        asking_as.set(Some(or(&typed.get(), "Someone").to_owned()));
    };
    let name_form = move || {
        view! {
            <Form on_submit=ask_as_typed>
                <TextField
                    label="Your character's name"
                    value=typed
                    on_change=move |name| typed.set(name)
                />
                <button class="button primary">"Ask the GM"</button>
            </Form>
        }
    };
    let other = if names.is_empty() { "Get my character back" } else { "I'm someone else" };
    Some(view! {
        <Card title="Already play here, on a new phone?">
            <p class="hint">"Once the GM approves, you get the table's copy of your sheet."</p>
            <div class="chips">
                {names.into_iter().map(button).collect_view()}
                <DialogButton open=is_typing title="Who are you?" content=name_form>
                    {other}
                </DialogButton>
            </div>
            <For each=move || asking_as.get() key=String::clone let:name>
                <Asking invite=invite.get_value() name on_close=move || asking_as.set(None) />
            </For>
        </Card>
    })
}

/// It is connected for as long as it is shown.
#[component]
fn Asking(invite: Invite, name: String, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let recovery = store.change(|library| Recovery::new(library, &invite, &name))?;
    let status = RwSignal::new((RelayStatus::Connecting, RecoveryStatus::Calling));
    let observe = move |connection: &mut Connection<Recovery>| {
        let now = (connection.status(), connection.endpoint.status.clone());
        status.maybe_update(|shown| std::mem::replace(shown, now) != *shown);
    };
    StoredValue::new_local(Driver::start(store, recovery, &invite.live?.room.relays, observe));
    Effect::new(move || {
        if let (_, RecoveryStatus::Recovered(id)) = status.get() {
            store.ask_to_persist();
            router.replace(Route::of(Place::Sheet(id)));
        }
    });
    let sentence = move || {
        let (relays, status) = status.get();
        wording::live::recovery(&relays, &status)
    };
    Some(view! {
        <Modal title=format!("Asking for {name}") on_close>
            <p role="status">{sentence}</p>
        </Modal>
    })
}
