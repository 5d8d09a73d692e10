//! Files in and out.

use super::{answer, page};
use crate::document::file::File;
use js_sys::{Array, Uint8Array};
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlElement, HtmlInputElement, Url};

pub fn download(name: &str, text: &str) -> Option<()> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &kind).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    // Safari reads the blob only once the user has answered its prompt.
    page::after(120_000, move || _ = Url::revoke_object_url(&url));
    Some(())
}

/// The files picked in an input, which is emptied so that the same file can be picked again.
pub fn picked(event: &Event) -> Vec<web_sys::File> {
    let Some(input) = event.target().map(JsCast::unchecked_into::<HtmlInputElement>) else {
        return Vec::new();
    };
    let files =
        input.files().map(|list| (0..list.length()).filter_map(|index| list.get(index)).collect());
    input.set_value("");
    files.unwrap_or_default()
}

pub async fn read(file: &web_sys::File) -> Result<File, String> {
    File::check_size(file.size() as usize).map_err(|fault| fault.to_string())?;
    let buffer =
        answer(Some(file.array_buffer().into())).await.ok_or("The browser could not read it.")?;
    File::read(&Uint8Array::new(&buffer).to_vec()).map_err(|fault| fault.to_string())
}
