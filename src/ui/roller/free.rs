//! Any dice that a player asks for.

use super::DiceRoller;
use crate::{
    play::{Actor, Handful, RollRequest},
    rules::dice::Dice,
    ui::prelude::*,
};

const COMMON: [i32; 7] = [4, 6, 8, 10, 12, 20, 100];

#[component]
pub fn FreeRoller(#[prop(into)] actor: Signal<Actor>) -> impl IntoView {
    let roller = expect_context::<DiceRoller>();
    let messages = expect_context::<Messages>();
    let (open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let request = move |dice| RollRequest::Dice(Box::new(Handful::free(actor.get(), dice)));
    let read = move || typed.read().parse::<Dice>();
    let roll = move |dice| {
        open.set(false);
        roller.roll(request(dice));
    };
    let one = move |sides| view! { <Button on_press=move || roll(Dice::of(1, sides))>{format!("d{sides}")}</Button> };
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
            <Form on_submit=move || read().map_or_else(|error| messages.fail(error), roll)>
                <TextField
                    label="Dice to roll"
                    kind="search"
                    placeholder="such as 3d6 + 2"
                    value=typed
                    on_change=move |text| typed.set(text)
                />
                <p class="hint" role="status">
                    {move || {
                        read().map_or_else(|error| error.to_string(), |dice| request(dice).odds())
                    }}
                </p>
                <button class="button primary">"Roll these"</button>
            </Form>
        </Dialog>
    }
}
