//! What the editors of Powers, bonuses and feats share: each is a named item of a list on a sheet.

use super::OpenCharacter;
use crate::ui::prelude::*;

/// An item that is switched on and off. `children` are its switch and its dialog.
#[component]
pub fn SwitchedRow(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] description: Signal<String>,
    #[prop(into)] on_edit: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <li class="row">
            {children()}
            <IconButton
                icon=lucide::LuPencil
                label=move || format!("Edit {}", title.get())
                on_press=on_edit
            /> <p class="detail notes wide" dir="auto" hidden=move || description.read().is_empty()>
                {description}
            </p>
        </li>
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
