//! Files out, by download or by the clipboard for where downloads fail.

use crate::{
    browser::{clipboard, device, files},
    document::file,
    library::Library,
    ui::prelude::*,
};

#[derive(Clone, Copy)]
pub struct Exporter {
    store: Store,
    messages: Messages,
}

impl Exporter {
    pub fn new() -> Self {
        Self { store: expect_context(), messages: expect_context() }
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

    fn download_then(self, title: &str, text: &str, then: impl FnOnce()) {
        if files::download(&file::name_for(title), text).is_none() {
            return self.messages.fail("The browser refused the download. Copy it instead.");
        }
        self.messages.say("Download started. If no file arrives, copy it instead.");
        then();
    }

    fn copy_then(self, text: &str, then: impl FnOnce() + 'static) {
        clipboard::copy(text, move |copied| {
            if !copied {
                return self.messages.fail(
                    "The browser refused to copy. Select the text yourself, or download a file.",
                );
            }
            self.messages.say("Copied.");
            then();
        });
    }
}
