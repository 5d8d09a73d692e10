//! All that is set up at one place for the next roll. It is saved, and never leaves the device.

use super::{Action, ArcadeSetup, Calling, Place, Roll, Sides};
use crate::rules::{
    atomic::{Skill, plan::Goal},
    game::{Call, Settings},
    id::CallId,
    names::is_default,
};
use serde::Serialize;

/// The question "Who notices?".
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Notice {
    pub skill: Skill,
    pub number: i32,
}

impl Default for Notice {
    fn default() -> Self {
        Self { skill: Skill::Perception, number: 15 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub place: Place,
    pub calling: Calling,
    #[serde(skip_serializing_if = "is_default")]
    pub arcade: ArcadeSetup,
    #[serde(skip_serializing_if = "is_default")]
    pub sides: Sides,
    #[serde(skip_serializing_if = "is_default")]
    pub notice: Notice,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    /// Rolling asks what a physical die showed.
    #[serde(skip_serializing_if = "is_default")]
    pub real_die: bool,
}

impl Setup {
    /// `series` must be new to the place, since its calls are named after it.
    pub fn new(place: Place, settings: &Settings, series: CallId) -> Self {
        Self {
            place,
            calling: Calling::new(series, Call::new(settings)),
            arcade: ArcadeSetup::default(),
            sides: Sides::default(),
            notice: Notice::default(),
            goal: Goal::default(),
            real_die: false,
        }
    }

    /// Moves on after `action`, which made or changed `roll`.
    pub fn note(&mut self, action: &Action, roll: &Roll) {
        if roll.call.as_ref() != Some(&self.calling.check.id) {
            return;
        }
        match action {
            Action::Rolled { .. } => self.calling.note_roll(&roll.character),
            Action::Aided { offer, .. } => {
                self.calling.begin();
                self.calling.roller = Some(offer.roller.id.clone());
            }
            Action::Marked { .. } => {}
            _ => return,
        }
        // At a table others may still roll. On a sheet, what is done is done.
        if roll.outcome.passes() && roll.aids.is_none() && self.place.table().is_none() {
            self.calling.something_else();
        }
    }
}
