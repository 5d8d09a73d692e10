//! One member's card: their odds for the called check, and then their result.

use super::{
    Answers,
    aid::AidButton,
    enter::EnterResult,
    send::{AskOnly, device_state},
};
use crate::{
    play::{Actor, GivenAid, Roll, RollRequest, party},
    rules::id::CharacterId,
    ui::{
        prelude::*,
        roller::{DiceRoller, Marks, Odds, Strip, tone},
        table::open::{HealthBar, MemberEmblem, OpenTable},
    },
};

#[component]
pub fn SeatCard(actor: Memo<Actor>, best: Memo<Option<CharacterId>>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let roller = expect_context::<DiceRoller>();
    let answers = expect_context::<Answers>();
    let id = StoredValue::new(actor.get_untracked().id);
    let find = move || answers.of(&id.get_value());
    let request = last_known(untrack(find)?, find);
    let name = move || actor.get().name;
    let bonus = move || {
        request.read().check().map_or("–".to_owned(), |check| signed(check.terms.total()))
    };
    let terms = move || request.read().check().map(|check| check.terms.clone()).unwrap_or_default();
    let explanation = move || {
        view! {
            <Terms name="Added to the die" terms />
            <div>
                <Odds request />
            </div>
        }
    };
    Some(view! {
        <li class="seat" data-colour=open.colour(id.get_value())>
            <DialogButton class="seat-head" title=name content=explanation>
                <MemberEmblem id=id.get_value() />
                <strong class="who">
                    <bdi>{name}</bdi>
                </strong>
                " "
                <span class="detail">{move || request.read().summary()}</span>
                " "
                <strong class="chance" class:best=move || best.get() == Some(id.get_value())>
                    {move || request.read().chance().map(|chance| chance.to_string())}
                    <span class="unseen">
                        {move || (best.get() == Some(id.get_value())).then_some(" best")}
                    </span>
                </strong>
            </DialogButton>
            <Strip request />
            <Standing actor request />
            <div class="seat-buttons">
                <Button
                    label=move || format!("Roll for {} {}", name(), bonus())
                    icon=lucide::LuDices
                    on_press=move || roller.throw(request.get())
                >
                    {bonus}
                </Button>
                <EnterResult name request />
                <Show when=open.game() == Game::Atomic>
                    <AidButton name request />
                </Show>
            </div>
            <HealthBar actor />
        </li>
    })
}

/// The result once there is one, and until then what bears on the roll.
#[component]
fn Standing(actor: Memo<Actor>, request: Memo<RollRequest>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let running = expect_context::<OpenTable>().running;
    let answer = Memo::new(move |_| {
        play.play_log.read().answer_of(&actor.read().id, &play.calling.read().check.id).cloned()
    });
    let passive = move || match party::passive_for(&actor.read(), &play.calling.read().check.call) {
        Some((score, true)) => format!("Passive {} reaches it", plain(score)),
        Some((score, false)) => format!("Passive {}", plain(score)),
        None => String::new(),
    };
    let id = StoredValue::new(actor.get_untracked().id);
    let device = device_state(id.get_value());
    let lead = Memo::new(move |_| request.read().aid().map_or_else(passive, GivenAid::summary));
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
