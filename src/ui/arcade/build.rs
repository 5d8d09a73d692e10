//! Arcade's builder, in the order that a character is made.

use super::{
    ArcadeSettings, attributes::AttributeEntry, battle::VitalsEntry, feats::GearAndFeats,
    languages::Languages, open::OpenSheet, skills::Skills, summary::PointsSpent, weapons::Weapons,
};
use crate::{
    rules::problem::Part,
    ui::{
        builder::{Budget, BuildStep, Builder, CharacterName, Looks, Problems, TableSettingsNote},
        character::CharacterNotes,
        prelude::*,
        route::BuilderStep,
    },
};

const STEPS: &[BuilderStep] = &[
    BuilderStep::Who,
    BuilderStep::Attributes,
    BuilderStep::Skills,
    BuilderStep::Combat,
    BuilderStep::Extras,
    BuilderStep::Finish,
];

#[component]
pub fn ArcadeBuilder() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let budgets = move || {
        let unit = move || {
            if sheet.read().settings.budget.is_some() { "Points" } else { "Suggested points" }
        };
        view! {
            <PointsSpent sheet />
            <Show when=move || {
                sheet.read().settings.budget.is_some()
                    || !sheet.read().points_to_spend().is_negative()
            }>
                <Budget unit left=move || sheet.read().points_to_spend() />
            </Show>
        }
    };
    view! {
        <Builder steps=STEPS budgets>
            <BuildStep step=BuilderStep::Who>
                <Card title="Who are you?">
                    <CharacterName />
                    <Problems part=Part::Identity />
                </Card>
                <Looks />
            </BuildStep>
            <BuildStep step=BuilderStep::Attributes>
                <AttributeEntry />
            </BuildStep>
            <BuildStep step=BuilderStep::Skills>
                <Skills />
            </BuildStep>
            <BuildStep step=BuilderStep::Combat>
                <Weapons />
                <Card title="Health, mana and defences">
                    <VitalsEntry />
                </Card>
                <GearAndFeats />
            </BuildStep>
            <BuildStep step=BuilderStep::Extras>
                <Languages />
                <Card title="The Narrator's settings">
                    <TableSettingsNote />
                    <ArcadeSettings
                        settings=move || sheet.get().settings
                        on_change=move |settings| {
                            open.edit("the Narrator's settings", |sheet| sheet.settings = settings)
                        }
                    />
                </Card>
                <CharacterNotes />
            </BuildStep>
        </Builder>
    }
}
