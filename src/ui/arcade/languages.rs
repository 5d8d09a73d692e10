//! Languages, in the builder.

use super::open::OpenSheet;
use crate::{
    rules::{
        arcade::{Language, fluency},
        problem::Part,
    },
    ui::{builder::Problems, prelude::*},
};

fn new_language() -> Language {
    Language { name: String::new(), bonus: 1 }
}

#[component]
pub fn Languages() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    view! {
        <Card title="Languages">
            <p class="hint">
                "Your native tongue is fluent and free. Each step of fluency in another costs a point."
            </p>
            <TextField
                label="Native language"
                suggestions=move || sheet.get().settings.languages
                value=move || sheet.get().native_language
                on_change=move |name| {
                    open.edit("Native language", |sheet| sheet.native_language = name)
                }
            />
            <For each=move || 0..sheet.read().languages.len() key=|index| *index let:index>
                <LanguageEntry index />
            </For>
            <AddRow
                text="Add a language"
                on_press=move || {
                    open.edit("adding a language", |sheet| sheet.languages.push(new_language()))
                }
            />
            <Problems part=Part::Languages />
        </Card>
    }
}

#[component]
fn LanguageEntry(index: usize) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let language =
        last_known(new_language(), move || open.sheet.read().languages.get(index).cloned());
    let label = move || format!("Language {}", index + 1);
    let save = move |changed| {
        open.edit(&label(), |sheet| _ = sheet.languages.get_mut(index).map(|held| *held = changed))
    };
    let level = move || fluency(language.read().bonus);
    view! {
        <div class="entry">
            <div class="row ends">
                <TextField
                    label
                    suggestions=move || open.sheet.get().settings.languages
                    value=move || language.get().name
                    on_change=move |name| save(Language { name, ..language.get() })
                />
                <Stepper
                    label=move || format!("{}: Fluency", label())
                    caption="Fluency"
                    range=limits::SCORE
                    value=move || language.read().bonus
                    on_change=move |bonus| save(Language {
                        bonus,
                        ..language.get()
                    })
                />
            </div>
            <div class="row">
                <Titled title=move || level().0 detail=move || level().1 />
                <IconButton
                    icon=lucide::LuTrash2
                    label=format!("Remove language {}", index + 1)
                    on_press=move || {
                        open.edit(
                            "removing a language",
                            |sheet| sheet.languages.retain(all_but(index)),
                        )
                    }
                />
            </div>
        </div>
    }
}
