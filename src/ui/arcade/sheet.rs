//! An Arcade sheet: to read, to print, and with [`Play`] to roll from.

use super::play::Play;
use crate::{
    play::Subject,
    rules::arcade::{Category, FLUENT, Grip, Sheet, Skill, Weapon, fluency},
    ui::{
        controls::{
            blocks::stat,
            terms::{self, Sum},
        },
        prelude::*,
    },
};

type Playing<'a> = Option<(Play, &'a Arc<Character>)>;

pub fn view(sheet: &Sheet, playing: Playing) -> View {
    let attributes =
        sheet.attributes.iter().map(|attribute| stat(&attribute.name, &signed(attribute.modifier)));
    let by_category = Category::ALL.iter().flat_map(|&category| {
        sheet.skills.iter().filter(move |skill| skill.category() == category)
    });
    let unskilled = playing
        .map(|(play, character)| play.row(character, Subject::NoSkill, "No skill", nothing()));
    let skills = card("Skills")
        .maybe(playing.map(|(play, _)| play.skill_target()))
        .child(
            el("ul", "rows skills")
                .children(by_category.map(|held| skill(sheet, held, playing)))
                .maybe(unskilled),
        )
        .child(spent(sheet).text(&sheet.summary()));
    let criticals = sheet
        .settings
        .criticals
        .then(|| p("hint", "Variant: on skill checks a 20 always succeeds and a 1 always fails."));
    nothing()
        .child(
            div("stats")
                .children(attributes)
                .child(stat("Critical on", &plain(sheet.critical_threshold))),
        )
        .child(skills)
        .maybe(weapons(sheet, playing))
        .maybe(languages(sheet))
        .maybe(criticals)
}

/// A button that opens what the points were spent on.
pub fn spent(sheet: &Sheet) -> View {
    let spent = sheet.spent();
    terms::explained("worded", move || {
        terms::explain("Points spent", vec![Sum::score("Spent", spent.clone())], String::new())
    })
}

fn skill(sheet: &Sheet, skill: &Skill, playing: Playing) -> View {
    let (title, uses) = (
        skill.title(),
        skill.sample().map_or_else(|| skill.nature(), |sample| sample.uses.to_owned()),
    );
    match playing {
        Some((play, character)) => play.row(
            character,
            Subject::Skill { skill: skill.id.clone() },
            &title,
            span("detail", &uses),
        ),
        None => {
            let mut terms = sheet.attribute_bonus(&sheet.usual_attributes(skill));
            terms.add(&title, skill.bonus);
            el("li", "row")
                .child(titled(&title, &format!("d20{}", terms.arithmetic())))
                .child(span("total", &signed(terms.total())))
        }
    }
}

fn weapons(sheet: &Sheet, playing: Playing) -> Option<View> {
    let row = |weapon: &Weapon, grip: Grip| {
        let (title, attack) =
            (weapon.title_when(grip), sheet.weapon_attack(weapon, grip, None).terms);
        let damage = sheet
            .weapon_damage(weapon)
            .map_or("No damage dice".to_owned(), |damage| format!("Damage {}", damage.summary()));
        let details = span("detail", &format!("{damage}. {}.", sheet.weapon_reason(weapon, grip)));
        match playing {
            Some((play, character)) => play.row(
                character,
                Subject::Weapon { weapon: weapon.id.clone(), grip },
                &title,
                details,
            ),
            None => el("li", "row")
                .child(titled(&title, &format!("d20{}", attack.arithmetic())).child(details))
                .child(span("total", &signed(attack.total()))),
        }
    };
    let rows = sheet
        .weapons
        .iter()
        .flat_map(|weapon| weapon.grips().iter().map(move |&grip| row(weapon, grip)));
    (!sheet.weapons.is_empty()).then(|| {
        card("Weapons")
            .maybe(playing.map(|(play, _)| play.defence("Target's defence")))
            .child(el("ul", "rows skills").children(rows))
    })
}

fn languages(sheet: &Sheet) -> Option<View> {
    let native = (!sheet.native_language.is_empty())
        .then(|| titled(&sheet.native_language, &format!("{}, native", fluency(FLUENT).0)));
    let learnt = sheet.languages.iter().map(|language| {
        titled(
            &language.name,
            &format!("{} ({})", fluency(language.bonus).0, signed(language.bonus)),
        )
    });
    let items: Vec<_> =
        native.into_iter().chain(learnt).map(|item| el("li", "").child(item)).collect();
    (!items.is_empty()).then(|| card("Languages").child(el("ul", "spread").children(items)))
}
