//! Files out, by download or by the clipboard for where downloads fail.

use crate::{
    browser::{clipboard, files},
    document::file,
    ui::prelude::*,
};

pub fn download(title: &str, text: &str) {
    download_then(title, text, || ());
}

fn download_then(title: &str, text: &str, then: fn()) {
    if files::download(&file::name_for(title), text).is_none() {
        return message::fail("The browser refused the download. Copy it instead.");
    }
    message::say("Download started. If no file arrives, copy it instead.");
    then();
}

pub fn copy(text: &str) {
    copy_then(text, || ());
}

fn copy_then(text: &str, then: fn()) {
    clipboard::copy(text, move |copied| match copied {
        true => {
            message::say("Copied.");
            then();
        }
        false => message::fail(
            "The browser refused to copy. Select the text yourself, or download a file.",
        ),
    });
}

fn backup() -> String {
    app::quietly(|library| library.backup().write())
}

fn note_backup() {
    app::quietly(|library| library.note_backup());
    app::changed();
}

pub fn download_backup() {
    let now = String::from(js_sys::Date::new_0().to_iso_string());
    download_then(
        &format!("backup {}", now.split('T').next().unwrap_or_default()),
        &backup(),
        note_backup,
    );
}

pub fn copy_backup() {
    copy_then(&backup(), note_backup);
}
