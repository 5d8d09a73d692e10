//! A table's invitation, as its GM shows it.

use super::{
    live::{JoinRequests, LiveTable},
    open::OpenTable,
};
use crate::{
    format::link::Link,
    model::Invite,
    play::Place,
    ui::{prelude::*, transfer::SharedLink},
};

#[component]
pub fn InviteLink() -> impl IntoView {
    let table = expect_context::<OpenTable>().table;
    let live = expect_context::<LiveTable>().live;
    // A table that was last live in format 2 has no key yet, and its invitation must carry one.
    let place = Place::Table(table.read_untracked().id.clone());
    expect_context::<Store>().change(|library| library.own_live_key(&place));
    let (with_heroes, with_live) = (RwSignal::new(true), RwSignal::new(true));
    let whole = Memo::new(move |_| {
        table.read().invitation(live.get().filter(|_| with_live.get()).as_deref())
    });
    let invite = Memo::new(move |_| {
        let whole = whole.get();
        if with_heroes.get() { whole } else { Invite { heroes: Vec::new(), ..whole } }
    });
    view! {
        <SharedLink link=move || Link::Invite(invite.get()) holds=move || holds(&invite.read()) />
        // Below the code, which must hold still while others scan it.
        <div class="pinned-requests">
            <JoinRequests />
        </div>
        <PitchField />
        <Show when=move || live.read().is_some()>
            <Checkbox
                text="Let players ask to join live"
                checked=with_live
                on_change=move |on| with_live.set(on)
            />
        </Show>
        <Show when=move || !whole.read().heroes.is_empty()>
            <Checkbox
                text="Offer the pre-made heroes"
                checked=with_heroes
                on_change=move |on| with_heroes.set(on)
            />
        </Show>
    }
}

/// What the link gives away.
fn holds(invite: &Invite) -> String {
    let heroes = if invite.heroes.is_empty() { "" } else { "its pre-made heroes" };
    let pack = if invite.pack.is_some() { "the setting pack's Powers, gear and feats" } else { "" };
    let names = if invite.seated.is_empty() { "" } else { "the names of those with a seat" };
    let relays = invite.live.iter().flat_map(|access| &access.room.relays);
    let password =
        if relays.clone().any(|it| !it.password.is_empty()) { "the relay's password" } else { "" };
    let knock = if invite.live.is_some() {
        " Whoever has it can ask to join, and sees nothing of the game until you admit them."
    } else {
        ""
    };
    let contents =
        joined(&["the table's name, pitch and settings", heroes, pack, names, password], ", and ");
    format!("The link holds {contents}.{knock}")
}

#[component]
pub fn PitchField() -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let table = open.table;
    view! {
        <NotesField
            label="Pitch, which the invitation opens on"
            most=limits::PITCH
            key=format!("{} pitch", open.id())
            owner=move || table.read().title().to_owned()
            value=move || table.read().pitch.clone()
            on_change=move |pitch| open.edit(|table| table.pitch = pitch)
        />
    }
}
