//! Which character is being printed, whether from a Print button or the browser's own command.

use crate::{
    browser::{page, timers},
    model::Character,
};
use leptos::prelude::*;
use std::{sync::Arc, time::Duration};

#[derive(Clone, Copy)]
pub struct Printer {
    /// The character on screen, which the browser's own Print command prints.
    on_screen: StoredValue<Option<Signal<Arc<Character>>>>,
    /// `None` except while printing.
    pub printing: RwSignal<Option<Arc<Character>>>,
}

impl Printer {
    pub fn new() -> Self {
        let printer = Self { on_screen: StoredValue::default(), printing: RwSignal::default() };
        page::on_printing(move || printer.before_print(), move || printer.printing.set(None));
        printer
    }

    pub fn set_on_screen(self, character: Signal<Arc<Character>>) {
        self.on_screen.set_value(Some(character));
    }

    pub fn print(self, character: Arc<Character>) {
        self.printing.set(Some(character));
        // `print` blocks, so the sheet must be on the page before it is called.
        timers::after(Duration::ZERO, || _ = window().print());
    }

    fn before_print(self) {
        if self.printing.read_untracked().is_none()
            && let Some(on_screen) = self.on_screen.get_value()
        {
            // The signal is disposed if its screen has been left, and then no sheet is printed.
            self.printing.set(on_screen.try_get_untracked());
        }
    }
}
