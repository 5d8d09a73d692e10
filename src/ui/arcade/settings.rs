//! Arcade's settings, on a table's Setup tab and in a character's builder.

use super::skills;
use crate::{
    rules::{
        arcade::{Settings, Skill},
        names::same,
    },
    ui::prelude::*,
};

pub fn view(editor: Editor, settings: &Settings) -> View {
    let set_criticals = move |on| {
        editor.arcade_settings("the critical variant", &|settings| settings.criticals = on)
    };
    let hint = "The published draft leaves the cap and the budget to the Narrator. Left empty, nothing is enforced.";
    nothing()
        .child(p("hint", hint))
        .child(
            div("fields")
                .child(field("Skill cap").optional(settings.cap, limits::SCORE, move |cap| {
                    editor.arcade_settings("Skill cap", &|settings| settings.cap = cap)
                }))
                .child(field("Point budget").optional(
                    settings.budget,
                    limits::BUDGET,
                    move |budget| {
                        editor.arcade_settings("Point budget", &|settings| settings.budget = budget)
                    },
                )),
        )
        .child(checkbox(
            "Criticals on skill checks",
            "A 20 always succeeds, and a 1 always fails.",
            settings.criticals,
            set_criticals,
        ))
        .maybe(editor.is_table().then(|| for_tables(editor, settings)))
}

fn for_tables(editor: Editor, settings: &Settings) -> View {
    let set_attributes = move |names: Vec<String>| {
        editor.arcade_settings("Attributes", &|settings| settings.attributes.clone_from(&names))
    };
    let set_languages = move |names: Vec<String>| {
        editor.arcade_settings("Languages", &|settings| settings.languages.clone_from(&names))
    };
    let own_skill = |(index, skill): (usize, &Skill)| {
        let change: skills::Change = Rc::new(move |change| {
            editor.arcade_settings("Skills", &|settings| at(&mut settings.skills, index, change))
        });
        let drop = move || {
            editor.arcade_settings("Skills", &|settings| remove(&mut settings.skills, index))
        };
        el("li", "row")
            .child(titled(&skill.title(), ""))
            .child(icon_button(icon::BIN, &format!("Remove {}", skill.title()), drop))
            .child(skills::definition(&skill.title(), skill, &change))
    };
    nothing()
        .child(field("Attributes, with commas").names(
            &settings.attributes,
            limits::ATTRIBUTES,
            set_attributes,
        ))
        .child(field("Languages on offer").placeholder("Any, or list them with commas").names(
            &settings.languages,
            limits::LIST,
            set_languages,
        ))
        .child(el("ul", "rows").children(settings.skills.iter().enumerate().map(own_skill)))
        .child(tool("", icon::PLUS, "Add a skill of the table's own", move || {
            ask_for_skill(editor)
        }))
}

fn ask_for_skill(editor: Editor) {
    dialog::open("A skill of the table's own", move || {
        let name = State::new(String::new());
        let add = move || {
            let skill = Skill::titled(&name.get());
            dialog::close();
            editor.arcade_settings("Skills", &|settings| {
                if !settings.skills.iter().any(|other| same(&other.title(), &skill.title())) {
                    settings.skills.push(skill.clone());
                }
            });
        };
        live(move || {
            nothing()
                .child(
                    field("Skill")
                        .placeholder("Gladiator")
                        .text(&name.get(), move |typed| name.set(typed.into())),
                )
                .child(button("primary", "Add", add).idle_if(name.get().is_empty()))
        })
    });
}
