//! Lists that people lengthen and shorten.

use super::buttons::Button;
use crate::browser::timers;
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Stands right after the rows that it adds to, and moves to the first field of a new one.
#[component]
pub fn AddRow(text: &'static str, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let place = NodeRef::<html::Div>::new();
    let new_field = move || {
        let row = place.try_get_untracked()??.previous_element_sibling()?;
        row.query_selector("input").ok()??.dyn_into::<HtmlElement>().ok()
    };
    let add = move || {
        on_press.run(());
        timers::next_frame(move || _ = new_field().map(|field| field.focus()));
    };
    view! {
        <div node_ref=place>
            <Button icon=icondata_lu::LuPlus on_press=add>
                {text}
            </Button>
        </div>
    }
}

/// For `Vec::retain`, on a list whose items have no ids. Another tab may have shortened it.
pub fn all_but<T>(index: usize) -> impl FnMut(&T) -> bool {
    let mut places = 0..;
    move |_| places.next() != Some(index)
}

/// `list` without `item` if it had it, and else with it.
pub fn toggled<T: PartialEq>(mut list: Vec<T>, item: T) -> Vec<T> {
    if list.extract_if(.., |other| *other == item).count() == 0 {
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
