//! All about a live table, one tap from its strip.

use super::LiveSeat;
use crate::{
    library::{Library, LibraryError},
    model::{
        Character,
        live::{GuestState, Offer, Relay, SeatStatus, View},
    },
    play::{Place, PublicRoll},
    ui::{character::OpenCharacter, connections::ConnectionProblem, prelude::*, roller::tone},
};

/// What a player should know before joining.
#[component]
pub fn WhatTheTableSees(relay: Relay) -> impl IntoView {
    view! {
        <p>
            "Joining connects this device to the relay "
            <strong translate="no">{relay.host().to_owned()}</strong>
            ", which carries the messages but can't read them. The table sees your sheet, its wounds, and every roll that you make until you leave. It never sees your notes."
        </p>
    }
}

#[component]
pub fn Details(visit: Memo<GuestState>, details: RwSignal<bool>) -> impl IntoView {
    let store = expect_context::<Store>();
    let place = StoredValue::new(expect_context::<PlayContext>().place());
    let open = expect_context::<OpenCharacter>();
    let live_seat = expect_context::<LiveSeat>();
    let relay = live_seat.live.get_untracked()?.access.relay.clone();
    let is_on = Memo::new(move |_| live_seat.live.get().is_some_and(|live| live.on));
    let request = move |change: &dyn Fn(&mut Library, &Place) -> Result<(), LibraryError>| {
        details.set(false);
        store.request(|library| change(library, &place.get_value()));
    };
    let join = move || {
        let id = open.id();
        request(&|library, _| library.join_live(&id));
    };
    let leave = move || {
        request(&|library, place| library.edit_live(place, |live| live.welcome(SeatStatus::Left)))
    };
    Some(view! {
        <ConnectionProblem status=live_seat.status />
        <For each=move || visit.read().offers(&open.character.read()) key=Offer::key let:offer>
            <OfferCard offer />
        </For>
        <For each=move || live_seat.view.get() key=|_| () let:first>
            <TableFeed table=last_known(first, move || live_seat.view.get()) />
        </For>
        <WhatTheTableSees relay />
        <div class="actions">
            <Show
                when=move || !is_on.get()
                fallback=move || view! { <Button on_press=leave>"Leave the live table"</Button> }
            >
                <Button
                    class="button primary"
                    idle=move || visit.read().welcome == SeatStatus::Rekeyed
                    on_press=join
                >
                    "Join as "
                    {move || open.character.read().title().to_owned()}
                </Button>
                <Button class="button danger" on_press=move || request(&Library::forget_live)>
                    "Forget this invitation"
                </Button>
            </Show>
        </div>
    })
}

#[component]
fn OfferCard(offer: Offer) -> impl IntoView {
    let store = expect_context::<Store>();
    let place = expect_context::<PlayContext>().place();
    let open = expect_context::<OpenCharacter>();
    let (title, offer) = (offer.title(), StoredValue::new(offer));
    let changes = move || {
        let mut after = Character::clone(&open.character.read());
        offer.read_value().apply(&mut after);
        open.character.read().changes_to(&after)
    };
    let accept =
        move || open.edit("an offer of the GM's", |character| offer.read_value().apply(character));
    let decline = move || {
        _ = store.request(|library| {
            library.edit_live(&place, |live| {
                live.change_visit(|visit| visit.decline(&offer.read_value()))
            })
        })
    };
    let [accepts, declines] = ["Accept", "Decline"].map(|verb| format!("{verb}: {title}"));
    view! {
        <Card title>

            <div class="actions">
                <Button class="button primary" label=accepts on_press=accept>
                    "Accept"
                </Button>
                <Button label=declines on_press=decline>
                    "Decline"
                </Button>
            </div>
            <Changes before="Now" after="If you accept" changes />
        </Card>
    }
}

/// Who is there, and what they have rolled.
#[component]
fn TableFeed(table: Memo<Arc<View>>) -> impl IntoView {
    let status = expect_context::<LiveSeat>().status;
    let people = move || {
        let hears_host = status.get().is_some_and(|status| status.presence.host);
        let players = table
            .get()
            .people
            .clone()
            .into_iter()
            .map(move |person| (person.name, person.here && hears_host));
        [("The GM".to_owned(), hears_host)]
            .into_iter()
            .chain(players)
            .enumerate()
            .collect::<Vec<_>>()
    };
    let person = |(_, (name, play)): (usize, (String, bool))| {
        view! {
            <li class="chips">
                <span class="lamp" class:lit=play></span>
                <bdi>{name}</bdi>
                " "
                <span class="detail">{if play { "here" } else { "away" }}</span>
            </li>
        }
    };
    let line = |PublicRoll { who, what, figure, verdict, outcome, struck, .. }| {
        view! {
            <li class:struck=struck data-tone=tone(outcome)>
                <strong class="total">{figure}</strong>
                " "
                <div>
                    <p>
                        <strong>
                            <bdi>{who}</bdi>
                        </strong>
                        " "
                        <span class="verdict">{verdict}</span>
                    </p>
                    " "
                    <p class="detail" dir="auto">
                        {what}
                    </p>
                </div>
            </li>
        }
    };
    view! {
        <ul class="spread" aria-label="Who is connected">
            <For each=people key=Clone::clone children=person />
        </ul>
        <ol class="log" aria-label="The table's rolls">
            <For
                each=move || table.read().feed.clone()
                key=|line| (line.id.clone(), line.outcome, line.struck)
                children=line
            />
        </ol>
    }
}
