//! Downloading, sharing and reading files.

use super::{call_method, result_of};
use crate::format::{Cause, ReadError, file::File};
use gloo_file::{Blob, FileList, ObjectUrl, futures::read_as_bytes};
use js_sys::{Array, Object, Reflect};
use leptos::{
    prelude::{document, window},
    task::spawn_local,
};
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlElement, HtmlInputElement};

pub const JSON: &str = "application/json";
pub const MARKDOWN: &str = "text/markdown";

pub fn download(name: &str, media_type: &str, text: &str) -> Option<()> {
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    // Safari reads the blob only once the user has answered its prompt.
    super::timers::after(Duration::from_secs(120), move || drop(url));
    Some(())
}

/// Offers a file to the system's share sheet, and calls back with whether an app took it.
pub fn share(name: &str, media_type: &str, text: &str, done: impl FnOnce(bool) + 'static) {
    let file = gloo_file::File::new_with_options(name, text, Some(media_type), None);
    let share_data = Object::new();
    _ = Reflect::set(
        &share_data,
        &"files".into(),
        &Array::of1(AsRef::<web_sys::File>::as_ref(&file)),
    );
    let sharing = call_method(Some(window().navigator().into()), "share", &[share_data.into()]);
    spawn_local(async { done(result_of(sharing).await.is_some()) });
}

/// The files picked in `input`, which is emptied so that the same file can be picked again.
pub fn picked(input: &HtmlInputElement) -> Vec<gloo_file::File> {
    let files = input.files().map(|list| FileList::from(list).to_vec());
    input.set_value("");
    files.unwrap_or_default()
}

pub async fn read(file: &gloo_file::File) -> Result<File, ReadError> {
    File::check_size(usize::try_from(file.size()).unwrap_or(usize::MAX))?;
    File::read(&read_as_bytes(file).await.map_err(|_| Cause::NotRead)?)
}

/// Hands over the files that the installed app was opened with, where the browser can do that.
pub fn on_opened_with_app(take: impl Fn(Vec<gloo_file::File>) + Copy + 'static) {
    let Some(queue) = LAUNCH_QUEUE.with(Clone::clone) else { return };
    let consumer = Closure::<dyn Fn(Launch)>::new(move |launch: Launch| {
        spawn_local(async move {
            let mut files = Vec::new();
            for handle in launch.files() {
                if let Ok(file) = JsFuture::from(handle.get_file()).await {
                    files.push(file.unchecked_into::<web_sys::File>().into());
                }
            }
            take(files);
        });
    });
    queue.set_consumer(&consumer.into_js_value());
}

// web-sys has no bindings for the Launch Handler API.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type LaunchQueue;
    type Launch;
    type FileHandle;

    #[wasm_bindgen(thread_local_v2, js_name = launchQueue)]
    static LAUNCH_QUEUE: Option<LaunchQueue>;
    #[wasm_bindgen(method, js_name = setConsumer)]
    fn set_consumer(this: &LaunchQueue, consumer: &JsValue);
    #[wasm_bindgen(method, getter)]
    fn files(this: &Launch) -> Vec<FileHandle>;
    #[wasm_bindgen(method, js_name = getFile)]
    fn get_file(this: &FileHandle) -> js_sys::Promise;
}
