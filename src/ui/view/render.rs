//! How Leptos builds and patches a [`View`]. Text, lists and effects are Leptos's own.

use super::{Handler, Node, Shape, View};
use crate::browser::page;
use leptos::{
    prelude::{Mountable, Render, RenderEffect, document},
    tachys::{reactive_graph::RenderEffectState, renderer::Rndr},
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, HtmlInputElement};

const SVG_TAGS: [&str; 5] = ["svg", "path", "text", "circle", "rect"];

pub struct Built(Box<Part>);

enum Part {
    Element(BuiltElement),
    Text(<String as Render>::State),
    Fragment(<Vec<View> as Render>::State),
    Live(RenderEffectState<Built>),
}

struct BuiltElement {
    element: Element,
    tag: &'static str,
    key: String,
    attributes: Vec<(&'static str, String)>,
    listeners: Vec<Listener>,
    children: <Vec<View> as Render>::State,
}

/// Stays attached while its handler is swapped.
struct Listener {
    event: &'static str,
    handler: Rc<RefCell<Handler>>,
    closure: Closure<dyn Fn(Event)>,
}

impl Render for View {
    type State = Built;

    fn build(self) -> Built {
        Built(Box::new(match self.0.shape {
            Shape::Element(tag) => Part::Element(BuiltElement::new(tag, *self.0)),
            Shape::Text(text) => Part::Text(text.build()),
            Shape::Fragment => Part::Fragment(self.0.children.build()),
            Shape::Live(view) => {
                let patch = move |built: Option<Built>| match built {
                    Some(mut built) => {
                        view().rebuild(&mut built);
                        built
                    }
                    None => view().build(),
                };
                Part::Live(RenderEffect::new(patch).into())
            }
        }))
    }

    fn rebuild(self, built: &mut Built) {
        match (&self.0.shape, &mut *built.0) {
            (Shape::Text(text), Part::Text(old)) => text.clone().rebuild(old),
            (Shape::Fragment, Part::Fragment(old)) => self.0.children.rebuild(old),
            (Shape::Element(_), Part::Element(old)) if old.can_become(&self.0) => {
                old.patch(*self.0)
            }
            _ => {
                let mut old = std::mem::replace(built, self.build());
                old.insert_before_this(built);
                old.unmount();
            }
        }
    }
}

impl BuiltElement {
    fn new(tag: &'static str, mut node: Node) -> Self {
        let element = Rndr::create_element(
            tag,
            SVG_TAGS.contains(&tag).then_some("http://www.w3.org/2000/svg"),
        );
        let listeners = node
            .handlers
            .drain(..)
            .map(|(event, handler)| Listener::new(&element, event, handler))
            .collect();
        let mut children = std::mem::take(&mut node.children).build();
        children.mount(&element, None);
        let mut built = Self {
            element,
            tag,
            key: std::mem::take(&mut node.key),
            attributes: Vec::new(),
            listeners,
            children,
        };
        built.set_state(node);
        built
    }

    fn can_become(&self, node: &Node) -> bool {
        matches!(node.shape, Shape::Element(tag) if tag == self.tag)
            && node.key == self.key
            && node
                .handlers
                .iter()
                .map(|(event, _)| event)
                .eq(self.listeners.iter().map(|listener| &listener.event))
    }

    fn patch(&mut self, mut node: Node) {
        for (listener, (_, handler)) in self.listeners.iter().zip(node.handlers.drain(..)) {
            listener.handler.replace(handler);
        }
        std::mem::take(&mut node.children).rebuild(&mut self.children);
        self.set_state(node);
    }

    /// Comes after the children, since a select's value needs its options.
    fn set_state(&mut self, node: Node) {
        for (name, _) in self
            .attributes
            .iter()
            .filter(|(name, _)| !node.attributes.iter().any(|(kept, _)| kept == name))
        {
            Rndr::remove_attribute(&self.element, name);
        }
        for (name, value) in
            node.attributes.iter().filter(|attribute| !self.attributes.contains(attribute))
        {
            Rndr::set_attribute(&self.element, name, value);
        }
        self.attributes = node.attributes;
        let input = self.element.unchecked_ref::<HtmlInputElement>();
        // Setting a value that is already there would move the caret.
        if let Some(value) = node.value.filter(|value| *value != input.value()) {
            input.set_value(&value);
        }
        if let Some(checked) = node.checked {
            input.set_checked(checked);
        }
    }

    /// Keeps a keyboard user's place when the control that they were on goes away.
    fn pass_focus_up(&self) {
        if document().active_element().is_some_and(|focused| self.element.contains(Some(&focused)))
            && let Some(parent) = self.element.parent_element()
        {
            page::focus(parent.unchecked_ref());
        }
    }
}

impl Listener {
    fn new(element: &Element, event: &'static str, handler: Handler) -> Self {
        let handler = Rc::new(RefCell::new(handler));
        let current = handler.clone();
        let closure = Closure::wrap(Box::new(move |event| {
            let handler = current.borrow().clone();
            handler(event);
        }) as Box<dyn Fn(Event)>);
        _ = element.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
        Self { event, handler, closure }
    }
}

impl Drop for BuiltElement {
    // A browser may still send `blur` to a removed control, and calling a dropped closure throws.
    fn drop(&mut self) {
        for Listener { event, closure, .. } in &self.listeners {
            _ = self
                .element
                .remove_event_listener_with_callback(event, closure.as_ref().unchecked_ref());
        }
    }
}

impl Built {
    fn inner(&self) -> &dyn Mountable {
        match &*self.0 {
            Part::Element(built) => &built.element,
            Part::Text(text) => text,
            Part::Fragment(children) => children,
            Part::Live(effect) => effect,
        }
    }

    fn inner_mut(&mut self) -> &mut dyn Mountable {
        match &mut *self.0 {
            Part::Element(built) => &mut built.element,
            Part::Text(text) => text,
            Part::Fragment(children) => children,
            Part::Live(effect) => effect,
        }
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        if let Part::Element(built) = &*self.0 {
            built.pass_focus_up();
        }
        self.inner_mut().unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.inner_mut().mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.inner().insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.inner().elements()
    }
}
