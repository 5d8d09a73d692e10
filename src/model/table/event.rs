//! Something that happened at a table and is no roll.

use crate::{
    model::Gift,
    play::{Progress, Time},
    rules::{id::RollId, names::count},
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum EventKind {
    Challenge {
        /// The first roll of that run of it.
        run: RollId,
        name: String,
        #[serde(flatten)]
        progress: Progress,
    },
    Battle {
        rounds: i32,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        fallen: Vec<String>,
    },
    Gift(Gift),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TableEvent {
    pub at: Time,
    #[serde(flatten)]
    pub event: EventKind,
}

impl EventKind {
    pub fn summary(&self) -> String {
        match self {
            Self::Challenge { name, progress, .. } => format!("{name}. {progress}"),
            Self::Battle { rounds, fallen } if fallen.is_empty() => {
                format!("A battle of {}", count(rounds, "round"))
            }
            Self::Battle { rounds, fallen } => {
                format!("A battle of {}. Fallen: {}", count(rounds, "round"), fallen.join(", "))
            }
            Self::Gift(gift) => gift.summary(),
        }
    }
}
