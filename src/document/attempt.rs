//! A failed Atomic check, remembered apart from the sheet so that no link or undo touches it.

use super::Time;
use crate::rules::{atomic::attempt::Failure, names::is_default};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Attempt {
    /// The id of the roll that failed.
    pub id: String,
    pub at: Time,
    pub character: String,
    /// The table that it was rolled at. Empty for a player's own roll.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub table: String,
    #[serde(flatten)]
    pub failure: Failure,
    /// The situation has changed since.
    #[serde(skip_serializing_if = "is_default")]
    pub changed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}
