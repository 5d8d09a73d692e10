//! A GM's live table: going live, who is connected, and who asks to join.

mod connect;
mod live_table;
mod phone_status;
mod seats;

pub use live_table::LiveTable;
pub use phone_status::{PhoneStatus, waiting_for_phone};
pub use seats::JoinRequests;

use super::open::OpenTable;
use crate::{
    browser::timers,
    live::hosting,
    ui::{
        connections::{ConnectionProblem, Status},
        prelude::*,
    },
};
use connect::ConnectForm;
use seats::Seats;

#[component]
pub fn LiveButton() -> impl IntoView {
    let messages = expect_context::<Messages>();
    let live_table = expect_context::<LiveTable>();
    let (open, is_asking) = (RwSignal::new(false), RwSignal::new(false));
    let is_open = Memo::new(move |_| live_table.status.get().is_some_and(|status| status.is_open));
    let text = Memo::new(move |_| match live_table.status.get() {
        _ if !live_table.is_on.get() => "Go live".to_owned(),
        None => "Live in another tab".to_owned(),
        Some(status) if status.presence.other_version.is_some() => {
            "Live · update needed".to_owned()
        }
        Some(status) if status.is_open => format!("Live · {} here", status.presence.seats.len()),
        Some(Status { connect_error: Some(_), .. }) => "Not connected".to_owned(),
        Some(_) => "Connecting…".to_owned(),
    });
    // The form stays until the relay has answered, so that a mistake in it can be mended.
    Effect::new(move || {
        if is_open.get() && std::mem::take(&mut *is_asking.write_untracked()) {
            open.set(false);
            timers::next_frame(move || {
                messages.say("The table is live. Tap Invite to let players join.")
            });
        }
    });
    view! {
        <Button class="button round" on_press=move || open.set(true) attr:aria-haspopup="dialog">
            <span class="lamp" class:lit=is_open></span>
            {text}
        </Button>
        <Dialog open title="Live table">
            <ConnectionProblem status=live_table.status />
            <Show when=move || live_table.is_on.get() && !is_asking.get()>
                <JoinRequests />
                <Seats />
            </Show>
            <Show when=move || !is_open.get()>
                <ConnectForm on_connect=move || is_asking.set(true) />
            </Show>
            <Show when=live_table.is_on>
                <EndEvening open />
            </Show>
        </Dialog>
    }
}

#[component]
fn EndEvening(open: RwSignal<bool>) -> impl IntoView {
    let table = expect_context::<OpenTable>();
    let status = expect_context::<LiveTable>().status;
    let end = move || {
        open.set(false);
        table.request(hosting::end_evening);
    };
    view! {
        <Button class="button danger" on_press=end>
            {move || {
                if status.get().is_some_and(|status| !status.is_open) {
                    "Stop trying"
                } else {
                    "End the evening"
                }
            }}
        </Button>
    }
}
