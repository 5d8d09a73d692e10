//! A check that is prepared ahead, as part of a challenge.

use super::{CalledCheck, Opposition, called::summary};
use crate::rules::{
    game::Call,
    id::CallId,
    names::{joined, or},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub id: CallId,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(flatten)]
    pub task: Task,
    /// For the GM alone.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub notes: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Task {
    Check {
        call: Call,
        #[serde(skip_serializing_if = "Option::is_none")]
        against: Option<Opposition>,
    },
    /// A line that could not be read. It is kept to be mended, and is never rolled.
    Unread { line: String },
}

impl From<&CalledCheck> for Step {
    fn from(called: &CalledCheck) -> Self {
        let task = Task::Check { call: called.call.clone(), against: called.against.clone() };
        Self { id: called.id.clone(), name: called.name.clone(), task, notes: String::new() }
    }
}

impl Step {
    /// `None` for a line that could not be read.
    pub fn called(&self) -> Option<CalledCheck> {
        let Task::Check { call, against } = self.task.clone() else { return None };
        Some(CalledCheck {
            name: self.name.clone(),
            against,
            ..CalledCheck::new(self.id.clone(), call)
        })
    }

    /// The other side, if it is a roll-off.
    pub fn against(&self) -> Option<&Opposition> {
        if let Task::Check { against, .. } = &self.task { against.as_ref() } else { None }
    }

    pub fn is_read(&self) -> bool {
        matches!(self.task, Task::Check { .. })
    }

    /// What it asks for: "Nature or Social, Moderate".
    pub fn summary(&self) -> String {
        match &self.task {
            Task::Check { call, against } => summary(call, against.as_ref()),
            Task::Unread { line } => line.clone(),
        }
    }

    /// Its name, or else what it asks for.
    pub fn title(&self) -> String {
        or(&self.name, &self.summary()).to_owned()
    }

    /// The step as a GM would type it.
    pub fn line(&self) -> String {
        let is_open =
            matches!(&self.task, Task::Check { call, against: None } if !call.has_target());
        joined(&[&self.name, &self.summary()], ": ") + if is_open { ", no target" } else { "" }
    }
}
