//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::Answers;
use crate::{
    play::{AidOffer, Effect, RollRequest},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::DiceRoller,
        table::open::{MemberEmblem, OpenTable},
    },
};

fn offers(
    request: impl Fn() -> Option<RollRequest> + Send + Sync + 'static,
) -> Memo<Vec<AidOffer>> {
    let play = expect_context::<PlayContext>();
    let party = expect_context::<OpenTable>().party;
    Memo::new(move |_| match request() {
        Some(RollRequest::Check(ready)) => play.play_log.read().aid_offers(&party.read(), &ready),
        _ => Vec::new(),
    })
}

/// Whether anyone should aid whoever has the best odds.
#[component]
pub fn AidAdvice(best: Memo<Option<CharacterId>>) -> impl IntoView {
    let answers = expect_context::<Answers>();
    let offers = offers(move || answers.of(&best.get()?));
    let advice = move || {
        let offers = offers.read();
        let roller = &offers.first()?.roller.as_ref()?.name;
        Some(match offers.iter().find(|offer| offer.effect == Effect::Helps) {
            Some(offer) => {
                format!("{}'s aid would lift {roller} to {}.", offer.helper.name, offer.chance)
            }
            None => format!("No aid would help {roller}."),
        })
    };
    view! { <p class="hint">{advice}</p> }
}

#[component]
pub fn AidButton(#[prop(into)] name: Signal<String>, request: Memo<RollRequest>) -> impl IntoView {
    let open = RwSignal::new(false);
    let title = move || format!("Aid for {}", name.get());
    view! {
        <DialogButton
            class="button square"
            icon=lucide::LuHandshake
            label=title
            title
            open
            content=move || view! { <Helpers open request /> }
        />
    }
}

#[component]
fn Helpers(open: RwSignal<bool>, request: Memo<RollRequest>) -> impl IntoView {
    let offers = offers(move || Some(request.get()));
    let hint = move || match (request.read().aid(), request.read().chance()) {
        (Some(aid), _) => format!("{}. Only one helper may aid a check.", aid.summary()),
        (None, Some(alone)) if !offers.read().is_empty() => {
            format!(
                "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
            )
        }
        _ => "Aid needs a target to reach, and a helper who may still try.".to_owned(),
    };
    let helper = move |first: AidOffer| {
        let id = first.helper.id.clone();
        let offer = last_known(first, move || {
            offers.read().iter().find(|offer| offer.helper.id == id).cloned()
        });
        view! { <Helper open offer /> }
    };
    view! {
        <p class="hint">{hint}</p>
        <ul class="rows" aria-label="Helpers">
            <For each=move || offers.get() key=|offer| offer.helper.id.clone() children=helper />
        </ul>
    }
}

#[component]
fn Helper(open: RwSignal<bool>, offer: Memo<AidOffer>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let name = move || offer.get().helper.name;
    let bonus = move || signed(offer.read().check.terms.total());
    let tone = move || match offer.read().effect {
        Effect::Helps => "good",
        Effect::Hurts => "bad",
        Effect::None | Effect::Spent => "",
    };
    let idle = move || offer.read().effect == Effect::Spent;
    let taken = move || {
        open.set(false);
        RollRequest::Aid(Box::new(offer.get()))
    };
    view! {
        <li class="row">
            <MemberEmblem id=offer.get_untracked().helper.id />
            <Titled title=name detail=move || format!("{} {}", offer.read().check.what, bonus())>
                <Badge text=move || offer.read().effect.name() tone />
            </Titled>
            <strong class="chance">{move || offer.read().chance.to_string()}</strong>
            <Button
                icon=lucide::LuHandshake
                label=move || format!("Aid with {} {}", name(), bonus())
                idle
                on_press=move || roller.throw(taken())
            >
                {bonus}
            </Button>
            <IconButton
                icon=lucide::LuHand
                label=move || format!("Enter {}'s die", name())
                idle
                on_press=move || roller.ask(taken(), Vec::new())
            />
        </li>
    }
}
