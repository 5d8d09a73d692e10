//! The bin, from which records are restored or deleted for good.

use crate::{
    browser::device,
    document::{Binned, Kind},
    ui::{prelude::*, records},
};

pub fn view() -> View {
    let item = |binned: &Arc<Binned>| {
        let (id, key, title) = (
            binned.id.clone(),
            Kind::Binned.key(&binned.id.to_string()),
            binned.item.title().to_owned(),
        );
        let detail = format!(
            "{} {} · {}",
            if binned.replaced { "Replaced" } else { "Deleted" },
            device::date(binned.at),
            binned.item.summary()
        );
        let said = format!("{title} is back.");
        let restore = move || {
            app::write(|library| library.restore(&id)).into_iter().for_each(|_| message::say(&said))
        };
        let row = el("li", "row")
            .child(titled(&title, &detail))
            .child(button("", "Restore", restore).label(&format!("Restore {title}")));
        row.child(icon_button(icon::BIN, &format!("Delete {title} for good"), move || {
            records::delete_for_good(key.clone(), &title, "")
        }))
    };
    let binned = app::read(|library| library.bin());
    card("Bin")
        .maybe(binned.is_empty().then(|| {
            empty("The bin is empty. What you delete waits here until you delete it for good.")
        }))
        .child(el("ul", "rows").children(binned.iter().map(item)))
        .maybe((!binned.is_empty()).then(|| {
            button("danger", "Empty bin", || {
                dialog::confirm(
                    "Empty the bin?",
                    "This can't be undone.".into(),
                    "Delete for good",
                    || _ = app::write(|library| library.empty_bin(false)),
                )
            })
        }))
}
