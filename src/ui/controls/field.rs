//! Labelled fields. The label is also a field's identity, so it is unique on its screen.

use super::{
    buttons::icon_button,
    entry::{self, Reader},
    icon,
};
use crate::{
    document::entry as typed,
    rules::{breakdown::plain, dice::Dice},
    ui::view::{View, control, div, el, nothing, p, tag},
};
use std::{ops::RangeInclusive, rc::Rc};

pub struct Field(Box<Parts>);

#[derive(Default)]
struct Parts {
    label: String,
    id: String,
    caption: String,
    placeholder: &'static str,
    suggestions: Vec<String>,
    prose: bool,
}

pub fn field(label: &str) -> Field {
    let id = label.replace(' ', "-");
    Field(Box::new(Parts {
        label: label.to_owned(),
        id,
        caption: label.to_owned(),
        ..Parts::default()
    }))
}

type Save = Rc<dyn Fn(&str)>;

impl Field {
    /// Shorter visible text than the label, or none where the row makes it plain.
    pub fn caption(mut self, caption: &str) -> Self {
        caption.clone_into(&mut self.0.caption);
        self
    }

    pub fn placeholder(mut self, placeholder: &'static str) -> Self {
        self.0.placeholder = placeholder;
        self
    }

    pub fn suggest(mut self, suggestions: &[impl AsRef<str>]) -> Self {
        self.0.suggestions = suggestions.iter().map(|text| text.as_ref().to_owned()).collect();
        self
    }

    fn prose(mut self) -> Self {
        self.0.prose = true;
        self
    }

    pub(super) fn control(&self, name: &'static str) -> View {
        let Parts { label, id, caption, placeholder, .. } = &*self.0;
        el(name, "").attr("id", id).attr_if(caption != label, "aria-label", label).attr_if(
            !placeholder.is_empty(),
            "placeholder",
            placeholder,
        )
    }

    pub(super) fn frame(&self, class: &str, control: View, error: Option<String>) -> View {
        let Parts { id, caption, .. } = &*self.0;
        div(class)
            .maybe((!caption.is_empty()).then(|| tag("label", caption).attr("for", id)))
            .child(control)
            .maybe(error.map(|error| {
                p("field-error", &error).attr("id", &format!("{id}-error")).attr("role", "alert")
            }))
    }

    fn bound(&self, input: View, saved: &str, read: Reader, save: Save) -> (View, Option<String>) {
        let (input, error) = entry::bind(
            input.attr("autocomplete", "off"),
            &self.0.id,
            saved,
            read,
            save,
            self.0.prose,
        );
        let described = format!("{}-error", self.0.id);
        let input = input.attr_if(error.is_some(), "aria-invalid", "true").attr_if(
            error.is_some(),
            "aria-describedby",
            &described,
        );
        (
            input,
            error.map(|error| {
                if (1..=20).contains(&saved.len()) {
                    format!("{error} Keeping {saved}.")
                } else {
                    error
                }
            }),
        )
    }

    fn line(self, input: View, saved: &str, read: Reader, save: Save) -> View {
        let (list, suggested) = (format!("{}-list", self.0.id), !self.0.suggestions.is_empty());
        let (input, error) = self.bound(input.attr_if(suggested, "list", &list), saved, read, save);
        let options = self.0.suggestions.iter().map(|text| el("option", "").attr("value", text));
        let suggestions = suggested.then(|| el("datalist", "").attr("id", &list).children(options));
        self.frame("field", nothing().child(input).maybe(suggestions), error)
    }

    /// One line of text that `read` accepts.
    pub fn checked_text(
        self,
        value: &str,
        read: impl Fn(&str) -> Result<String, String> + 'static,
        set: impl Fn(&str) + 'static,
    ) -> View {
        let input = self.control("input").attr("dir", "auto");
        self.line(input, value, Rc::new(read), Rc::new(set))
    }

    pub fn text(self, value: &str, set: impl Fn(&str) + 'static) -> View {
        self.prose().checked_text(value, name, set)
    }

