//! Short messages about what just happened, and announcements for screen readers.

use super::{
    blocks::note,
    buttons::{button, icon_button},
    icon,
};
use crate::{
    browser::page,
    ui::{
        app::app,
        view::{View, nothing},
    },
};
use std::rc::Rc;

const SHOWN_FOR_MS: i32 = 6_000;

pub type Message = Rc<Parts>;

pub struct Parts {
    text: String,
    failed: bool,
    undo: Option<Rc<dyn Fn()>>,
}

fn show(text: &str, failed: bool, undo: Option<Rc<dyn Fn()>>) {
    let fades = !failed && undo.is_none();
    let message = Rc::new(Parts { text: text.to_owned(), failed, undo });
    app().message.set(Some(message.clone()));
    if fades {
        page::after(SHOWN_FOR_MS, move || {
            if app().message.get().is_some_and(|shown| Rc::ptr_eq(&shown, &message)) {
                clear();
            }
        });
    }
}

pub fn say(text: &str) {
    show(text, false, None);
}

pub fn say_with_undo(text: &str, undo: impl Fn() + 'static) {
    show(text, false, Some(Rc::new(undo)));
}

pub fn fail(text: &str) {
    show(text, true, None);
}

pub fn clear() {
    app().message.set(None);
}

/// Tells a screen reader what is plain to see on the page.
pub fn announce(text: String) {
    app().announcement.update(|(turn, said)| (*turn, *said) = (turn.wrapping_add(1), text));
}

pub fn view() -> View {
    let Some(message) = app().message.get() else {
        return nothing();
    };
    let undo = message.undo.clone().map(|undo| {
        button("", "Undo", move || {
            clear();
            undo();
        })
    });
    note(if message.failed { "bad" } else { "good" }, &message.text)
        .key(&message.text)
        .attr_if(message.failed, "role", "alert")
        .maybe(undo)
        .child(icon_button(icon::CLOSE, "Dismiss", clear))
}
