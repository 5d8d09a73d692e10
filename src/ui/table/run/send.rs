//! Sending the called check to players' own devices.

use crate::{
    library::Library,
    play::SentCall,
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::{live::LiveTable, open::OpenTable},
    },
};

#[component]
pub fn CallIt() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenTable>();
    let live_table = expect_context::<LiveTable>();
    let sent = Memo::new(move |_| live_table.open_call().map(|sent_call| sent_call.check));
    let is_sent = Memo::new(move |_| sent.read().as_ref() == Some(&play.calling.read().check));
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
    let play = expect_context::<PlayContext>();
    let live_table = expect_context::<LiveTable>();
    Memo::new(move |_| {
        let is_changed = |sent_call: SentCall| sent_call.check != play.calling.read().check;
        let is_awaited = |sent_call: SentCall| {
            sent_call.check.id == play.calling.read().check.id
                && sent_call.is_for(&id)
                && !play.play_log.read().has_answered(&id, &sent_call)
        };
        match live_table.is_here(&id) {
            None => "",
            Some(false) => "Away: roll for them",
            Some(true) if !live_table.open_call().is_some_and(is_awaited) => "Here",
            Some(true) if live_table.open_call().is_some_and(is_changed) => {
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
