//! Reading and saving the state of play at one place: its rolls, its failed attempts, its set-up
//! and its live table.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull, sequence},
};
use crate::{
    format::{Kind, Record},
    model::{
        Character, Document, PlaceState, limits,
        live::{GuestState, Live},
        setup::Setup,
        versions::Intent,
    },
    play::{Place, PlayLog, RollStatus, RuleError, Stamp, Time},
    rules::{
        dice::Source,
        game::Sheet,
        id::{Id, RollId},
    },
};
use std::{collections::HashSet, sync::Arc};

/// How many rolls a place keeps, and as many failed attempts.
pub fn log_length(place: &Place) -> usize {
    match place {
        Place::Sheet(_) => 100,
        Place::Table(_) => 500,
    }
}

/// The ids, the time and the dice that a change to a place may need.
pub struct Sources<'a>(&'a mut Library);

impl Sources<'_> {
    /// An id that sorts after every roll so far.
    pub fn roll_id(&mut self) -> RollId {
        self.0.next_id(&[Kind::Roll, Kind::Attempt])
    }

    pub fn stamp(&mut self) -> Stamp {
        Stamp { id: self.roll_id(), at: self.now() }
    }

    pub fn new_id<I: Id>(&mut self) -> I {
        self.0.new_id()
    }

    pub fn now(&self) -> Time {
        self.0.now()
    }

    pub fn dice(&mut self) -> &mut dyn Source {
        self.0.dice()
    }
}

impl Library {
    pub fn play_log(&self, place: &Place) -> PlayLog {
        let table = self.document(place).and_then(Document::table);
        PlayLog {
            place: place.clone(),
            rolls: self.store.rolls_at(place),
            attempts: self.store.attempts_at(place),
            challenges: table.map(|table| table.challenges.clone()).unwrap_or_default(),
            running: table.and_then(|table| table.running.clone()),
            battle: table.and_then(|table| table.battle.clone()),
        }
    }

    /// What is set up at `place`, unless there is no such place.
    pub fn setup(&self, place: &Place) -> Option<Setup> {
        self.setup_for(&self.play_log(place))
    }

    /// The same, where the place's log is already at hand.
    pub fn setup_for(&self, log: &PlayLog) -> Option<Setup> {
        let owner = self.document(&log.place)?;
        let mut setup = match self.store.get(&log.place.setup_key()) {
            Some(Record::Setup(setup)) if setup.call.check.call.game() == owner.game() => {
                Setup::clone(setup)
            }
            _ => Setup::new(log.place.clone(), &owner.settings(), self.store.tab.as_str().into()),
        };
        match owner {
            Document::Table(table) => setup.call.check.call.relabel(&table.settings),
            Document::Character(character) => {
                if let Sheet::Arcade(sheet) = &character.sheet {
                    setup.arcade.forget_missing_rows(sheet);
                }
            }
        }
        setup.call.sync_with_log(log);
        Some(setup)
    }

