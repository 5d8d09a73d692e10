//! An incoming character or table, set beside the version already held.

use crate::{
    document::Record,
    rules::{fact::Change, names::same},
};
use std::{cmp::Ordering, rc::Rc};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    New,
    Identical,
    Newer,
    Older,
    /// It differs, and the edit times do not say which came first.
    Undated,
    /// It has the id of one that is held, under another name or for another game.
    Renamed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    /// Add it, beside any version that is held.
    Add,
    Update,
    Skip,
}

#[derive(Clone)]
pub struct Arrival {
    pub record: Record,
    pub held: Option<Record>,
    pub standing: Standing,
    pub choice: Choice,
    /// `held` came in the same batch and is later, so this one may not replace it.
    pub superseded: bool,
}

impl Arrival {
    /// `if_older` is the default for a version that is older than the one held.
    pub(super) fn new(
        record: Record,
        held: Option<Record>,
        superseded: bool,
        if_older: Choice,
    ) -> Self {
        let mut arrival =
            Self { record, held, standing: Standing::New, choice: Choice::Add, superseded };
        if let Some(held) = &arrival.held {
            let renamed =
                !same(held.title(), arrival.record.title()) || held.game() != arrival.record.game();
            (arrival.standing, arrival.choice) = match arrival.record.time().cmp(&held.time()) {
                _ if undated(arrival.updated()) == undated(held.clone()) => {
                    (Standing::Identical, Choice::Skip)
                }
                _ if renamed => (Standing::Renamed, Choice::Add),
                Ordering::Greater => (Standing::Newer, Choice::Update),
                Ordering::Less => (Standing::Older, if_older),
                Ordering::Equal => (Standing::Undated, Choice::Add),
            };
        }
        arrival
    }

    /// What an update would leave: the incoming record, with the id held and what it left out.
    pub fn updated(&self) -> Record {
        let mut record = self.record.clone();
        if let (Record::Character(character), Some(Record::Character(held))) =
            (&mut record, &self.held)
        {
            let character = Rc::make_mut(character);
            character.keep_unsent(held);
            character.id.clone_from(&held.id);
        }
        record
    }

    pub fn changes(&self) -> Vec<Change> {
        self.held
            .as_ref()
            .map(|held| held.facts().changes_to(&self.updated().facts()))
            .unwrap_or_default()
    }
}

/// `record` without the times that say nothing of its content.
fn undated(mut record: Record) -> Record {
    if let Some((_, _, edited)) = record.identity_mut() {
        *edited = 0;
    }
    if let Record::Table(table) = &mut record {
        Rc::make_mut(table).party.iter_mut().for_each(|member| member.received = 0);
    }
    record
}
