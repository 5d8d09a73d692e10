//! The builder's step for Traits.

use super::open::OpenSheet;
use crate::{
    rules::{
        atomic::{Skill, Trait},
        problem::Part,
    },
    ui::{builder::Problems, prelude::*},
};

#[component]
pub fn TraitEntry() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let hint = move || {
        let (budget, cap) = (sheet.read().trait_budget(), sheet.read().trait_cap());
        format!(
            "Your raw talent. Spend {budget} points, from 1 to {cap} each. {}",
            hint::TRAIT_BONUS
        )
    };
    view! {
        <Card title="Traits">
            <p class="hint">{hint}</p>
            <ul class="rows">
                {Trait::ALL.iter().map(|&source| view! { <TraitRow source /> }).collect_view()}
            </ul>
            <Problems part=Part::Traits />
        </Card>
    }
}

#[component]
fn TraitRow(source: Trait) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let traits = Memo::new(move |_| open.sheet.read().traits.clone());
    let (icon, meaning) = match source {
        Trait::Body => (lucide::LuBicepsFlexed, "Strength, speed and stamina"),
        Trait::Mind => (lucide::LuBrain, "Learning and reason"),
        Trait::Spirit => (lucide::LuSparkles, "Instinct, nerve and charm"),
    };
    let bonus_to_skills = move || {
        let skills = Skill::ALL.iter().filter(|&&skill| traits.read().trait_for(skill) == source);
        format!(
            "{} to {}",
            signed(traits.read().bonus(source)),
            skills.map(|skill| skill.name()).collect::<Vec<_>>().join(", ")
        )
    };
    view! {
        <li class="trait">
            <EmblemBadge icon />
            <Titled title=source.name() detail=meaning />
            <Stepper
                label=source.name()
                caption=""
                range=limits::SCORE
                value=move || traits.read()[source]
                on_change=move |score| {
                    open.edit(source.name(), |sheet| sheet.traits[source] = score)
                }
            />
            <p class="detail">{bonus_to_skills}</p>
        </li>
    }
}
