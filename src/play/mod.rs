//! An evening of play: calls, aid, attempts, challenges and the roller's set-up. Pure.
//!
//! An [`Evening`] is what has happened at one [`Place`]. It turns a [`CalledCheck`] into a roll
//! that is [`Ready`], and an [`Action`] into the records that change.

mod action;
mod actor;
mod aid;
mod arcade_setup;
mod attack;
mod attempt;
mod battle;
mod blow;
mod called;
mod calling;
mod challenge;
mod contest;
mod evening;
mod feed;
mod goal;
mod lines;
mod modifiers;
mod moves;
mod objection;
mod outcomes;
pub mod party;
mod place;
mod prompt;
mod prospect;
mod ready;
mod relayed;
mod roll;
mod setup;
mod step;
mod strike;
mod summons;
mod told;
mod toll;

pub use action::{Action, Stamp};
pub use actor::{Actor, Find};
pub use aid::{AidOffer, Effect};
pub use arcade_setup::{ArcadeSetup, Row, Subject};
pub use attack::Attack;
pub use attempt::{Attempt, Occasion, OccasionState, Tried};
pub use battle::{Battle, Fighter};
pub use blow::{Blow, Quarry};
pub use called::CalledCheck;
pub use calling::Calling;
pub use challenge::{Challenge, Mark, Tallied};
pub use contest::{Contest, Opposition};
pub use evening::{Effects, Evening};
pub use feed::{Headline, Ruling};
pub use goal::{Ending, NoOdds, Progress, WinningOdds};
pub use lines::{LineError, Vocabulary};
pub use modifiers::{Modifiers, ToldAid};
pub use moves::{Handful, Move};
pub use objection::Objection;
pub use place::{Place, Time};
pub use prospect::{Prospect, Wanted};
pub use ready::{Answering, GivenAid, Ready};
pub use relayed::Relayed;
pub use roll::{Aiding, Die, Roll, Round, Throw};
pub use setup::{Notice, Purpose, Setup};
pub use step::{Step, Task};
pub use summons::{Asked, Friend, Summons};
pub use told::Told;
pub use toll::Toll;
