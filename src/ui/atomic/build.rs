//! Atomic's builder, in the order that a character is made.

use super::{
    AtomicSettings,
    bonuses::GearAndBonuses,
    disciplines::FocusAndDisciplines,
    extras::{Crafting, Languages},
    level::LevelEntry,
    moves::BasicAttackNames,
    open::OpenSheet,
    planner::Planner,
    powers::PowerCards,
    skills::{SkillPicker, SkillPoints},
    traits::TraitEntry,
};
use crate::{
    rules::{
        atomic::{Archetype, Style},
        problem::Part,
    },
    ui::{
        builder::{Budget, BuildStep, Builder, CharacterName, Looks, Problems, TableSettingsNote},
        character::CharacterNotes,
        prelude::*,
        route::BuilderStep,
    },
};

const STEPS: &[BuilderStep] = &[
    BuilderStep::Who,
    BuilderStep::Traits,
    BuilderStep::Skills,
    BuilderStep::Points,
    BuilderStep::Powers,
    BuilderStep::Extras,
    BuilderStep::Finish,
];

#[component]
pub fn AtomicBuilder() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;

    let budgets = move || {
        view! {
            <Budget unit="Trait points" left=move || sheet.read().trait_points_left() />
            <Budget unit="Skill Points" left=move || sheet.read().skill_points_left() />
        }
    };
    view! {
        <Builder steps=STEPS budgets>
            <BuildStep step=BuilderStep::Who>
                <Card title="Who are you?">
                    <CharacterName />
                    <LevelEntry />
                </Card>

                <Card title="How do you fight?">
                    <StylePicker />
                    <ArchetypePicker />
                </Card>
                <FocusAndDisciplines />
                <Problems part=Part::Identity />
                <Looks />
            </BuildStep>
            <BuildStep step=BuilderStep::Traits>
                <TraitEntry />
            </BuildStep>
            <BuildStep step=BuilderStep::Skills>
                <SkillPicker />
            </BuildStep>
            <BuildStep step=BuilderStep::Points>
                <SkillPoints />
                <DialogButton icon=lucide::LuChartColumn title="Plan a goal" content=Planner>
                    "Plan a goal"
                </DialogButton>
            </BuildStep>
            <BuildStep step=BuilderStep::Powers>
                <BasicAttackNames />
                <PowerCards />
                <GearAndBonuses />

            </BuildStep>
            <BuildStep step=BuilderStep::Extras>
                <Languages />

                <Crafting />
                <CharacterNotes />
                <Card title="House rules">
                    <TableSettingsNote />
                    <AtomicSettings
                        settings=move || sheet.get().settings
                        on_change=move |settings| {
                            open.edit("a house rule", |sheet| sheet.settings = settings)
                        }
                    />
                </Card>
            </BuildStep>
        </Builder>
    }
}

#[component]
fn StylePicker() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let choice = move |&style: &Style| {
        view! {
            <Button
                class="choice"
                pressed=move || open.sheet.read().style == Some(style)
                on_press=move || open.edit("Style", |sheet| sheet.style = Some(style))
            >
                <Titled title=style.name() detail=style.good_for() />
            </Button>
        }
    };
    view! {
        <Fieldset legend="Style" class="choices three">
            {Style::ALL.iter().map(choice).collect_view()}
        </Fieldset>
    }
}

#[component]
fn ArchetypePicker() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let choice = move |&archetype: &Archetype| {
        view! {
            <Button
                class="choice"
                pressed=move || open.sheet.read().archetype == Some(archetype)
                on_press=move || open.edit("Archetype", |sheet| sheet.archetype = Some(archetype))
            >
                <Titled title=archetype.name() detail=archetype.good_for() />
            </Button>
        }
    };
    view! {
        <Fieldset legend="Archetype" class="choices three">
            {Archetype::ALL.iter().map(choice).collect_view()}
        </Fieldset>
    }
}
