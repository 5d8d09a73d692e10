//! An Arcade sheet to read or to print, and the parts of it that Play shows too.

use crate::{
    rules::{
        arcade::{Attribute, Feat, NoSkill, Sheet, fluency},
        check::Check,
        damage::Damage,
    },
    ui::prelude::*,
};

/// One thing that the sheet can roll.
struct RollRow {
    title: String,
    /// `None` for healing.
    check: Option<Check>,
    damage: Option<Damage>,
    mana: i32,
}

/// The skills by category, and then the roll with no skill if anything was chosen for it.
fn skill_rows(sheet: &Sheet) -> Vec<RollRow> {
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    skills.sort_by_key(|skill| skill.category());
    let no_skill = (sheet.no_skill != NoSkill::default()).then_some(None);
    let mut rows = Vec::new();
    for skill in skills.into_iter().map(Some).chain(no_skill) {
        rows.push(RollRow {
            title: skill.map_or_else(|| "No skill".to_owned(), Listed::title),
            check: Some(sheet.check(&sheet.usual_call(skill))),
            damage: sheet.skill_damage(skill),
            mana: 0,
        });
    }
    rows
}

fn weapon_rows(sheet: &Sheet) -> Vec<RollRow> {
    let mut rows = Vec::new();
    for weapon in &sheet.weapons {
        for &grip in weapon.grips() {
            rows.push(RollRow {
                title: weapon.title_when(grip),
                check: (!weapon.heals).then(|| sheet.weapon_attack(weapon, grip, None)),
                damage: sheet.weapon_damage(weapon),
                mana: weapon.mana,
            });
        }
    }
    rows
}

/// Nothing where there are no rows.
#[component]
fn RollCard(title: &'static str, rows: Vec<RollRow>) -> impl IntoView {
    let row = |RollRow { title, check, damage, mana }| {
        let noun = if check.is_some() { "Damage" } else { "Healing" };
        let damage = damage.map(|damage| format!("{noun} {}", damage.summary()));
        let terms = check.map(|check| check.terms);
        let detail = terms.as_ref().map(|it| format!("d20{}", it.arithmetic())).unwrap_or_default();
        let mana = (mana > 0).then(|| format!("{mana} mana"));
        let effect = joined(&[&damage.unwrap_or_default(), &mana.unwrap_or_default()], " · ");
        view! {
            <li class="row">
                <Titled title detail>
                    {(!effect.is_empty()).then(|| view! { <span class="detail">{effect}</span> })}
                </Titled>
                <span class="total">{terms.map(|terms| signed(terms.total()))}</span>
            </li>
        }
    };
    if rows.is_empty() {
        return None;
    }
    let rows = rows.into_iter().map(row).collect_view();
    Some(view! {
        <Card title>
            <ul class="rows skills">{rows}</ul>
        </Card>
    })
}

#[component]
pub fn ArcadeSummary(sheet: Sheet) -> impl IntoView {
    let (skills, weapons) = (skill_rows(&sheet), weapon_rows(&sheet));
    let pools = [("Health", sheet.health), ("Mana", sheet.mana)];
    let defences = sheet.defences.iter().map(|defence| (defence.name.as_str(), defence.score));
    let mut scores = Vec::new();
    for (label, score) in pools.into_iter().chain(defences) {
        if let Some(score) = score {
            let label = label.to_owned();
            scores.push(view! {
                <div class="score">
                    <Stat label value=plain(score) />
                </div>
            });
        }
    }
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
    let feats = Some(sheet.feats.iter().filter(|feat| !feat.item).map(feat).collect_view())
        .filter(|all| !all.is_empty());
    let sheet = Signal::stored(sheet);
    view! {
        <AttributeScores sheet />
        {(!scores.is_empty()).then(|| view! { <div class="scores">{scores}</div> })}
        <RollCard title="Skills" rows=skills />
        <RollCard title="Weapons and spells" rows=weapons />
        {feats
            .map(|feats| {
                view! {
                    <Card title="Feats">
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
            {move || sheet.read().attributes.iter().cloned().map(score).collect_view()}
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
    let language = |(name, level): (String, i32)| {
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
                    {move || known_languages.get().into_iter().map(language).collect_view()}
                </ul>
            </Card>
        </Show>
        <Show when=move || sheet.read().settings.criticals>
            <p class="hint">"A variant is in use. " {hint::CRITICALS}</p>
        </Show>
    }
}
