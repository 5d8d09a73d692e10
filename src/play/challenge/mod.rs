//! A Turn Time challenge: a series of steps, with an optional goal.

mod lines;
pub mod odds;
mod progress;
mod result;
mod state;
mod step;

pub use lines::{LineError, StepLine, Vocabulary, table_cells, tidied};
pub use odds::NoOdds;
pub use progress::{Ending, Progress};
pub use result::{Decision, Mark, Round, StepResult, StruckDecision};
pub use state::Challenge;
pub use step::{Rollers, Step, Task};
