//! A player's moves, and what they are used on.

use super::{HealingTargets, MoveCost, MovePicker, targets::LiveTargets};
use crate::{
    model::setup::RollButton,
    play::{RollRequest, SheetChange},
    rules::game::Move,
    ui::{
        character::{LiveSeat, OpenCharacter, TargetDefence},
        prelude::*,
        roller::{DiceRoller, Odds},
    },
    wording,
};

#[component]
pub fn OwnMoves() -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let open = expect_context::<OpenCharacter>();
    let battle = expect_context::<LiveSeat>().battle;
    let actor = open.actor;
    let chosen = Memo::new(move |_| play.setup.read().attack.move_of(&actor.read()));
    let request_for = Callback::new(move |id: Move| {
        play.with_requests(&actor.read(), |requests| requests.of_move(&id, Vec::new()))
    });
    let request = Memo::new(move |_| request_for.run(chosen.get()?));
    let text = move || {
        let entries = actor.read().sheet.move_entries();
        let entry = entries.into_iter().find(|entry| Some(&entry.id) == chosen.read().as_ref());
        entry.map(|entry| entry.text).unwrap_or_default()
    };
    let refusal = move || request.read().as_ref()?.refusal.as_ref().map(ToString::to_string);
    let pay = move |(what, change): (String, SheetChange)| {
        open.play_with_undo(what, |sheet| change.apply(sheet))
    };
    let targets = move |request: Memo<RollRequest>| {
        let on_own = move || {
            view! {
                <Show
                    when=move || request.read().check().is_some()
                    fallback=move || view! { <HealingTargets healing=chosen /> }
                >
                    <TypedTarget request />
                </Show>
            }
        };
        view! {
            <IfSome value=move || battle.get() fallback=on_own let:battle>
                <LiveTargets battle chosen request />
            </IfSome>
        }
    };
    view! {
        <MovePicker actor chosen request_for />
        <p class="move-text" dir="auto">
            <span>{move || refusal().unwrap_or_else(text)}</span>
            <IfSome value=move || request.get() let:request>
                <Sums request />
            </IfSome>
        </p>
        <MoveCost actor chosen on_change=pay />
        <IfSome value=move || request.get().filter(RollRequest::is_allowed) children=targets />
    }
}

/// How a move's numbers add up.
#[component]
fn Sums(request: Memo<RollRequest>) -> impl IntoView {
    let dice = move || {
        let request = request.read();
        let noun = if request.check().is_some() { "Damage" } else { "Healing" };
        request.dice().map(|dice| format!("{noun} {}: {}.", dice.summary(), dice.range_text()))
    };
    let content = move || {
        view! {
            <Show when=move || request.read().check().is_some()>
                <Terms name="Added to the die" terms=move || request.read().terms() />
            </Show>
            <p>{dice}</p>
        }
    };
    view! {
        <DialogButton
            class="definition"
            label="How it adds up"
            title=move || request.read().what().to_string()
            content
        >
            "How?"
        </DialogButton>
    }
}

/// Away from a live battle, an attack meets a defence that is typed, or none.
#[component]
fn TypedTarget(request: Memo<RollRequest>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let roller = expect_context::<DiceRoller>();
    let game = request.read_untracked().actor.sheet.game();
    let label = match game {
        Game::Atomic => "Target's Defense",
        Game::Arcade => "Target's defence",
    };
    let adds = move || wording::request::adds(&request.read());
    view! {
        <div class="typed-target">
            <TargetDefence
                label
                value=move || play.setup.read().typed_defence(game)
                on_change=move |defence| play.set_up(|setup| setup.type_defence(game, defence))
            />
            <Button
                class="button primary big"
                icon=lucide::LuDices
                label=move || format!("Roll {} {}", request.read().what(), adds())
                on_press=move || roller.roll(RollButton::Move, request.get())
            >
                {adds}
            </Button>
            <p class="wide">
                <Odds request />
            </p>
        </div>
    }
}
