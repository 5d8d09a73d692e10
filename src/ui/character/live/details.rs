//! All about a live table, one tap from its strip.

use super::questions::Questions;
use crate::{
    library::{Library, LibraryError},
    live::joining,
    model::{
        Character,
        live::{GuestState, Offer, Person, Relay, SeatStatus, View},
        prep::Claimable,
    },
    play::{Place, PublicRoll},
    rules::id::CharacterId,
    ui::{
        character::{GainsNote, LiveSeat, OpenCharacter},
        prelude::*,
        roller::tone_for_players,
    },
    wording,
};

/// What a player should know before joining.
#[component]
pub fn WhatTheTableSees(relays: Vec<Relay>) -> impl IntoView {
    view! {
        <p class="hint">
            "Once you join, the GM sees your sheet, but not your notes, and the table sees your rolls until you leave. "
            {wording::relay::whose(&relays)}
        </p>
    }
}

#[component]
pub fn Details(guest: Memo<GuestState>, details: RwSignal<bool>) -> impl IntoView {
    let store = expect_context::<Store>();
    let live = expect_context::<PlayContext>().live;
    let open = expect_context::<OpenCharacter>();
    let seat = expect_context::<LiveSeat>();
    let relays = live.get_untracked()?.access.room.relays.clone();
    let is_on = Memo::new(move |_| live.get().is_some_and(|live| live.on));
    let close_and = move |change: fn(&mut Library, &CharacterId) -> Result<(), LibraryError>| {
        let id = open.id();
        details.set(false);
        store.request(|library| change(library, &id));
    };
    let leave_button = move || view! { <Button on_press=move || close_and(joining::leave)>"Leave the live table"</Button> };
    Some(view! {
        <Questions guest details />
        <IfSome
            value=move || seat.why_not_live().filter(|_| guest.read().status != SeatStatus::Invited)
            let:text
        >
            <Note role="status" text />
        </IfSome>
        <For each=move || guest.read().offers(&open.character.read()) key=Offer::key let:offer>
            <OfferCard offer />
        </For>
        <PartyLoot guest />
        <IfSome value=move || seat.view.get() let:table>
            <People table />
            <Feed table />
        </IfSome>
        <WhatTheTableSees relays />
        <div class="actions">
            <Show when=move || !is_on.get() fallback=leave_button>
                <Button
                    class="button primary"
                    idle=move || guest.read().status == SeatStatus::Rekeyed
                    on_press=move || close_and(joining::join)
                >
                    "Join as "
                    {move || open.character.read().title().to_owned()}
                </Button>
                <Button
                    class="button danger"
                    on_press=move || close_and(joining::forget_invitation)
                >
                    "Forget this invitation"
                </Button>
            </Show>
        </div>
    })
}

#[component]
fn PartyLoot(guest: Memo<GuestState>) -> impl IntoView {
    let (play, messages) = (expect_context::<PlayContext>(), expect_context::<Messages>());
    let things = Memo::new(move |_| guest.read().loot_to_claim());
    let row = move |Claimable { id, title, text }| {
        let claim = move || {
            if play.try_edit(|state, sources| state.ask_for_loot(&id, sources.roll_id())).is_some()
            {
                messages.say("If nobody was faster, it arrives here as an offer.");
            }
        };
        view! {
            <li class="row">
                <Titled title=title.clone() detail=text />
                <Button label=format!("Claim {title}") on_press=claim>
                    "Claim"
                </Button>
            </li>
        }
    };
    view! {
        <Show when=move || !things.read().is_empty()>
            <Card title="The party's loot">
                <ul class="rows">
                    <For each=move || things.get() key=|thing| thing.id.clone() children=row />
                </ul>
            </Card>
        </Show>
    }
}

#[component]
fn OfferCard(offer: Offer) -> impl IntoView {
    let store = expect_context::<Store>();
    let messages = expect_context::<Messages>();
    let open = expect_context::<OpenCharacter>();
    let title = offer.title();
    let offer = StoredValue::new(offer);
    let after = move || {
        let mut after = Character::clone(&open.character.read());
        offer.read_value().apply(&mut after);
        Arc::new(after)
    };
    let changes = move || open.character.read().changes_to(&after());
    let router = expect_context::<Router>();
    let accept = move || {
        let (before, offer) = (open.character.get(), offer.get_value());
        open.edit("an offer of the GM's", |character| offer.apply(character));
        if let Offer::Gift(gift) = &offer
            && gift.content.gives_points()
            && open.character.read().has_accepted(gift)
        {
            router.go(Route::level_up(&before));
        }
    };
    let decline = move || {
        let (place, offer) = (Place::Sheet(open.id()), offer.get_value());
        let text = format!("Declined: {}.", offer.title());
        // The message outlives this card, so its button holds values and not signals.
        let edit = move |change: fn(&mut GuestState, &Offer)| {
            store.request(|library| {
                library.edit_live(&place, |live| {
                    if let Some(guest) = live.guest_mut() {
                        change(guest, &offer);
                    }
                })
            })
        };
        if edit(GuestState::decline).is_some() {
            messages.offer(text, "Undo", move || _ = edit(GuestState::undo_decline));
        }
    };
    let accept_label = format!("Accept: {title}");
    let decline_label = format!("Decline: {title}");
    view! {
        <Card title>
            <div class="actions">
                <Button class="button primary" label=accept_label on_press=accept>
                    "Accept"
                </Button>
                <Button label=decline_label on_press=decline>
                    "Decline"
                </Button>
            </div>
            {move || view! { <GainsNote before=open.character.get() after=after() /> }}
            <Changes before="Now" after="If you accept" changes />
        </Card>
    }
}

#[component]
fn People(table: Memo<Arc<View>>) -> impl IntoView {
    let seat = expect_context::<LiveSeat>();
    let people = Memo::new(move |_| {
        // Who else is connected is only known through the GM's device.
        let hears_host = seat.hears_host();
        let mut people = vec![Person { name: "The GM".to_owned(), here: hears_host }];
        for player in &table.read().people {
            people.push(Person { name: player.name.clone(), here: player.here && hears_host });
        }
        people
    });
    let row = |Person { name, here }| {
        view! {
            <li class="chips">
                <span class="lamp" class:lit=here></span>
                <bdi>{name}</bdi>
                " "
                <span class="detail">{if here { "here" } else { "away" }}</span>
            </li>
        }
    };
    view! {
        <ul class="spread" aria-label="Who is connected">
            {move || people.get().into_iter().map(row).collect_view()}
        </ul>
    }
}

#[component]
fn Feed(table: Memo<Arc<View>>) -> impl IntoView {
    let row = |roll: Memo<PublicRoll>| {
        view! {
            <li
                class:struck=move || !roll.read().status.is_standing()
                data-tone=move || tone_for_players(roll.read().outcome, roll.read().is_by_npc())
            >
                <strong class="total">{move || wording::public::total_text(&roll.read())}</strong>
                " "
                <div>
                    <p>
                        <strong>
                            <bdi>{move || roll.read().who.clone()}</bdi>
                        </strong>
                        " "
                        <span class="verdict">
                            {move || wording::public::verdict(&roll.read())}
                        </span>
                    </p>
                    " "
                    <p class="detail">{move || wording::public::matchup(&roll.read())}</p>
                </div>
            </li>
        }
    };
    view! {
        <ol class="log" aria-label="The table's rolls">
            <Each items=move || table.read().feed.clone() key=|roll| roll.id.clone() children=row />
        </ol>
    }
}
