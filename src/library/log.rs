//! The roll log, and what a roll leaves behind: a failed attempt, a mark in a challenge.

use super::{
    Library, Refusal,
    shelf::{Change, WhenFull},
};
use crate::document::{Character, Kind, Mark, NamedCall, Record, Roll, Tallied};
use std::rc::Rc;

/// How many rolls a device keeps.
pub const LOG_LENGTH: usize = 500;

/// Where rolls are made. Each place has a log, and a record of failures, of its own.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// The sheet of the character with this id.
    Sheet(&'a str),
    Table(&'a str),
}

impl<'a> Place<'a> {
    /// Where a roll with these fields was made.
    pub fn of(table: &'a str, character: &'a str) -> Self {
        if table.is_empty() { Self::Sheet(character) } else { Self::Table(table) }
    }

    pub(super) fn holds(self, table: &str, character: &str) -> bool {
        match self {
            Self::Sheet(id) => table.is_empty() && character == id,
            Self::Table(id) => table == id,
        }
    }
}

impl Library {
    /// The rolls made at `place`, the latest first.
    pub fn rolls(&self, place: Place, most: usize) -> Vec<Rc<Roll>> {
        let made_there = |record: &Record| match record {
            Record::Roll(roll) if place.holds(&roll.table, &roll.character) => Some(roll.clone()),
            _ => None,
        };
        self.shelf.of_kind(Kind::Roll).rev().filter_map(made_there).take(most).collect()
    }

    /// The helpers' rolls at a table that await their roller's next check. Since the log is the
    /// only record of them, they outlast a reload, and striking out either roll reverses itself.
    pub fn waiting_aid(&self, table: &str) -> Vec<Rc<Roll>> {
        let mut waiting: Vec<Rc<Roll>> = Vec::new();
        for roll in self
            .rolls(Place::Table(table), LOG_LENGTH)
            .into_iter()
            .rev()
            .filter(|roll| !roll.struck && roll.against.is_none())
        {
            let roller = roll.aids.as_ref().map_or(&roll.character, |aids| &aids.character);
            waiting.retain(|earlier| {
                earlier.aids.as_ref().is_some_and(|aids| aids.character != *roller)
            });
            waiting.extend(roll.aids.is_some().then_some(roll));
        }
        waiting
    }

    pub fn roll(&self, id: &str) -> Option<Rc<Roll>> {
        if let Record::Roll(roll) = self.record(Kind::Roll, id)? {
            Some(roll.clone())
        } else {
            None
        }
    }

    /// Logs a roll that leaves nothing else behind.
    pub fn log(&mut self, mut roll: Roll) -> Result<Rc<Roll>, Refusal> {
        // Ids start with the time, so that the shelf keeps rolls in order even if the clock steps back.
        let last = self.shelf.of_kind(Kind::Roll).next_back().map_or(0, Record::time);
        roll.at = self.now().max(last + 1).min(crate::document::limits::LAST_TIME);
        roll.id = format!("{:013}-{}", roll.at, &self.new_id()[..4]);
        let roll = Rc::new(roll);
        let rolls = self.shelf.of_kind(Kind::Roll);
        let excess = (rolls.len() + 1).saturating_sub(LOG_LENGTH);
        let mut changes: Vec<_> = rolls.take(excess).map(|old| Change::Remove(old.key())).collect();
        changes.push(Change::Put(Record::Roll(roll.clone())));
        self.shelf.apply(changes, WhenFull::CarryOn).map(|()| roll)
    }

    /// Logs `character`'s roll of `check`, with its failure and its mark in a running challenge.
    pub fn log_check(
        &mut self,
        roll: Roll,
        character: &Character,
        check: &NamedCall,
    ) -> Result<Rc<Roll>, Refusal> {
        let roll = self.log(Roll { name: check.name.clone(), ..roll })?;
        self.remember_failure(&roll, character, check)?;
        if roll.outcome.passes() || roll.outcome.fails() {
            self.tally(
                &roll,
                check,
                if roll.outcome.passes() { Mark::Passed } else { Mark::Failed },
            )?;
        }
        Ok(roll)
    }

    /// Logs a helper's roll, which uses up their aid for the round of a running challenge.
    pub fn log_aid(&mut self, roll: Roll, check: &NamedCall) -> Result<Rc<Roll>, Refusal> {
        if self.table(&roll.table).is_some_and(|table| {
            table.challenge().is_some_and(|running| running.has_aided(&roll.character))
        }) {
            return Err(format!("{} has already aided this round.", roll.throw.who));
        }
        let roll = self.log(Roll { name: check.name.clone(), ..roll })?;
        self.tally(&roll, check, Mark::Aided).map(|()| roll)
    }

    fn tally(&mut self, roll: &Roll, check: &NamedCall, mark: Mark) -> Result<(), Refusal> {
        if self.table(&roll.table).is_none_or(|table| table.challenge().is_none()) {
            return Ok(());
        }
        self.edit_table(&roll.table, &|table| {
            let Some(challenge) = table.challenge_mut() else { return };
            let (round, title) = (challenge.round, check.title());
            if !challenge.checks.iter().any(|listed| listed.title() == title) {
                challenge.checks.push(check.clone());
            }
            challenge.results.push(Tallied {
                roll: roll.id.clone(),
                round,
                character: roll.character.clone(),
                check: title,
                mark,
                struck: false,
            });
        })
    }

    /// Strikes a roll out, or back in, together with all that it left behind.
    pub fn strike(&mut self, id: &str, struck: bool) -> Result<(), Refusal> {
        let roll = self.roll(id).ok_or("That roll is no longer in the log.")?;
        self.save_edit(Record::Roll(Rc::new(Roll { struck, ..Roll::clone(&roll) })))?;
        self.edit_attempt(id, &|attempt| attempt.struck = struck)?;
        if self.table(&roll.table).is_none() {
            return Ok(());
        }
        self.edit_table(&roll.table, &|table| {
            let results = table.challenges.iter_mut().flat_map(|challenge| &mut challenge.results);
            results.filter(|result| result.roll == id).for_each(|result| result.struck = struck);
        })
    }
}
