//! Focus and Disciplines, in the builder.

use super::open::OpenSheet;
use crate::{
    rules::atomic::{Discipline, MOST_DISCIPLINES},
    ui::prelude::*,
};

#[component]
pub fn FocusAndDisciplines() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let discipline = move |index: usize| {
        let set = move |chosen: Option<Discipline>| {
            open.edit("a Discipline", |sheet| match (chosen, sheet.disciplines.get_mut(index)) {
                (Some(chosen), Some(held)) => *held = chosen,
                (Some(chosen), None) => sheet.disciplines.push(chosen),
                (None, _) => sheet.disciplines.retain(all_but(index)),
            });
        };
        view! {
            <Select
                label=format!("Discipline {}", index + 1)
                options=|| or_none("None", all_named())
                value=move || sheet.read().disciplines.get(index).copied()
                on_change=set
            />
        }
    };
    let menus = move || 0..MOST_DISCIPLINES.min(sheet.read().disciplines.len() + 1);
    view! {
        <Card title="Focus and Disciplines">
            <p class="hint">"Optional. Agree with your GM how many Powers these give you."</p>
            <div class="fields">
                <Select
                    label="Focus"
                    options=|| or_none("None", all_named())
                    value=move || sheet.read().focus
                    on_change=move |focus| open.edit("Focus", |sheet| sheet.focus = focus)
                />
                <For each=menus key=|index| *index children=discipline />
            </div>
        </Card>
    }
}
