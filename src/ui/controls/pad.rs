//! A digit pad, for an amount that is entered in a hurry.

use super::{buttons::Button, prompts::Form};
use crate::{
    model::{entry, limits},
    ui::messages::Messages,
};
use leptos::prelude::*;

#[component]
pub fn AmountPad(verb: &'static str, #[prop(into)] on_enter: Callback<i32>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let typed = RwSignal::new(String::new());
    let enter = move || match entry::number(&typed.get(), &limits::QUANTITY) {
        Ok(amount) => on_enter.run(amount),
        Err(error) => messages.fail(error),
    };
    let digit_button = move |digit: char| {
        view! {
            <Button repeats=true on_press=move || typed.write().push(digit)>
                {digit}
            </Button>
        }
    };
    view! {
        <Form on_submit=enter>
            // `inputmode` hides a phone's keyboard, which the pad replaces. A real one still works.
            <input
                class="amount"
                type="text"
                inputmode="none"
                autocomplete="off"
                aria-label="Amount"
                placeholder="0"
                prop:value=typed
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <div class="faces digits">
                {('1'..='9').map(digit_button).collect_view()}
                <Button
                    icon=icondata_lu::LuDelete
                    label="Delete a digit"
                    repeats=true
                    on_press=move || _ = typed.write().pop()
                /> {digit_button('0')} <button class="button primary">{verb}</button>
            </div>
        </Form>
    }
}
