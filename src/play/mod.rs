//! An evening of play: calls, aid, attempts, challenges and the roller's set-up. Pure.
//!
//! An [`Evening`] is what has happened at one [`Place`]. It turns a [`CalledCheck`] into a roll
//! that is [`Ready`], and an [`Action`] into the records that change.

mod action;
mod actor;
mod aid;
mod arcade_setup;
mod attempt;
mod battle;
mod called;
mod calling;
mod challenge;
mod contest;
mod evening;
mod modifiers;
mod objection;
pub mod party;
mod place;
mod prompt;
mod prospect;
mod ready;
mod roll;
mod setup;
mod strike;

pub use action::{Action, Stamp};
pub use actor::Actor;
pub use aid::{AidOffer, Effect};
pub use arcade_setup::{ArcadeSetup, Row, Subject};
pub use attempt::{Attempt, Occasion, OccasionState, Tried};
pub use battle::{Handful, Move};
pub use called::CalledCheck;
pub use calling::Calling;
pub use challenge::{Challenge, Mark, RemovedStep, Step, Tallied};
pub use contest::{Contest, Sides};
pub use evening::{Effects, Evening};
pub use modifiers::{Modifiers, ToldAid};
pub use objection::Objection;
pub use place::{Place, Time};
pub use prospect::Prospect;
pub use prospect::Wanted;
pub use ready::{GivenAid, Ready};
pub use roll::{Aiding, Die, Roll, Round, Throw};
pub use setup::{Notice, Purpose, Setup};
