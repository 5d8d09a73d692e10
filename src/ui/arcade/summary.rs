//! An Arcade sheet to read or to print, and the parts of it that Play shows too.

use crate::{
    play::{ArcadeSetup, Subject},
    rules::arcade::{Attribute, Feat, Sheet, fluency},
    ui::prelude::*,
};

#[component]
pub fn ArcadeSummary(sheet: Sheet) -> impl IntoView {
    let row = |subject: &Subject| {
        let (check, damage) = ArcadeSetup::default().roll_of(&sheet, subject);
        let mana = match subject {
            Subject::Weapon { weapon, .. } => {
                sheet.weapons.by_id(weapon).filter(|held| held.mana > 0)
            }
            _ => None,
        };
        let mana = mana.map(|spell| format!(" · {} mana", spell.mana)).unwrap_or_default();
        let damage = damage.map(|damage| format!("Damage {}{mana}", damage.summary()));
        view! {
            <li class="row">
                <Titled
                    title=subject.title(&sheet).unwrap_or_default()
                    detail=format!("d20{}", check.terms.arithmetic())
                >
                    {damage.map(|damage| view! { <span class="detail">{damage}</span> })}
                </Titled>
                <span class="total">{signed(check.terms.total())}</span>
            </li>
        }
    };
    let (weapons, mut skills): (Vec<_>, Vec<_>) =
        Subject::all(&sheet).into_iter().partition(Subject::is_weapon);
    skills.retain(|subject| *subject != Subject::NoSkill);
    let cards = [("Skills", skills), ("Weapons and spells", weapons)]
        .into_iter()
        .filter(|(_, subjects)| !subjects.is_empty());
    let cards = cards
        .map(|(title, subjects)| {
            let rows = subjects.iter().map(row).collect_view();
            view! {
                <Card title>
                    <ul class="rows skills">{rows}</ul>
                </Card>
            }
        })
        .collect_view();
    let pools = [("Health", sheet.health), ("Mana", sheet.mana)]
        .map(|(name, most)| (name.to_owned(), most));
    let scores = pools
        .into_iter()
        .chain(sheet.defences.iter().map(|defence| (defence.title(), defence.score)));
    let scores = scores.filter_map(|(label, score)| Some((label, plain(score?))));
    let scores = scores
        .map(|(label, value)| {
            view! {
                <div class="score">
                    <Stat label value />
                </div>
            }
        })
        .collect_view();
    let feat = |feat: &Feat| {
        let state = if sheet.play.off.contains(&feat.id) { ", switched off" } else { "" };
        let (title, detail) =
            (feat.title(), joined(&[&(sheet.effect_of(feat) + state), &feat.text], ". "));
        view! {
            <li>
                <Titled title detail />
            </li>
        }
    };
    let feats = Some(sheet.feats.iter().map(feat).collect_view()).filter(|all| !all.is_empty());
    let sheet = Signal::stored(sheet);
    view! {
        <AttributeScores sheet />
        {(!scores.is_empty()).then(|| view! { <div class="scores">{scores}</div> })}
        {cards}
        {feats
            .map(|feats| {
                view! {
                    <Card title="Feats and items">
                        <ul class="spread">{feats}</ul>
                    </Card>
                }
            })}
        <Background sheet />
    }
}

#[component]
pub fn AttributeScores(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let score = |Attribute { name, modifier, .. }| {
        view! {
            <div class="score">
                <Stat label=name value=signed(modifier) />
            </div>
        }
    };
    view! {
        <div class="scores">
            {move || sheet.get().attributes.into_iter().map(score).collect_view()}
            <DialogButton
                class="score"
                title=GlossaryEntry::Threshold.name()
                content=|| view! { <p>{GlossaryEntry::Threshold.meaning()}</p> }
            >
                <Stat label="Critical on" value=move || plain(sheet.read().critical_threshold) />
            </DialogButton> <PointsSpent sheet />
        </div>
    }
}

#[component]
pub fn PointsSpent(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let spent = move || sheet.read().spent();
    view! {
        <DialogButton
            class="score"
            title="Points spent"
            content=move || view! { <Terms name="Spent" terms=spent score=true /> }
        >
            <Stat label="Points spent" value=move || plain(spent().total()) />
        </DialogButton>
    }
}

#[component]
pub fn Background(#[prop(into)] sheet: Signal<Sheet>) -> impl IntoView {
    let known_languages = Memo::new(move |_| sheet.read().known_languages());
    let tongue = |(name, level): (String, i32)| {
        view! {
            <li>
                <Titled title=name detail=format!("{} ({})", fluency(level).0, signed(level)) />
            </li>
        }
    };
    view! {
        <Show when=move || !known_languages.read().is_empty()>
            <Card title="Languages">
                <ul class="spread">
                    {move || known_languages.get().into_iter().map(tongue).collect_view()}
                </ul>
            </Card>
        </Show>
        <Show when=move || sheet.read().settings.criticals>
            <p class="hint">"A variant is in use. " {hint::CRITICALS}</p>
        </Show>
    }
}
