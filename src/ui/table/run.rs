//! The Run tab: a called check, everyone's odds, and the tray.

use super::{
    OpenTable,
    aid::AidCard,
    call::CallCard,
    challenge::ChallengeCard,
    open::{MemberCrest, Nobody},
};
use crate::{
    play::{Modifiers, Prospect, Ready},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::{Attempts, ChanceBar, ModifierOption, Roller, Rolling},
    },
};

#[component]
pub fn RunTab() -> impl IntoView {
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let call = Memo::new(move |_| {
        here.calling.with(|calling| (calling.check.id.clone(), calling.check.call.clone()))
    });
    // Only another call sorts the list again. A roll must not move it under the GM's finger.
    let order = Memo::new(move |_| {
        call.track();
        let ranked = here
            .evening
            .read_untracked()
            .ranked(&open.party.read(), &here.calling.read_untracked().check);
        ranked.into_iter().map(|ready| ready.actor.id).collect::<Vec<_>>()
    });
    let chosen = Memo::new(move |_| {
        let roller = here.calling.get().roller.filter(|id| order.read().contains(id));
        ready(here, open, &roller.or_else(|| order.read().first().cloned())?)
    });
    let shown = RwSignal::new(8);
    view! {
        <div class="play">
            <div class="sheet">
                <CallCard aided=move || chosen.get().is_some_and(|ready| ready.aid.is_some()) />
                <Card title="Who should roll?">
                    <ul class="rows" aria-label="Odds, best first">
                        <For
                            each=move || order.get().into_iter().take(shown.get())
                            key=CharacterId::clone
                            let:id
                        >
                            <Candidate id chosen />
                        </For>
                    </ul>
                    <ShowMore shown total=move || order.read().len() />
                    <Show when=move || order.read().is_empty()>
                        <Nobody />
                    </Show>
                </Card>
                <For each=move || chosen.get() key=|_| () let:first>
                    <AidCard ready=last_known(first, move || chosen.get()) />
                </For>
                <ChallengeCard />
                <Attempts actors=open.party />
            </div>
            <For each=move || chosen.get() key=|_| () let:first>
                <Tray ready=last_known(first, move || chosen.get()) />
            </For>
        </div>
    }
}

fn ready(here: Here, open: OpenTable, id: &CharacterId) -> Option<Ready> {
    Some(here.evening.read().ready(&open.actor(id)?, &here.calling.read().check))
}

#[component]
fn Tray(ready: Memo<Ready>) -> impl IntoView {
    let here = expect_context::<Here>();
    view! {
        <div class="dock">
            <Roller prospect=move || Prospect::from(ready.get()) rolls=true>
                <ModifierOption
                    sheet=move || ready.get().actor.sheet
                    modifiers=move || here.calling.get().check.modifiers
                    on_change=move |modifiers: Modifiers| {
                        here.call(|calling| calling.check.modifiers = modifiers)
                    }
                />
            </Roller>
        </div>
    }
}

#[component]
fn Candidate(id: CharacterId, chosen: Memo<Option<Ready>>) -> impl IntoView {
    let here = expect_context::<Here>();
    let open = expect_context::<OpenTable>();
    let rolling = expect_context::<Rolling>();
    let id = StoredValue::new(id);
    let find = move || ready(here, open, &id.get_value());
    let ready = last_known(untrack(find)?, find);
    let prospect = Memo::new(move |_| Prospect::from(ready.get()));
    let name = move || ready.get().actor.name;
    let chance = move || prospect.read().chance();
    let bonus = move || {
        ready.read().check.as_ref().map_or("–".to_owned(), |check| signed(check.terms.total()))
    };
    Some(view! {
        <li class="row candidate">
            <Button
                class="pick"
                pressed=move || chosen.get().is_some_and(|chosen| chosen.actor.id == id.get_value())
                on_press=move || here.call(|calling| calling.roller = Some(id.get_value()))
            >
                <MemberCrest id=id.get_value() />
                <Titled title=name detail=move || prospect.read().summary() />
                " "
                <strong class="chance">
                    {move || chance().map(|chance| chance.to_string()).unwrap_or_default()}
                </strong>
                <ChanceBar chance />
            </Button>
            <Button
                class="roll"
                label=move || format!("Roll for {} {}", name(), bonus())
                on_press=move || rolling.roll(prospect.get())
            >
                {bonus}
            </Button>
        </li>
    })
}
