//! The level, and levelling up: before and after, kept current while the new points are spent.

use super::{open::OpenSheet, summary::TierScore};
use crate::{
    play::{Actor, FailedTask},
    ui::{character::OpenCharacter, prelude::*, roller::Reopened},
};

/// `before` remembers the character as they were at a level-up.
#[component]
pub fn LevelEntry(before: RwSignal<Option<Actor>>) -> impl IntoView {
    let actor = expect_context::<OpenCharacter>().actor;
    let open = expect_context::<OpenSheet>();
    let level = move || open.sheet.read().level;
    let level_up = move || {
        before.set(Some(actor.get()));
        open.edit("Level up", |sheet| sheet.level += 1);
    };
    view! {
        <div class="row ends">
            <Stepper
                label="Level"
                range=limits::LEVEL
                value=level
                on_change=move |level| open.edit("Level", |sheet| sheet.level = level)
            />
            <TierScore sheet=open.sheet />
            <Button
                icon=lucide::LuChevronsUp
                idle=move || !limits::LEVEL.contains(&(level() + 1))
                on_press=level_up
            >
                "Level up"
            </Button>
        </div>
    }
}

#[component]
pub fn LevelUpCard(before: RwSignal<Option<Actor>>) -> impl IntoView {
    let play = expect_context::<PlayContext>();
    let actor = expect_context::<OpenCharacter>().actor;
    let sheet = expect_context::<OpenSheet>().sheet;
    let old_sheet =
        move || before.get()?.sheet.atomic().filter(|old| old.level < sheet.read().level).cloned();
    let to_spend = move || {
        let sheet = sheet.read();
        if sheet.trait_points_left().min(sheet.skill_points_left()) < 0 {
            return "You have spent more than this level gives.".to_owned();
        }
        let traits = count(sheet.trait_points_left(), "Trait point");
        format!(
            "You have {traits} and {} to spend.",
            count(sheet.skill_points_left(), "Skill Point")
        )
    };
    let reopened = move || {
        before
            .get()
            .map(|before| FailedTask::reopened_between(&play.log.read(), &before, &actor.read()))
            .unwrap_or_default()
    };
    view! {
        <IfSome value=old_sheet let:old_sheet>
            <Card title=move || format!("Welcome to level {}", sheet.read().level)>
                <p role="status">{to_spend}</p>
                <Reopened names=reopened />
                <Changes
                    before="Before"
                    after="Now"
                    changes=move || sheet.read().growth_since(&old_sheet.read())
                />
                <Button on_press=move || before.set(None)>"Close"</Button>
            </Card>
        </IfSome>
    }
}
