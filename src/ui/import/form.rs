//! The file input and the paste box, for the library and for a table. They work before the code
//! that reads them has loaded: what is offered waits for it.

use crate::{
    browser::files,
    format::paste::Pasted,
    library::Destination,
    ui::{parts::Parts, prelude::*},
};
use leptos::html;

pub enum Offered {
    Text(String),
    Files(Vec<gloo_file::File>),
    Scanned(Pasted),
}

/// What passes between the form and its reader.
#[derive(Clone, Copy)]
pub struct Intake {
    pub destination: StoredValue<Destination>,
    /// Until the reader takes it.
    pub offered: RwSignal<Option<Offered>, LocalStorage>,
    pub on_imported: Callback<()>,
}

#[component]
pub fn ImportForm(destination: Destination) -> impl IntoView {
    let parts = expect_context::<Parts>();
    let tools = parts.tools;
    let offered = RwSignal::new_local(None);
    let offer = move |what| {
        parts.retry();
        offered.try_set(Some(what));
    };
    let offer_files = move |picked: Vec<_>| {
        if !picked.is_empty() {
            offer(Offered::Files(picked));
        }
    };
    let (file_label, paste_label) = match destination {
        Destination::Library => {
            files::on_opened_with_app(offer_files);
            ("Import file", "Paste links or JSON")
        }
        Destination::Table(_) => ("Add from files", "Paste players' links"),
    };
    // The text is read only when asked for: it may be megabytes long.
    let paste_box = NodeRef::<html::Textarea>::new();
    let offer_pasted = move || {
        if let Some(paste_box) = paste_box.get() {
            offer(Offered::Text(paste_box.value()));
        }
    };
    let on_imported = Callback::new(move |()| {
        if let Some(paste_box) = paste_box.get() {
            paste_box.set_value("");
        }
    });
    let intake = Intake { destination: StoredValue::new(destination), offered, on_imported };
    Effect::new(move || {
        if offered.read().is_some() {
            tools.require();
        }
    });
    let is_scanning = RwSignal::new(false);
    let on_scan = Callback::new(move |pasted| {
        is_scanning.set(false);
        offer(Offered::Scanned(pasted));
    });
    let scanner = move || {
        parts.retry();
        move || tools.require().map(|tools| untrack(|| (tools.scanner)(on_scan)))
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
            <Button on_press=offer_pasted>"Preview pasted text"</Button>
            <label class="button file">
                <Icon icon=lucide::LuFileUp />
                {file_label}
                <input
                    type="file"
                    multiple
                    on:change:target=move |event| offer_files(files::picked(&event.target()))
                />
            </label>
            <DialogButton
                open=is_scanning
                icon=lucide::LuScanQrCode
                title="Scan a code"
                content=scanner
            >
                "Scan a code"
            </DialogButton>
        </div>
        {move || tools.get().map(|tools| untrack(|| (tools.import_reader)(intake)))}
    }
}
