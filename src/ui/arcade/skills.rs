//! The builder's step for skills.

use super::picker;
use crate::{
    rules::{
        arcade::{Category, Sheet, Skill},
        problem::Part,
    },
    ui::{character::problems::Problems, prelude::*},
};

pub type Change = Rc<dyn Fn(&dyn Fn(&mut Skill))>;

pub fn view(editor: Editor, sheet: &Sheet, problems: &Problems) -> View {
    let row = |(index, skill): (usize, &Skill)| {
        entry(editor, sheet, index, skill).maybe(problems.at(Part::Skill(skill.id.clone())))
    };
    card("Skills")
        .maybe(
            sheet
                .skills
                .is_empty()
                .then(|| empty("No skills yet. Pick from the book's, or make your own.")),
        )
        .child(el("ul", "rows").children(sheet.skills.iter().enumerate().map(row)))
        .child(tool("primary", icon::PLUS, "Add skills", move || picker::open(editor)))
        .maybe(problems.at(Part::Skills))
}

fn entry(editor: Editor, sheet: &Sheet, index: usize, skill: &Skill) -> View {
    let (title, subtypes) = (skill.title(), skill.subtypes());
    let (what, removing) = (title.clone(), format!("removing {title}"));
    let change: Change =
        Rc::new(move |change| editor.arcade(&what, &|sheet| at(&mut sheet.skills, index, change)));
    let (set_bonus, set_subtype) = (change.clone(), change.clone());
    let cost = if sheet.ruling(skill).general { ", general: 2 points each" } else { "" };
    let repeat = sheet.skills[..index].iter().filter(|other| other.name == skill.name).count();
    // A title changes as its subtype is typed, so the fields inside are labelled by name and place.
    let owner =
        if repeat == 0 { skill.name.clone() } else { format!("{} {}", skill.name, repeat + 1) };
    let subtype = (!subtypes.is_empty() || !skill.subtype.is_empty()).then(|| {
        let subtype = field(&format!("{owner}: Subtype")).caption("Subtype").suggest(&subtypes);
        div("wide").child(subtype.text(&skill.subtype, move |subtype| {
            set_subtype(&|skill| skill.subtype = subtype.into())
        }))
    });
    let own =
        (skill.sample().is_none() || skill.general) && sheet.settings.version_of(skill).is_none();
    el("li", "row")
        .child(titled(&title, &format!("{}{cost}", skill.category().name())))
        .child(field(&format!("{owner} bonus")).caption("").stepper(
            skill.bonus,
            limits::SCORE,
            move |bonus| set_bonus(&|skill| skill.bonus = bonus),
        ))
        .child(icon_button(icon::BIN, &format!("Remove {title}"), move || {
            editor.arcade(&removing, &|sheet| remove(&mut sheet.skills, index))
        }))
        .maybe(subtype)
        .maybe(own.then(|| definition(&owner, skill, &change)))
}

/// What makes a custom skill: its category, its breadth, and for a combat style its weapons.
pub fn definition(owner: &str, skill: &Skill, change: &Change) -> View {
    let [category, general, weapons] = [(); 3].map(|()| change.clone());
    let part = |caption: &str| field(&format!("{owner}: {caption}")).caption(caption);
    let set_weapons = move |names: Vec<String>| weapons(&|skill| skill.weapons.clone_from(&names));
    let covers = (skill.category() == Category::Combat).then(|| {
        div("wide").child(part("Weapons covered").placeholder("shortsword, net, spear").names(
            &skill.weapons,
            crate::document::entry::weapons,
            set_weapons,
        ))
    });
    div("fields wide")
        .child(part("Category").pick("", Some(skill.category()), move |chosen| {
            category(&|skill| skill.category = chosen)
        }))
        .child(checkbox(&format!("{owner} is general"), "Double cost", skill.general, move |on| {
            general(&|skill| skill.general = on)
        }))
        .maybe(covers)
}
