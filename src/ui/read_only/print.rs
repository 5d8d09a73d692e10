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
        let portrait = character
            .portrait
            .as_ref()
            .map(|it| view! { <img src=it.data_url().to_owned() alt="" /> });
        let caption = fits_in_qr_code(&address).then(|| {
            format!("Scan to open this sheet, without {}", left_out.unwrap_or("its notes"))
        });
        view! {
            <div class="printed-sheet">
                <div class="printed-head">
                    {portrait} <div>
                        <p class="printed-game">{character.sheet.game().title()}</p>
                        <h1 dir="auto">{character.title().to_owned()}</h1>
                        <p>{joined(&[&character.sheet.summary(), table], " · ")}</p>
                    </div> <figure>
                        <QrCode address too_large="This sheet is too large for a QR code." />
                        <figcaption>{caption}</figcaption>
                    </figure>
                </div>
                <ReadOnlySheet character=character.clone() />
            </div>
        }
    };
    move || printing.get().map(page)
}
