//! One chance only: a failed Atomic check stays failed until something changes.

use super::{Actor, Place, RuleError, Time};
use crate::rules::{
    atomic::{Call, Sheet, Skill, either},
    id::{CallId, CharacterId, RollId, TableId},
    names::{is_default, letters},
};
use serde::Serialize;
use std::collections::{HashMap, hash_map::Entry};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Tried {
    pub skill: Skill,
    /// The Skill Points that it held at the time.
    pub points: i32,
}

/// One roll of a named check that did not pass. It is kept apart from the sheet, so that no link
/// or undo touches it, and apart from the log, which forgets.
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
    pub skills: Vec<Tried>,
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
}

/// A name without what may end it and not make it another.
fn gist(name: &str) -> impl Iterator<Item = char> {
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

    /// Two steps of a challenge are two occasions, whatever they are called.
    pub(super) fn is_for(
        &self,
        character: &CharacterId,
        name: &str,
        step: Option<&CallId>,
    ) -> bool {
        self.character == *character
            && match self.step.as_ref().zip(step) {
                Some((own, other)) => own == other,
                None => !name.is_empty() && gist(&self.name).eq(gist(name)),
            }
    }

    /// Whether `sheet` has since put more points in a skill that the check offered.
    fn is_trained_by(&self, sheet: &Sheet) -> bool {
        self.skills.iter().any(|tried| sheet.points[tried.skill] > tried.points)
    }

    fn offered(&self) -> Vec<Skill> {
        self.skills.iter().map(|tried| tried.skill).collect()
    }
}

/// `call` cut down to the skills that `earlier` attempts at it leave open.
pub(super) fn still_open(
    call: &Call,
    sheet: &Sheet,
    earlier: &[&Attempt],
) -> Result<Call, RuleError> {
    let closing = |skill: Skill| {
        let closes = |attempt: &&&Attempt| {
            !attempt.is_trained_by(sheet) && attempt.offered().contains(&skill)
        };
        earlier.iter().find(closes)
    };
    match (closing(call.skill), call.or.filter(|&skill| closing(skill).is_none())) {
        (None, or) => Ok(Call { or, ..*call }),
        (Some(_), Some(skill)) => Ok(Call { skill, or: None, ..*call }),
        (Some(attempt), None) if attempt.unjudged => Err(RuleError::Unjudged(attempt.name.clone())),
        (Some(attempt), None) => Err(RuleError::AlreadyFailed {
            name: attempt.name.clone(),
            skills: either(&attempt.offered()),
        }),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FailedTaskState {
    Closed,
    /// This roll waits to be marked as passed or failed.
    Unjudged(RollId),
    /// Training has reopened it.
    Trained,
}

/// One thing that one character has tried, however often.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailedTask {
    pub character: CharacterId,
    pub who: String,
    pub name: String,
    pub step: Option<CallId>,
    /// Those that the latest attempt offered.
    pub skills: Vec<Skill>,
    pub state: FailedTaskState,
    /// The latest first.
    pub attempts: Vec<RollId>,
}

impl FailedTask {
    /// Whether each word of `query` is in its name, its character's or its skills'.
    pub fn matches(&self, query: &str) -> bool {
        let known: String = [&self.name, &self.who, &either(&self.skills)]
            .into_iter()
            .flat_map(|text| letters(text))
            .collect();
        query.split_whitespace().all(|word| known.contains(&letters(word).collect::<String>()))
    }
}

/// The `standing` attempts of `actors` by occasion, in the order given.
pub(super) fn failed_tasks<'a>(
    standing: impl Iterator<Item = &'a Attempt>,
    actors: &[Actor],
) -> Vec<FailedTask> {
    let (mut all, mut places) = (Vec::<FailedTask>::new(), HashMap::new());
    for attempt in standing {
        let Some(actor) = actors.iter().find(|actor| actor.id == attempt.character) else {
            continue;
        };
        let state = match actor.sheet.atomic() {
            _ if attempt.unjudged => FailedTaskState::Unjudged(attempt.id.clone()),
            Some(sheet) if attempt.is_trained_by(sheet) => FailedTaskState::Trained,
            _ => FailedTaskState::Closed,
        };
        let which = attempt.step.as_ref().ok_or_else(|| gist(&attempt.name).collect::<String>());
        match places.entry((&attempt.character, which)) {
            Entry::Occupied(place) => {
                let task: &mut FailedTask = &mut all[*place.get()];
                task.attempts.push(attempt.id.clone());
                if task.state == FailedTaskState::Trained {
                    task.state = state;
                }
            }
            Entry::Vacant(place) => {
                place.insert(all.len());
                all.push(FailedTask {
                    character: actor.id.clone(),
                    who: actor.name.clone(),
                    name: attempt.name.clone(),
                    step: attempt.step.clone(),
                    skills: attempt.offered(),
                    state,
                    attempts: vec![attempt.id.clone()],
                });
            }
        }
    }
    all
}
