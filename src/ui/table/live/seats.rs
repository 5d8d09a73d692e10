//! The players' devices: those that ask for a seat, and those that have one.

use super::Hosted;
use crate::{
    library::Library,
    live::Knock,
    model::live::Admitted,
    play::Place,
    rules::{id::CharacterId, names::same},
    ui::{
        connections::Stations,
        prelude::*,
        table::open::{MemberCrest, OpenTable},
    },
};

#[component]
pub fn Knocks() -> impl IntoView {
    let stations = expect_context::<Stations>();
    let open = expect_context::<OpenTable>();
    let hosted = expect_context::<Hosted>();
    let knocks = Memo::new(move |_| {
        hosted.status.get().map(|status| status.presence.knocks).unwrap_or_default()
    });
    let note = move |first: Knock| {
        let device = StoredValue::new(first.device.clone());
        let knock = last_known(first, move || {
            knocks.get().into_iter().find(|knock| knock.device == device.get_value())
        });
        let name = move || knock.read().sheet.title().to_owned();
        let text = Memo::new(move |_| {
            let sheet = knock.get().sheet;
            let instead = if hosted.is_here(&sheet.id).is_some() {
                " Another device has that seat now."
            } else if open.party.read().iter().any(|other| {
                same(&other.name, sheet.title()) && hosted.is_here(&other.id).is_some()
            }) {
                " Another player has a character of that name."
            } else {
                ""
            };
            format!("{} ({}) asks to join.{instead}", sheet.title(), sheet.sheet.summary())
        });
        let admit = move || {
            let Knock { device, sheet, applied } = knock.get();
            open.request(|library, id| library.admit(id, &device, &sheet, applied));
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
                        stations.turn_away(&Place::Table(open.id()), &device.get_value())
                    }
                >
                    "Turn away"
                </Button>
            </Note>
        }
    };
    view! { <For each=move || knocks.get() key=|knock| knock.device.clone() children=note /> }
}

#[component]
pub fn Seats() -> impl IntoView {
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenTable>();
    let hosted = expect_context::<Hosted>();
    let seats = Memo::new(move |_| {
        let named = |seat: &Admitted| {
            Some((
                seat.character.clone(),
                open.member(&seat.character)?.character.title().to_owned(),
            ))
        };
        hosted
            .hosting(|hosting| hosting.seats.iter().filter_map(named).collect::<Vec<_>>())
            .unwrap_or_default()
    });
    let rekeying = RwSignal::new(false);
    let row = move |(id, name): (CharacterId, String)| {
        let id = StoredValue::new(id);
        let remove = move || {
            open.request(|library, table| {
                library.edit_hosting(table, |hosting| {
                    hosting.seats.retain(|seat| seat.character != id.get_value())
                })
            });
            rekeying.set(true);
        };
        view! {
            <li class="row">
                <MemberCrest id=id.get_value() />
                <Titled
                    title=name.clone()
                    detail=move || {
                        if hosted.is_here(&id.get_value()) == Some(true) {
                            "Connected"
                        } else {
                            "Away"
                        }
                    }
                />
                <Button label=format!("Remove {name}'s seat") on_press=remove>
                    "Remove"
                </Button>
            </li>
        }
    };
    let rekey = move || {
        open.request(Library::change_key)
            .into_iter()
            .for_each(|()| messages.say("The table has a new key. Show Invite to those who stay."))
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
