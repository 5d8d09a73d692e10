//! An Arcade character, in play, in the builder or at a level-up.

use super::{build::ArcadeBuilder, level_up::ArcadeLevelUp, open::OpenSheet, play::ArcadePlay};
use crate::{
    rules::arcade::Sheet,
    ui::{character::OpenCharacter, prelude::*},
};

#[component]
pub fn ArcadeCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.page.get().is_play()>
            <ArcadePlay />
        </Show>
        <Show when=move || open.step().is_some()>
            <ArcadeBuilder />
        </Show>
        <Show when=move || open.page.get().is_level_up()>
            <ArcadeLevelUp />
        </Show>
    }
}
