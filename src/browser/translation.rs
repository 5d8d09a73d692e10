//! Keeping the page true while a browser translates it.
//!
//! Chrome swaps each text node for a `<font>` that holds its translation. Leptos goes on writing
//! to the node that it made, so the page would keep an old number. Here a node that was swapped
//! out is put back as soon as it changes, and the browser then translates it afresh.

use js_sys::{Array, WeakMap};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node};

pub fn keep_text_current() -> Result<(), JsValue> {
    let stand_ins = WeakMap::new();
    let known = stand_ins.clone();
    let edits = observer(move |edit| {
        if let Some(text) = edit.target()
            && let Ok(stand_in) = known.get(text.as_ref()).dyn_into::<Node>()
            && let Some(parent) = stand_in.parent_node()
        {
            _ = parent.replace_child(&text, &stand_in);
        }
    })?;
    let swaps = observer(move |swap| {
        let beside = || [swap.added_nodes().get(0), swap.previous_sibling(), swap.next_sibling()];
        let removed =
            swap.removed_nodes().get(0).filter(|node| node.node_type() == Node::TEXT_NODE);
        let stand_in = || beside().into_iter().flatten().find(|node| node.node_name() == "FONT");
        if let Some(text) = removed
            && let Some(stand_in) = stand_in()
        {
            stand_ins.set(text.as_ref(), &stand_in);
            let its_text = MutationObserverInit::new();
            its_text.set_character_data(true);
            _ = edits.observe_with_options(&text, &its_text);
        }
    })?;
    let all_nodes = MutationObserverInit::new();
    all_nodes.set_child_list(true);
    all_nodes.set_subtree(true);
    swaps.observe_with_options(&document(), &all_nodes)
}

fn observer(each: impl Fn(MutationRecord) + 'static) -> Result<MutationObserver, JsValue> {
    let all = move |records: Array| records.iter().map(JsCast::unchecked_into).for_each(&each);
    MutationObserver::new(Closure::<dyn Fn(Array)>::new(all).into_js_value().unchecked_ref())
}
