//! The builder's step for weapons.

use super::call;
use crate::{
    rules::{
        arcade::{Grip, Sheet, Weapon, catalogue},
        dice::D20,
        problem::Place,
    },
    ui::{
        character::{builder, problems::Problems},
        controls::choices::name_chips,
        prelude::*,
    },
};

fn label(index: usize) -> String {
    format!("Weapon {}", index + 1)
}

pub fn view(editor: Editor, sheet: &Sheet, problems: &Problems) -> View {
    let add = move |kind: &str| {
        editor.arcade("adding a weapon", &|sheet| sheet.weapons.push(sheet.new_weapon(kind)));
    };
    let set_threshold = move |threshold| {
        editor.arcade("Critical threshold", &|sheet| sheet.critical_threshold = threshold)
    };
    let book = catalogue::weapons();
    let entries = sheet.weapons.iter().enumerate().map(|(index, weapon)| {
        entry(editor, sheet, index, weapon, &book).maybe(problems.at(Place::Weapon(index)))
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
                .child(builder::add("Custom weapon", label(sheet.weapons.len()), move || add(""))),
        )
        .child(field("Critical threshold").stepper(sheet.critical_threshold, D20, set_threshold))
}

fn entry(editor: Editor, sheet: &Sheet, index: usize, weapon: &Weapon, book: &[String]) -> View {
    let edit = move |change: &dyn Fn(&mut Weapon)| {
        editor.arcade(&label(index), &|sheet| at(&mut sheet.weapons, index, change))
    };
    let owner = format!("{}: ", label(index));
    let part = |caption: &str| field(&[&owner, caption].concat()).caption(caption);
    let mut kinds = sheet.skill_titles();
    kinds.extend_from_slice(book);
    let fields = div("fields")
        .child(
            field(&label(index))
                .text(&weapon.name, move |name| edit(&|weapon| weapon.name = name.into()))
                // Only the finished name counts: "Netherbane" passes through "Net".
                .on("change", move |_| edit(&Weapon::match_name)),
        )
        .child(
            part("Damage dice")
                .dice(weapon.damage, move |dice| edit(&|weapon| weapon.damage = dice)),
        )
        .child(call::attributes(
            &owner,
            &sheet.attribute_names(),
            &weapon.attributes,
            move |names| edit(&|weapon| weapon.attributes.clone_from(&names)),
        ))
        .child(part("Counts as").pick_name("Its name", kinds, &weapon.kind, move |kind| {
            edit(&|weapon| weapon.kind = kind.into())
        }))
        .child(part("Ruled close to").pick_name(
            "Nothing",
            sheet.skill_titles(),
            &weapon.close,
            move |title| edit(&|weapon| weapon.close = title.into()),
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
        .child(fields)
        .child(name_chips(
            "Adds to damage",
            sheet.attribute_names(),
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
