//! The builder's step for attributes.

use crate::{
    rules::{
        arcade::{Attribute, Sheet},
        id::AttributeId,
    },
    ui::{controls::field::name, prelude::*},
};

fn label(index: usize) -> String {
    format!("Attribute {}", index + 1)
}

pub fn view(editor: Editor, sheet: &Sheet) -> View {
    let held = sheet.clone();
    let add = move || {
        let held = held.clone();
        dialog::ask_name(
            "Add an attribute",
            "Attribute",
            move |name| held.check_attribute_name(None, name),
            move |name| editor.arcade("adding an attribute", &|sheet| sheet.add_attribute(name)),
        );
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
        .child(tool("", icon::PLUS, "Add an attribute", add))
}

fn row(editor: Editor, sheet: &Sheet, index: usize, attribute: &Attribute) -> View {
    let (held, id) = (Rc::new(sheet.clone()), attribute.id.clone());
    let (checked, own) = (held.clone(), id.clone());
    let read = move |typed: &str| {
        name(typed).and_then(|name| {
            checked
                .check_attribute_name(Some(&own), &name)
                .map(|()| name)
                .map_err(|error| error.to_string())
        })
    };
    let rename = move |new: &str| {
        editor.arcade("renaming an attribute", &|sheet| {
            at(&mut sheet.attributes, index, |own| own.name = new.into())
        })
    };
    let what = attribute.name.clone();
    let set = move |modifier| {
        editor.arcade(&what, &|sheet| {
            at(&mut sheet.attributes, index, |attribute| attribute.modifier = modifier)
        })
    };
    let drop = move || ask_for_heir(editor, &held, &id);
    el("li", "row")
        .child(field(&label(index)).caption("").checked_text(&attribute.name, read, rename))
        .child(field(&format!("{} modifier", attribute.name)).caption("").stepper(
            attribute.modifier,
            limits::MODIFIER,
            set,
        ))
        .child(icon_button(icon::BIN, &format!("Remove {}", attribute.name), drop))
}

fn ask_for_heir(editor: Editor, sheet: &Sheet, id: &AttributeId) {
    let (dependents, id, heirs) =
        (sheet.dependents(id).join(", "), id.clone(), sheet.attributes.clone());
    let remove = move |id: &AttributeId, heir: &AttributeId| {
        editor.arcade("removing an attribute", &|sheet| sheet.remove_attribute(id, heir))
    };
    if dependents.is_empty() {
        return remove(&id, &id);
    }
    dialog::open("What takes its place?", move || {
        let offer = |heir: &Attribute| {
            let (id, chosen) = (id.clone(), heir.id.clone());
            button("", &format!("Use {}", heir.name), move || {
                dialog::close();
                remove(&id, &chosen);
            })
        };
        nothing()
            .child(p("", &format!("These depend on it: {dependents}.")))
            .child(div("menu").children(heirs.iter().filter(|heir| heir.id != id).map(offer)))
    });
}
