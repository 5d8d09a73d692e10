//! An Arcade character, in Play or Build mode.

use super::{build::ArcadeBuilder, open::OpenSheet, play::ArcadePlay};
use crate::{
    rules::arcade::Sheet,
    ui::{character::OpenCharacter, prelude::*},
};

#[component]
pub fn ArcadeCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.step().is_some() fallback=ArcadePlay>
            <ArcadeBuilder />
        </Show>
    }
}
