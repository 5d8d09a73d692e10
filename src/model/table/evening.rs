//! A table's log, evening by evening.

use super::{EventKind, TableEvent};
use crate::play::{PublicRoll, Roll, Time, public_view};
use std::sync::Arc;

/// A longer silence ends an evening, so one that runs past midnight stays whole.
pub const LONGEST_BREAK: Time = 6 * 60 * 60 * 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evening {
    pub began: Time,
    /// The latest first.
    pub rolls: Vec<Arc<Roll>>,
    /// The oldest first.
    pub events: Vec<EventKind>,
}

impl Evening {
    /// The latest first, as `rolls` are.
    pub fn all(rolls: &[Arc<Roll>], events: &[Arc<TableEvent>]) -> Vec<Self> {
        let mut times: Vec<_> = rolls.iter().map(|roll| roll.at).collect();
        times.extend(events.iter().map(|event| event.at));
        times.sort_unstable();
        let evenings = times.chunk_by(|earlier, later| later - earlier <= LONGEST_BREAK);
        let starts: Vec<_> = evenings.rev().map(|times| times[0]).collect();
        let index_of = |at: Time| starts.partition_point(|began| *began > at);
        let mut all: Vec<_> =
            starts.iter().map(|&began| Self { began, ..Self::default() }).collect();
        for roll in rolls {
            all[index_of(roll.at)].rolls.push(roll.clone());
        }
        for event in events {
            all[index_of(event.at)].events.push(event.event.clone());
        }
        all
    }

    /// When the evening began that `time` is in, or would be in.
    pub fn start_of(time: Time, rolls: &[Arc<Roll>], events: &[Arc<TableEvent>]) -> Time {
        let times = rolls.iter().map(|roll| roll.at).chain(events.iter().map(|event| event.at));
        let mut earlier: Vec<_> = times.filter(|at| *at < time).collect();
        earlier.sort_unstable();
        earlier
            .into_iter()
            .rev()
            .fold(time, |start, at| if start - at <= LONGEST_BREAK { at } else { start })
    }

    /// All from `began` on, as one.
    pub fn since(began: Time, rolls: &[Arc<Roll>], events: &[Arc<TableEvent>]) -> Self {
        Self {
            began,
            rolls: rolls.iter().filter(|roll| roll.at >= began).cloned().collect(),
            events: events.iter().filter(|it| it.at >= began).map(|it| it.event.clone()).collect(),
        }
    }

    /// What players may learn of its rolls, the oldest first.
    pub fn public_rolls(&self) -> Vec<PublicRoll> {
        self.rolls.iter().rev().filter_map(|roll| public_view(roll)).collect()
    }
}
