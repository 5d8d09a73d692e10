//! The screens that belong to no one character or table.

pub mod backup;
mod bin;
mod called_check;
mod invitation;
pub mod link;
pub mod rules;
pub mod start;
pub mod tables;
pub mod unreadable;

use super::prelude::*;

/// A screen for an address that leads nowhere, saying why.
pub fn dead_end(title: &str, cause: &str) -> View {
    div("stack narrow")
        .child(tag("h1", title))
        .child(note("bad", cause).attr("role", "alert"))
        .child(link("button", &Route::Start).text("Go to my characters"))
}
