//! Keeping the page up to date while a browser translates it.
//!
//! Chrome swaps each text node for a `<font>` that holds its translation. Leptos goes on editing,
//! replacing and removing the node that it made, so the page would keep an old number. Here such a
//! node gets a parent off the page. As soon as anything changes there, what that parent holds takes
//! the place of the `<font>`, and the browser translates it afresh.

use super::mutations::{is_text, node_and_text_changes, node_changes, observer};
use js_sys::{Array, WeakMap};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

pub fn keep_text_current() -> Result<(), JsValue> {
    let translations = WeakMap::new();
    let by_holder = translations.clone();
    let edits = observer(move |edit| {
        if let Some(holder) = edit
            .target()
            .and_then(|node| if is_text(&node) { node.parent_node() } else { Some(node) })
            && let Ok(translation) = by_holder.get(holder.as_ref()).dyn_into::<Element>()
        {
            by_holder.delete(holder.as_ref());
            _ = translation.replace_with_with_node(&Array::from(&holder.child_nodes()));
        }
    })?;
    let swaps = observer(move |swap| {
        let neighbours =
            || [swap.added_nodes().get(0), swap.previous_sibling(), swap.next_sibling()];
        if let Some(text) = swap.removed_nodes().get(0).filter(is_text)
            && text.parent_node().is_none()
            && let Some(translation) =
                neighbours().into_iter().flatten().find(|node| node.node_name() == "FONT")
            && let Ok(holder) = document().create_element("span")
        {
            _ = holder.append_child(&text);
            translations.set(holder.as_ref(), &translation);
            _ = edits.observe_with_options(&holder, &node_and_text_changes());
        }
    })?;
    swaps.observe_with_options(&document(), &node_changes())
}
