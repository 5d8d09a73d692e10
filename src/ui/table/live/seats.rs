//! The players' devices that have a seat.

use super::{LiveTable, phone_status::waiting_for_phone};
use crate::{
    live::hosting,
    rules::id::CharacterId,
    ui::{
        prelude::*,
        table::open::{MemberEmblem, OpenTable},
    },
};

#[component]
pub fn Seats() -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let live_table = expect_context::<LiveTable>();
    let seats = Memo::new(move |_| {
        let with_name = |id: CharacterId| {
            let name = open.member(&id)?.character.title().to_owned();
            Some((id, name))
        };
        live_table.seats().into_iter().filter_map(with_name).collect::<Vec<_>>()
    });
    let withdrawing = RwSignal::new(false);
    let row = move |(id, name): (CharacterId, String)| {
        let waiting = waiting_for_phone(id.clone());
        let id = StoredValue::new(id);
        let remove = move || {
            open.request(|library, table| hosting::remove_seat(library, table, &id.read_value()));
        };
        view! {
            <li class="row">
                <MemberEmblem id=id.get_value() />
                <Titled
                    title=name.clone()
                    detail=move || {
                        let is_here = live_table.is_here(&id.get_value()) == Some(true);
                        joined(
                            &[if is_here { "Connected" } else { "Away" }, &waiting.get()],
                            " · ",
                        )
                    }
                />
                <Button label=format!("Remove {name}'s seat") on_press=remove>
                    "Remove"
                </Button>
            </li>
        }
    };
    let withdraw = move || {
        if open.request(hosting::withdraw_invitations).is_some() {
            messages.say("The old invitations no longer work. Invite has the new one.");
        }
    };
    view! {
        <ul class="rows" aria-label="Seats">
            <For each=move || seats.get() key=Clone::clone children=row />
        </ul>
        <Show when=move || seats.read().is_empty()>
            <p class="empty">
                "Nobody has joined yet. Show them Invite, and admit them as they ask."
            </p>
        </Show>
        <Button icon=lucide::LuKeyRound on_press=move || withdrawing.set(true)>
            "Withdraw old invitations"
        </Button>
        <Confirm
            open=withdrawing
            title="Withdraw old invitations?"
            consequence="Nobody can then ask to join with a link or code that you have given out so far. Those who have a seat keep it, and need not scan again."
            verb="Withdraw them"
            on_confirm=withdraw
        />
    }
}
