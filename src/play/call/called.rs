//! A check that has been called for.

use crate::{
    play::{Modifiers, Occasion, Opposition, Visibility},
    rules::{game::Call, id::CallId, names::is_default},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CalledCheck {
    pub id: CallId,
    /// What is attempted. Only a check with a name is remembered as failed.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub call: Call,
    /// Makes it a roll-off, whatever its target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<Opposition>,
    #[serde(skip_serializing_if = "is_default")]
    pub modifiers: Modifiers,
    /// The GM's switch that keeps the target from the players.
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The GM's switch that keeps the whole roll from them.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
}

impl CalledCheck {
    pub fn new(id: CallId, call: Call) -> Self {
        Self {
            id,
            name: String::new(),
            call,
            against: None,
            modifiers: Modifiers::default(),
            hidden: false,
            secret: false,
        }
    }

    /// "Nature or Social, Moderate", or "Subterfuge vs Guard's Perception".
    pub fn summary(&self) -> String {
        match &self.against {
            Some(against) => against.summary_against(&self.call),
            None => self.call.summary(),
        }
    }

    pub fn occasion(&self) -> Occasion {
        Occasion { call: Some(self.id.clone()), name: self.name.clone() }
    }

    pub fn visibility(&self) -> Visibility {
        if self.secret {
            Visibility::Secret
        } else if self.hidden || self.against.is_some() {
            Visibility::HiddenTarget
        } else {
            Visibility::Public
        }
    }

    /// As much of it as players may know, in a link or at a live table.
    pub fn for_players(mut self) -> Self {
        self.hidden = !self.visibility().is_public();
        self.secret = false;
        self.against = None;
        if self.hidden {
            self.call.remove_target();
        }
        self
    }
}
