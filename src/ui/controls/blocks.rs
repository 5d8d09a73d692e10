//! Cards, notes and the other blocks that screens are made of.

use super::icon::{Icon, icon};
use crate::{
    rules::{game::Game, names::Named},
    ui::view::{View, div, el, p, span, tag},
};

pub fn card(title: &str) -> View {
    el("section", "card").child(tag("h2", title))
}

/// A card that opens on request.
pub fn folded(title: &str) -> View {
    el("details", "card").child(el("summary", "").child(tag("h2", title)))
}

/// `tone` is "bad", "good" or empty. Buttons may follow as children.
pub fn note(tone: &str, text: &str) -> View {
    div(&["note ", tone].concat()).child(p("", text))
}

/// Says what to do next where there is nothing yet.
pub fn empty(text: &str) -> View {
    p("empty", text)
}

/// A block in the game's accent colour.
pub fn themed(class: &str, game: Game) -> View {
    div(class).attr("data-game", game.name())
}

pub fn emblem(path: Icon) -> View {
    el("span", "emblem").child(icon(path))
}

/// The head of a character's or a table's screen. Tools may follow as children.
pub fn banner(path: Icon, title: &str, subtitle: &str) -> View {
    el("header", "banner").child(emblem(path)).child(
        div("banner-title").child(tag("h1", title).attr("dir", "auto")).child(p("", subtitle)),
    )
}

/// A title with a line of detail beneath it.
pub fn titled(title: &str, detail: &str) -> View {
    el("span", "titled")
        .child(el("strong", "").child(tag("bdi", title)))
        .text(" ")
        .child(span("detail", detail))
}

/// A big number under its name.
pub fn stat(label: &str, value: &str) -> View {
    el("span", "stat").child(span("stat-label", label)).text(" ").child(span("stat-value", value))
}

pub fn badge(tone: &str, text: &str) -> View {
    span(&["badge ", tone].concat(), text)
}
