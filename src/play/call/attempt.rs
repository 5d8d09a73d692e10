//! One chance only: a failed Atomic check stays failed until something changes.

use crate::{
    play::{Place, RuleError, Time},
    rules::{
        atomic::Skill,
        game::{Sheet, TriedSkill},
        id::{CallId, CharacterId, RollId, TableId},
        names::{is_default, letters},
    },
};
use serde::Serialize;

/// One roll of a named check that did not pass. It is kept apart from the sheet, so that no link
/// or undo touches it, and apart from the rolls, which the log drops sooner.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub id: RollId,
    pub at: Time,
    pub character: CharacterId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<TableId>,
    /// The step of a challenge that it was for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<CallId>,
    pub name: String,
    pub skills: Vec<TriedSkill>,
    /// It had no target, and nobody has said yet how it went.
    #[serde(skip_serializing_if = "is_default")]
    pub unjudged: bool,
    /// The situation has changed since.
    #[serde(skip_serializing_if = "is_default")]
    pub changed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passed_by: Option<RollId>,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
    /// It was rolled in secret. It then closes only secret rolls, since players would notice.
    #[serde(skip_serializing_if = "is_default")]
    pub secret: bool,
    /// How often it has been changed, which says whether a backup's version is the later.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: i32,
}

/// The letters that tell a task from others. Case, spacing and a final stop make no difference.
pub(super) fn task_key(name: &str) -> impl Iterator<Item = char> {
    letters(name.trim_end_matches(['.', '!', '?', ' ']))
}

impl Attempt {
    pub fn place(&self) -> Place {
        Place::of(self.table.as_ref(), &self.character)
    }

    /// Whether it was neither struck out nor overtaken by events.
    pub fn stands(&self) -> bool {
        !self.changed && !self.struck && self.passed_by.is_none()
    }

    /// Two steps of a challenge are two tasks, whatever they are called.
    pub fn is_for(&self, character: &CharacterId, name: &str, step: Option<&CallId>) -> bool {
        self.character == *character
            && match self.step.as_ref().zip(step) {
                Some((own, other)) => own == other,
                None => !name.is_empty() && task_key(&self.name).eq(task_key(name)),
            }
    }

    /// Whether `sheet` has since put more points in a skill that the check offered.
    pub fn is_reopened_by(&self, sheet: &Sheet) -> bool {
        self.skills.iter().any(|tried| sheet.has_trained_since(tried))
    }

    pub fn offered(&self) -> Vec<Skill> {
        self.skills.iter().map(|tried| tried.skill).collect()
    }

    /// Why its task can't be tried again with a skill that it offered.
    pub fn refusal(&self) -> RuleError {
        if self.unjudged {
            RuleError::AwaitsVerdict(self.name.clone())
        } else {
            RuleError::AlreadyFailed { name: self.name.clone(), skills: self.offered() }
        }
    }
}
