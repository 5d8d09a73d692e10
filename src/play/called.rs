//! A check that has been called for.

use super::{Modifiers, Opposition};
use crate::rules::{atomic, game::Call, id::CallId, names::is_default};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CalledCheck {
    pub id: CallId,
    /// What is attempted. Only a check with a name can be remembered as failed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub call: Call,
    /// Makes it a roll-off, whatever its target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Opposition>,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
    /// The GM keeps the target, and so the verdict, from the players.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The GM keeps the very roll from them.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

impl CalledCheck {
    pub fn new(id: CallId, call: Call) -> Self {
        let (name, modifiers) = Default::default();
        Self { id, name, call, against: None, modifiers, hidden: false, secret: false }
    }

    pub fn summary(&self) -> String {
        summary(&self.call, self.against.as_ref())
    }

    /// As much of it as players may know.
    pub fn for_players(mut self) -> Self {
        (self.hidden, self.secret) = (self.against.take().is_some() || self.hidden, false);
        if self.hidden {
            self.call.remove_target();
        }
        self
    }
}

/// "Nature or Social, Moderate", or "Subterfuge vs Guard's Perception".
pub(super) fn summary(call: &Call, against: Option<&Opposition>) -> String {
    match call.atomic().zip(against) {
        Some((call, against)) => {
            format!("{} vs {}", atomic::either(&call.skills()), against.summary())
        }
        None => call.summary(),
    }
}

/// The call of every battle roll, which answers no check that was called for.
pub(super) const BATTLE: &str = "battle";
