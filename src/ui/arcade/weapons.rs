//! The builder's step for weapons.

use super::call;
use crate::{
    rules::{
        arcade::{Grip, Sheet, Weapon, catalogue},
        dice::D20,
        problem::Part,
    },
    ui::{character::problems::Problems, controls::choices::attribute_chips, prelude::*},
};

fn label(index: usize) -> String {
    format!("Weapon {}", index + 1)
}

pub fn view(editor: Editor, sheet: &Sheet, problems: &Problems) -> View {
    let add = move |kind: &str| {
        editor.arcade("adding a weapon", &|sheet| _ = sheet.add_weapon(kind));
    };
    let set_threshold = move |threshold| {
        editor.arcade("Critical threshold", &|sheet| sheet.critical_threshold = threshold)
    };
    let book = catalogue::weapons();
    let entries = sheet.weapons.iter().enumerate().map(|(index, weapon)| {
        entry(editor, sheet, index, weapon, &book)
            .maybe(problems.at(Part::Weapon(weapon.id.clone())))
    });
    card("Weapons")
        .children(entries)
        .child(
            div("row ends")
                .child(field("Add from the book").pick_name(
                    "Choose…",
                    book.clone(),
                    "",
                    move |kind| {
                        if !kind.is_empty() {
                            add(kind)
                        }
                    },
                ))
                .child(tool("", icon::PLUS, "Custom weapon", move || {
                    dialog::ask_name("Custom weapon", "Weapon", |_| Ok(()), add)
                })),
        )
        .child(field("Critical threshold").stepper(sheet.critical_threshold, D20, set_threshold))
}

fn entry(editor: Editor, sheet: &Sheet, index: usize, weapon: &Weapon, book: &[String]) -> View {
    let edit = move |change: &dyn Fn(&mut Weapon)| {
        editor.arcade(&label(index), &|sheet| at(&mut sheet.weapons, index, change))
    };
    let owner = format!("{}: ", label(index));
    let part = |caption: &str| field(&[&owner, caption].concat()).caption(caption);
    let (skills, held) = (call::refs(&sheet.skills), sheet.clone());
    let mut kinds: Vec<_> = skills.iter().map(|skill| skill.name.clone()).collect();
    kinds.extend_from_slice(book);
    let kind = weapon
        .skill
        .as_ref()
        .and_then(|id| sheet.skills.by_id(id))
        .map_or(weapon.kind.clone(), Listed::title);
    let fields = div("fields")
        .child(
            field(&label(index))
                .text(&weapon.name, move |name| edit(&|weapon| weapon.name = name.into())),
        )
        .child(part("Damage dice").dice(weapon.damage.clone(), move |dice| {
            edit(&|weapon| weapon.damage.clone_from(&dice))
        }))
        .child(call::attributes(
            &owner,
            &call::refs(&sheet.attributes),
            &sheet.attribute_refs(&weapon.attributes),
            move |refs| edit(&|weapon| weapon.attributes = call::ids(refs.clone())),
        ))
        .child(part("Counts as").pick_name("Nothing", kinds, &kind, move |kind| {
            edit(&|weapon| {
                (weapon.kind, weapon.skill) = (kind.into(), None);
                held.skill_named_by(weapon).iter().for_each(|skill| held.count_as(weapon, skill));
            })
        }))
        .child(part("Ruled close to").pick_ref(
            "Nothing",
            skills,
            weapon.close.as_ref(),
            move |skill| edit(&|weapon| weapon.close = skill.clone().map(|skill| skill.id)),
        ));
    let attack = |&grip: &Grip| {
        let total = signed(sheet.weapon_attack(weapon, grip, None).terms.total());
        titled(
            &format!("{} attacks at {total}", weapon.title_when(grip)),
            &sheet.weapon_reason(weapon, grip),
        )
    };
    let optional_throw = weapon.thrown || !weapon.grips().contains(&Grip::Thrown);
    let removing = format!("removing {}", weapon.title());
    let drop = move || editor.arcade(&removing, &|sheet| remove(&mut sheet.weapons, index));
    div("entry")
        .key(&weapon.id.to_string())
        .child(fields)
        .child(attribute_chips(
            "Adds to damage",
            &sheet.attributes,
            &weapon.damage_attributes,
            move |names| edit(&|weapon| weapon.damage_attributes.clone_from(&names)),
        ))
        .maybe(optional_throw.then(|| {
            checkbox("Can be thrown", "", weapon.thrown, move |on| {
                edit(&|weapon| weapon.thrown = on)
            })
        }))
        .child(
            div("row")
                .child(div("stack titled").children(weapon.grips().iter().map(attack)))
                .child(icon_button(icon::BIN, &format!("Remove {}", weapon.title()), drop)),
        )
}
