//! Gathering sheets at a table, which keeps a copy of its own of each.

use super::{
    Choice, ImportCandidate, Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{FormerSeat, Record},
    model::{Document, Member, Seat, Table},
    play::Place,
    rules::id::{BinId, CharacterId, TableId},
};
use std::sync::Arc;

/// A member's sheet and seat, as the bin holds them.
fn leaving(table: &Table, member: &Member) -> (Document, Option<FormerSeat>) {
    let seat = FormerSeat {
        table: table.id.clone(),
        npc: table.is_npc(&member.character.id),
        seat: member.seat.clone(),
    };
    (Document::Character(member.character.clone()), Some(seat))
}

impl Library {
    fn fresh_table(&mut self, id: &TableId) -> Result<Table, LibraryError> {
        self.refresh(&Place::Table(id.clone()).key());
        self.table(id).map(Arc::unwrap_or_clone).ok_or(LibraryError::Gone)
    }

    /// The GM's notes and the table's record of failures stay, and a replaced sheet goes to the bin.
    pub(super) fn seat(
        &mut self,
        id: &TableId,
        candidates: &[ImportCandidate],
    ) -> Result<(), LibraryError> {
        let (mut table, mut changes) = (self.fresh_table(id)?, Vec::new());
        for candidate in candidates {
            let stale = || LibraryError::Stale(candidate.incoming.title().to_owned());
            let is_taken = candidate
                .incoming
                .character()
                .is_some_and(|sheet| table.member(&sheet.id).is_some());
            match &candidate.held {
                Some(held) if candidate.updates() => {
                    let member = held.character().and_then(|held| table.member(&held.id)).cloned();
                    let mut member = member.ok_or_else(stale)?;
                    let (now, seat) = leaving(&table, &member);
                    if now.differs_from(held) {
                        return Err(stale());
                    }
                    let updated = candidate.updated(&now, &self.new_dot());
                    if updated.differs_from(&now) {
                        changes.extend(self.bin_replaced(now, seat));
                    }
                    member.tie_to(&table.settings);
                    let character = updated.character().cloned().ok_or_else(stale)?;
                    table.replace(Member {
                        character,
                        seat: Seat { received: self.now(), ..member.seat.clone() },
                    });
                }
                _ if candidate.choice != Some(Choice::Add) => {}
                None if is_taken => return Err(stale()),
                _ => {
                    let mut sheet = candidate.incoming.clone();
                    if is_taken || candidate.rival {
                        sheet = sheet.as_other_version(&self.environment.random_text(10));
                    }
                    let character = sheet.character().cloned().ok_or_else(stale)?;
                    let seat = Seat { received: self.now(), ..Seat::default() };
                    table.party.push(Arc::new(Member { character: character.clone(), seat }));
                    table.replace_premade(&character);
                }
            }
        }
        self.save_seats(table, changes)
    }

    /// A live player's own sheet overrules whatever this has put in their seat, so it is asked for again.
    fn save_seats(&mut self, table: Table, changes: Vec<Change>) -> Result<(), LibraryError> {
        let id = table.id.clone();
        self.replace_table(table, changes, WhenFull::Refuse)?;
        // A table that was never live has no such record.
        _ = self.edit_hosting(&id, |hosting| {
            hosting.seats.iter_mut().for_each(|seat| seat.sheet.clear())
        });
        Ok(())
    }

    /// Takes a member off the table. They wait in the bin, with the GM's notes.
    pub fn unseat(&mut self, id: &TableId, member: &CharacterId) -> Result<BinId, LibraryError> {
        let table = self.fresh_table(id)?;
        let (sheet, seat) = leaving(&table, table.member(member).ok_or(LibraryError::Gone)?);
        let binned = self.binned(sheet, seat, false);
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
        id: &TableId,
        mut back: Member,
        npc: bool,
        from_bin: Change,
    ) -> Result<(), LibraryError> {
        let (mut table, mut changes) = (self.fresh_table(id)?, vec![from_bin]);
        match table.member(&back.character.id) {
            Some(member) => {
                let (sheet, seat) = leaving(&table, member);
                changes.push(Change::Put(Record::Binned(self.binned(sheet, seat, true))));
                let notes = if member.seat.notes.is_empty() {
                    back.seat.notes
                } else {
                    member.seat.notes.clone()
                };
                back.seat = Seat { received: back.seat.received, notes, ..member.seat.clone() };
                table.replace(back);
            }
            None if npc => table.npcs.push(Arc::new(back)),
            None => table.party.push(Arc::new(back)),
        }
        self.save_seats(table, changes)
    }
}
