//! Powers, as cards that the player writes and uses.

use super::{
    moves::{LastMove, request_for_move},
    open::OpenSheet,
    power_editor::PowerFields,
};
use crate::{
    model::setup::RollButton,
    play::{RequestKind, RollRequest},
    rules::{atomic::Power, game::Move, id::PowerId, problem::Part, shelf::Shelf},
    ui::{
        builder::Problems,
        character::{HealingTargets, OpenCharacter, OurSuggestion, ShelfButton},
        prelude::*,
        roller::DiceRoller,
    },
};

/// In Build, the cards have no button that uses them.
#[component]
pub fn PowerCards() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let editing = RwSignal::new(None::<PowerId>);
    let add_blank = move |name: String| {
        open.edit(&format!("adding {name}"), |sheet| {
            editing.set(Some(sheet.add_power(sheet.blank_power(&name))))
        })
    };
    let edited = move || open.sheet.read().powers.by_id(&editing.get()?).cloned();
    view! {
        <div class="row apart">
            <h2>"Powers"</h2>
            <ShelfButton
                text="Add a Power"
                shelf=Shelf::Powers
                blank_name="New Power"
                on_blank=add_blank
            />
        </div>
        <p class="hint" hidden=move || !open.sheet.read().powers.is_empty()>
            "No Powers yet. Pick one of ours, or write the ones that you and your GM agree on."
        </p>
        <ul class="powers" aria-label="Powers">
            <Each
                items=move || open.sheet.read().powers.clone()
                key=|power| power.id.clone()
                let:power
            >
                <PowerCard power editing />
            </Each>
        </ul>
        <ItemDialog item=edited title=Power::title on_close=move || editing.set(None) let:power>
            <PowerFields power />
        </ItemDialog>
    }
}

#[component]
fn PowerCard(power: Memo<Power>, editing: RwSignal<Option<PowerId>>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let in_play = untrack(|| expect_context::<OpenCharacter>().step().is_none());
    let id = StoredValue::new(power.get_untracked().id);
    let title = move || power.read().title();
    view! {
        <li class="roll-tile power" class:spent=move || open.sheet.read().is_spent(&power.read())>
            <Button
                class="about"
                on_press=move || editing.set(Some(id.get_value()))
                attr:aria-haspopup="dialog"
            >
                <Titled title detail=move || open.sheet.read().power_summary(&power.read())>
                    " "
                    <span class="detail notes flavour" dir="auto">
                        {move || power.get().text}
                        <OurSuggestion
                            shelf=Shelf::Powers
                            name=title
                            text=move || power.get().text
                        />
                    </span>
                </Titled>
            </Button>
            {in_play.then(|| view! { <UsePower power /> })}
        </li>
        {(!in_play)
            .then(|| {
                view! {
                    <li class="power-problems">
                        <Problems part=Part::Power(id.get_value()) />
                    </li>
                }
            })}
    }
}

#[component]
fn UsePower(power: Memo<Power>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let roller = expect_context::<DiceRoller>();
    let messages = expect_context::<Messages>();
    let LastMove(last_move) = expect_context();
    let request = request_for_move(move || Some(Move::Power(power.get().id)));
    let choosing_whom = RwSignal::new(false);
    let is_spent = move || open.sheet.read().is_spent(&power.read());
    let adds = move || {
        request
            .get()
            .as_ref()
            .filter(|_| !is_spent())
            .and_then(RollRequest::check)
            .map(|check| signed(check.terms.total()))
    };
    let chance = move || {
        request
            .get()
            .and_then(|request| request.chance())
            .map(|chance| chance.to_string())
            .unwrap_or_default()
    };
    let verb = move || if is_spent() { "Recharge" } else { "Use" };
    let text = Memo::new(move |_| adds().unwrap_or_else(|| verb().to_owned()));
    let press = move || {
        let power = power.get();
        match request.get() {
            _ if is_spent() => {
                open.play_with_undo("Recharge", |sheet| _ = sheet.play.spent.remove(&power.id))
            }
            Some(RollRequest { kind: RequestKind::Healing { .. }, refusal: None, .. }) => {
                choosing_whom.set(true)
            }
            Some(request) => {
                last_move.set(Some(Move::Power(power.id)));
                roller.roll(RollButton::Move, request);
            }
            None => {
                open.play_with_undo(&power.title(), |sheet| sheet.spend(&power.id));
                messages.say(format!("Used {}.", power.title()));
            }
        }
    };
    view! {
        <Button
            class="roll use"
            label=move || joined(&[verb(), &power.read().title(), &adds().unwrap_or_default()], " ")
            on_press=press
        >
            {text}
        </Button>
        <strong class="figure">
            {move || if is_spent() { "Spent".to_owned() } else { chance() }}
        </strong>
        <Dialog open=choosing_whom title="Who do you heal?">
            <HealingTargets power=Move::Power(power.get_untracked().id) open=choosing_whom />
        </Dialog>
    }
}
