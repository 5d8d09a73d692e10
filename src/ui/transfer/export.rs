//! Files out, by download or by the clipboard for where downloads fail.

use crate::{
    browser::{clipboard, device, files},
    format::file,
    library::Library,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Exporter {
    store: Store,
    messages: Messages,
    /// What the browser refused to copy.
    uncopied: RwSignal<Option<String>>,
}

impl Exporter {
    pub fn new() -> Self {
        Self { store: expect_context(), messages: expect_context(), uncopied: RwSignal::default() }
    }

    pub fn download(self, title: &str, text: &str) {
        self.download_then(title, text, || ());
    }

    pub fn copy(self, text: &str) {
        self.copy_then(text, || ());
    }

    pub fn download_backup(self) {
        let title = format!("backup {}", device::today());
        self.download_then(&title, &self.backup(), move || self.store.change(Library::note_backup));
    }

    pub fn copy_backup(self) {
        self.copy_then(&self.backup(), move || self.store.change(Library::note_backup));
    }

    fn backup(self) -> String {
        self.store.change(Library::backup).write()
    }

    fn download_then(self, title: &str, text: &str, then: impl FnOnce() + 'static) {
        let name = file::name_for(title);
        // A download there can save nothing, and never say so.
        if device::is_ios_app() {
            return files::share(&name, text, move |taken| match taken {
                true => then(),
                false => self.messages.fail("No file was saved. Try again, or copy it instead."),
            });
        }
        if files::download(&name, text).is_none() {
            return self.messages.fail("The browser refused the download. Copy it instead.");
        }
        self.messages.say("Download started. If no file arrives, copy it instead.");
        then();
    }

    fn copy_then(self, text: &str, then: impl FnOnce() + 'static) {
        let kept = text.to_owned();
        clipboard::copy(text, move |copied| {
            if !copied {
                return self.uncopied.set(Some(kept));
            }
            self.messages.say("Copied.");
            then();
        });
    }
}

#[component]
pub fn CopyByHand() -> impl IntoView {
    let uncopied = expect_context::<Exporter>().uncopied;
    view! {
        <Show when=move || uncopied.read().is_some()>
            <Modal title="Copy it yourself" on_close=move || uncopied.set(None)>
                <Note
                    tone="bad"
                    role="alert"
                    text="The browser refused to copy. Select this text, and copy it."
                />
                <textarea
                    aria-label="Text to copy"
                    readonly
                    rows="8"
                    prop:value=move || uncopied.get().unwrap_or_default()
                    on:focus:target=|event| event.target().select()
                />
            </Modal>
        </Show>
    }
}
