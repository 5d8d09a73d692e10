//! Keeping numbers in order beside right-to-left names, everywhere on the page.
//!
//! Names are set into sentences in hundreds of places. So no screen isolates them itself: each text
//! goes through [`bidi::isolated`] as it reaches the page. A text node is edited in place, which
//! Leptos does not notice, and text with nothing right-to-left in it is never touched.

use super::mutations::{is_text, node_and_text_changes, observer};
use crate::rules::bidi;
use wasm_bindgen::JsValue;
use web_sys::Node;

/// These hold nothing but what a person typed, which runs in its own direction. So a sentence of
/// the app's must never be put in one, even if it starts with a name.
const TYPED_TEXT: &str = "[dir=auto], bdi";

/// Covers all that is put into `root` from now on.
pub fn isolate_names_in(root: &Node) -> Result<(), JsValue> {
    let changes = observer(|change| {
        let added = change.added_nodes();
        for index in 0..added.length() {
            if let Some(node) = added.get(index) {
                isolate_around(&node);
            }
        }
        if let Some(edited) = change.target().filter(is_text) {
            isolate_around(&edited);
        }
    })?;
    changes.observe_with_options(root, &node_and_text_changes())
}

/// A new number may follow a name that was already there, so a text's siblings are checked too.
fn isolate_around(changed: &Node) {
    if !is_text(changed) {
        isolate_within(changed);
    } else if let Some(parent) = changed.parent_node() {
        isolate_within(&parent);
    }
}

fn isolate_within(node: &Node) {
    let text = node.text_content().unwrap_or_default();
    if !text.contains(|c| bidi::is_right_to_left(c) || bidi::is_control(c)) {
        return;
    }
    if !is_text(node) {
        for child in std::iter::successors(node.first_child(), Node::next_sibling) {
            isolate_within(&child);
        }
        return;
    }
    let isolated = if is_typed_text(node) {
        bidi::without_controls(&text)
    } else {
        bidi::isolated(&text, &text_after(node))
    };
    // The edit is observed in its turn, and then finds nothing left to change.
    if isolated != text {
        node.set_node_value(Some(&isolated));
    }
}

fn is_typed_text(text: &Node) -> bool {
    text.parent_element().is_some_and(|parent| matches!(parent.closest(TYPED_TEXT), Ok(Some(_))))
}

/// The text of the later siblings. Elements are left out, since the stylesheet isolates them.
fn text_after(node: &Node) -> String {
    let siblings = std::iter::successors(node.next_sibling(), Node::next_sibling);
    siblings.filter(is_text).filter_map(|sibling| sibling.node_value()).collect()
}
