//! The strip under a sheet's header. It keeps its height whatever arrives, so nothing moves.

use super::{call::CallFromTable, details::Details, turn::TurnSummary};
use crate::{
    live::joining,
    model::live::{GuestState, OwnTurn, SeatStatus},
    ui::{
        character::{LiveSeat, OpenCharacter},
        prelude::*,
        roller::DiceRoller,
    },
    wording,
};

#[component]
pub fn LiveStrip() -> impl IntoView {
    let seat = expect_context::<LiveSeat>();
    let details = RwSignal::new(false);
    let roller = expect_context::<DiceRoller>();
    let is_own_turn = Memo::new(move |_| seat.own_turn.get() == Some(OwnTurn::Now));
    // An earlier result would pass for this turn's.
    Effect::new(move |earlier_run: Option<()>| {
        if is_own_turn.get() && earlier_run.is_some() {
            roller.clear_result();
        }
    });
    let strip = move |guest: Memo<GuestState>| {
        let open_call = Memo::new(move |_| guest.read().open_call());
        view! {
            <section
                class="live-strip"
                class:not-live=move || !seat.is_live()
                class:calling=move || open_call.read().is_some()
                class:own-turn=move || { open_call.read().is_none() && is_own_turn.get() }
                aria-label="Live table"
            >
                <IfSome
                    value=move || open_call.get()
                    fallback=move || view! { <SeatSummary guest details /> }
                    let:call
                >
                    <CallFromTable call guest details />
                </IfSome>
                <Dialog open=details title=move || guest.read().table.name.clone()>
                    <Details guest details />
                </Dialog>
            </section>
        }
    };
    view! { <IfSome value=move || seat.guest.get() children=strip /> }
}

/// How the connection stands, while no call waits.
#[component]
fn SeatSummary(guest: Memo<GuestState>, details: RwSignal<bool>) -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let seat = expect_context::<LiveSeat>();
    let status = Memo::new(move |_| guest.read().status);
    let is_live = Memo::new(move |_| seat.is_live());
    let title = Memo::new(move |_| {
        joined(&[if is_live.get() { "Live" } else { "" }, &guest.read().table.name], " · ")
    });
    let problem = Memo::new(move |_| seat.why_not_live().unwrap_or_default());
    let detail =
        Memo::new(move |_| seat.why_not_live().unwrap_or_else(|| latest_news(&guest.read())));
    let offers = Memo::new(move |_| guest.read().offers(&open.character.read()).len());
    let has_loot = Memo::new(move |_| {
        seat.battle.read().is_none() && !guest.read().loot_to_claim().is_empty()
    });
    let question = Memo::new(move |_| guest.read().open_question(&open.character.read()));
    let rejoin = move || {
        let id = open.id();
        store.request(|library| joining::join(library, &id));
    };
    view! {
        <Button
            class="pick about-table"
            label=move || joined(&[&title.get(), &detail.get()], " ")
            on_press=move || details.set(true)
            attr:aria-haspopup="dialog"
        >
            <span class="lamp" class:lit=is_live></span>
            <Show when=move || seat.battle.read().is_none()>
                <Titled title detail />
            </Show>
        </Button>
        <IfSome value=move || seat.battle.get() let:battle>
            <TurnSummary battle detail=problem />
        </IfSome>
        <Show when=move || question.read().is_some()>
            <Button class="button primary" on_press=move || details.set(true)>
                {move || wording::live::question_button(&open.character.read())}
            </Button>
        </Show>
        <Show when=move || offers.get() != 0 && question.read().is_none()>
            <Button class="button primary" icon=lucide::LuGift on_press=move || details.set(true)>
                {move || count(offers.get(), "offer")}
            </Button>
        </Show>
        <Show when=move || has_loot.get() && offers.get() == 0 && question.read().is_none()>
            <Button icon=lucide::LuGift on_press=move || details.set(true)>
                "Loot"
            </Button>
        </Show>
        <Show when=move || matches!(status.get(), SeatStatus::Invited | SeatStatus::Removed)>
            <Button class="button primary" on_press=move || details.set(true)>
                "Join…"
            </Button>
        </Show>
        <Show when=move || matches!(status.get(), SeatStatus::Left | SeatStatus::Ended)>
            <Button on_press=rejoin>"Rejoin"</Button>
        </Show>
    }
}

fn latest_news(guest: &GuestState) -> String {
    let unsent = guest.unsent_rolls();
    if unsent > 0 {
        return format!("{} on the way to the GM…", count(unsent, "roll"));
    }
    let mut feed = guest.view.iter().flat_map(|view| &view.feed);
    match feed.find(|roll| roll.status.is_standing()) {
        Some(latest) => wording::public::line(latest),
        None => "Calls and results will appear here.".to_owned(),
    }
}
