//! What a roll came to.

use super::{DiceRoller, attempts::Marks, odds::tone};
use crate::{
    play::{Action, Roll, TargetResult, Throw},
    ui::{prelude::*, transfer::Exporter},
};

#[component]
pub fn LastRoll() -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let last = Memo::new(move |_| roller.last());
    view! {
        <For each=move || last.get() key=|roll| roll.id.clone() let:first>
            <RollResult roll=last_known(first, move || last.get()) />
        </For>
        <Show when=move || last.read().is_none()>
            <div class="result">
                <Die face="20" />
                <p class="hint">"Your roll lands here. Tap a bonus to roll it."</p>
            </div>
        </Show>
    }
}

#[component]
fn RollResult(roll: Memo<Arc<Roll>>) -> impl IntoView {
    let exporter = expect_context::<Exporter>();
    let lines = move || {
        roll.read().arithmetic().into_iter().map(|line| view! { <p>{line}</p> }).collect_view()
    };
    view! {
        <Show when=move || roll.read().can_be_marked()>
            <div class="aftermath">
                <p>"How did it go?"</p>
                <Marks roll=roll.read_untracked().id.clone() />
            </div>
        </Show>
        <Show when=move || !roll.read().blows.is_empty()>
            <div class="aftermath">
                <p>
                    {move || {
                        roll.read()
                            .blows
                            .iter()
                            .map(TargetResult::summary)
                            .collect::<Vec<_>>()
                            .join(" · ")
                    }}
                </p>
                <Apply roll />
            </div>
        </Show>
        <p class="prompt" hidden=move || roll.read().prompt().is_none()>
            {move || roll.read().prompt().unwrap_or_default()}
        </p>
        <div
            class="result rolled"
            class:struck=move || roll.read().struck
            data-tone=move || tone(roll.read().outcome)
        >
            <Die face=move || {
                roll.read().throw.die.map(|die| die.face.to_string()).unwrap_or_default()
            } />
            <strong class="total" translate="no">
                {move || roll.read().figure()}
            </strong>
            <DialogButton
                class="outcome"
                title=move || roll.read().context()
                content=move || view! { <div class="stack">{lines}</div> }
            >
                {move || outcome(&roll.read())}
            </DialogButton>
            <IconButton
                icon=lucide::LuCopy
                label="Copy for chat"
                on_press=move || exporter.copy(&roll.get().as_line())
            />
        </div>
    }
}

fn outcome(roll: &Roll) -> impl IntoView + use<> {
    let verdict = if roll.struck { "Struck out".to_owned() } else { roll.verdict() };
    let sum = match &roll.throw {
        Throw { die: Some(die), terms, .. } => format!("{}{}", die.face, signed(terms.total())),
        _ => "how".to_owned(),
    };
    view! {
        <span class="verdict">{verdict}</span>
        " "
        <strong class="upshot">{roll.upshot().unwrap_or_default()}</strong>
        " "
        <span class="detail">{roll.context()} " · " <u>{sum}</u></span>
    }
}

/// Takes a roll's damage or healing off its targets. `named` tells it from others in a list.
#[component]
pub fn Apply(roll: Memo<Arc<Roll>>, #[prop(optional)] named: bool) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let text = move || roll.read().pending().unwrap_or_default();
    let label = move || {
        joined(&[&text(), &if named { roll.read().context() } else { String::new() }], ": ")
    };
    view! {
        <Show when=move || !text().is_empty()>
            <Button
                class="button primary"
                label
                on_press=move || {
                    _ = play
                        .act(
                            &Action::Applied {
                                roll: roll.get().id.clone(),
                            },
                        );
                }
            >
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
