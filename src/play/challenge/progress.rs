//! So many successes before so many failures. This optional rule is ours, and in neither book.

use crate::rules::names::named;
use serde::Serialize;

named! { Ending { Won, Lost, OutOfSteps = "Lost, out of steps" } }

/// How far a challenge has come. With a goal it counts steps, and otherwise rolls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub passed: i32,
    pub failed: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.passed == 0 && self.failed == 0
    }

    /// Whether a step with these results passes.
    pub fn has_half_passed(&self) -> bool {
        self.passed >= self.failed
    }

    pub(super) fn count(&mut self, passed: bool) {
        if passed {
            self.passed = self.passed.saturating_add(1);
        } else {
            self.failed = self.failed.saturating_add(1);
        }
    }
}
