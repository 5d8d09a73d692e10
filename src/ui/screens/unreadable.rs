//! Stored records that cannot be read, each offered as a download.

use crate::{
    library::Unreadable,
    rules::names::count,
    ui::{prelude::*, records, transfer::export},
};

pub fn view() -> View {
    let item = |Unreadable { raw, fault, .. }: &Unreadable| {
        let (saved, key) = (raw.clone(), raw.key.clone());
        el("li", "row")
            .child(titled(&raw.key, &fault.to_string()))
            .child(tool("", icon::DOWNLOAD, "Download", move || {
                export::download(&saved.key, &saved.text)
            }))
            .child(icon_button(icon::BIN, &format!("Delete {key} for good"), move || {
                records::delete_for_good(key.clone(), "this record", "")
            }))
    };
    let found = app::read(|library| library.unreadable());
    note(
        "bad",
        &format!(
            "{} could not be read, and nothing there was touched.",
            count(found.len() as i32, "saved record")
        ),
    )
    .attr("role", "alert")
    .child(el("ul", "rows wide").children(found.iter().map(item)))
}
