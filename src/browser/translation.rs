//! Keeping the page true while a browser translates it.
//!
//! Chrome swaps each text node for a `<font>` that holds its translation. Leptos goes on editing,
//! replacing and removing the node that it made, so the page would keep an old number. Here such a
//! node gets a parent off the page. As soon as anything changes there, what that parent holds takes
//! the place of the `<font>`, and the browser translates it afresh.

use js_sys::{Array, WeakMap};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node};

pub fn keep_text_current() -> Result<(), JsValue> {
    let stand_ins = WeakMap::new();
    let known = stand_ins.clone();
    let edits = observer(move |edit| {
        if let Some(holder) = edit
            .target()
            .and_then(|node| if is_text(&node) { node.parent_node() } else { Some(node) })
            && let Ok(stand_in) = known.get(holder.as_ref()).dyn_into::<Element>()
        {
            known.delete(holder.as_ref());
            _ = stand_in.replace_with_with_node(&Array::from(&holder.child_nodes()));
        }
    })?;
    let swaps = observer(move |swap| {
        let beside = || [swap.added_nodes().get(0), swap.previous_sibling(), swap.next_sibling()];
        if let Some(text) = swap.removed_nodes().get(0).filter(is_text)
            && text.parent_node().is_none()
            && let Some(stand_in) =
                beside().into_iter().flatten().find(|node| node.node_name() == "FONT")
            && let Ok(holder) = document().create_element("span")
        {
            _ = holder.append_child(&text);
            stand_ins.set(holder.as_ref(), &stand_in);
            let all = nodes_within();
            all.set_character_data(true);
            _ = edits.observe_with_options(&holder, &all);
        }
    })?;
    swaps.observe_with_options(&document(), &nodes_within())
}

fn is_text(node: &Node) -> bool {
    node.node_type() == Node::TEXT_NODE
}

fn nodes_within() -> MutationObserverInit {
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options
}

fn observer(each: impl Fn(MutationRecord) + 'static) -> Result<MutationObserver, JsValue> {
    let all = move |records: Array| records.iter().map(JsCast::unchecked_into).for_each(&each);
    MutationObserver::new(Closure::<dyn Fn(Array)>::new(all).into_js_value().unchecked_ref())
}
