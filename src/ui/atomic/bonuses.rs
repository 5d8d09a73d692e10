//! The builder's step for named bonuses.

use crate::{
    rules::{
        atomic::{Bonus, Sheet},
        game,
        id::BonusId,
    },
    ui::{character::builder, prelude::*},
};

fn edit(editor: Editor, index: usize, what: &str, change: &dyn Fn(&mut Bonus)) {
    editor.atomic(&format!("bonus {}'s {what}", index + 1), &|sheet| {
        at(&mut sheet.bonuses, index, change)
    });
}

pub fn switch(editor: Editor, id: &BonusId, on: bool) {
    app::write(|library| {
        library.play(&editor.id(), |sheet| {
            if let game::Sheet::Atomic(sheet) = sheet {
                sheet.switch(id, on)
            }
        })
    });
}

pub fn view(editor: Editor, sheet: &Sheet) -> View {
    let add = move || editor.atomic("adding a bonus", &|sheet| _ = sheet.add_bonus(Bonus::new("")));
    card("Bonuses")
        .child(p(
            "hint",
            "Of each kind, only the greatest bonus and the worst penalty count. A GM's all count.",
        ))
        .children(
            sheet
                .bonuses
                .iter()
                .enumerate()
                .map(|(index, bonus)| entry(editor, index, bonus, sheet.play.is_on(&bonus.id))),
        )
        .child(builder::add("Add a bonus", format!("Bonus {}", sheet.bonuses.len() + 1), add))
}

fn entry(editor: Editor, index: usize, bonus: &Bonus, on: bool) -> View {
    let id = bonus.id.clone();
    let label = format!("Bonus {}", index + 1);
    let part = |caption: &str| field(&format!("{label}: {caption}")).caption(caption);
    let what = format!("removing {}", bonus.label());
    let fields = div("fields")
        .child(field(&label).placeholder("Elven cloak").text(&bonus.name, move |name| {
            edit(editor, index, "name", &|bonus| bonus.name = name.into())
        }))
        .child(part("Kind").pick("", Some(bonus.kind), move |kind| {
            edit(editor, index, "kind", &|bonus| bonus.kind = kind.unwrap_or(bonus.kind))
        }))
        .child(part("Applies to").pick("All skills", bonus.skill, move |skill| {
            edit(editor, index, "skill", &|bonus| bonus.skill = skill)
        }))
        .child(part("Amount").stepper(bonus.amount, limits::MODIFIER, move |amount| {
            edit(editor, index, "amount", &|bonus| bonus.amount = amount)
        }));
    div("entry").child(fields).child(
        div("row")
            .child(checkbox(&format!("{label} is on"), "", on, move |on| switch(editor, &id, on)))
            .child(icon_button(icon::BIN, &format!("Remove {}", bonus.label()), move || {
                editor.atomic(&what, &|sheet| remove(&mut sheet.bonuses, index))
            })),
    )
}
