//! The builder's step for attributes.

use crate::{
    document::entry,
    rules::{
        arcade::{Attribute, Sheet},
        names::listed,
    },
    ui::{character::builder, prelude::*},
};

fn label(index: usize) -> String {
    format!("Attribute {}", index + 1)
}

pub fn view(editor: Editor, sheet: &Sheet) -> View {
    let add = move || {
        editor.arcade("adding an attribute", &|sheet| {
            let name = (sheet.attributes.len()..)
                .map(label)
                .find(|name| sheet.attribute(name).is_none())
                .unwrap_or_default();
            sheet.attributes.push(Attribute { name, modifier: 0 });
        });
    };
    let hint = "Enter modifiers, which may be negative. The published draft names no attributes, so the usual six are our suggestion.";
    card("Attributes")
        .child(p("hint", hint))
        .child(
            el("ul", "rows").children(
                sheet
                    .attributes
                    .iter()
                    .enumerate()
                    .map(|(index, attribute)| row(editor, sheet, index, attribute)),
            ),
        )
        .child(builder::add("Add an attribute", label(sheet.attributes.len()), add))
}

fn row(editor: Editor, sheet: &Sheet, index: usize, attribute: &Attribute) -> View {
    let mut others = sheet.attribute_names();
    let old = others.remove(index);
    let read = move |typed: &str| match entry::name(typed)? {
        name if name.is_empty() => Err("An attribute needs a name.".to_owned()),
        name if listed(&others, &name) => {
            Err(format!("There is already an attribute called {name}."))
        }
        name => Ok(name),
    };
    let (name, users) = (old.clone(), sheet.weapons_using(&old).join(", "));
    let rename = move |new: &str| {
        editor.arcade("renaming an attribute", &|sheet| sheet.rename_attribute(&old, new))
    };
    let what = name.clone();
    let set = move |modifier| {
        editor.arcade(&what, &|sheet| {
            at(&mut sheet.attributes, index, |attribute| attribute.modifier = modifier)
        })
    };
    let drop = move || match users.as_str() {
        "" => editor
            .arcade(&format!("removing {name}"), &|sheet| remove(&mut sheet.attributes, index)),
        users => message::fail(&format!(
            "Removing {name} would change the numbers of {users}. Pick other attributes there first."
        )),
    };
    el("li", "row")
        .child(field(&label(index)).caption("").checked_text(&attribute.name, read, rename))
        .child(field(&format!("{} modifier", attribute.name)).caption("").stepper(
            attribute.modifier,
            limits::MODIFIER,
            set,
        ))
        .child(icon_button(icon::BIN, &format!("Remove {}", attribute.name), drop))
}