    /// Text that is only looked at and never stored.
    pub fn search(self, value: &str, set: impl Fn(&str) + 'static) -> View {
        let input = self.control("input").attr("type", "search");
        self.prose().line(input, value, Rc::new(name), Rc::new(set))
    }

    pub fn notes(self, value: &str, set: impl Fn(&str) + 'static) -> View {
        let area = self.control("textarea").attr("rows", "4").attr("dir", "auto");
        self.prose().line(
            area,
            value,
            Rc::new(|text| typed::notes(text).map_err(|error| error.to_string())),
            Rc::new(set),
        )
    }

    pub fn readonly(self, value: &str) -> View {
        let input = self
            .control("input")
            .attr("readonly", "")
            .value(value)
            .on("focus", |event| control(&event).select());
        self.frame("field", input, None)
    }

    /// Names with commas between them.
    pub fn names(
        self,
        value: &[String],
        split: fn(&str) -> Result<Vec<String>, typed::EntryError>,
        set: impl Fn(Vec<String>) + 'static,
    ) -> View {
        let read = move |text: &str| {
            split(text).map(|names| names.join(", ")).map_err(|error| error.to_string())
        };
        self.prose()
            .checked_text(&value.join(", "), read, move |text| set(split(text).unwrap_or_default()))
    }

    pub fn dice(self, value: Option<Dice>, set: impl Fn(Option<Dice>) + 'static) -> View {
        let read = |text: &str| {
            if text.trim().is_empty() {
                Ok(String::new())
            } else {
                text.parse::<Dice>().map(|dice| dice.to_string()).map_err(|error| error.to_string())
            }
        };
        self.placeholder("such as 1d8").checked_text(
            &value.map(|dice| dice.to_string()).unwrap_or_default(),
            read,
            move |text| set(text.parse().ok()),
        )
    }

    pub fn stepper(
        self,
        value: i32,
        range: RangeInclusive<i32>,
        set: impl Fn(i32) + 'static,
    ) -> View {
        self.number(
            Some(value),
            range,
            false,
            Rc::new(move |value| value.into_iter().for_each(&set)),
        )
    }

    /// A stepper that may be left empty.
    pub fn optional(
        self,
        value: Option<i32>,
        range: RangeInclusive<i32>,
        set: impl Fn(Option<i32>) + 'static,
    ) -> View {
        self.placeholder("none").number(value, range, true, Rc::new(set))
    }

    fn number(
        self,
        value: Option<i32>,
        range: RangeInclusive<i32>,
        optional: bool,
        set: Rc<dyn Fn(Option<i32>)>,
    ) -> View {
        let step = |path, verb: &str, next: i32| {
            let (set, id) = (set.clone(), self.0.id.clone());
            let tap = move || {
                entry::set_aside(&id);
                set(Some(next));
            };
            icon_button(path, &format!("{verb} {}", self.0.label), tap)
                .idle_if(!range.contains(&next))
        };
        let (less, more) = (
            step(icon::MINUS, "Decrease", value.unwrap_or(0) - 1),
            step(icon::PLUS, "Increase", value.unwrap_or(0) + 1),
        );
        let bounds = range.clone();
        let read = move |text: &str| {
            if optional && text.trim().is_empty() {
                Ok(String::new())
            } else {
                typed::number(text, &bounds).map(plain).map_err(|error| error.to_string())
            }
        };
        let save = move |text: &str| set(typed::number(text, &range).ok());
        let input = self
            .control("input")
            .attr("inputmode", "numeric")
            .on("focus", |event| control(&event).select());
        let (input, error) =
            self.bound(input, &value.map(plain).unwrap_or_default(), Rc::new(read), Rc::new(save));
        self.frame("field number", div("stepper").child(less).child(input).child(more), error)
    }
}

/// Moves to the field of that label once it is on the page.
pub fn focus(label: &str) {
    let id = field(label).0.id;
    crate::browser::page::after_render(move || {
        if let Some(input) = leptos::prelude::document().get_element_by_id(&id) {
            _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(input).focus();
        }
    });
}

pub fn name(text: &str) -> Result<String, String> {
    typed::name(text).map_err(|error| error.to_string())
}
