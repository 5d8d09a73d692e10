//! Aid Another at the table: whether help helps, and then the helper's roll ahead of the roller's.

use super::{OpenTable, open::MemberCrest};
use crate::{
    play::{AidOffer, Effect, Prospect, Ready},
    ui::{prelude::*, roller::Rolling},
};

#[component]
pub fn AidCard(ready: Memo<Ready>) -> impl IntoView {
    let here = expect_context::<Here>();
    let party = expect_context::<OpenTable>().party;
    let offers = Memo::new(move |_| here.evening.read().aid_offers(&party.read(), &ready.read()));
    let name = move || ready.get().actor.name;
    let given =
        move || ready.get().aid.map(|aid| format!("{}. Now roll for {}.", aid.summary(), name()));
    let hint = move || {
        let alone = Prospect::from(ready.get())
            .chance()
            .map(|chance| chance.to_string())
            .unwrap_or_default();
        format!(
            "Alone: {alone}. One helper rolls first, as a Move Action, and must perceive the roller."
        )
    };
    let shown = RwSignal::new(8);
    let helper = move |first: AidOffer| {
        let id = first.helper.id.clone();
        let offer = last_known(first, move || {
            offers.read().iter().find(|offer| offer.helper.id == id).cloned()
        });
        view! { <Helper offer /> }
    };
    view! {
        <Show when=move || given().is_some() || !offers.read().is_empty()>
            <Card title=move || format!("Aid for {}", name())>
                <Show
                    when=move || given().is_none()
                    fallback=move || view! { <Note text=move || given().unwrap_or_default() /> }
                >
                    <p class="hint">{hint}</p>
                    <ul class="rows" aria-label="Helpers">
                        <For
                            each=move || offers.get().into_iter().take(shown.get())
                            key=|offer| offer.helper.id.clone()
                            children=helper
                        />
                    </ul>
                    <ShowMore shown total=move || offers.read().len() />
                </Show>
            </Card>
        </Show>
    }
}

#[component]
fn Helper(offer: Memo<AidOffer>) -> impl IntoView {
    let rolling = expect_context::<Rolling>();
    let name = move || offer.get().helper.name;
    let bonus = move || signed(offer.read().check.terms.total());
    let tone = move || match offer.read().effect {
        Effect::Helps => "good",
        Effect::Hurts => "bad",
        Effect::None | Effect::Spent => "",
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
                idle=move || offer.read().effect == Effect::Spent
                on_press=move || rolling.roll(Prospect::Aid(Box::new(offer.get())))
            >
                {bonus}
            </Button>
        </li>
    }
}
