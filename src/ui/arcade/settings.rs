//! Arcade's settings, on a table's Setup tab and in a character's builder.

use super::skills;
use crate::{
    rules::{
        arcade::{Settings, Skill},
        id::{AttributeId, Ref},
        names::check_distinct,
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
    let attribute = |(index, attribute): (usize, &Ref<AttributeId>)| {
        let (held, [checked, renamed, dropped]) =
            (settings.clone(), [(); 3].map(|()| attribute.id.clone()));
        let read = move |typed: &str| {
            crate::ui::controls::field::name(typed).and_then(|name| {
                held.check_attribute_name(Some(&checked), &name)
                    .map(|()| name)
                    .map_err(|error| error.to_string())
            })
        };
        let rename = move |name: &str| {
            editor.arcade_settings("Attributes", &|settings| {
                settings.rename_attribute(&renamed, name)
            })
        };
        let drop = move || {
            editor.arcade_settings("Attributes", &|settings| settings.remove_attribute(&dropped))
        };
        el("li", "row")
            .child(field(&format!("Attribute {}", index + 1)).caption("").checked_text(
                &attribute.name,
                read,
                rename,
            ))
            .child(
                icon_button(icon::BIN, &format!("Remove {}", attribute.name), drop)
                    .idle_if(settings.attributes.len() == 1),
            )
    };
    let held = settings.clone();
    let add_attribute = move || {
        let held = held.clone();
        dialog::ask_name(
            "Add an attribute",
            "Attribute",
            move |name| held.check_attribute_name(None, name),
            move |name| {
                editor.arcade_settings("Attributes", &|settings| settings.add_attribute(name))
            },
        );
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
        .child(el("ul", "rows").children(settings.attributes.iter().enumerate().map(attribute)))
        .child(tool("", icon::PLUS, "Add an attribute", add_attribute))
        .child(field("Languages on offer").placeholder("Any, or list them with commas").names(
            &settings.languages,
            |text| crate::document::entry::names(text, limits::LIST),
            set_languages,
        ))
        .child(el("ul", "rows").children(settings.skills.iter().enumerate().map(own_skill)))
        .child(tool("", icon::PLUS, "Add a skill of the table's own", move || {
            ask_for_skill(editor)
        }))
}

fn ask_for_skill(editor: Editor) {
    dialog::ask_name(
        "A skill of the table's own",
        "Skill",
        |name| check_distinct(name, &[""; 0]),
        move |name| {
            editor.arcade_settings("Skills", &|settings| settings.add_skill(Skill::titled(name)))
        },
    );
}