    pub fn set_up<T>(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut Setup) -> T,
    ) -> Result<T, LibraryError> {
        self.edit_place(place, |state, _| Ok(change(&mut state.setup)))
    }

    /// Changes the state of play at `place`. All that `change` does is saved in one transaction,
    /// and none of it if it fails.
    pub fn edit_place<T>(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut PlaceState, &mut Sources) -> Result<T, RuleError>,
    ) -> Result<T, LibraryError> {
        let before = self.fresh_place_state(place)?;
        let mut after = before.clone();
        after.note_activity(self.now());
        let result = change(&mut after, &mut Sources(self))?;
        self.save_place_state(before, after)?;
        Ok(result)
    }

    fn fresh_place_state(&mut self, place: &Place) -> Result<PlaceState, LibraryError> {
        for key in [place.key(), place.setup_key(), place.live_key()] {
            self.refresh(&key);
        }
        let document = self.document(place).cloned().ok_or(LibraryError::Gone)?;
        let log = self.play_log(place);
        let setup = self.setup_for(&log).ok_or(LibraryError::Gone)?;
        let live = self.live(place).map(Arc::unwrap_or_clone);
        // Sent calls and outbox entries sort among the rolls, even if the clock has stepped back.
        let mut other_ids: Vec<_> = setup.call.sent.iter().map(|sent| &sent.id).collect();
        if let Some(guest) = live.as_ref().and_then(Live::guest) {
            other_ids.extend(&guest.cursor);
            other_ids.extend(guest.outbox.last().map(|entry| &entry.id));
        }
        for id in other_ids {
            self.last_sequence = self.last_sequence.max(sequence(id.as_str()));
        }
        Ok(PlaceState::new(document, log, setup, live))
    }

    fn save_place_state(
        &mut self,
        mut before: PlaceState,
        mut after: PlaceState,
    ) -> Result<(), LibraryError> {
        let (old, mut new) = (before.document().clone(), after.document().clone());
        let is_changed = old != new;
        if is_changed && let (Document::Table(old), Document::Table(new)) = (&old, &mut new) {
            let new = Arc::make_mut(new);
            new.update_challenge_events(&old.challenges, self.now());
            if new.running != old.running {
                new.reach_running_challenge(self.now());
            }
        }
        let mut changes =
            self.log_changes(&before.log, &after.log, after.live.as_ref().and_then(Live::guest));
        // The call's state is not saved, since the log gives it.
        after.setup.call.state = before.setup.call.state;
        // A set-up that was never saved must be with its first roll, which names its call.
        let is_first_roll =
            !changes.is_empty() && !self.store.is_taken(&after.log.place.setup_key());
        if after.setup != before.setup || is_first_roll {
            changes.push(Change::Put(Record::Setup(Arc::new(after.setup))));
        }

        if after.live != before.live
            && let Some(live) = after.live
        {
            changes.push(Change::Put(Record::Live(Arc::new(live))));
        }
        if is_changed {
            let is_strike_out = changed(&before.log.rolls, &after.log.rolls)
                .any(|roll| roll.status == RollStatus::Struck);
            let intent = if is_strike_out { Intent::TakeBack } else { Intent::Change };
            return self.save_meant_as(intent, &old, &new, changes, WhenFull::KeepInMemory);
        }
        if changes.is_empty() {
            return Ok(());
        }
        self.store.apply(changes, WhenFull::KeepInMemory)
    }

    /// A roll that has yet to reach a `guest`'s table stays, however old it is.
    fn log_changes(
        &self,
        before: &PlayLog,
        after: &PlayLog,
        guest: Option<&GuestState>,
    ) -> Vec<Change> {
        let new_rolls = after.rolls.len() - before.rolls.len();
        let oldest_rolls = before
            .rolls
            .iter()
            .rev()
            .map(|roll| &roll.id)
            .filter(|id| guest.is_none_or(|guest| !guest.is_unsent(id)));
        let surplus = after.rolls.len().saturating_sub(log_length(&after.place)).min(new_rolls);
        let mut removed = self.keys_to_evict(Kind::Roll, new_rolls, oldest_rolls.take(surplus));

        // An attempt that still closes its task is the last to go.
        let new_attempts = after.attempts.len() - before.attempts.len();
        let settled = before.attempts.iter().rev().filter(|attempt| !attempt.stands());
        let standing = before.attempts.iter().rev().filter(|attempt| attempt.stands());
        let oldest_attempts = settled.chain(standing).map(|attempt| &attempt.id);
        let surplus =
            after.attempts.len().saturating_sub(log_length(&after.place)).min(new_attempts);
        removed.extend(self.keys_to_evict(
            Kind::Attempt,
            new_attempts,
            oldest_attempts.take(surplus),
        ));

        let mut written: Vec<_> = changed(&before.rolls, &after.rolls).map(Record::Roll).collect();
        written.extend(changed(&before.attempts, &after.attempts).map(Record::Attempt));
        written.retain(|record| !removed.contains(&record.key()));
        let write = |record: Record| match self.store.get(&record.key()) {
            Some(earlier) => Change::Put(record.revised_from(earlier)),
            None => Change::Put(record),
        };
        removed.into_iter().map(Change::Remove).chain(written.into_iter().map(write)).collect()
    }

    /// The keys that make room for `added` records of `kind`: those `dropped` from the place's own
    /// log, and anyone's oldest if the library is still past its limit.
    fn keys_to_evict<'a>(
        &self,
        kind: Kind,
        added: usize,
        dropped: impl Iterator<Item = &'a RollId>,
    ) -> Vec<String> {
        let dropped: Vec<_> = dropped.map(|id| kind.key(id.as_str())).collect();
        let total = self.count(kind) + added - dropped.len();
        let surplus = total.saturating_sub(limits::RECORDS).min(added);
        let unsent = if surplus > 0 { self.store.unsent_rolls() } else { HashSet::new() };
        let oldest = self
            .store
            .of_kind(kind)
            .map(Record::key)
            .filter(|key| !dropped.contains(key) && !unsent.contains(key));
        oldest.take(surplus).chain(dropped.clone()).collect()
    }

    /// Format 2 kept a skill's damage in the set-up, where no link and no backup had it.
    pub(super) fn move_rows_onto_sheets(&mut self) {
        let mut waiting = Vec::new();
        for record in self.store.of_kind(Kind::Setup) {
            if let Record::Setup(setup) = record
                && let Place::Sheet(id) = &setup.place
                && !setup.arcade.for_the_sheet.is_empty()
            {
                waiting.push((id.clone(), Setup::clone(setup)));
            }
        }
        for (id, mut setup) in waiting {
            let Some(before) = self.character(&id) else { continue };
            let mut after = Character::clone(&before);
            for row in std::mem::take(&mut setup.arcade.for_the_sheet) {
                if let Sheet::Arcade(sheet) = &mut after.sheet {
                    row.move_onto(sheet);
                }
            }
            let others = vec![Change::Put(Record::Setup(Arc::new(setup)))];
            // If this is refused, the rows stay where they are until the library next opens.
            _ = self.save_edit(
                &Document::Character(before),
                &after.into(),
                others,
                WhenFull::KeepInMemory,
            );
        }
    }
}

/// The records of `after` that are new or revised. A log only grows at its front.
fn changed<'a, T: Eq>(
    before: &'a [Arc<T>],
    after: &'a [Arc<T>],
) -> impl Iterator<Item = Arc<T>> + 'a {
    let (added, kept) = after.split_at(after.len() - before.len());
    let revised = kept.iter().zip(before).filter(|(new, old)| new != old).map(|(new, _)| new);
    added.iter().rev().chain(revised).cloned()
}
