//! Languages and crafting, in the builder.

use super::open::OpenSheet;
use crate::{
    rules::{
        atomic::{CRAFTING_TYPES, LANGUAGES},
        problem::Part,
    },
    ui::{builder::Problems, prelude::*},
};

fn to_strings(names: &[&str]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

#[component]
pub fn Languages() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let suggestions = Memo::new(move |_| {
        let on_offer = sheet.read().settings.languages.clone();
        if on_offer.is_empty() { to_strings(LANGUAGES) } else { on_offer }
    });
    let row = move |index: usize| {
        let label = move || format!("Language {}", index + 1);
        let rename = move |name| {
            open.edit(&label(), |sheet| {
                if let Some(language) = sheet.languages.get_mut(index) {
                    *language = name;
                }
            })
        };
        let remove = move || {
            open.edit("removing a language", |sheet| sheet.languages.retain(all_but(index)))
        };
        view! {
            <div class="row ends">
                <TextField
                    label
                    suggestions
                    value=move || sheet.read().languages.get(index).cloned().unwrap_or_default()
                    on_change=rename
                />
                <IconButton
                    icon=lucide::LuTrash2
                    label=format!("Remove language {}", index + 1)
                    on_press=remove
                />
            </div>
        }
    };
    view! {
        <Card title="Languages">
            <p class="hint">
                "The common tongue and your native one are free. Each other costs a Skill Point."
            </p>
            <TextField
                label="Native language"
                suggestions
                value=move || sheet.get().native_language
                on_change=move |name| {
                    open.edit("Native language", |sheet| sheet.native_language = name)
                }
            />
            <For each=move || 0..sheet.read().languages.len() key=|index| *index children=row />
            <AddRow
                text="Add a language"
                on_press=move || {
                    open.edit("adding a language", |sheet| sheet.languages.push(String::new()))
                }
            />
            <Problems part=Part::Languages />
        </Card>
    }
}

#[component]
pub fn Crafting() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let hint = move || {
        let note = open.sheet.read().crafting_note();
        or(&note, "What you make. Making it also needs a matching Specialty.").to_owned()
    };
    view! {
        <Card title="Crafting">
            <p class="hint">{hint}</p>
            <TextField
                label="Crafting type"
                suggestions=to_strings(CRAFTING_TYPES)
                value=move || open.sheet.get().crafting_type
                on_change=move |kind| open.edit("Crafting type", |sheet| sheet.crafting_type = kind)
            />
        </Card>
    }
}
