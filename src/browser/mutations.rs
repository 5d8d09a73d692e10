//! Watching the page for changes.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{MutationObserver, MutationObserverInit, MutationRecord, Node};

/// An observer that lasts as long as the page. It is called before a change is painted.
pub fn observer(on_record: impl Fn(MutationRecord) + 'static) -> Result<MutationObserver, JsValue> {
    let on_records = Closure::<dyn Fn(Array)>::new(move |records: Array| {
        for record in records.iter() {
            on_record(record.unchecked_into());
        }
    });
    MutationObserver::new(on_records.into_js_value().unchecked_ref())
}

/// The options that watch for descendants being added or removed.
pub fn node_changes() -> MutationObserverInit {
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options
}

/// The options that also watch for their text being edited.
pub fn node_and_text_changes() -> MutationObserverInit {
    let options = node_changes();
    options.set_character_data(true);
    options
}

pub fn is_text(node: &Node) -> bool {
    node.node_type() == Node::TEXT_NODE
}
