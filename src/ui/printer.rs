//! Which character is being printed, whether from a Print button or the browser's own command.

use super::parts::Parts;
use crate::{
    browser::{page, timers},
    model::Character,
};
use leptos::prelude::*;
use std::{sync::Arc, time::Duration};

#[derive(Clone, Copy)]
pub struct Printer {
    parts: Parts,
    /// The character on screen, which the browser's own Print command prints.
    on_screen: StoredValue<Option<Signal<Arc<Character>>>>,
    /// What a Print button asked for, until the code that draws it has loaded.
    waiting: RwSignal<Option<Arc<Character>>>,
    /// `None` except while printing.
    printing: RwSignal<Option<Arc<Character>>>,
}

impl Printer {
    pub fn new(parts: Parts) -> Self {
        let printer = Self {
            parts,
            on_screen: StoredValue::default(),
            waiting: RwSignal::default(),
            printing: RwSignal::default(),
        };
        page::on_printing(move || printer.before_print(), move || printer.printing.set(None));
        Effect::new(move || printer.print_waiting());
        printer
    }

    pub fn set_on_screen(self, character: Signal<Arc<Character>>) {
        self.on_screen.set_value(Some(character));
    }

    pub fn print(self, character: Arc<Character>) {
        self.parts.retry();
        self.waiting.set(Some(character));
    }

    /// It is built only while printing, since its QR code is slow to make.
    pub fn printed_sheet(self) -> Option<AnyView> {
        let character = self.printing.get()?;
        untrack(|| Some(self.drawing_code()?(character)))
    }

    fn drawing_code(self) -> Option<fn(Arc<Character>) -> AnyView> {
        let of_tools = self.parts.tools.get().map(|tools| tools.printed_sheet);
        of_tools.or_else(|| Some(self.parts.sheet.require()?.printed_sheet))
    }

    fn print_waiting(self) {
        if self.waiting.read().is_none() {
            return;
        }
        if self.drawing_code().is_some() {
            let character = self.waiting.write().take();
            self.printing.set(character);
            // `print` blocks, so the sheet must be on the page before it is called.
            timers::after(Duration::ZERO, || _ = window().print());
        } else if self.parts.sheet.is_given_up() {
            self.waiting.set(None);
        }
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
