//! The browser's services, each detected before use: plain HTTP and old tablets lack several.

pub mod camera;
pub mod clipboard;
pub mod collation;
pub mod device;
pub mod files;
pub mod history;
mod mutations;
pub mod page;
pub mod photo;
pub mod relay_list;
pub mod socket;
pub mod storage;
pub mod text_direction;
pub mod timers;
pub mod translation;

use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// `object[name]`, unless it is missing. web-sys's own getters assume that it is there.
fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_undefined() && !value.is_null())
}

fn navigator_property(name: &str) -> Option<JsValue> {
    property(&leptos::prelude::window().navigator(), name)
}

/// Starts `object[method](...arguments)` at once, since browsers allow some calls only during a tap.
/// `None` if the object or the method is missing, or if it throws.
fn call_method(object: Option<JsValue>, method: &str, arguments: &[JsValue]) -> Option<JsFuture> {
    let object = object?;
    let function: Function = property(&object, method)?.unchecked_into();
    let result = function.apply(&object, &arguments.iter().collect::<Array>()).ok()?;
    Some(Promise::resolve(&result).into())
}

/// The result of a [`call_method`], if it was made and succeeded.
async fn result_of(call: Option<JsFuture>) -> Option<JsValue> {
    call?.await.ok()
}

fn string_object(fields: &[(&str, &str)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        _ = Reflect::set(&object, &(*name).into(), &(*value).into());
    }
    object.into()
}
