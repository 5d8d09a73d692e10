//! Arcade's settings, on a table's Setup tab and in a character's builder.

use crate::{
    rules::arcade::{Settings, suggestions::BUDGET},
    ui::prelude::*,
};

#[component]
pub fn ArcadeSettings(
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
) -> impl IntoView {
    let set_budget = move |budget| on_change.run(Settings { budget, ..settings.get() });
    view! {
        <p class="hint">
            "The published draft leaves the cap and the budget to the Narrator. Left empty, nothing is enforced."
        </p>
        <div class="fields">
            <OptionalStepper
                label="Skill cap"
                range=limits::SCORE
                value=move || settings.read().cap
                on_change=move |cap| on_change.run(Settings { cap, ..settings.get() })
            />
            <OptionalStepper
                label="Point budget"
                range=limits::BUDGET
                value=move || settings.read().budget
                on_change=set_budget
            />
        </div>
        <Button
            icon=lucide::LuWandSparkles
            idle=move || settings.read().budget == Some(BUDGET)
            on_press=move || set_budget(Some(BUDGET))
        >
            {format!("Use our suggested budget of {BUDGET}")}
        </Button>
        <Checkbox
            text="Criticals on skill checks"
            hint=hint::CRITICALS
            checked=move || settings.read().criticals
            on_change=move |criticals| {
                on_change
                    .run(Settings {
                        criticals,
                        ..settings.get()
                    })
            }
        />
    }
}
