//! The file input and the paste box, for the library and for a table.

use super::{PreviewDialog, Previewed};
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
    let refuse = move |cause: String| messages.fail(format!("Nothing was imported. {cause}"));
    let open = move |pasted: Pasted| {
        // Reading files takes a while, and the screen may have gone meanwhile.
        let Some(destination) = destination.try_get_value() else { return };
        if let (Destination::Library, [only], [], []) =
            (&destination, &pasted.links[..], &pasted.files[..], &pasted.broken[..])
        {
            return router.go(Route::Link(only.token()));
        }
        let (file, others) = pasted.sorted();
        let broken = pasted.broken.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        if let Err(cause) = file.check_counts() {
            refuse(cause.to_string());
        } else if file == File::default() && others.is_empty() {
            refuse(or(&broken, "There is no character or table in that.").to_owned());
        } else if let Some(import) =
            store.request(|library| library.preview(&destination, Arc::new(file)))
        {
            previewed.set(Some(Previewed { import, others, broken }));
        }
    };
    let read_files = move |input: HtmlInputElement| {
        let picked = files::picked(&input);
        if !picked.is_empty() {
            spawn_local(async move { open(read_all(&picked).await) });
        }
    };
    // The text stays in the box and out of any signal: it may be megabytes long.
    let paste_box = NodeRef::<html::Textarea>::new();
    let read_pasted =
        move || match Pasted::read(&paste_box.get().map(|area| area.value()).unwrap_or_default()) {
            Ok(pasted) => open(pasted),
            Err(cause) => refuse(cause.to_string()),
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
        </div>
        <PreviewDialog
            previewed
            on_done=move || paste_box.get().iter().for_each(|area| area.set_value(""))
        />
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
