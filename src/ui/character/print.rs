//! The printed sheet. It is built only while printing, since its QR code is slow to make.

use super::ReadOnlySheet;
use crate::{
    browser::{page, timers},
    format::link::Link,
    model::Character,
    ui::{prelude::*, transfer::code_address},
};
use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Printer {
    /// The screen's own sheet, which the browser's Print command gets.
    on_screen: StoredValue<Option<Signal<Arc<Character>>>>,
    on_paper: RwSignal<Option<Arc<Character>>>,
}

impl Printer {
    pub fn new() -> Self {
        let printer = Self { on_screen: StoredValue::default(), on_paper: RwSignal::default() };
        page::on_printing(move |printing| {
            // A screen that has gone has taken its signal with it.
            let own = || printer.on_screen.get_value()?.try_get_untracked();
            printer
                .on_paper
                .set(printer.on_paper.get_untracked().or_else(own).filter(|_| printing));
        });
        printer
    }

    pub fn follow(self, character: Signal<Arc<Character>>) {
        self.on_screen.set_value(Some(character));
    }

    pub fn print(self, character: Arc<Character>) {
        self.on_paper.set(Some(character));
        // `print` blocks, so the sheet must be on the page before it is called.
        timers::after(Duration::ZERO, || _ = window().print());
    }
}

#[component]
pub fn PrintedSheet() -> impl IntoView {
    let on_paper = expect_context::<Printer>().on_paper;
    let page = |character: Arc<Character>| {
        let (address, left_out) =
            code_address(&Link::Character(Arc::new(character.without_notes())));
        let table = character.table.as_ref().map_or("", |table| &table.name);
        view! {
            <div class="paper">
                <div class="paper-head">
                    <div>
                        <p class="paper-game">{character.sheet.game().title()}</p>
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
    move || on_paper.get().map(page)
}
