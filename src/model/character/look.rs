//! How a character appears, and who plays them. None of it changes a number.

use crate::rules::look::{Colour, Emblem};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Look {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emblem: Option<Emblem>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    /// Who they are, in a line.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub concept: String,
    /// The ready-made concept that "Spend the rest" follows.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub follows: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub player: String,
}
