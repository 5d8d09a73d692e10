//! A character's health and mana, in either game.

use super::{id::PowerId, names::named};
use serde::Serialize;

named! { HealthStatus { Unhurt, Hurt, Unconscious, Dying, Dead, Down } }

impl HealthStatus {
    /// Whether they can still act.
    pub fn is_up(self) -> bool {
        matches!(self, Self::Unhurt | Self::Hurt)
    }
}

/// Something that is used up and comes back, such as Hit Points or mana.
///
/// ```
/// # use skillwright::rules::health::Pool;
/// let health = Pool::new(Some(15), 20);
/// assert_eq!((health.to_string().as_str(), health.missing()), ("15 of 20", 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pool {
    pub now: i32,
    pub max: i32,
}

/// No pool goes further from zero, so that no sum of wounds overflows.
pub const POOL_LIMIT: i32 = 9_999_999;

impl Pool {
    /// `left` is `None` while it is full, so that it stays full when its maximum changes.
    pub fn new(left: Option<i32>, max: i32) -> Self {
        Self { now: left.map_or(max, |left| left.min(max)), max }
    }

    /// What is left after losing `amount`, but no less than `floor`.
    pub fn less(self, amount: i32, floor: i32) -> Option<i32> {
        self.unless_full(self.now.saturating_sub(amount.max(0)).max(floor))
    }

    /// What is left after regaining `amount`, which counts up from 0.
    pub fn more(self, amount: i32) -> Option<i32> {
        self.unless_full(if amount > 0 { self.now.max(0).saturating_add(amount) } else { self.now })
    }

    /// What is left after a change of exactly `by`, kept between `floor` and the maximum.
    pub fn shifted(self, by: i32, floor: i32) -> Option<i32> {
        self.unless_full(self.now.saturating_add(by).max(floor))
    }

    pub fn missing(self) -> i32 {
        self.max - self.now.max(0)
    }

    /// From 0 to 100.
    pub fn percent(self) -> i32 {
        (i64::from(self.now.max(0)) * 100 / i64::from(self.max.max(1))) as i32
    }

    fn unless_full(self, now: i32) -> Option<i32> {
        (now < self.max).then_some(now)
    }
}

impl std::fmt::Display for Pool {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} of {}", super::breakdown::plain(self.now), self.max)
    }
}

/// What a roll uses up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cost {
    Power(PowerId),
    Mana(i32),
}

impl Cost {
    pub fn mana(&self) -> Option<i32> {
        if let Self::Mana(cost) = self { Some(*cost) } else { None }
    }
}
