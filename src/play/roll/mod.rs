//! One roll: its request, its dice, its record, what it changes, and what players see of it.

mod dice_input;
mod parts;
mod public;
mod record;
mod request;
mod resolver;
mod state_change;

pub use dice_input::{DiceInput, NextDie};
pub use parts::{
    AidDetails, Defender, Die, Given, Occasion, Opponent, TargetResult, Throw, Visibility,
};
pub use public::{PublicDetail, PublicRoll, PublicTargets, public_view};
pub use record::{Origin, Roll, RollKind, RollStatus};
pub use request::{GivenAid, RequestKind, RollRequest, TableCall};
pub use resolver::resolve;
pub use state_change::{CheckResult, StateChange};
