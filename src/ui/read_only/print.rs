//! The printed sheet.

use super::ReadOnlySheet;
use crate::{
    format::link::Link,
    model::Character,
    ui::{prelude::*, transfer::QrAddress},
};

#[component]
pub fn PrintedSheet(character: Arc<Character>) -> impl IntoView {
    let QrAddress { address, left_out } =
        QrAddress::of(&Link::Character(Arc::new(character.without_notes())));
    let table = character.table.as_ref().map_or("", |table| &table.name);
    let portrait =
        character.portrait.as_ref().map(|it| view! { <img src=it.data_url().to_owned() alt="" /> });
    let caption = fits_in_qr_code(&address)
        .then(|| format!("Scan to open this sheet, without {}", left_out.unwrap_or("its notes")));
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
}
