//! Skillwright: a character builder and dice roller for two tabletop games.
//!
//! Each layer imports only from those before it: [`rules`], [`play`], [`model`], [`format`],
//! [`library`], [`live`], [`wording`], and then, in the browser alone, `browser` and `ui`.

pub mod format;
pub mod library;
pub mod live;
pub mod model;
pub mod play;
pub mod rules;
pub mod wording;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
pub mod ui;
