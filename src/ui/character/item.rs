//! What the editors of Powers, gear, bonuses and feats share: each is a named item of a list on a sheet.

use super::{OpenCharacter, OurSuggestion};
use crate::{rules::shelf::Shelf, ui::prelude::*};

/// A Specialty or a feat, which is switched on and off. `children` are its switch.
#[component]
pub fn SwitchedRow(
    #[prop(into)] name: Signal<String>,
    #[prop(into)] text: Signal<String>,
    #[prop(into)] on_edit: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <li class="row">
            {children()}
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", or(&name.read(), "Unnamed"))
                on_press=on_edit
            /> <ItemDescription shelf=Shelf::Feats name text />
        </li>
    }
}

/// The last line of an item's row.
#[component]
pub fn ItemDescription(
    shelf: Shelf,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] text: Signal<String>,
) -> impl IntoView {
    view! {
        <p class="detail notes wide" dir="auto" hidden=move || text.read().is_empty()>
            {text}
            <OurSuggestion shelf name text />
        </p>
    }
}

/// The end of an item's dialog: its description, and its Remove button.
#[component]
pub fn DescribeOrRemove(
    #[prop(default = "Description")] label: &'static str,
    /// Identifies the item among all others on its sheet.
    key: String,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] description: Signal<String>,
    #[prop(into)] on_describe: Callback<String>,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let character = expect_context::<OpenCharacter>().id();
    view! {
        <NotesField
            label
            most=limits::TEXT
            key=format!("{character} {key}")
            owner=title
            value=description
            on_change=on_describe
        />
        <Remove what=title on_press=on_remove />
    }
}
