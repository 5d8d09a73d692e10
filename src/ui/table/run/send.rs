//! Sending the called check to players' own devices.

use crate::{
    library::Library,
    play::Summons,
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::{live::Hosted, open::OpenTable},
    },
};

#[component]
pub fn CallIt() -> impl IntoView {
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let hosted = expect_context::<Hosted>();
    let sent = Memo::new(move |_| hosted.open_call().map(|summons| summons.check));
    let is_sent = Memo::new(move |_| sent.read().as_ref() == Some(&here.calling.read().check));
    let withdraw = move || _ = open.request(Library::withdraw_call);
    view! {
        <IconButton
            icon=lucide::LuCircleSlash
            label="Withdraw the call"
            idle=move || sent.read().is_none()
            on_press=withdraw
        />
        <Button
            class="button primary"
            icon=lucide::LuSend
            on_press=move || _ = open.request(|library, id| library.call_out(id, None))
        >
            {move || if is_sent.get() { "Call again" } else { "Call it" }}
        </Button>
    }
}

/// What a member's device is doing about the call. Empty for one who has none.
pub fn device_state(id: CharacterId) -> Memo<&'static str> {
    let here = expect_context::<Here>();
    let hosted = expect_context::<Hosted>();
    Memo::new(move |_| {
        let is_changed = |summons: Summons| summons.check != here.calling.read().check;
        let is_awaited = |summons: Summons| {
            summons.check.id == here.calling.read().check.id
                && summons.is_for(&id)
                && !here.evening.read().has_answered(&id, &summons)
        };
        match hosted.is_here(&id) {
            None => "",
            Some(false) => "Away: roll for them",
            Some(true) if !hosted.open_call().is_some_and(is_awaited) => "Here",
            Some(true) if hosted.open_call().is_some_and(is_changed) => {
                "Has it as it was: call it anew"
            }
            Some(true) => "Rolling…",
        }
    })
}

#[component]
pub fn AskOnly(id: CharacterId, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    view! {
        <IconButton
            icon=lucide::LuSend
            label=move || format!("Call on {} alone", name.get())
            on_press=move || {
                _ = open.request(|library, table| library.call_out(table, Some(id.clone())));
            }
        />
    }
}
