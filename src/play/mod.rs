//! The course of play: rolls, calls, battles and challenges. Pure.
//!
//! Every roll takes one way. A button shows a [`RollRequest`]. [`resolve`] turns that and its
//! [`DiceInput`] into a [`Roll`]. [`actions`] puts the roll in a [`PlayLog`] and carries out its
//! [`StateChange`]s. [`public_view`] gives all that the players may learn of it.

pub mod actions;
mod actor;
mod allowed;
pub mod battle;
pub mod call;
pub mod challenge;
mod modifiers;
pub mod party;
mod place;
mod play_log;
mod roll;
mod rule_error;
mod sheet_change;

pub use actor::{Actor, Cast};
pub use battle::{Attack, Battle, Fighter, Turn};
pub use call::{
    AidEffect, AidOffer, Attempt, CallState, CalledCheck, CurrentCall, FailedTask, FailedTaskState,
    Friend, Opposition, PlayerCall, Recipients, SentCall,
};
pub use challenge::{
    Challenge, Decision, Ending, LineError, Mark, NoOdds, Progress, Rollers, Round, Step, StepLine,
    StepResult, StruckDecision, Task, Vocabulary, table_cells, tidied,
};
pub use modifiers::{EnteredAid, Modifiers};
pub use place::{Place, Stamp, Time};
pub use play_log::PlayLog;
pub use roll::{
    AidDetails, CheckResult, Defender, DiceInput, Die, Given, GivenAid, NextDie, Occasion,
    Opponent, Origin, PublicDetail, PublicRoll, PublicTargets, RequestKind, Roll, RollKind,
    RollRequest, RollStatus, StateChange, TableCall, TargetResult, Throw, Visibility, public_view,
    resolve,
};
pub use rule_error::RuleError;
pub use sheet_change::SheetChange;
