//! The file input and the paste box, for the library and for a table.

use super::preview;
use crate::{
    browser::{files, page},
    document::paste::Pasted,
    library::Destination,
    ui::prelude::*,
};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

fn paste_box() -> Option<HtmlInputElement> {
    page::find("#paste").map(JsCast::unchecked_into)
}

pub fn view(destination: Destination) -> View {
    let (label, paste_label) = match destination {
        Destination::Library => ("Import file", "Paste links or JSON"),
        Destination::Table(_) => ("Add from files", "Paste players' links"),
    };
    let pasted_to = destination.clone();
    let picked = move |event| {
        let (picked, destination) = (files::picked(&event), destination.clone());
        page::spawn(async move {
            let mut all = Pasted::default();
            for file in &picked {
                match files::read(file).await {
                    Ok(read) => all.files.push(read),
                    Err(cause) => {
                        return message::fail(&format!(
                            "Nothing was imported from {}. {cause}",
                            file.name()
                        ));
                    }
                }
            }
            if !picked.is_empty() {
                preview::open(destination, all);
            }
        });
    };
    // The text stays in the box and out of any signal: it may be megabytes long.
    let read_pasted = move || {
        let Some(area) = paste_box() else { return };
        match Pasted::read(&area.value()) {
            Ok(pasted) => preview::open(pasted_to.clone(), pasted),
            Err(cause) => message::fail(&format!("Nothing was imported. {cause}")),
        }
    };
    let area = el("textarea", "")
        .attr("id", "paste")
        .attr("rows", "2")
        .attr("spellcheck", "false")
        .attr("placeholder", "Several at once, chat and all");
    let input = el("input", "").attr("type", "file").attr("multiple", "").on("change", picked);
    nothing()
        .child(div("field").child(tag("label", paste_label).attr("for", "paste")).child(area))
        .child(
            div("actions").child(button("", "Preview pasted text", read_pasted)).child(
                el("label", "button file").child(icon(icon::DOWNLOAD)).text(label).child(input),
            ),
        )
}

/// Empties the paste box, once what it held is in.
pub fn clear() {
    if let Some(area) = paste_box() {
        area.set_value("");
    }
}
