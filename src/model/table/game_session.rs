//! A table's log by evening, and what players may be told of each.

use crate::{
    model::{EventKind, TableEvent},
    play::{Roll, Time},
    rules::check::Outcome,
};
use std::sync::Arc;

/// A longer silence ends an evening, so one that runs past midnight stays whole.
const BREAK: Time = 6 * 60 * 60 * 1_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameSession {
    pub began: Time,
    /// The latest first.
    pub rolls: Vec<Arc<Roll>>,
    /// The oldest first.
    pub events: Vec<EventKind>,
}

impl GameSession {
    /// The latest first, as `rolls` are.
    pub fn all(rolls: &[Arc<Roll>], events: &[Arc<TableEvent>]) -> Vec<Self> {
        let mut times: Vec<_> =
            rolls.iter().map(|roll| roll.at).chain(events.iter().map(|each| each.at)).collect();
        times.sort_unstable();
        let evenings = times.chunk_by(|earlier, later| later - earlier <= BREAK);
        let mut all: Vec<_> =
            evenings.rev().map(|times| Self { began: times[0], ..Self::default() }).collect();
        let starts: Vec<_> = all.iter().map(|game_session| game_session.began).collect();
        let place = |at: Time| starts.partition_point(|began| *began > at);
        rolls.iter().for_each(|roll| all[place(roll.at)].rolls.push(roll.clone()));
        events.iter().for_each(|each| all[place(each.at)].events.push(each.event.clone()));
        all
    }

    /// Headings with their lines. It holds no secret roll and no hidden target.
    pub fn recap(&self) -> Vec<(&'static str, Vec<String>)> {
        let events = |gifts: bool| {
            self.events
                .iter()
                .filter(|event| matches!(event, EventKind::Gift(_)) == gifts)
                .map(EventKind::summary)
                .collect()
        };
        let rolls = |chosen: fn(Outcome) -> bool| {
            let known = self.rolls.iter().rev().filter(|roll| !roll.secret && !roll.struck);
            known
                .filter(|roll| chosen(roll.outcome))
                .map(|roll| format!("{}: {}", roll.throw.who, roll.known_matchup()))
                .collect()
        };
        let mut parts: Vec<(_, Vec<_>)> = vec![
            ("Outcomes", events(false)),
            ("Criticals", rolls(Outcome::is_critical)),
            ("Fumbles", rolls(Outcome::is_fumble)),
            ("Loot", events(true)),
        ];
        parts.retain(|(_, lines)| !lines.is_empty());
        parts
    }

    /// The recap for chat, under `heading`.
    pub fn recap_text(&self, heading: &str) -> String {
        let part =
            |(title, lines): (&str, Vec<String>)| format!("\n\n{title}\n- {}", lines.join("\n- "));
        heading.to_owned() + &self.recap().into_iter().map(part).collect::<String>()
    }
}
