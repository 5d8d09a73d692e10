//! An Atomic character, in Play or Build mode.

use super::{build::AtomicBuilder, open::OpenSheet, play::AtomicPlay};
use crate::{
    rules::atomic::Sheet,
    ui::{character::OpenCharacter, prelude::*},
};

#[component]
pub fn AtomicCharacter(first: Sheet) -> impl IntoView {
    let open = expect_context::<OpenCharacter>();
    provide_context(OpenSheet::new(open, first));
    view! {
        <Show when=move || open.step().is_some() fallback=AtomicPlay>
            <AtomicBuilder />
        </Show>
    }
}
