//! An Atomic character, in play, in the builder or at a level-up.

use super::{build::AtomicBuilder, level_up::AtomicLevelUp, open::OpenSheet, play::AtomicPlay};
use crate::{
    rules::atomic::Sheet,
    ui::{character::OpenCharacter, prelude::*},
};

#[component]
pub fn AtomicCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.page.get().is_play()>
            <AtomicPlay />
        </Show>
        <Show when=move || open.step().is_some()>
            <AtomicBuilder />
        </Show>
        <Show when=move || open.page.get().is_level_up()>
            <AtomicLevelUp />
        </Show>
    }
}
