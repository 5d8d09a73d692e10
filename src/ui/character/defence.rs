//! The number that the next attack must reach.

use crate::ui::prelude::*;

#[component]
pub fn TargetDefence(
    label: &'static str,
    #[prop(into)] value: Signal<Option<i32>>,
    #[prop(into)] on_change: Callback<Option<i32>>,
) -> impl IntoView {
    view! {
        <div class="defence">

            <Definition of=GlossaryEntry::Defence text=label />
            <OptionalStepper label caption=Some("") range=limits::TARGET value on_change />
        </div>
    }
}
