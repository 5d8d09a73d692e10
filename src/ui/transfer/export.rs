//! Exporting text as a download, or to the clipboard for where downloads fail.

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
    refused_text: RwSignal<Option<String>>,
}

impl Exporter {
    pub fn new() -> Self {
        Self {
            store: expect_context(),
            messages: expect_context(),
            refused_text: RwSignal::default(),
        }
    }

    pub fn download(self, title: &str, text: &str) {
        self.download_then(&file::name_for(title), files::JSON, text, || ());
    }

    pub fn download_markdown(self, title: &str, text: &str) {
        self.download_then(&(file::stem_for(title) + ".md"), files::MARKDOWN, text, || ());
    }

    pub fn copy(self, text: &str) {
        self.copy_then(text, || ());
    }

    pub fn download_backup(self) {
        let title = format!("backup {}", device::today());
        self.download_then(&file::name_for(&title), files::JSON, &self.backup(), move || {
            self.store.change(Library::note_backup)
        });
    }

    pub fn copy_backup(self) {
        self.copy_then(&self.backup(), move || self.store.change(Library::note_backup));
    }

    fn backup(self) -> String {
        self.store.change(Library::backup).write()
    }

    fn download_then(
        self,
        name: &str,
        media_type: &str,
        text: &str,
        on_success: impl FnOnce() + 'static,
    ) {
        // In an installed iOS app a download can fail without any sign, so the share sheet is used.
        if device::is_ios_app() {
            files::share(name, media_type, text, move |was_saved| {
                if was_saved {
                    on_success();
                } else {
                    self.messages.fail("No file was saved. Try again, or copy it instead.");
                }
            });
            return;
        }
        if files::download(name, media_type, text).is_none() {
            return self.messages.fail("The browser refused the download. Copy it instead.");
        }
        self.messages.say("Download started. If no file arrives, copy it instead.");
        on_success();
    }

    fn copy_then(self, text: &str, on_success: impl FnOnce() + 'static) {
        let kept = text.to_owned();
        clipboard::copy(text, move |copied| {
            if !copied {
                return self.refused_text.set(Some(kept));
            }
            self.messages.say("Copied.");
            on_success();
        });
    }
}

/// Shows text that the browser refused to copy, so that it can be selected and copied by hand.
#[component]
pub fn CopyByHand() -> impl IntoView {
    let refused_text = expect_context::<Exporter>().refused_text;
    view! {
        <IfSome value=move || refused_text.get() let:text>
            <Modal title="Copy it yourself" on_close=move || refused_text.set(None)>
                <Note
                    tone="bad"
                    role="alert"
                    text="The browser refused to copy. Select this text, and copy it."
                />
                <textarea
                    aria-label="Text to copy"
                    readonly
                    rows="8"
                    prop:value=text
                    on:focus:target=|event| event.target().select()
                />
            </Modal>
        </IfSome>
    }
}
