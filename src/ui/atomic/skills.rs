//! The builder's steps for the Primary and Secondary skills, and for Skill Points.

use super::{SkillTerms, open::OpenSheet};
use crate::{
    rules::{atomic::Skill, problem::Part},
    ui::{builder::Problems, prelude::*},
};

pub fn skill_icon(skill: Skill) -> Drawing {
    match skill {
        Skill::Athletics => lucide::LuFootprints,
        Skill::Crafting => lucide::LuHammer,
        Skill::Nature => lucide::LuLeaf,
        Skill::Perception => lucide::LuEye,
        Skill::Religion => lucide::LuFlame,
        Skill::Scholar => lucide::LuBookOpen,
        Skill::Social => lucide::LuDrama,
        Skill::Subterfuge => lucide::LuKeyRound,
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Primary,
    Secondary,
}

impl Slot {
    fn name(self) -> &'static str {
        match self {
            Self::Primary => "Primary skill",
            Self::Secondary => "Secondary skill",
        }
    }
}

#[component]
pub fn SkillPicker() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    // The slot that the next tap on a skill fills.
    let choosing = RwSignal::new(sheet.with_untracked(|sheet| {
        if sheet.primary.is_some() && sheet.secondary.is_none() {
            Slot::Secondary
        } else {
            Slot::Primary
        }
    }));
    let slot_button = move |slot: Slot| {
        let skill = move || match slot {
            Slot::Primary => sheet.read().primary,
            Slot::Secondary => sheet.read().secondary,
        };
        view! {
            <Button
                class="choice"
                pressed=move || choosing.get() == slot
                on_press=move || choosing.set(slot)
            >
                <Titled
                    title=slot.name()
                    detail=move || skill().map_or("Tap a skill below", Named::name)
                />
            </Button>
        }
    };
    let tile = move |&skill: &Skill| {
        let rank =
            move || sheet.read().primary_or_secondary(skill).map_or("", |(rank, _)| rank.name());
        let choose = move || {
            let slot = choosing.get();
            open.edit(slot.name(), |sheet| match slot {
                Slot::Primary => sheet.make_primary(skill),
                Slot::Secondary => sheet.make_secondary(skill),
            });
            if sheet.read().secondary.is_none() {
                choosing.set(Slot::Secondary);
            }
        };
        view! {
            <Button
                class="choice"
                icon=skill_icon(skill)
                pressed=move || !rank().is_empty()
                on_press=choose
            >
                <Titled title=skill.name() detail=skill.uses() />
                <Badge text=rank />
            </Button>
        }
    };
    view! {
        <Card title="What are you best at?">
            <p class="hint">
                {GlossaryEntry::Primary.meaning()} " "
                <Definition of=GlossaryEntry::Tier text="Your Tier" /> " grows with your level."
            </p>
            <div class="choices slots">
                {slot_button(Slot::Primary)} {slot_button(Slot::Secondary)}
            </div>
            <div class="choices">{Skill::ALL.iter().map(tile).collect_view()}</div>
            <Problems part=Part::PrimaryAndSecondary />
        </Card>
    }
}

#[component]
pub fn SkillPoints() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>().sheet;
    let hint = move || {
        format!(
            "{} Spend {} here or on languages, at most {} on each.",
            hint::SKILL_POINT,
            sheet.read().skill_budget(),
            sheet.read().level
        )
    };
    view! {
        <Card title="Skill Points">
            <p class="hint">{hint}</p>
            <ul class="rows">
                {Skill::ALL.iter().map(|&skill| view! { <PointsRow skill /> }).collect_view()}
            </ul>
            <Problems part=Part::Skills />
        </Card>
    }
}

#[component]
fn PointsRow(skill: Skill) -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    let sheet = open.sheet;
    let label = move || format!("{} points", skill.name());
    let bonus = move || signed(sheet.read().bonus(skill).total());
    let detail = move || {
        let sheet = sheet.read();
        let rank = sheet.primary_or_secondary(skill).map_or("", |(rank, _)| rank.name());
        joined(&[rank, sheet.traits.trait_for(skill).name()], " · ")
    };
    view! {
        <li class="row">
            <Titled title=skill.name() detail />
            <Stepper
                label
                caption=""
                range=limits::SCORE
                value=move || sheet.read().points[skill]
                on_change=move |points| open.edit(&label(), |sheet| sheet.points[skill] = points)
            />
            <DialogButton
                class="total"
                label=move || format!("{} {}, explain", skill.name(), bonus())
                title=skill.name()
                content=move || view! { <SkillTerms sheet skill /> }
            >
                {bonus}
            </DialogButton>
            <Problems part=skill.into() />
        </li>
    }
}
