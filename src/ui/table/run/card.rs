//! One member's card: their odds for the called check, and then their result.

use super::{
    aid::AidButton,
    answers::Answers,
    enter::EnterResult,
    send::{CallOnOne, device_state},
};
use crate::{
    model::setup::RollButton,
    play::{Actor, Roll, RollRequest, party},
    rules::{check::Outcome, game::Call},
    ui::{
        prelude::*,
        roller::{DiceRoller, Marks, Odds, Strip, tone},
        table::{
            live::waiting_for_phone,
            open::{HealthBar, MemberEmblem, OpenTable},
        },
    },
    wording,
};

#[component]
pub fn SeatCard(request: Memo<RollRequest>) -> impl IntoView {
    let open = expect_context::<OpenTable>();
    let roller = expect_context::<DiceRoller>();
    let best = expect_context::<Answers>().best;
    let actor = Memo::new(move |_| request.read().actor.clone());
    let id = StoredValue::new(actor.get_untracked().id);
    let name = Memo::new(move |_| actor.get().name);
    let bonus = Memo::new(move |_| {
        let request = request.read();
        if request.is_allowed() { wording::request::adds(&request) } else { "–".to_owned() }
    });
    let is_best = Memo::new(move |_| best.get() == Some(id.get_value()));
    let has_aid = actor.read_untracked().sheet.helper_tier().is_some();
    let explanation = move || {
        view! {
            <Terms name="Added to the die" terms=move || request.read().terms() />
            <div>
                <Odds request />
            </div>
        }
    };
    view! {
        <li class="seat" data-colour=open.colour(id.get_value())>
            <DialogButton class="seat-head" title=name content=explanation>
                <MemberEmblem id=id.get_value() />
                <strong class="who">
                    <bdi>{name}</bdi>
                </strong>
                " "
                <span class="detail">{move || wording::request::summary(&request.read())}</span>
                " "
                <strong class="chance" class:best=is_best>
                    {move || request.read().chance().map(|chance| chance.to_string())}
                    <span class="unseen">{move || is_best.get().then_some(" best")}</span>
                </strong>
            </DialogButton>
            <Strip request />
            <SeatState actor request />
            <div class="seat-buttons">
                <Button
                    label=move || format!("Roll for {} {}", name.get(), bonus.get())
                    icon=lucide::LuDices
                    on_press=move || roller.throw(&RollButton::Answer, &request.get(), &[])
                >
                    {bonus}
                </Button>
                <EnterResult name request />
                <Show when=has_aid>
                    <AidButton name request />
                </Show>
            </div>
            <HealthBar actor />
        </li>
    }
}

/// The result once there is one, and until then what bears on the roll.
#[component]
fn SeatState(actor: Memo<Actor>, request: Memo<RollRequest>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let running = expect_context::<OpenTable>().running;
    let id = StoredValue::new(actor.get_untracked().id);
    let answer = Memo::new(move |_| {
        play.log.read().answer_of(&id.read_value(), &play.call.read().check.id).cloned()
    });
    let before_roll = Memo::new(move |_| {
        let request = request.read();
        match (&request.refusal, request.aid()) {
            (Some(refusal), _) => refusal.to_string(),
            (None, Some(aid)) => wording::request::aid(aid),
            (None, None) => passive(&request.actor, &play.call.read().check.call),
        }
    });
    let device = device_state(request);
    let waiting = waiting_for_phone(id.get_value());
    let can_be_called_on = Memo::new(move |_| {
        !device.read().is_empty() && answer.read().is_none() && request.read().is_allowed()
    });
    let footnote = Memo::new(move |_| {
        let this_round = match &*running.read() {
            Some(running) => wording::challenge::this_round(running, &id.read_value()),
            None => "",
        };
        let conditions = actor.read().sheet.conditions().join(", ");
        joined(&[device.get(), &waiting.get(), this_round, &conditions], " · ")
    });
    view! {
        <div class="seat-standing">
            <IfSome value=move || answer.get() let:roll>
                <SeatResult roll request />
            </IfSome>
            <p class="detail" hidden=move || answer.read().is_some()>
                {before_roll}
            </p>
            <Show when=can_be_called_on>
                <CallOnOne id=id.get_value() name=move || actor.get().name />
            </Show>
        </div>
        <p class="detail footnote">{footnote}</p>
    }
}

fn passive(actor: &Actor, call: &Call) -> String {
    match party::passive_for(actor, call) {
        Some((score, true)) => format!("Passive {} reaches it", plain(score)),
        Some((score, false)) => format!("Passive {}", plain(score)),
        None => String::new(),
    }
}

#[component]
fn SeatResult(roll: Memo<Arc<Roll>>, request: Memo<RollRequest>) -> impl IntoView {
    // The target may have been changed since, and the card then shows the new one above.
    let text = Memo::new(move |_| {
        let (roll, request) = (roll.read(), request.read());
        let verdict = wording::roll::verdict(&roll);
        match roll.target() {
            Some(target)
                if Some(target) != request.check().and_then(|check| check.target.as_ref()) =>
            {
                format!("{verdict} vs {target}")
            }
            _ => verdict,
        }
    });
    let verdict = move || view! { <span class="verdict">{text}</span> };
    let awaits_verdict =
        move || roll.with(|roll| roll.can_be_marked() && roll.outcome() == Outcome::Unjudged);
    view! {
        <div class="seat-result" data-tone=move || tone(roll.read().outcome())>
            <strong class="total" translate="no">
                {move || wording::roll::total_text(&roll.read())}
            </strong>
            " "
            <Show when=awaits_verdict fallback=verdict>
                <Marks roll=move || roll.read().id.clone() />
            </Show>
        </div>
    }
}
