//! The bin, from which records are restored or deleted for good.

use crate::{
    browser::device,
    document::{Kind, Record},
    ui::{prelude::*, records},
};

pub fn view() -> View {
    let item = |record: &Record| {
        let Record::Binned(binned) = record else { return None };
        let (id, key, title) = (binned.id.clone(), record.key(), record.title().to_owned());
        let detail = format!(
            "{} {} · {}",
            if binned.replaced { "Replaced" } else { "Deleted" },
            device::date(binned.at),
            binned.record.summary()
        );
        let said = format!("{title} is back on the start page.");
        let restore = move || {
            app::write(|library| library.restore(&id))
                .into_iter()
                .for_each(|()| message::say(&said))
        };
        let row = el("li", "row")
            .child(titled(&title, &detail))
            .child(button("", "Restore", restore).label(&format!("Restore {title}")));
        Some(row.child(icon_button(icon::BIN, &format!("Delete {title} for good"), move || {
            records::delete_for_good(key.clone(), &title, "")
        })))
    };
    let binned = app::read(|library| library.list(Kind::Binned));
    card("Bin")
        .maybe(binned.is_empty().then(|| {
            empty("The bin is empty. What you delete waits here until you delete it for good.")
        }))
        .child(el("ul", "rows").children(binned.iter().filter_map(item)))
}
