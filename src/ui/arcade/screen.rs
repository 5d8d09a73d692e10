//! An Arcade character, in play, in the builder or at a level-up.

use super::{
    battle::Battle, build::ArcadeBuilder, feats::GearAndFeats, level_up::ArcadeLevelUp,
    open::OpenSheet, play::ArcadePlay, summary::Background,
};
use crate::{
    rules::arcade::Sheet,
    ui::{
        character::{OpenCharacter, OtherPage, Story},
        prelude::*,
        route::Page,
    },
};

#[component]
pub fn ArcadeCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.page.get().is_play() fallback=OtherPage>
            <ArcadePlay />
        </Show>
    }
}

/// Every page but Skills.
#[component]
pub fn ArcadePages() -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    let sheet = expect_context::<OpenSheet>().sheet;
    view! {
        <Show when=move || open.page.get() == Page::Battle>
            <Battle />
        </Show>
        <Show when=move || open.page.get() == Page::Gear>
            <GearAndFeats />
        </Show>
        <Show when=move || open.page.get() == Page::Story>
            <Story />
            <Background sheet />
        </Show>
        <Show when=move || open.step().is_some()>
            <ArcadeBuilder />
        </Show>
        <Show when=move || open.page.get().is_level_up()>
            <ArcadeLevelUp />
        </Show>
    }
}
