//! The GM's call on a player's sheet, with the buttons that answer it or aid a friend.

use crate::{
    model::{live::GuestState, setup::RollButton},
    play::{Friend, PlayerCall},
    ui::{
        character::{LiveSeat, OpenCharacter},
        prelude::*,
        roller::DiceRoller,
    },
    wording,
};

#[component]
pub fn CallFromTable(
    call: Memo<PlayerCall>,
    guest: Memo<GuestState>,
    details: RwSignal<bool>,
) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let open = expect_context::<OpenCharacter>();
    // `None` for a player who may only aid.
    let request = Memo::new(move |_| {
        play.with_requests(&open.actor.read(), |requests| requests.table_call())
    });
    let bonus = move || request.read().as_ref().map(wording::request::adds).unwrap_or_default();
    let detail = move || match &*request.read() {
        Some(request) => wording::request::at_a_glance(request),
        None => "You can aid.".to_owned(),
    };
    let seat = expect_context::<LiveSeat>();
    let title = Memo::new(move |_| {
        // The call may be long over, if this phone has missed the end of it.
        let offline = if seat.is_live() { "" } else { "Not connected" };
        let offers = guest.read().offers(&open.character.read()).len();
        let waiting = if offers == 0 { String::new() } else { count(offers, "offer") };
        let question =
            guest.read().open_question(&open.character.read()).map_or("", |_| "1 question");
        joined(&[offline, question, or(&call.read().check.name, "The GM calls"), &waiting], " · ")
    });
    let roll = move || {
        if let Some(request) = request.get() {
            roller.roll(RollButton::TableCall, request);
        }
    };
    view! {
        <Button class="pick" on_press=move || details.set(true) attr:aria-haspopup="dialog">
            <Titled title detail />
        </Button>
        <AidFriend call guest />
        <Button
            class="button primary"
            label=move || joined(&["Roll", &bonus(), "for the GM"], " ")
            idle=move || request.read().is_none()
            on_press=roll
        >
            "Roll "
            {bonus}
        </Button>
    }
}

#[component]
fn AidFriend(call: Memo<PlayerCall>, guest: Memo<GuestState>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let own = expect_context::<OpenCharacter>().actor;
    let actor = Memo::new(move |_| guest.read().under_table_rules(&own.read()));
    let request_for = move |friend: &Friend| call.read().aid_request(&actor.read(), friend);
    let choosing = RwSignal::new(false);
    let aid = move |friend: &Friend| {
        choosing.set(false);
        roller.roll(RollButton::Other, request_for(friend));
    };
    let press = move || match &call.get().friends[..] {
        [only] => aid(only),
        _ => choosing.set(true),
    };
    let label = move || match &call.read().friends[..] {
        [only] => format!("Aid {}", only.who),
        _ => "Aid someone".to_owned(),
    };
    let choice = move |friend: Memo<Friend>| {
        let odds = Memo::new(move |_| wording::request::odds(&request_for(&friend.get())));
        view! {
            <Button class="choice" on_press=move || aid(&friend.get())>
                <Titled title=move || format!("Aid {}", friend.read().who) detail=odds />
            </Button>
        }
    };
    view! {
        <Button
            class="button square"
            icon=lucide::LuHandshake
            label
            on_press=press
            attr:hidden=move || call.read().friends.is_empty()
        />
        <Dialog open=choosing title="Who do you aid?">
            <p class="hint">{hint::AID}</p>
            <Each
                items=move || call.get().friends
                key=|friend| friend.character.clone()
                children=choice
            />
        </Dialog>
    }
}
