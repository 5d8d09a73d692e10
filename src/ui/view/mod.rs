//! One type for every view.
//!
//! `view!` gives each piece of markup a type of its own, and compiles Leptos's renderer again for
//! each. Building everything as a [`View`] compiles it once. Text is only ever set as text.

mod render;

use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

type Handler = Rc<dyn Fn(Event)>;

pub struct View(Box<Node>);

struct Node {
    shape: Shape,
    /// An element is patched in place only while its key stays the same.
    key: String,
    attributes: Vec<(&'static str, String)>,
    handlers: Vec<(&'static str, Handler)>,
    value: Option<String>,
    checked: Option<bool>,
    children: Vec<View>,
}

enum Shape {
    Element(&'static str),
    Text(String),
    Fragment,
    Live(Box<dyn Fn() -> View>),
}

impl View {
    fn of(shape: Shape) -> Self {
        let (attributes, handlers, children) = Default::default();
        Self(Box::new(Node {
            shape,
            key: String::new(),
            attributes,
            handlers,
            value: None,
            checked: None,
            children,
        }))
    }

    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.to_owned()));
        self
    }

    pub fn attr_if(self, on: bool, name: &'static str, value: &str) -> Self {
        if on { self.attr(name, value) } else { self }
    }

    /// The accessible name, where the visible text is not enough.
    pub fn label(self, name: &str) -> Self {
        self.attr("aria-label", name)
    }

    pub fn pressed(self, on: bool) -> Self {
        self.attr("aria-pressed", if on { "true" } else { "false" })
    }

    /// Makes a button do nothing. Unlike `disabled`, this leaves it the focus.
    pub fn idle_if(mut self, idle: bool) -> Self {
        if idle {
            self.0.handlers.iter_mut().for_each(|(_, handler)| *handler = Rc::new(|_| ()));
        }
        self.attr_if(idle, "aria-disabled", "true")
    }

    pub fn key(mut self, key: &str) -> Self {
        key.clone_into(&mut self.0.key);
        self
    }

    pub fn value(mut self, value: &str) -> Self {
        self.0.value = Some(value.to_owned());
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.checked = Some(checked);
        self
    }

    pub fn on(self, event: &'static str, handler: impl Fn(Event) + 'static) -> Self {
        self.handle(event, Rc::new(handler))
    }

    fn handle(mut self, event: &'static str, handler: Handler) -> Self {
        self.0.handlers.push((event, handler));
        self
    }

    pub fn on_click(self, action: impl Fn() + 'static) -> Self {
        self.on("click", move |_| action())
    }

    pub fn child(mut self, child: View) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn text(self, text: &str) -> Self {
        self.child(Self::of(Shape::Text(text.to_owned())))
    }

    /// A child that holds its place when absent, so that its siblings are left alone.
    pub fn maybe(self, child: Option<View>) -> Self {
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn children(self, children: impl IntoIterator<Item = View>) -> Self {
        self.child(all(&mut children.into_iter()))
    }
}

fn all(views: &mut dyn Iterator<Item = View>) -> View {
    views.fold(nothing(), View::child)
}

/// An empty fragment, whose children go straight into its parent.
pub fn nothing() -> View {
    View::of(Shape::Fragment)
}

/// A region that is patched whenever a signal that it read changes. One inside another is built
/// afresh when the outer one changes, so the outer should only choose between whole screens.
pub fn live(view: impl Fn() -> View + 'static) -> View {
    View::of(Shape::Live(Box::new(view)))
}

pub fn el(tag: &'static str, class: &str) -> View {
    View::of(Shape::Element(tag)).attr_if(!class.is_empty(), "class", class)
}

pub fn div(class: &str) -> View {
    el("div", class)
}

pub fn span(class: &str, text: &str) -> View {
    el("span", class).text(text)
}

pub fn p(class: &str, text: &str) -> View {
    el("p", class).text(text)
}

/// An element that holds only text.
pub fn tag(tag: &'static str, text: &str) -> View {
    el(tag, "").text(text)
}

/// The control that an event came from. A select or a textarea has an input's `value` too.
pub fn control(event: &Event) -> HtmlInputElement {
    leptos::prelude::event_target::<web_sys::Element>(event).unchecked_into()
}
