//! A check that has been called for.

use super::Modifiers;
use crate::rules::{game::Call, id::CallId, names::is_default};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CalledCheck {
    pub id: CallId,
    /// What is attempted. Only a check with a name can be remembered as failed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub call: Call,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
    /// The GM keeps the target, and so the verdict, from the players.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
}

impl CalledCheck {
    pub fn new(id: CallId, call: Call) -> Self {
        Self { id, name: String::new(), call, modifiers: Modifiers::default(), hidden: false }
    }

    /// As much of it as players may know.
    pub fn for_players(mut self) -> Self {
        if self.hidden {
            self.call.remove_target();
        }
        self
    }
}
