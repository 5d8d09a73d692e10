//! The typing behind every field: good text is saved at once, and bad text gets a message while
//! the last good value stays.

use crate::{
    document::entry::Typing,
    ui::{
        app::app,
        view::{View, control},
    },
};
use std::{cell::Cell, rc::Rc};

/// Turns typed text into the text of the value that it means, or a message.
pub type Reader = Rc<dyn Fn(&str) -> Result<String, String>>;

#[derive(Clone)]
struct Draft {
    field: String,
    /// The value that it belongs to. If a stepper or an undo changes that, the draft is void.
    saved: String,
    /// `None` once the field is left.
    typing: Option<Typing>,
    error: Option<String>,
}

#[derive(Clone, Default)]
pub struct Drafts(Rc<Vec<Draft>>);

thread_local! {
    /// Counts the times that a field was left, and so numbers each spell of typing.
    static SPELL: Cell<u32> = const { Cell::new(0) };
    static IN_KEYSTROKE: Cell<bool> = const { Cell::new(false) };
}

/// Names the spell of typing that is saving right now, so that undo can treat it as one edit.
pub fn typing_spell() -> Option<u32> {
    IN_KEYSTROKE.get().then(|| SPELL.get())
}

fn draft(field: &str, saved: &str) -> Option<Draft> {
    app().drafts.get().0.iter().find(|draft| draft.field == field && draft.saved == saved).cloned()
}

pub fn set_aside(field: &str) {
    keep(field, None);
}

fn keep(field: &str, draft: Option<Draft>) {
    app().drafts.update(|Drafts(drafts)| {
        let drafts = Rc::make_mut(drafts);
        drafts.retain(|other| other.field != field);
        drafts.extend(draft);
    });
}

/// Wires `input` to the value `saved`, and returns it with the message that it should show.
/// Every keystroke of `prose` is meant, so none is taken back and bad text stays to be mended.
pub fn bind(
    input: View,
    field: &str,
    saved: &str,
    read: Reader,
    save: Rc<dyn Fn(&str)>,
    prose: bool,
) -> (View, Option<String>) {
    let shown = draft(field, saved);
    let text =
        shown.as_ref().and_then(|draft| draft.typing.as_ref()).map_or(saved, |typing| &typing.text);
    let input = input.value(text);
    let identity = Rc::new((field.to_owned(), saved.to_owned()));
    let left = identity.clone();
    let typed = move |event| {
        let (field, saved) = &*identity;
        let run = draft(field, saved).and_then(|draft| draft.typing);
        let typing = Typing::next(run.as_ref(), saved, &control(&event).value());
        let (value, error) = match read(&typing.text) {
            Ok(value) => (value, None),
            Err(error) => (if prose { saved } else { &typing.last_good }.clone(), Some(error)),
        };
        if value != *saved {
            IN_KEYSTROKE.set(true);
            save(&value);
            IN_KEYSTROKE.set(false);
        }
        keep(
            field,
            Some(Draft { field: field.clone(), saved: value, typing: Some(typing), error }),
        );
    };
    let leave = move |_| {
        SPELL.set(SPELL.get().wrapping_add(1));
        if let Some(draft) = draft(&left.0, &left.1).filter(|draft| !prose || draft.error.is_none())
        {
            keep(&left.0, draft.error.is_some().then_some(Draft { typing: None, ..draft }));
        }
    };
    (input.on("input", typed).on("blur", leave), shown.and_then(|draft| draft.error))
}
