//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::answers::Answers;
use crate::{
    model::setup::RollButton,
    play::{AidEffect, AidOffer, RollRequest, call::aid::aid_offers},
    ui::{
        prelude::*,
        roller::DiceRoller,
        table::open::{MemberEmblem, OpenTable},
    },
    wording,
};

/// What each other member could do for the answer that is `aided`, the best first.
fn watch_offers(
    aided: impl Fn() -> Option<RollRequest> + Send + Sync + 'static,
) -> Memo<Vec<AidOffer>> {
    let play = expect_context::<PlayContext>();
    let party = expect_context::<OpenTable>().party;
    let called = expect_context::<Answers>().called;
    Memo::new(move |_| match aided() {
        Some(aided) => aid_offers(&play.log.read(), &party.read(), &called.read(), &aided),
        None => Vec::new(),
    })
}

/// Whether anyone should aid whoever has the best odds.
#[component]
pub fn AidAdvice() -> impl IntoView {
    let answers = expect_context::<Answers>();
    let best = Memo::new(move |_| answers.of(&answers.best.get()?));
    let offers = watch_offers(move || best.get());
    let advice = Memo::new(move |_| {
        let roller = best.get()?.actor.name;
        let offers = offers.read();
        match offers.iter().find(|offer| offer.effect == AidEffect::Helps) {
            Some(offer) => Some(format!(
                "{}'s aid would lift {roller} to {}.",
                offer.request.actor.name, offer.chance
            )),
            None if offers.is_empty() => None,
            None => Some(format!("No aid would help {roller}.")),
        }
    });
    view! { <p class="hint">{advice}</p> }
}

#[component]
pub fn AidButton(#[prop(into)] name: Signal<String>, request: Memo<RollRequest>) -> impl IntoView {
    let open = RwSignal::new(false);
    let title = move || format!("Aid for {}", name.get());
    view! {
        <DialogButton
            class="button square"
            label=title
            title
            open
            content=move || view! { <Helpers open request /> }
        >
            "Aid"
        </DialogButton>
    }
}

#[component]
fn Helpers(open: RwSignal<bool>, request: Memo<RollRequest>) -> impl IntoView {
    let offers = watch_offers(move || Some(request.get()));
    let hint = move || {
        let request = request.get();
        match (request.aid(), request.chance()) {
            (Some(aid), _) => {
                format!("{}. Only one helper may aid a check.", wording::request::aid(aid))
            }
            (None, Some(alone)) if !offers.read().is_empty() => {
                format!(
                    "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
                )
            }
            _ => "Aid needs a check with a target, and a helper who hasn't failed it already."
                .to_owned(),
        }
    };
    view! {
        <p class="hint">{hint}</p>
        <ul class="rows" aria-label="Helpers">
            <Each items=move || offers.get() key=|offer| offer.request.actor.id.clone() let:offer>
                <Helper open offer />
            </Each>
        </ul>
    }
}

#[component]
fn Helper(open: RwSignal<bool>, offer: Memo<AidOffer>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let name = move || offer.read().request.actor.name.clone();
    let bonus = move || wording::request::adds(&offer.read().request);
    let tone = move || match offer.read().effect {
        AidEffect::Helps => "good",
        AidEffect::Hurts => "bad",
        AidEffect::None | AidEffect::Spent => "",
    };
    let idle = move || offer.read().effect == AidEffect::Spent;
    let throw = move || {
        open.set(false);
        roller.throw(&RollButton::Aid, &offer.get().request, &[]);
    };
    let enter_die = move || {
        open.set(false);
        roller.ask_for_dice(RollButton::Aid, offer.get().request, Vec::new());
    };
    view! {
        <li class="row">
            <MemberEmblem id=offer.get_untracked().request.actor.id />
            <Titled title=name detail=move || format!("{} {}", offer.get().request.what(), bonus())>
                <Badge text=move || offer.read().effect.name() tone />
            </Titled>
            <strong class="chance">{move || offer.read().chance.to_string()}</strong>
            <Button
                icon=lucide::LuHandshake
                label=move || format!("Aid with {} {}", name(), bonus())
                idle
                on_press=throw
            >
                {bonus}
            </Button>
            <IconButton
                icon=lucide::LuHand
                label=move || format!("Enter {}'s die", name())
                idle
                on_press=enter_die
            />
        </li>
    }
}
