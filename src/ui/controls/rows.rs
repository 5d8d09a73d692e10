//! Adding to and removing from lists.

use super::buttons::Button;
use crate::browser::timers;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Must come right after the rows that it adds to, so that it can focus the new row's first field.
#[component]
pub fn AddRow(text: &'static str, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let wrapper = NodeRef::<html::Div>::new();
    let new_field = move || {
        let row = wrapper.try_get_untracked()??.previous_element_sibling()?;
        row.query_selector("input").ok()??.dyn_into::<HtmlElement>().ok()
    };
    let add = move || {
        on_press.run(());
        timers::next_frame(move || {
            if let Some(field) = new_field() {
                _ = field.focus();
            }
        });
    };
    view! {
        <div node_ref=wrapper>
            <Button icon=icondata_lu::LuPlus on_press=add>
                {text}
            </Button>
        </div>
    }
}

/// For `Vec::retain`, to remove one item. Unlike `Vec::remove`, it can't panic if another tab has
/// shortened the list meanwhile.
pub fn all_but<T>(index: usize) -> impl FnMut(&T) -> bool {
    let mut indices = 0..;
    move |_| indices.next() != Some(index)
}

/// `list` without `item` if it had it, and else with it.
pub fn toggled<T: PartialEq>(mut list: Vec<T>, item: T) -> Vec<T> {
    if list.contains(&item) {
        list.retain(|other| *other != item);
    } else {
        list.push(item);
    }
    list
}

#[component]
pub fn Remove(
    #[prop(into)] what: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button class="button danger" icon=icondata_lu::LuTrash2 on_press>
            "Remove "
            {what}
        </Button>
    }
}
