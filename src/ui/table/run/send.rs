//! Sending the called check to players' own devices.

use super::answers::Answers;
use crate::{
    play::{CallState, CurrentCall, Recipients, RollRequest},
    rules::id::CharacterId,
    ui::{prelude::*, table::live::LiveTable},
};

fn send(play: PlayContext, to: Recipients) {
    play.try_edit(|state, sources| state.send_call(to, sources.roll_id()));
}

#[component]
pub fn CallIt() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let is_sent = Memo::new(move |_| play.call.read().on_devices().is_some());
    say_when_call_is_withdrawn();
    view! {
        <Button
            label="Withdraw the call"
            idle=move || !is_sent.get()
            on_press=move || play.edit_call(CurrentCall::withdraw)
        >
            "Withdraw"
        </Button>
        <Button
            class="button primary"
            icon=lucide::LuSend
            on_press=move || send(play, Recipients::Everyone)
        >
            {move || if is_sent.get() { "Call again" } else { "Call it" }}
        </Button>
    }
}

/// What a member's device is doing about the call. Empty for a member who has none.
pub fn device_state(request: Memo<RollRequest>) -> Memo<&'static str> {
    let play = expect_context::<PlayContext>();
    let live_table = expect_context::<LiveTable>();
    Memo::new(move |_| {
        let request = request.read();
        match live_table.is_here(&request.actor.id) {
            None => "",
            Some(false) => "Away: roll for them",
            Some(true) if is_awaited(play, &request) => "Rolling…",
            Some(true) => "Here",
        }
    })
}

#[component]
pub fn CallOnOne(id: CharacterId, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    view! {
        <IconButton
            icon=lucide::LuSend
            label=move || format!("Call on {} alone", name.get())
            on_press=move || send(play, Recipients::Only(id.clone()))
        />
    }
}

/// Another name or skill takes the call away from players who have yet to roll, which is easily missed.
fn say_when_call_is_withdrawn() {
    let play = expect_context::<PlayContext>();
    let messages = expect_context::<Messages>();
    let live_table = expect_context::<LiveTable>();
    let requests = expect_context::<Answers>().requests;
    let has_device = move |request: &&RollRequest| live_table.is_here(&request.actor.id).is_some();
    let is_anyone_awaited = Memo::new(move |_| {
        requests.read().iter().filter(has_device).any(|request| is_awaited(play, request))
    });
    let on_change = move |_: &bool, was_anyone_awaited: Option<&bool>, _| {
        let call = play.call.get_untracked();
        if was_anyone_awaited == Some(&true)
            && call.on_devices().is_none()
            && call.state != CallState::Closed
        {
            messages.say("The call is off the players' screens. Tap Call it to send this one.");
        }
    };
    Effect::watch(move || is_anyone_awaited.get(), on_change, false);
}

/// Whether the call on players' devices waits for `request` to be rolled.
fn is_awaited(play: PlayContext, request: &RollRequest) -> bool {
    let (log, call, id) = (play.log.read(), play.call.read(), &request.actor.id);
    request.is_allowed()
        && call.on_devices().is_some_and(|sent| sent.is_for(id) && !sent.is_answered_by(id, &log))
}
