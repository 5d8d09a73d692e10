//! The level in the builder, and the button that starts a level-up.

use super::{open::OpenSheet, summary::TierScore};
use crate::ui::{character::OpenCharacter, prelude::*, route::Page};

#[component]
pub fn LevelEntry() -> impl IntoView {
    let open = expect_context::<OpenSheet>();
    view! {
        <div class="row ends">
            <Stepper
                label="Level"
                range=limits::LEVEL
                value=move || open.sheet.read().level
                on_change=move |level| open.edit("Level", |sheet| sheet.level = level)
            />
            <TierScore sheet=open.sheet />
            <LevelUpButton />
        </div>
    }
}

#[component]
pub fn LevelUpButton() -> impl IntoView {
    let router = expect_context::<Router>();
    let id = expect_context::<OpenCharacter>().id();
    let open = expect_context::<OpenSheet>();
    let level_up = move || {
        let before = open.sheet.read().before_level_up();
        open.edit("Level up", |sheet| sheet.level += 1);
        if open.sheet.read().level > before.level {
            router.go(Route::Character(id.clone(), Page::LevelUp(Some(before))));
        }
    };
    view! {
        <Button
            icon=lucide::LuChevronsUp
            idle=move || open.sheet.read().level == *limits::LEVEL.end()
            on_press=level_up
        >
            "Level up"
        </Button>
    }
}
