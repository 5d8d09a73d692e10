//! The card on which the GM calls a check.

use crate::{
    document::{NamedCall, Table},
    rules::{
        arcade::{self, catalogue::SAMPLES},
        atomic::SITUATIONS,
        game::{Call, Settings},
        names::add_new,
    },
    ui::{self, prelude::*, transfer::share},
};

pub fn view(table: &Rc<Table>, check: &NamedCall, set: Rc<dyn Fn(NamedCall)>) -> View {
    let (name, set_call) = (check.name.clone(), set.clone());
    let fields = match (&check.call, &table.settings) {
        (Call::Atomic(call), _) => ui::atomic::call::fields(
            *call,
            Rc::new(move |call, preset| {
                // A preset never replaces a name that the GM typed.
                let typed =
                    !name.is_empty() && !SITUATIONS.iter().any(|situation| situation.0 == name);
                set_call(NamedCall {
                    name: preset.filter(|_| !typed).unwrap_or(&name).into(),
                    call: Call::Atomic(call),
                })
            }),
        ),
        (Call::Arcade(call), Settings::Arcade(settings)) => {
            let (attributes, skills) = on_offer(table, settings);
            ui::arcade::call::fields(
                call,
                &attributes,
                skills,
                Rc::new(move |call| {
                    set_call(NamedCall { name: name.clone(), call: Call::Arcade(call) })
                }),
            )
        }
        _ => nothing(),
    };
    let (call, table, shown) = (check.call.clone(), table.clone(), check.clone());
    let name = field("Attempt")
        .placeholder("climb the city wall")
        .text(&check.name, move |name| set(NamedCall { name: name.into(), call: call.clone() }));
    let show = tool("", icon::SHARE, "Show to players", move || share::check(&table, &shown));
    el("section", "card")
        .child(div("row apart").child(tag("h2", "Call a check")).child(show))
        .child(div("fields").child(name).child(fields))
}

/// The attributes and the skills to choose from: the party's and the table's, and then the book's.
fn on_offer(table: &Table, settings: &arcade::Settings) -> (Vec<String>, Vec<String>) {
    let (mut attributes, mut skills) = (settings.attributes.clone(), Vec::new());
    for sheet in table.party.iter().filter_map(|member| member.character.sheet.arcade()) {
        sheet.attributes.iter().for_each(|attribute| add_new(&mut attributes, &attribute.name));
        sheet.skill_titles().iter().for_each(|title| add_new(&mut skills, title));
    }
    settings.skills.iter().for_each(|skill| add_new(&mut skills, &skill.title()));
    SAMPLES
        .iter()
        .filter(|sample| sample.subtypes().is_empty())
        .for_each(|sample| add_new(&mut skills, sample.name));
    (attributes, skills)
}
