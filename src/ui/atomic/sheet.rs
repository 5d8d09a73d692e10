//! An Atomic sheet: to read, to print, and with [`Play`] to roll from.

use super::play::Play;
use crate::{
    rules::atomic::{Aim, Difficulty, Sheet, Skill, Trait},
    ui::{
        controls::{
            blocks::stat,
            buttons::{bare, pick},
            terms::{self, Sum},
        },
        prelude::*,
    },
};

type Playing<'a> = Option<(Play, &'a Arc<Character>)>;

pub fn view(sheet: &Sheet, playing: Playing) -> View {
    let shared = Rc::new(sheet.clone());
    let scores = Trait::ALL.iter().map(|&source| stat(source.name(), &plain(sheet.traits[source])));

    let skills =
        card("Skills")
            .child(div("targets").children(
                Difficulty::ALL.iter().map(|&difficulty| target(sheet, difficulty, playing)),
            ))
            .maybe(playing.map(|(play, _)| play.other_targets(&shared)))
            .child(
                el("ul", "rows skills")
                    .children(Skill::ALL.iter().map(|&skill| row(&shared, skill, playing))),
            );
    let house_rules = sheet
        .settings
        .house_rules
        .iter()
        .map(|rule| p("hint", &format!("House rule: {}", rule.effect())));
    nothing()
        .child(div("stats").children(scores).child(tier(&shared)))
        .child(skills)
        .maybe(bonuses(sheet, playing))
        .child(card("Languages").child(p("", &sheet.tongues().join(", "))))
        .children(house_rules)
}

fn target(sheet: &Sheet, difficulty: Difficulty, playing: Playing) -> View {
    let number = plain(sheet.scaled(difficulty).total());
    let face = stat(difficulty.name(), &number);
    let Some((play, _)) = playing else {
        return div("target").child(face);
    };
    let aim = Aim::Scaled(difficulty);
    bare("target")
        .label(&format!("{} {number}", difficulty.name()))
        .pressed(play.aim() == aim)
        .on_click(move || play.set_aim(aim))
        .child(face)
}

/// The Tier, as a button that opens its terms and the targets'.
pub fn tier(sheet: &Rc<Sheet>) -> View {
    let (tier, sheet) = (plain(sheet.tier()), sheet.clone());
    terms::explained("", move || explain_targets(&sheet)).child(stat("Tier", &tier))
}

pub fn explain_targets(sheet: &Sheet) {
    let targets = Difficulty::ALL
        .iter()
        .map(|&difficulty| Sum::score(difficulty.name(), sheet.scaled(difficulty)));
    terms::explain(
        "Tier and targets",
        std::iter::once(Sum::score("Tier", sheet.tier_terms())).chain(targets).collect(),
        String::new(),
    );
}

/// A button that opens the terms of a skill's bonus and passive score.
pub fn explained(sheet: &Rc<Sheet>, skill: Skill) -> View {
    let sheet = sheet.clone();
    terms::explained("", move || {
        let (bonus, passive) = (sheet.bonus(skill), sheet.passive(skill).total());
        let remark = format!(
            "{} The passive score is {} + 10 = {}.",
            sheet.workings(skill),
            plain(bonus.total()),
            plain(passive)
        );
        terms::explain(&sheet.title(skill), vec![Sum::bonus("Bonus", bonus)], remark);
    })
}

pub fn name(sheet: &Sheet, skill: Skill, detail: &str) -> View {
    let rank = sheet.rank(skill).map(|(rank, _)| badge("", rank));
    el("span", "titled")
        .child(el("span", "").child(tag("strong", &sheet.title(skill))).text(" ").maybe(rank))
        .text(" ")
        .child(span("detail", detail))
}

fn row(sheet: &Rc<Sheet>, skill: Skill, playing: Playing) -> View {
    let (name, bonus, passive) =
        (name(sheet, skill, skill.uses()), sheet.bonus(skill), plain(sheet.passive(skill).total()));
    let passive = explained(sheet, skill)
        .label(&format!("{} passive {passive}, explain", skill.name()))
        .child(stat("passive", &passive));
    match playing {
        Some((play, character)) => el("li", "row")
            .child(pick(play.skill() == skill, move || play.select(skill)).child(name))
            .child(passive)
            .child(play.roll_button(character, skill, bonus.total())),
        None => el("li", "row")
            .child(name.child(span("detail", bonus.arithmetic().trim_start_matches(" + "))))
            .child(passive)
            .child(span("total", &signed(bonus.total()))),
    }
}

fn bonuses(sheet: &Sheet, playing: Playing) -> Option<View> {
    let item = |bonus: &crate::rules::atomic::Bonus| {
        let (effect, id, on) = (bonus.effect(), bonus.id.clone(), sheet.play.is_on(&bonus.id));
        el("li", "").child(match playing {
            Some((play, _)) => checkbox(&bonus.label(), &effect, on, move |on| {
                super::bonuses::switch(play.editor, &id, on)
            }),
            None => titled(&bonus.label(), &(effect + if on { "" } else { ", switched off" })),
        })
    };
    (!sheet.bonuses.is_empty())
        .then(|| card("Bonuses").child(el("ul", "spread").children(sheet.bonuses.iter().map(item))))
}
