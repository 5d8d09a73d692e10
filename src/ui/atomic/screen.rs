//! An Atomic character, in play, in the builder or at a level-up.

use super::{
    battle::Battle, bonuses::GearAndBonuses, build::AtomicBuilder, level_up::AtomicLevelUp,
    open::OpenSheet, play::AtomicPlay, summary::Background,
};
use crate::{
    rules::atomic::Sheet,
    ui::{
        character::{OpenCharacter, OtherPage, Story},
        prelude::*,
        route::Page,
    },
};

#[component]
pub fn AtomicCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.page.get().is_play() fallback=OtherPage>
            <AtomicPlay />
        </Show>
    }
}

/// Every page but Skills.
#[component]
pub fn AtomicPages() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let sheet = expect_context::<OpenSheet>().sheet;
    view! {
        <Show when=move || open.page.get() == Page::Battle>
            <Battle />
        </Show>
        <Show when=move || open.page.get() == Page::Gear>
            <GearAndBonuses />
        </Show>
        <Show when=move || open.page.get() == Page::Story>
            <Story />
            <Background sheet />
        </Show>
        <Show when=move || open.step().is_some()>
            <AtomicBuilder />
        </Show>
        <Show when=move || open.page.get().is_level_up()>
            <AtomicLevelUp />
        </Show>
    }
}
