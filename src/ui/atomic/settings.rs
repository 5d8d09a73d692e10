//! Atomic's settings, on a table's Setup tab and in a character's builder.

use crate::{
    model::entry,
    rules::atomic::{HouseRule, Settings},
    ui::prelude::*,
};

#[component]
pub fn AtomicSettings(
    #[prop(into)] settings: Signal<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
    #[prop(optional)] for_table: bool,
) -> impl IntoView {
    let house_rule = move |&rule: &HouseRule| {
        let switch = move |on| {
            let mut changed = settings.get();
            changed.switch(rule, on);
            on_change.run(changed);
        };
        view! {
            <Checkbox
                text=rule.name()
                hint=rule.effect()
                checked=move || settings.read().uses(rule)
                on_change=switch
            />
        }
    };
    view! {
        <Show when=move || for_table>
            <Stepper
                label="Starting level"
                range=limits::LEVEL
                value=move || settings.read().starting_level
                on_change=move |starting_level| {
                    on_change
                        .run(Settings {
                            starting_level,
                            ..settings.get()
                        })
                }
            />
            <NamesField
                label="Languages on offer"
                placeholder="Any, or list them with commas"
                split=|text| entry::names(text, limits::LIST)
                value=move || settings.get().languages
                on_change=move |languages| {
                    on_change
                        .run(Settings {
                            languages,
                            ..settings.get()
                        })
                }
            />
        </Show>
        {HouseRule::ALL.iter().map(house_rule).collect_view()}
    }
}
