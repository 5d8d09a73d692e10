//! The printed sheet. It is built only while printing, since its QR code is slow to make.

use super::ReadOnlySheet;
use crate::{
    format::link::Link,
    model::Character,
    ui::{prelude::*, printer::Printer, transfer::QrAddress},
};

#[component]
pub fn PrintedSheet() -> impl IntoView {
    let printing = expect_context::<Printer>().printing;
    let page = |character: Arc<Character>| {
        let QrAddress { address, left_out } =
            QrAddress::of(&Link::Character(Arc::new(character.without_notes())));
        let table = character.table.as_ref().map_or("", |table| &table.name);
        view! {
            <div class="printed-sheet">
                <div class="printed-head">
                    <div>
                        <p class="printed-game">{character.sheet.game().title()}</p>
                        <h1 dir="auto">{character.title().to_owned()}</h1>
                        <p>{joined(&[&character.sheet.summary(), table], " · ")}</p>
                    </div>
                    <figure>
                        <QrCode address too_large="Too large for a QR code: keep its file" />
                        <figcaption>
                            "Scan to open this sheet, without " {left_out.unwrap_or("its notes")}
                        </figcaption>
                    </figure>
                </div>
                <ReadOnlySheet character=character.clone() />
            </div>
        }
    };
    move || printing.get().map(page)
}
