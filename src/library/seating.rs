//! Seating characters at a table, which keeps its own copy of each sheet.

use super::{
    Choice, ImportCandidate, Library, LibraryError,
    bin::BinReason,
    store::{Change, WhenFull},
};
use crate::{
    format::{FormerSeat, Record},
    model::{Character, Document, Member, Seat, Table},
    play::Place,
    rules::id::{BinId, CharacterId, TableId},
};
use std::sync::Arc;

/// A member's sheet and seat, as the bin holds them.
fn for_the_bin(table: &Table, member: &Member) -> (Document, Option<FormerSeat>) {
    let seat = FormerSeat {
        table: table.id.clone(),
        npc: table.is_npc(&member.character.id),
        seat: member.seat.clone(),
    };
    (Document::Character(member.character.clone()), Some(seat))
}

/// The error for a table that has changed since `candidate` was previewed.
fn stale(candidate: &ImportCandidate) -> LibraryError {
    LibraryError::Stale(candidate.incoming.title().to_owned())
}

impl Library {
    /// A copy of the table to change, with whatever another tab has just written.
    pub(crate) fn fresh_table(&mut self, id: &TableId) -> Result<Table, LibraryError> {
        self.refresh(&Place::Table(id.clone()).key());
        self.table(id).map(Arc::unwrap_or_clone).ok_or(LibraryError::Gone)
    }

    /// Adds or updates the members that `candidates` are chosen for.
    pub(crate) fn seat(
        &mut self,
        id: &TableId,
        candidates: &[ImportCandidate],
    ) -> Result<(), LibraryError> {
        let mut table = self.fresh_table(id)?;
        let mut changes = Vec::new();
        for candidate in candidates {
            if let Some(held) = &candidate.held
                && candidate.updates()
            {
                changes.extend(self.update_member(&mut table, candidate, held)?);
            } else if candidate.choice == Some(Choice::Add) {
                self.add_member(&mut table, candidate)?;
            }
        }
        self.save_seats(table, changes)
    }

    /// Replaces the sheet that the preview showed as `held`. The GM's notes and the member's failed
    /// attempts stay. Gives the changes that put the old sheet in the bin.
    fn update_member(
        &mut self,
        table: &mut Table,
        candidate: &ImportCandidate,
        held: &Document,
    ) -> Result<Vec<Change>, LibraryError> {
        let member = held.character().and_then(|held| table.member(&held.id));
        let mut member = member.cloned().ok_or_else(|| stale(candidate))?;
        let (old_sheet, old_seat) = for_the_bin(table, &member);
        if old_sheet.differs_from(held) {
            return Err(stale(candidate));
        }
        let updated = candidate.updated(&old_sheet, &self.new_dot());
        let mut changes = Vec::new();
        if updated.differs_from(&old_sheet) {
            changes = self.bin_replaced(old_sheet, old_seat);
        }
        member.match_attributes_by_name(&table.settings);
        table.replace(Member {
            character: updated.character().cloned().ok_or_else(|| stale(candidate))?,
            seat: Seat { received: self.now(), ..member.seat.clone() },
        });
        Ok(changes)
    }

    /// Gives a sheet a new seat, and a new id if a member has its own already.
    fn add_member(
        &mut self,
        table: &mut Table,
        candidate: &ImportCandidate,
    ) -> Result<(), LibraryError> {
        let mut sheet = candidate.incoming.clone();
        let is_id_taken = sheet.character().is_some_and(|sheet| table.member(&sheet.id).is_some());
        if is_id_taken && candidate.held.is_none() {
            return Err(stale(candidate));
        }
        if is_id_taken || candidate.is_second_in_import {
            sheet = sheet.as_other_version(&self.environment.random_text(10));
        }
        let character = sheet.character().cloned().ok_or_else(|| stale(candidate))?;
        let seat = Seat { received: self.now(), ..Seat::default() };
        table.party.push(Arc::new(Member { character: character.clone(), seat }));
        table.replace_premade(&character);
        Ok(())
    }

    /// Saves a table whose seats have changed. A live player's own sheet counts over any copy, so
    /// each is asked to send theirs again.
    fn save_seats(&mut self, table: Table, changes: Vec<Change>) -> Result<(), LibraryError> {
        let id = table.id.clone();
        self.replace_table(table, changes, WhenFull::Refuse)?;
        // A table that was never live has no such record.
        _ = self.edit_host(&id, |host| {
            for seat in &mut host.seats {
                seat.sheet_digest.clear();
            }
        });
        Ok(())
    }

    /// Takes a member off the table. They wait in the bin, with the GM's notes.
    pub fn unseat(&mut self, id: &TableId, member: &CharacterId) -> Result<BinId, LibraryError> {
        let table = self.fresh_table(id)?;
        let (sheet, seat) = for_the_bin(&table, table.member(member).ok_or(LibraryError::Gone)?);
        let binned = self.new_bin_entry(sheet, seat, BinReason::Deleted);
        let leave = |table: &mut Table| table.remove(member);
        self.edit_table_with(
            id,
            leave,
            vec![Change::Put(Record::Binned(binned.clone()))],
            WhenFull::Refuse,
        )?;
        Ok(binned.id.clone())
    }

    /// Brings a member back from the bin. If they have a seat, only its sheet is swapped.
    pub(super) fn reseat(
        &mut self,
        character: Arc<Character>,
        former: &FormerSeat,
        from_bin: Change,
    ) -> Result<(), LibraryError> {
        let mut table = self.fresh_table(&former.table)?;
        let mut changes = vec![from_bin];
        let mut restored = Member { character, seat: former.seat.clone() };
        match table.member(&restored.character.id) {
            Some(member) => {
                let (sheet, seat) = for_the_bin(&table, member);
                changes.push(Change::Put(Record::Binned(self.new_bin_entry(
                    sheet,
                    seat,
                    BinReason::Replaced,
                ))));
                let notes = if member.seat.notes.is_empty() {
                    restored.seat.notes
                } else {
                    member.seat.notes.clone()
                };
                restored.seat =
                    Seat { received: restored.seat.received, notes, ..member.seat.clone() };
                table.replace(restored);
            }
            None if former.npc => table.npcs.push(Arc::new(restored)),
            None => table.party.push(Arc::new(restored)),
        }
        self.save_seats(table, changes)
    }
}
