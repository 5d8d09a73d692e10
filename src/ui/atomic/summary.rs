//! An Atomic sheet to read or to print, and the parts of it that Play shows too.

use super::stats::BattleSummary;
use crate::{
    rules::atomic::{Bonus, BonusKind, Difficulty, HouseRule, Sheet, Skill, Trait},
    ui::prelude::*,
};

#[component]
pub fn AtomicSummary(sheet: Sheet) -> impl IntoView {
    let target = |&difficulty: &Difficulty| {
        view! {
            <div class="target">
                <Stat label=difficulty.name() value=plain(sheet.scaled(difficulty).total()) />
            </div>
        }
    };
    let skill = |&skill: &Skill| {
        let (bonus, passive) = (sheet.roll_bonus(skill), plain(sheet.passive(skill).total()));
        let sum = bonus.arithmetic().trim_start_matches(" + ").to_owned();
        view! {
            <li class="row">
                <Titled title=sheet.title(skill) detail=sum>
                    <span class="detail uses">{skill.uses()}</span>
                </Titled>
                <Stat label="passive" value=passive />
                <span class="total">{signed(bonus.total())}</span>
            </li>
        }
    };
    let bonus = |bonus: &Bonus| {
        let state = if sheet.play.is_on(&bonus.id) { "" } else { ", switched off" };
        view! {
            <li>
                <Titled
                    title=bonus.label()
                    detail=joined(&[&(bonus.effect() + state), &bonus.text], ". ")
                />
            </li>
        }
    };
    let targets = Difficulty::ALL.iter().map(target).collect_view();
    let skills = Skill::ALL.iter().map(skill).collect_view();
    let not_gear = sheet.bonuses.iter().filter(|bonus| bonus.kind != BonusKind::Item);
    let bonuses = Some(not_gear.map(bonus).collect_view()).filter(|all| !all.is_empty());
    let battle = view! { <BattleSummary sheet=sheet.clone() /> };
    let conditions = sheet.conditions_note();
    let sheet = Signal::stored(sheet);
    view! {
        {conditions.map(|text| view! { <Note text /> })}
        <TraitScores sheet />
        <Card title="Skills">
            <div class="targets">{targets}</div>
            <ul class="rows skills">{skills}</ul>
        </Card>
        {battle}
        {bonuses
            .map(|bonuses| {
                view! {
                    <Card title="Specialties and bonuses">
                        <ul class="spread">{bonuses}</ul>
                    </Card>
                }
            })}
        <Background sheet />
    }
}

#[component]
pub fn TraitScores(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let score = move |&source: &Trait| {
        view! {
            <DialogButton
                class="score"
                title=source.name()
                content=|| view! { <Meaning of=GlossaryEntry::Trait /> }
            >
                <Stat label=source.name() value=move || plain(sheet.read().traits[source]) />
            </DialogButton>
        }
    };
    view! {
        <div class="scores">{Trait::ALL.iter().map(score).collect_view()} <TierScore sheet /></div>
    }
}

#[component]
pub fn TierScore(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    view! {
        <DialogButton
            class="score"
            title="Tier and targets"
            content=move || view! { <TargetTerms sheet /> }
        >
            <Stat label="Tier" value=move || plain(sheet.read().tier()) />
        </DialogButton>
    }
}

#[component]
pub fn TargetTerms(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let target = move |&difficulty: &Difficulty| view! { <Terms name=difficulty.name() terms=move || sheet.read().scaled(difficulty) score=true /> };
    view! {
        <Meaning of=GlossaryEntry::Tier />
        <Terms name="Tier" terms=move || sheet.read().tier_terms() score=true />
        {Difficulty::ALL.iter().map(target).collect_view()}
    }
}

/// How a skill's bonus and passive score come about.
#[component]
pub fn SkillTerms(#[prop(into)] sheet: Signal<Sheet>, skill: Skill) -> impl IntoView {
    view! {
        <Terms name="Bonus" terms=move || sheet.read().roll_bonus(skill) />
        <p class="hint">{move || sheet.read().explain_bonus(skill)}</p>
        <Titled
            title=move || format!("Passive score {}", plain(sheet.read().passive(skill).total()))
            detail=GlossaryEntry::Passive.meaning()
        />
    }
}

#[component]
pub fn Background(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let training = Memo::new(move |_| {
        let sheet = sheet.read();
        joined(&[sheet.focus.map_or("", Named::name), &sheet.discipline_names()], ": ")
    });
    let rule = |rule: HouseRule| view! { <p class="hint">"House rule: " {rule.effect()}</p> };
    view! {
        <Show when=move || !training.read().is_empty()>
            <Card title="Focus and Disciplines">
                <p>{training}</p>
            </Card>
        </Show>
        <Card title="Languages">
            <p>{move || sheet.read().known_languages().join(", ")}</p>
        </Card>
        {move || sheet.read().settings.house_rules.iter().copied().map(rule).collect_view()}
    }
}
