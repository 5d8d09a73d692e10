//! Arcade's builder, in the order that a character is made.

use super::{attributes, settings, sheet, skills, weapons};
use crate::{
    rules::{
        arcade::{Language, Sheet, fluency},
        problem::Part,
    },
    ui::{
        character::{builder, problems::Problems},
        controls::blocks::stat,
        prelude::*,
    },
};

pub fn view(editor: Editor, character: &Character, sheet: &Sheet) -> View {
    let problems = Problems::new(editor, character);
    let first = nothing()
        .child(
            card("Who are you?")
                .child(builder::name(editor, character))
                .maybe(problems.at(Part::Identity)),
        )
        .child(attributes::view(editor, sheet))
        .child(skills::view(editor, sheet, &problems));
    let second = nothing()
        .child(languages(editor, sheet).maybe(problems.at(Part::Languages)))
        .child(weapons::view(editor, sheet, &problems))
        .child(
            card("The Narrator's settings")
                .maybe(builder::table(editor, character))
                .child(settings::view(editor, &sheet.settings)),
        )
        .child(builder::notes(editor, character));
    let budgets = nothing()
        .child(sheet::spent(sheet).child(stat("Points spent", &plain(sheet.spent().total()))))
        .maybe(sheet.points_left().map(|left| builder::left("Points", left)));
    builder::layout(editor, [first, second], budgets, &problems)
}

fn languages(editor: Editor, sheet: &Sheet) -> View {
    let offered = &sheet.settings.languages;
    let label = |index: usize| format!("Language {}", index + 1);
    let row = |(index, language): (usize, &Language)| {
        let edit = move |change: &dyn Fn(&mut Language)| {
            editor.arcade(&label(index), &|sheet| at(&mut sheet.languages, index, change))
        };
        let drop = move || {
            editor.arcade("removing a language", &|sheet| remove(&mut sheet.languages, index))
        };
        let (level, meaning) = fluency(language.bonus);
        let set_bonus = move |bonus| edit(&|language| language.bonus = bonus);
        div("entry")
            .child(
                div("row ends")
                    .child(
                        field(&label(index)).suggest(offered).text(&language.name, move |name| {
                            edit(&|language| language.name = name.into())
                        }),
                    )
                    .child(
                        field(&format!("{}: Fluency", label(index))).caption("Fluency").stepper(
                            language.bonus,
                            limits::SCORE,
                            set_bonus,
                        ),
                    ),
            )
            .child(div("row").child(titled(level, meaning)).child(icon_button(
                icon::BIN,
                &format!("Remove language {}", index + 1),
                drop,
            )))
    };
    let set_native = move |name: &str| {
        editor.arcade("Native language", &|sheet| sheet.native_language = name.into())
    };
    let add = move || {
        editor.arcade("adding a language", &|sheet| {
            sheet.languages.push(Language { name: String::new(), bonus: 1 })
        })
    };
    card("Languages")
        .child(p(
            "hint",
            "Your native tongue is fluent and free. Each step of fluency in another costs a point.",
        ))
        .child(field("Native language").suggest(offered).text(&sheet.native_language, set_native))
        .children(sheet.languages.iter().enumerate().map(row))
        .child(builder::add("Add a language", label(sheet.languages.len()), add))
}
