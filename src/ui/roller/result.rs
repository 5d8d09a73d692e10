//! What a roll came to.

use super::{DiceRoller, attempts::Marks, group_result::GroupResult, odds::tone_of};
use crate::{
    play::{Roll, RollStatus, Throw},
    rules::id::RollId,
    ui::{prelude::*, transfer::Exporter},
    wording,
};

#[component]
pub fn LastRoll() -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let before_first_roll = || {
        view! {
            <div class="result">
                <Die face="20" />
                <p class="hint">"Your next roll lands here."</p>
            </div>
        }
    };
    let single = move || {
        view! {
            <IfSome value=move || roller.last() fallback=before_first_roll let:roll>
                <RollResult roll />
            </IfSome>
        }
    };
    view! {
        <IfSome value=move || roller.last_together() fallback=single let:rolls>
            <GroupResult rolls />
        </IfSome>
    }
}

#[component]
fn RollResult(roll: Memo<Arc<Roll>>) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let copy = move || exporter.copy(&wording::roll::chat_line(&roll.get()));
    let lines = move || {
        wording::roll::arithmetic(&roll.read())
            .into_iter()
            .map(|line| view! { <p>{line}</p> })
            .collect_view()
    };
    let targets = move || {
        let results: Vec<_> =
            roll.read().targets().iter().map(wording::roll::target_result).collect();
        joined(
            &[&results.join(" · "), &wording::roll::condition(&roll.read()).unwrap_or_default()],
            " · ",
        )
    };
    let face = move || {
        roll.read()
            .throw()
            .and_then(|throw| throw.die)
            .map(|die| die.face.to_string())
            .unwrap_or_default()
    };
    view! {
        <Show when=move || roll.read().can_be_marked()>
            <div class="aftermath">
                <p>"How did it go?"</p>
                <Marks roll=move || roll.read().id.clone() />
            </div>
        </Show>
        <Show when=move || !roll.read().targets().is_empty()>
            <div class="aftermath">
                <p>{targets}</p>
                <Apply roll />
                <HalfAndUndo roll />
            </div>
        </Show>
        <p class="prompt" hidden=move || wording::prompt::prompt(&roll.read()).is_none()>
            {move || wording::prompt::prompt(&roll.read()).unwrap_or_default()}
        </p>
        <div
            class="result rolled"

            class:struck=move || !roll.read().stands()
            data-tone=move || tone_of(&roll.read())
        >

            // Only the die is drawn anew for each roll, which makes it tumble.
            <For
                each=move || [roll.read().id.clone()]
                key=RollId::clone
                children=move |_| view! { <Die face /> }
            />

            <strong class="total" translate="no">
                {move || wording::roll::total_text(&roll.read())}
            </strong>
            <DialogButton
                class="outcome"
                title=move || wording::roll::context(&roll.read())
                content=move || {
                    view! {
                        <div class="stack">{lines}</div>
                        <Button icon=lucide::LuCopy on_press=copy>
                            "Copy for chat"
                        </Button>
                    }
                }
            >
                {move || outcome(&roll.read())}
            </DialogButton>
            <IconButton icon=lucide::LuCopy label="Copy for chat" on_press=copy />
        </div>
    }
}

fn outcome(roll: &Roll) -> impl IntoView + use<> {
    let verdict = match roll.status {
        RollStatus::Standing => wording::roll::verdict(roll),
        RollStatus::Struck => "Struck out".to_owned(),
        RollStatus::Late => "Too late to count".to_owned(),
    };
    let sum = match roll.throw() {
        Some(Throw { die: Some(die), terms }) => format!("{}{}", die.face, signed(terms.total())),
        _ => "how".to_owned(),
    };
    view! {
        <span class="verdict">{verdict}</span>
        " "
        <strong class="upshot">{wording::roll::effect(roll).unwrap_or_default()}</strong>
        " "
        <span class="detail">{wording::roll::context(roll)} " · " <u>{sum}</u></span>
    }
}

/// At a table, for an attack or healing.
#[component]
fn HalfAndUndo(roll: Memo<Arc<Roll>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let halve = move || {
        let roll = roll.get();
        play.try_edit(|state, _| state.set_halved(&roll.id, !roll.is_halved()));
    };
    let undo = move || {
        let roll = roll.get();
        play.try_edit(|state, _| state.toggle_strike(&roll));
    };
    view! {
        <Show when=move || roll.read().can_be_halved()>
            <Chip text="Half" pressed=move || roll.read().is_halved() on_press=halve />
        </Show>
        <Show when=play.is_table()>
            <Button on_press=undo>
                {move || if roll.read().stands() { "Undo" } else { "Redo" }}
            </Button>
        </Show>
    }
}

/// Takes a roll's damage or healing off its targets. `named` tells it from others in a list.
#[component]
pub fn Apply(roll: Memo<Arc<Roll>>, #[prop(optional)] named: bool) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let text = move || wording::roll::apply_button(&roll.read()).unwrap_or_default();
    let label = move || {
        joined(
            &[&text(), &if named { wording::roll::context(&roll.read()) } else { String::new() }],
            ": ",
        )
    };
    let apply = move || {
        let id = roll.read().id.clone();
        play.try_edit(|state, _| state.apply(&id));
    };
    view! {
        <Show when=move || !text().is_empty()>
            <Button class="button primary" label on_press=apply>
                {text}
            </Button>
        </Show>
    }
}

#[component]
fn Die(#[prop(into)] face: Signal<String>) -> impl IntoView {
    view! {
        <svg class="die" viewBox="0 0 48 48" aria-hidden="true">
            <path d="M24 2l19 11v22L24 46 5 35V13z"></path>
            <path
                class="facets"
                d="M24 8l15 26H9zM24 2v6M5 13l19-5 19 5M5 13l4 21-4 1M43 13l-4 21 4 1M9 34l15 12 15-12"
            ></path>
            <text x="24" y="30">
                {face}
            </text>
        </svg>
    }
}
