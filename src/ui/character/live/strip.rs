//! The strip under a sheet's header. It keeps its height whatever arrives, so nothing moves.

use super::{LiveSeat, details::Details};
use crate::{
    model::live::{GuestState, SeatStatus},
    play::{Friend, PlayerCall, PublicRoll},
    rules::id::{CallId, RollId},
    ui::{character::OpenCharacter, connections::Status, prelude::*, roller::DiceRoller},
};

#[component]
pub fn LiveStrip() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let live_seat = expect_context::<LiveSeat>();
    let asked = Memo::new(move |_| {
        let asked = live_seat.view.get()?.asked.clone()?.after(&play.play_log.read().rolls);
        (asked.rolls || !asked.friends.is_empty()).then_some(asked)
    });
    let details = RwSignal::new(false);
    let bar = move |first: GuestState| {
        let visit = last_known(first, move || live_seat.visit());
        view! {
            <section
                class="live-strip"
                class:calling=move || asked.read().is_some()
                aria-label="Live table"
            >
                <For each=move || asked.get() key=|_| () let:first>
                    <Call asked=last_known(first, move || asked.get()) visit details />
                </For>
                <Show when=move || asked.read().is_none()>
                    <Standby visit details />
                </Show>
                <Dialog open=details title=move || visit.get().table.name>
                    <Details visit details />
                </Dialog>
            </section>
        }
    };
    view! { <For each=move || live_seat.visit() key=|_| () children=bar /> }
}

#[component]
fn Standby(visit: Memo<GuestState>, details: RwSignal<bool>) -> impl IntoView {
    let store = expect_context::<Store>();
    let open = expect_context::<OpenCharacter>();
    let live_seat = expect_context::<LiveSeat>();
    let welcome = Memo::new(move |_| visit.read().welcome);
    let is_live = Memo::new(move |_| {
        live_seat.status.get().is_some_and(|status| status.presence.host)
            && welcome.get() == SeatStatus::Admitted
    });
    let play = expect_context::<PlayContext>();
    let unsent = Memo::new(move |_| {
        play.play_log.track();
        visit.track();
        store.peek(|library| library.unsent_rolls(&play.place()).len())
    });
    let words = Memo::new(move |_| {
        let view = live_seat.view.get();
        let latest = view
            .as_ref()
            .and_then(|view| view.feed.iter().find(|line| !line.struck))
            .map(PublicRoll::summary);
        let state = match (welcome.get(), live_seat.status.get()) {
            _ if is_live.get() && unsent.get() > 0 => {
                format!("{} on the way to the GM…", count(unsent.get(), "roll"))
            }
            _ if is_live.get() => {
                latest.unwrap_or("Calls and results will appear here.".to_owned())
            }
            (SeatStatus::Waiting | SeatStatus::Admitted, None) => {
                "Connected in another tab.".to_owned()
            }
            (_, Some(Status { connect_error: Some(connect_error), .. })) => {
                connect_error.to_string()
            }
            (_, Some(Status { is_open: false, .. })) => "Connecting…".to_owned(),
            (_, Some(status)) if !status.presence.host => {
                "The GM is away. Your rolls will wait.".to_owned()
            }
            (welcome, _) => welcome.meaning().to_owned(),
        };
        (joined(&[if is_live.get() { "Live" } else { "" }, &visit.get().table.name], " · "), state)
    });
    let offers = Memo::new(move |_| visit.read().offers(&open.character.read()).len());
    let rejoin = move || {
        let id = open.id();
        store.request(|library| library.join_live(&id));
    };
    view! {
        <Button class="pick" on_press=move || details.set(true) attr:aria-haspopup="dialog">
            <span class="lamp" class:lit=is_live></span>
            <Titled title=move || words.get().0 detail=move || words.get().1 />
        </Button>
        <Show when=move || offers.get() != 0>
            <Button class="button primary" icon=lucide::LuGift on_press=move || details.set(true)>
                {move || count(offers.get(), "offer")}
            </Button>
        </Show>
        <Show when=move || welcome.get() == SeatStatus::Invited>
            <Button class="button primary" on_press=move || details.set(true)>
                "Join…"
            </Button>
        </Show>
        <Show when=move || matches!(welcome.get(), SeatStatus::Left | SeatStatus::Ended)>
            <Button on_press=rejoin>"Rejoin"</Button>
        </Show>
    }
}

#[component]
fn Call(
    asked: Memo<PlayerCall>,
    visit: Memo<GuestState>,
    details: RwSignal<bool>,
) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let character = expect_context::<OpenCharacter>().character;
    let actor = Memo::new(move |_| visit.read().actor(&character.read()));
    let request = Memo::new(move |_| asked.read().request(&actor.read()));
    let bonus =
        move || request.read().check().map(|check| signed(check.terms.total())).unwrap_or_default();
    let detail = move || match asked.read().rolls {
        true => request.read().at_a_glance(),
        false => "You can aid.".to_owned(),
    };
    let title = move || {
        let offers = visit.read().offers(&character.read()).len();
        let waiting = if offers == 0 { String::new() } else { count(offers, "offer") };
        joined(&[or(&asked.read().check.name, "The GM calls"), &waiting], " · ")
    };
    remind_of_call(asked);
    let choosing = RwSignal::new(false);
    let aid = move |friend: &Friend| {
        choosing.set(false);
        roller.roll(asked.get().aid_for(&actor.get(), friend));
    };
    let offer_aid = move || match &asked.get().friends[..] {
        [only] => aid(only),
        _ => choosing.set(true),
    };
    let aid_label = move || match &asked.read().friends[..] {
        [only] => format!("Aid {}", only.who),
        _ => "Aid someone".to_owned(),
    };
    let friend = move |friend: Friend| {
        let (title, own) = (
            format!("Aid {}", friend.who),
            asked.read_untracked().aid_for(&actor.read_untracked(), &friend),
        );
        view! {
            <Button class="choice" on_press=move || aid(&friend)>
                <Titled title detail=own.odds() />
            </Button>
        }
    };
    view! {
        <Button class="pick" on_press=move || details.set(true) attr:aria-haspopup="dialog">
            <Titled title detail />
        </Button>
        <Button
            class="button square"
            icon=lucide::LuHandshake
            label=aid_label
            on_press=offer_aid
            attr:hidden=move || asked.read().friends.is_empty()
        />
        <Button
            class="button primary"
            label=move || format!("Roll {} for the GM", bonus())
            idle=move || !asked.read().rolls
            on_press=move || roller.roll(request.get())
        >
            "Roll "
            {bonus}
        </Button>
        <Dialog open=choosing title="Whom do you aid?">
            <p class="hint">{hint::AID}</p>
            <For
                each=move || asked.get().friends
                key=|each| each.character.clone()
                children=friend
            />
        </Dialog>
    }
}

/// A tap on the sheet's own skill is easily taken for the answer.
fn remind_of_call(asked: Memo<PlayerCall>) {
    let messages = expect_context::<Messages>();
    let play_log = expect_context::<PlayContext>().play_log;
    let latest = Memo::new(move |_| {
        play_log.read().rolls.first().map(|roll| (roll.id.clone(), roll.call.clone()))
    });
    let remind = move |latest: &Option<(RollId, Option<CallId>)>, _: Option<&_>, _| {
        let PlayerCall { check, rolls, .. } = asked.get_untracked();
        if rolls && latest.as_ref().is_some_and(|(_, call)| *call != Some(check.id)) {
            messages.say("That roll was your own. To answer the GM, tap Roll beside the call.");
        }
    };
    Effect::watch(move || latest.get(), remind, false);
}
