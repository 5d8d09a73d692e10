//! The file input and the paste box, for the library and for a table.

use super::{PreviewDialog, Previewed, scan::ScanButton};
use crate::{
    browser::files,
    format::{
        file::File,
        paste::{Broken, Pasted},
    },
    library::Destination,
    ui::prelude::*,
};
use leptos::{html, task::spawn_local};
use web_sys::HtmlInputElement;

#[component]
pub fn ImportForm(destination: Destination) -> impl IntoView {
    let store = expect_context::<Store>();
    let router = expect_context::<Router>();
    let messages = expect_context::<Messages>();
    let (file_label, paste_label) = match destination {
        Destination::Library => ("Import file", "Paste links or JSON"),
        Destination::Table(_) => ("Add from files", "Paste players' links"),
    };
    let destination = StoredValue::new(destination);
    let previewed = RwSignal::new(None);
    let fail = move |cause: String| messages.fail(format!("Nothing was imported. {cause}"));
    let preview = move |pasted: Pasted| {
        // Reading files takes a while, and the screen may have gone meanwhile.
        let Some(destination) = destination.try_get_value() else { return };
        // A lone link opens as if it had been followed.
        if matches!(destination, Destination::Library)
            && let [link] = &pasted.links[..]
            && pasted.files.is_empty()
            && pasted.broken.is_empty()
        {
            return router.go(Route::Link(link.token()));
        }
        let (file, other_links) = pasted.file_and_links();
        let broken = pasted.broken.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        if let Err(cause) = file.check_counts() {
            fail(cause.to_string());
        } else if file == File::default() && other_links.is_empty() {
            fail(or(&broken, "There is no character or table in that.").to_owned());
        } else if let Some(import) =
            store.request(|library| library.preview(&destination, Arc::new(file)))
        {
            previewed.set(Some(Previewed { import, other_links, broken }));
        }
    };
    let read_files = move |input: HtmlInputElement| {
        let picked = files::picked(&input);
        if !picked.is_empty() {
            spawn_local(async move { preview(read_all(&picked).await) });
        }
    };
    // The text stays in the box and out of any signal: it may be megabytes long.
    let paste_box = NodeRef::<html::Textarea>::new();
    let read_pasted = move || {
        let Some(paste_box) = paste_box.get() else { return };
        match Pasted::read(&paste_box.value()) {
            Ok(pasted) => preview(pasted),
            Err(cause) => fail(cause.to_string()),
        }
    };
    let clear_pasted = move || {
        if let Some(paste_box) = paste_box.get() {
            paste_box.set_value("");
        }
    };
    view! {
        <div class="field">
            <label for="paste">{paste_label}</label>
            <textarea
                id="paste"
                node_ref=paste_box
                rows="2"
                spellcheck="false"
                placeholder="Several at once, chat and all"
            ></textarea>
        </div>
        <div class="actions">
            <Button on_press=read_pasted>"Preview pasted text"</Button>
            <label class="button file">
                <Icon icon=lucide::LuFileUp />
                {file_label}
                <input
                    type="file"
                    multiple
                    on:change:target=move |event| read_files(event.target())
                />
            </label>
            <ScanButton on_scan=preview />
        </div>
        <PreviewDialog previewed on_done=clear_pasted />
    }
}

async fn read_all(picked: &[gloo_file::File]) -> Pasted {
    let mut all = Pasted::default();
    for file in picked {
        match files::read(file).await {
            Ok(read) => all.files.push(read),
            Err(error) => all.broken.push(Broken::File(file.name(), error)),
        }
    }
    all
}
