//! The printed sheet. It is built only while printing, since its QR code is slow to make.

use crate::{
    browser::page,
    document::link::Link,
    ui::{controls::qr, prelude::*, transfer::share},
};

pub fn view(character: &Character) -> Option<View> {
    if !app().printing.get() {
        return None;
    }
    let code = qr::code(&share::address(&Link::Character(Arc::new(character.without_notes()))));
    let caption = if code.is_some() {
        "Scan to open this sheet, without its notes"
    } else {
        "Too large for a QR code: keep its file"
    };
    let head = div("paper-head")
        .child(
            div("")
                .child(p("paper-game", character.sheet.game().title()))
                .child(super::head(character)),
        )
        .child(el("figure", "").maybe(code).child(tag("figcaption", caption)));
    Some(div("paper").child(head).child(super::read_only(character)))
}

pub fn print() {
    dialog::close();
    app().printing.set(true);
    // `print` blocks, so the sheet must be on the page before it is called.
    page::after(0, || _ = leptos::prelude::window().print());
}
