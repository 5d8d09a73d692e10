//! One member's card: their odds for the called check, and then their result.

use super::{
    Answers,
    aid::AidButton,
    enter::EnterResult,
    send::{AskOnly, device_state},
};
use crate::{
    play::{Actor, GivenAid, Prospect, Roll, party},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::{Marks, Odds, Rolling, Strip, tone},
        table::open::{HealthBar, MemberCrest, OpenTable},
    },
};

#[component]
pub fn SeatCard(actor: Memo<Actor>, best: Memo<Option<CharacterId>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let rolling = expect_context::<Rolling>();
    let answers = expect_context::<Answers>();
    let id = StoredValue::new(actor.get_untracked().id);
    let find = move || answers.of(&id.get_value());
    let prospect = last_known(untrack(find)?, find);
    let name = move || actor.get().name;
    let bonus = move || {
        prospect.read().check().map_or("–".to_owned(), |check| signed(check.terms.total()))
    };
    let terms =
        move || prospect.read().check().map(|check| check.terms.clone()).unwrap_or_default();
    let explanation = move || {
        view! {
            <Terms name="Added to the die" terms />
            <div>
                <Odds prospect />
            </div>
        }
    };
    Some(view! {
        <li class="seat" data-colour=open.colour(id.get_value())>
            <Reveal class="seat-head" title=name content=explanation>
                <MemberCrest id=id.get_value() />
                <strong class="who">
                    <bdi>{name}</bdi>
                </strong>
                " "
                <span class="detail">{move || prospect.read().summary()}</span>
                " "
                <strong class="chance" class:best=move || best.get() == Some(id.get_value())>
                    {move || prospect.read().chance().map(|chance| chance.to_string())}
                    <span class="unseen">
                        {move || (best.get() == Some(id.get_value())).then_some(" best")}
                    </span>
                </strong>
            </Reveal>
            <Strip prospect />
            <Standing actor prospect />
            <div class="seat-buttons">
                <Button
                    label=move || format!("Roll for {} {}", name(), bonus())
                    icon=lucide::LuDices
                    on_press=move || rolling.throw(prospect.get())
                >
                    {bonus}
                </Button>
                <EnterResult name prospect />
                <Show when=open.game() == Game::Atomic>
                    <AidButton name prospect />
                </Show>
            </div>
            <HealthBar actor />
        </li>
    })
}

/// The result once there is one, and until then what bears on the roll.
#[component]
fn Standing(actor: Memo<Actor>, prospect: Memo<Prospect>) -> impl IntoView {
    let here = expect_context::<Here>();
    let running = expect_context::<OpenTable>().running;
    let answer = Memo::new(move |_| {
        here.evening.read().answer_of(&actor.read().id, &here.calling.read().check.id).cloned()
    });
    let passive = move || match party::passive_for(&actor.read(), &here.calling.read().check.call) {
        Some((score, true)) => format!("Passive {} reaches it", plain(score)),
        Some((score, false)) => format!("Passive {}", plain(score)),
        None => String::new(),
    };
    let id = StoredValue::new(actor.get_untracked().id);
    let device = device_state(id.get_value());
    let lead = Memo::new(move |_| prospect.read().aid().map_or_else(passive, GivenAid::summary));
    let deeds = move || running.get().map_or("", |running| running.deeds_of(&actor.read().id));
    let result = move |first: Arc<Roll>| {
        let roll = last_known(first, move || answer.get());
        let verdict =
            move || view! { <span class="verdict">{move || roll.read().verdict()}</span> };
        view! {
            <div class="seat-result" data-tone=move || tone(roll.read().outcome)>
                <strong class="total" translate="no">
                    {move || roll.read().figure()}
                </strong>
                " "
                <Show
                    when=move || roll.read().can_be_marked() && !roll.read().marked
                    fallback=verdict
                >
                    <Marks roll=roll.get_untracked().id.clone() />
                </Show>
            </div>
        }
    };
    view! {
        <div class="seat-standing">
            <For each=move || answer.get() key=|roll| roll.id.clone() children=result />
            <p class="detail" hidden=move || answer.read().is_some()>
                {lead}
            </p>
            <Show when=move || !device.read().is_empty() && answer.read().is_none()>
                <AskOnly id=id.get_value() name=move || actor.get().name />
            </Show>
        </div>
        <p class="detail deeds">
            {move || joined(
                &[device.get(), deeds(), &actor.read().sheet.conditions().join(", ")],
                " · ",
            )}
        </p>
    }
}
