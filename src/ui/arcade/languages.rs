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
    // A language has no id, and its name changes as it is typed, so a row is keyed by position.
    let languages = move || sheet.read().languages.clone().into_iter().enumerate();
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
            <Each items=languages key=|(index, _)| *index let:numbered>
                <LanguageEntry numbered />
            </Each>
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
fn LanguageEntry(numbered: Memo<(usize, Language)>) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let (index, _) = numbered.get_untracked();
    let language = Signal::derive(move || numbered.get().1);
    let label = move || format!("Language {}", index + 1);
    let save = move |changed| {
        open.edit(&label(), |sheet| {
            if let Some(language) = sheet.languages.get_mut(index) {
                *language = changed;
            }
        })
    };
    let fluency_title = move || {
        let (title, detail) = fluency(language.read().bonus);
        view! { <Titled title detail /> }
    };
    let remove =
        move || open.edit("removing a language", |sheet| sheet.languages.retain(all_but(index)));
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
                {fluency_title}
                <IconButton
                    icon=lucide::LuTrash2
                    label=format!("Remove language {}", index + 1)
                    on_press=remove
                />
            </div>
        </div>
    }
}
