//! One chance only: a failed check stays failed until something changes.

use super::{Call, Sheet, Skill, call::either};
use crate::rules::names::same;
use serde::Serialize;

/// What may end a check's name without making it another check.
const STOPS: [char; 3] = ['.', '!', '?'];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tried {
    pub skill: Skill,
    /// The Skill Points that it held at the time.
    pub points: i32,
}

/// A named check that a character failed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Failure {
    pub name: String,
    pub skills: Vec<Tried>,
}

impl Failure {
    pub fn new(name: &str, call: &Call, sheet: &Sheet) -> Self {
        let tried = |skill| Tried { skill, points: sheet.points[skill] };
        Self {
            name: name.trim().to_owned(),
            skills: call.skills().into_iter().map(tried).collect(),
        }
    }

    /// Whether `sheet` has since put more points in a skill that the check offered.
    pub fn trained_by(&self, sheet: &Sheet) -> bool {
        self.skills.iter().any(|tried| sheet.points[tried.skill] > tried.points)
    }

    pub fn offered(&self) -> String {
        either(&self.skills.iter().map(|tried| tried.skill).collect::<Vec<_>>())
    }
}

/// `call` cut down to the skills with which `sheet` may still try the check called `name`, or the
/// reason that there are none.
pub fn allowed(
    name: &str,
    call: &Call,
    sheet: &Sheet,
    failures: &[&Failure],
) -> Result<Call, String> {
    let closing = |skill: Skill| {
        failures.iter().find(|failure| {
            same(failure.name.trim_end_matches(STOPS), name.trim_end_matches(STOPS))
                && !failure.trained_by(sheet)
                && failure.skills.iter().any(|tried| tried.skill == skill)
        })
    };
    let second = call.or.filter(|&skill| closing(skill).is_none());
    match (closing(call.skill), second) {
        (None, or) => Ok(Call { or, ..*call }),
        (Some(_), Some(skill)) => Ok(Call { skill, or: None, ..*call }),
        (Some(failure), None) => Err(format!(
            "One chance only: “{}” was already failed. It reopens when the situation changes or {} gets more points.",
            failure.name,
            failure.offered()
        )),
    }
}

/// The names of the checks that `after` has reopened by training and `before` had not.
pub fn reopened(before: &Sheet, after: &Sheet, failures: &[&Failure]) -> Vec<String> {
    let opens = |failure: &&&Failure| !failure.trained_by(before) && failure.trained_by(after);
    failures.iter().filter(opens).map(|failure| failure.name.clone()).collect()
}
