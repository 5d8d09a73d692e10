//! Alphabetical order, as the user's language has it.

use super::string_object;
use js_sys::{Array, Function, Intl::Collator};
use std::cmp::Ordering;
use wasm_bindgen::{JsCast, JsValue};

thread_local! {
    // Made once, since making a collator costs far more than using one.
    static COMPARE: Function = {
        // With this, "Key 2" comes before "Key 10".
        let options = string_object(&[("numeric", "true")]);
        Collator::new(&Array::new(), options.unchecked_ref()).compare()
    };
}

pub fn compare(one: &str, other: &str) -> Ordering {
    let sign = COMPARE.with(|compare| compare.call2(&JsValue::NULL, &one.into(), &other.into()));
    let sign = sign.ok().and_then(|sign| sign.as_f64()).unwrap_or(0.0);
    sign.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}
