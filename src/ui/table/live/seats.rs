//! The players' devices: those that ask for a seat, and those that have one.

use super::{LiveTable, phone_status::waiting_for_phone};
use crate::{
    live::{JoinRequest, hosting},
    play::Place,
    rules::{id::CharacterId, names::same},
    ui::{
        connections::Connections,
        prelude::*,
        table::open::{MemberEmblem, OpenTable},
    },
};

#[component]
pub fn JoinRequests() -> impl IntoView {
    let connections = expect_context::<Connections>();
    let open = expect_context::<OpenTable>();
    let live_table = expect_context::<LiveTable>();
    let join_requests = Memo::new(move |_| {
        live_table.status.get().map(|status| status.presence.join_requests).unwrap_or_default()
    });
    let note = move |join_request: Memo<JoinRequest>| {
        let device = StoredValue::new(join_request.get_untracked().device);
        let name = move || join_request.read().sheet.title().to_owned();
        let text = Memo::new(move |_| {
            let sheet = join_request.get().sheet;
            let instead = if live_table.is_here(&sheet.id).is_some() {
                " Another device has that seat now."
            } else if open.party.read().iter().any(|other| {
                same(&other.name, sheet.title()) && live_table.is_here(&other.id).is_some()
            }) {
                " Another player has a character of that name."
            } else {
                ""
            };
            format!("{} ({}) asks to join.{instead}", sheet.title(), sheet.sheet.summary())
        });
        let admit = move || {
            let request = join_request.get();
            open.request(|library, id| hosting::admit(library, id, &request));
        };
        view! {
            <Note text>
                <Button class="button primary" on_press=admit>
                    "Admit "
                    {name}
                </Button>
                <Button
                    label=move || format!("Turn away {}", name())
                    on_press=move || {
                        connections.turn_away(&Place::Table(open.id()), &device.get_value())
                    }
                >
                    "Turn away"
                </Button>
            </Note>
        }
    };
    view! {
        <Each
            items=move || join_requests.get()
            key=|join_request| join_request.device.clone()
            children=note
        />
    }
}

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
    let rekeying = RwSignal::new(false);
    let row = move |(id, name): (CharacterId, String)| {
        let waiting = waiting_for_phone(id.clone());
        let id = StoredValue::new(id);
        let remove = move || {
            open.request(|library, table| hosting::remove_seat(library, table, &id.read_value()));
            rekeying.set(true);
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
    let rekey = move || {
        if open.request(hosting::change_key).is_some() {
            messages.say("The table has a new key. Show Invite to those who stay.");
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
        <Button icon=lucide::LuKeyRound on_press=move || rekeying.set(true)>
            "Change the key"
        </Button>
        <Confirm
            open=rekeying
            title="Change the key?"
            consequence="Whoever holds the old invitation, with a seat or without, can still read what is sent and write in others' names. A new key shuts them out, and those who stay scan Invite again."
            verb="Make a new key"
            on_confirm=rekey
        />
    }
}
