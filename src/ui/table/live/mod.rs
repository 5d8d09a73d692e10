//! A GM's live table: going live, who is connected, and who asks to join.

mod join_requests;
mod live_table;
mod phone_status;
mod seats;

pub use join_requests::JoinRequests;
pub use live_table::LiveTable;
pub use phone_status::{PhoneStatus, waiting_for_phone};

use super::open::OpenTable;
use crate::{
    browser::{device, timers},
    live::{RelayStatus, hosting},
    ui::{connections::RelayChoice, parts::Parts, prelude::*},
    wording,
};
use seats::Seats;

/// `is_inviting` opens the invitation, which follows once the table is live.
#[component]
pub fn LiveButton(is_inviting: RwSignal<bool>) -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let live_table = expect_context::<LiveTable>();
    let (status, parts) = (live_table.status, expect_context::<Parts>());
    let (open, is_starting) = (RwSignal::new(false), RwSignal::new(false));
    let is_open = Memo::new(move |_| status.get().is_some_and(|status| status.relays.is_open()));
    let text = Memo::new(move |_| match status.get() {
        _ if !live_table.is_on.get() => "Go live".to_owned(),
        None if parts.live.get().is_none() => "Not connected".to_owned(),
        None => "Live in another tab".to_owned(),
        Some(status) => wording::live::host_button(&status),
    });
    let problem = move || wording::live::host_problem(&status.get()?);
    let relays = Memo::new(move |_| Some(live_table.live.get()?.access.room.relays.clone()));
    let start = move |relays| {
        if table.request(|library, id| hosting::go_live(library, id, relays)).is_some() {
            is_starting.set(true);
        }
    };
    // The choice stays until a relay has answered, so that a mistake in it can be mended.
    Effect::new(move || {
        if is_open.get()
            && std::mem::take(&mut *is_starting.write_untracked())
            && open.get_untracked()
        {
            open.set(false);
            timers::next_frame(move || _ = is_inviting.try_set(true));
        }
    });
    let show = move || {
        if parts.live.has_failed() { parts.retry() } else { open.set(true) }
    };
    view! {
        <Button class="button round" on_press=show attr:aria-haspopup="dialog">
            <span class="lamp" class:lit=is_open></span>
            {text}
        </Button>
        <Dialog open title="Live table">
            <IfSome value=problem let:text>
                <Note tone="bad" role="alert" text />
            </IfSome>
            <Show when=move || status.get().is_some_and(|it| it.relays == RelayStatus::Connecting)>
                <p role="status">"Connecting. This takes a few seconds at most."</p>
            </Show>
            <Show when=move || !is_open.get()>
                <Show when=move || {
                    live_table
                        .live
                        .read()
                        .as_ref()
                        .and_then(|live| live.host())
                        .is_some_and(|host| host.is_elsewhere)
                }>
                    <Note text="This table last ran on your other device. If you have played there since the two synced, sync first, or this device lacks its rolls, new seats and removals." />
                </Show>
                <RelayChoice verb="Start live table" last=relays on_choose=start />
            </Show>
            <Show when=move || live_table.live.read().is_some() && !is_starting.get()>
                <JoinRequests />
                <Seats />
            </Show>
            <Show when=is_open>
                <WhileLive />
            </Show>
            <Show when=live_table.is_on>
                <EndEvening open />
            </Show>
        </Dialog>
    }
}

#[component]
fn WhileLive() -> impl IntoView {
    let live_table = expect_context::<LiveTable>();
    let relays = move || {
        let whose = wording::relay::whose(&live_table.live.get()?.access.room.relays);
        Some(match live_table.status.get()?.relays {
            RelayStatus::Open { failing } if !failing.is_empty() => {
                format!(
                    "{whose} Just now {} can't be reached, and the table works without it.",
                    failing.join(" and ")
                )
            }
            _ => whose,
        })
    };
    view! {
        <p class="hint">{relays}</p>
        <p class="hint" hidden=device::is_kept_awake()>
            "This browser may let the screen sleep, and the table then waits. Keep it awake in the device's settings."
        </p>
    }
}

#[component]
fn EndEvening(open: RwSignal<bool>) -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let status = expect_context::<LiveTable>().status;
    let is_trying = Memo::new(move |_| status.get().is_some_and(|status| !status.relays.is_open()));
    let stop = move || {
        open.set(false);
        table.request(hosting::disconnect);
    };
    let end = move || {
        open.set(false);
        table.request(hosting::end_evening);
    };
    view! {
        <Show when=is_trying>
            <Button on_press=stop>"Stop trying"</Button>
        </Show>
        <Show when=move || !is_trying.get()>
            <Button class="button danger" on_press=end>
                "End the evening"
            </Button>
        </Show>
    }
}
