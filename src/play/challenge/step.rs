//! A check that is prepared ahead, as part of a challenge.

use crate::{
    play::{CalledCheck, Modifiers, Opposition},
    rules::{
        atomic::modifier::Modifier,
        game::Call,
        id::CallId,
        names::{Named, joined, named, or},
    },
};
use serde::Serialize;
use std::collections::BTreeSet;

named! {
    /// Who rolls a step. For `One`, the first result decides it.
    Rollers { One, Everyone }
}

impl Rollers {
    fn is_one(&self) -> bool {
        *self == Self::One
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    pub id: CallId,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(flatten)]
    pub task: Task,
    #[serde(skip_serializing_if = "Rollers::is_one")]
    pub rollers: Rollers,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub modifiers: BTreeSet<Modifier>,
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
        Self {
            id: called.id.clone(),
            name: called.name.clone(),
            task: Task::Check { call: called.call.clone(), against: called.against.clone() },
            rollers: Rollers::One,
            modifiers: BTreeSet::new(),
            notes: String::new(),
        }
    }
}

impl Step {
    /// `None` for a line that could not be read.
    pub fn called(&self) -> Option<CalledCheck> {
        let Task::Check { call, against } = self.task.clone() else { return None };
        Some(CalledCheck {
            name: self.name.clone(),
            against,
            modifiers: Modifiers { gm: self.modifiers.clone(), ..Modifiers::default() },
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
        let asked = match &self.task {
            Task::Check { call, against: Some(against) } => against.summary_against(call),
            Task::Check { call, against: None } => call.summary(),
            Task::Unread { line } => line.clone(),
        };
        self.modifiers
            .iter()
            .fold(asked, |summary, modifier| format!("{summary}, {}", modifier.name()))
    }

    /// Its name, or else what it asks for.
    pub fn title(&self) -> String {
        or(&self.name, &self.summary()).to_owned()
    }

    /// The step as a GM would type it.
    pub fn line(&self) -> String {
        let mut line = joined(&[&self.name, &self.summary()], ": ");
        if let Task::Check { call, against } = &self.task {
            if against.is_none() && !call.has_target() {
                line += ", no target";
            }
            if self.rollers == Rollers::Everyone {
                line += ", everyone";
            }
        }
        line
    }
}
