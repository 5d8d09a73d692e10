//! Buttons and links.

use super::icon::{Icon, icon};
use crate::ui::{
    route::Route,
    view::{View, el, span},
};

/// A button with no look of its own.
pub fn bare(class: &str) -> View {
    el("button", class).attr("type", "button")
}

fn styled(class: &str) -> View {
    bare(&["button ", class].concat())
}

pub fn button(class: &str, text: &str, action: impl Fn() + 'static) -> View {
    styled(class).text(text).on_click(action)
}

/// A button with an icon before its text.
pub fn tool(class: &str, path: Icon, text: &str, action: impl Fn() + 'static) -> View {
    styled(class).child(icon(path)).child(span("", text)).on_click(action)
}

pub fn icon_button(path: Icon, label: &str, action: impl Fn() + 'static) -> View {
    styled("quiet square").label(label).attr("title", label).child(icon(path)).on_click(action)
}

/// The part of a row that selects it. What it shows follows as children.
pub fn pick(chosen: bool, choose: impl Fn() + 'static) -> View {
    bare("pick").pressed(chosen).on_click(choose)
}

pub fn link(class: &str, route: &Route) -> View {
    el("a", class).attr("href", &route.href())
}
