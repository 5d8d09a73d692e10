//! Any dice that a player asks for.

use super::DiceRoller;
use crate::{
    model::setup::RollButton,
    play::{Actor, RollRequest},
    rules::dice::{Dice, DiceError},
    ui::prelude::*,
    wording,
};

const COMMON: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

#[component]
pub fn FreeRoller(#[prop(into)] actor: Signal<Actor>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let messages = expect_context::<Messages>();
    let (open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let typed_request = move || {
        let (dice, label) = Dice::parse_free(&typed.read())?;
        Ok::<_, DiceError>(RollRequest::free_dice(&actor.read(), dice, &label))
    };
    let roll = move |request| {
        open.set(false);
        roller.roll(RollButton::Other, request);
    };
    let roll_typed = move || match typed_request() {
        Ok(request) => roll(request),
        Err(error) => messages.fail(error),
    };
    let description = move || match typed_request() {
        Ok(request) => wording::request::odds(&request),
        Err(error) => error.to_string(),
    };
    let one = move |sides| {
        let roll_one = move || roll(RollRequest::free_dice(&actor.get(), Dice::of(1, sides), ""));
        view! { <Button on_press=roll_one>{format!("d{sides}")}</Button> }
    };
    view! {
        <Button
            class="setting"
            icon=lucide::LuDice5
            on_press=move || open.set(true)
            attr:aria-haspopup="dialog"
        >
            <span>"Dice"</span>
        </Button>
        <Dialog open title="Roll any dice">
            <div class="faces">{COMMON.map(one)}</div>
            <Form on_submit=roll_typed>
                <TextField
                    label="Dice to roll"
                    kind="search"
                    placeholder="such as 3d6 + 2"
                    value=typed
                    on_change=move |text| typed.set(text)
                />
                <p class="hint" role="status">
                    {description}
                </p>
                <button class="button primary">"Roll these"</button>
            </Form>
        </Dialog>
    }
}
