//! The page's one modal dialog.

use super::{
    buttons::{button, icon_button},
    field::field,
    icon, message,
};
use crate::{
    browser::page,
    rules::names::NameError,
    ui::{
        app::app,
        state::State,
        view::{View, div, el, live, nothing, p, tag},
    },
};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

#[derive(Clone)]
pub struct Content {
    title: String,
    body: Rc<dyn Fn() -> View>,
}

fn element() -> Option<HtmlDialogElement> {
    page::find("dialog").map(JsCast::unchecked_into)
}

/// `body` is built once, so it may make state and live regions of its own.
pub fn open(title: &str, body: impl Fn() -> View + 'static) {
    show(Content { title: title.to_owned(), body: Rc::new(body) });
}

fn show(content: Content) {
    message::clear();
    app().dialog.set(Some(content));
    page::after_render(|| {
        if let Some((dialog, heading)) = element().zip(page::find("#dialog-title")) {
            _ = dialog.show_modal();
            page::focus(&heading);
        }
    });
}

pub fn close() {
    if let Some(dialog) = element().filter(HtmlDialogElement::open) {
        dialog.close();
        closed();
    }
}

fn closed() {
    // The `close` event comes late, perhaps after the next dialog has opened.
    if app().dialog.get().is_some() && element().is_some_and(|dialog| !dialog.open()) {
        message::clear();
        app().dialog.set(None);
    }
}

/// Asks before something that cannot be taken back.
pub fn confirm(title: &str, consequence: String, verb: &'static str, action: impl Fn() + 'static) {
    let action: Rc<dyn Fn()> = Rc::new(action);
    open(title, move || {
        let action = action.clone();
        let go = move || {
            close();
            action();
        };
        nothing().child(p("", &consequence)).child(
            div("actions").child(button("danger", verb, go)).child(button("", "Cancel", close)),
        )
    });
}

/// Asks for the name of something new.
pub fn ask_name(
    title: &str,
    label: &'static str,
    check: impl Fn(&str) -> Result<(), NameError> + 'static,
    add: impl Fn(&str) + 'static,
) {
    let (check, add) = (Rc::new(check), Rc::new(add));
    open(title, move || {
        let (name, check, add) = (State::new(String::new()), check.clone(), add.clone());
        live(move || {
            let (check, add) = (check.clone(), add.clone());
            let go = move || match check(&name.get()) {
                Ok(()) => {
                    close();
                    add(&name.get());
                }
                Err(error) => message::fail(&error.to_string()),
            };
            nothing()
                .child(field(label).text(&name.get(), move |typed| name.set(typed.into())))
                .child(button("primary", "Add", go))
        })
    });
}

pub fn view() -> View {
    let content = || match app().dialog.get() {
        Some(Content { title, body }) => div("dialog-frame")
            .child(
                el("header", "")
                    .child(tag("h2", &title).attr("id", "dialog-title"))
                    .child(icon_button(icon::CLOSE, "Close", close)),
            )
            .child(div("dialog-message").attr("aria-live", "polite").child(live(message::view)))
            .child(div("dialog-body").key(&title).child(leptos::prelude::untrack(|| body()))),
        None => nothing(),
    };
    el("dialog", "")
        .attr("aria-labelledby", "dialog-title")
        .on("close", |_| closed())
        .child(live(content))
}
