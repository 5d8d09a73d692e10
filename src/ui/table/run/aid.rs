//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::Answers;
use crate::{
    play::{AidOffer, Effect, Prospect},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::Rolling,
        table::open::{MemberCrest, OpenTable},
    },
};

fn offers(prospect: impl Fn() -> Option<Prospect> + Send + Sync + 'static) -> Memo<Vec<AidOffer>> {
    let here = expect_context::<Here>();
    let party = expect_context::<OpenTable>().party;
    Memo::new(move |_| match prospect() {
        Some(Prospect::Check(ready)) => here.evening.read().aid_offers(&party.read(), &ready),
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
pub fn AidButton(#[prop(into)] name: Signal<String>, prospect: Memo<Prospect>) -> impl IntoView {
    let open = RwSignal::new(false);
    let title = move || format!("Aid for {}", name.get());
    view! {
        <Reveal
            class="button square"
            icon=lucide::LuHandshake
            label=title
            title
            open
            content=move || view! { <Helpers open prospect /> }
        />
    }
}

#[component]
fn Helpers(open: RwSignal<bool>, prospect: Memo<Prospect>) -> impl IntoView {
    let offers = offers(move || Some(prospect.get()));
    let hint = move || match (prospect.read().aid(), prospect.read().chance()) {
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
    let rolling = expect_context::<Rolling>();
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
        Prospect::Aid(Box::new(offer.get()))
    };
    view! {
        <li class="row">
            <MemberCrest id=offer.get_untracked().helper.id />
            <Titled title=name detail=move || format!("{} {}", offer.read().check.what, bonus())>
                <Badge text=move || offer.read().effect.name() tone />
            </Titled>
            <strong class="chance">{move || offer.read().chance.to_string()}</strong>
            <Button
                icon=lucide::LuHandshake
                label=move || format!("Aid with {} {}", name(), bonus())
                idle
                on_press=move || rolling.throw(taken())
            >
                {bonus}
            </Button>
            <IconButton
                icon=lucide::LuHand
                label=move || format!("Enter {}'s die", name())
                idle
                on_press=move || rolling.ask(taken(), Vec::new())
            />
        </li>
    }
}
