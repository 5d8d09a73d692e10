//! Seating characters at a table, which keeps its own copy of each sheet.

use super::{
    Choice, ImportCandidate, ImportStatus, Library, LibraryError,
    bin::BinReason,
    store::{Change, WhenFull},
};
use crate::{
    format::{FormerSeat, Record},
    model::{
        Character, Document, Member, Seat, Table,
        edits::Author,
        merge::{Difference, Merge, Merged},
    },
    play::{Place, Time},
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

/// Puts a merged sheet in its seat. The GM's notes and the member's failed attempts stay.
fn put_merged(table: &mut Table, merged: Merged, received: Time) {
    let Document::Character(character) = merged.document else { return };
    let Some(mut member) = table.member(&character.id).cloned() else { return };
    member.match_attributes_by_name(&table.settings);
    table.note_forgotten_gifts(&member.character, &character);
    table.replace(Member { character, seat: Seat { received, ..member.seat.clone() } });
    if let Some(other) = merged.other_version.and_then(Member::other_version)
        && table.member(&other.character.id).is_none()
    {
        table.party.push(Arc::new(other));
    }
}

impl Library {
    /// The table, with whatever another tab has just written.
    fn fresh_table(&mut self, id: &TableId) -> Result<Arc<Table>, LibraryError> {
        self.refresh(&Place::Table(id.clone()).key());
        self.table(id).ok_or(LibraryError::Gone)
    }

    /// Saves `table` as `change` leaves it, where each sheet that it changes has a history already.
    fn save_seats(
        &mut self,
        table: &Arc<Table>,
        others: Vec<Change>,
        when_full: WhenFull,
        change: &dyn Fn(&mut Table, &mut Author),
    ) -> Result<(), LibraryError> {
        let before = Document::Table(table.clone());
        self.save_version(&before.place(), others, when_full, &|author| {
            let mut after = Table::clone(table);
            change(&mut after, author);
            let seated = Document::from(after.clone()).as_edit_with_merged_sheets(&before, author);
            let is_newcomer = |it: &&Arc<Member>| table.member(&it.character.id).is_none();
            for newcomer in after.party.clone().iter().filter(is_newcomer) {
                if !newcomer.seat.premade && !newcomer.seat.absent {
                    after.replace_premade(&newcomer.character);
                }
            }
            Document::from(after).as_edit_of(&seated, author)
        })
    }

    /// Adds or updates the members that `candidates` are chosen for.
    pub(crate) fn seat(
        &mut self,
        id: &TableId,
        candidates: &[ImportCandidate],
    ) -> Result<(), LibraryError> {
        let table = self.fresh_table(id)?;
        let (mut newcomers, mut to_the_bin) = (Vec::new(), Vec::new());
        for candidate in candidates {
            if candidate.updates() {
                to_the_bin.extend(self.bin_sheet_before(candidate, &table)?);
            } else if candidate.choice == Choice::Add {
                newcomers.push(self.new_member(candidate, &table)?);
            }
        }
        // A sheet that is already here may still know of edits that the table's copy should.
        let is_unchanged =
            |held: &Arc<Character>| table.member(&held.id).is_some_and(|it| it.character == *held);
        let adds_history = |it: &ImportCandidate| {
            it.status == ImportStatus::Same
                && it.held().and_then(Document::character).is_some_and(is_unchanged)
        };
        let merged: Vec<_> =
            candidates.iter().filter(|it| it.updates() || adds_history(it)).collect();
        if newcomers.is_empty() && merged.is_empty() {
            return Ok(());
        }
        let now = self.now();
        self.save_seats(&table, to_the_bin, WhenFull::Refuse, &|table, author| {
            for candidate in &merged {
                if let Some(held) = candidate.held()
                    && let Some(merged) =
                        candidate.merged(&mut author.for_member(&held.id().into()))
                {
                    put_merged(table, merged, now);
                }
            }
            table.party.extend(newcomers.iter().cloned());
        })
    }

    /// The changes that put in the bin the sheet that `candidate` updates, unless only play changes.
    fn bin_sheet_before(
        &mut self,
        candidate: &ImportCandidate,
        table: &Table,
    ) -> Result<Vec<Change>, LibraryError> {
        let held = candidate.held().and_then(Document::character);
        let member =
            held.and_then(|held| table.member(&held.id).filter(|it| it.character == *held));
        let (sheet, seat) = for_the_bin(table, member.ok_or_else(|| candidate.stale())?);
        let merged = Author::for_preview(|author| candidate.merged(author));
        if merged.is_some_and(|merged| merged.document.differs_from(&sheet)) {
            return Ok(self.bin_replaced(sheet, seat));
        }
        Ok(Vec::new())
    }

    /// A new seat for a sheet, which gets a new id if a member has its own already.
    fn new_member(
        &mut self,
        candidate: &ImportCandidate,
        table: &Table,
    ) -> Result<Arc<Member>, LibraryError> {
        let mut sheet = candidate.incoming.clone();
        let is_id_taken = table.member(&sheet.id().into()).is_some();
        if is_id_taken && candidate.held().is_none() {
            return Err(candidate.stale());
        }
        if is_id_taken || candidate.is_second_in_import {
            sheet = sheet.as_other_version(&self.environment.random_text(10));
        }
        let character = sheet.character().cloned().ok_or_else(|| candidate.stale())?;
        Ok(Arc::new(Member { character, seat: Seat { received: self.now(), ..Seat::default() } }))
    }

    /// Merges a live player's sheet into the table's copy. What both have changed stays as it is here,
    /// until the player has been asked.
    pub(crate) fn merge_players_sheet(
        &mut self,
        id: &TableId,
        sheet: Arc<Character>,
    ) -> Result<(), LibraryError> {
        let table = self.fresh_table(id)?;
        let held = table.member(&sheet.id).ok_or(LibraryError::Gone)?.character.clone();
        let merge = Merge::new(&Document::Character(held.clone()), &Document::Character(sheet));
        // This chooses nothing, so it needs no author.
        let document = merge.preview(&Difference::unless_in_conflict);
        if *document.history() == held.history {
            return Ok(());
        }
        let now = self.now();
        self.save_seats(&table, Vec::new(), WhenFull::KeepInMemory, &|table, _| {
            put_merged(table, Merged { document: document.clone(), other_version: None }, now);
        })
    }

    /// Takes a member off the table. They wait in the bin, with the GM's notes.
    pub fn unseat(&mut self, id: &TableId, member: &CharacterId) -> Result<BinId, LibraryError> {
        let table = self.fresh_table(id)?;
        let (sheet, seat) = for_the_bin(&table, table.member(member).ok_or(LibraryError::Gone)?);
        let binned = self.new_bin_entry(sheet, seat, BinReason::Deleted);
        let to_the_bin = vec![Change::Put(Record::Binned(binned.clone()))];
        self.edit_table_with(id, |table| table.remove(member), to_the_bin, WhenFull::Refuse)?;
        Ok(binned.id.clone())
    }

    /// Brings a member back from the bin. If they have a seat, its sheet goes back to that version.
    pub(super) fn reseat(
        &mut self,
        character: Arc<Character>,
        former: &FormerSeat,
        from_bin: Change,
    ) -> Result<(), LibraryError> {
        let table = self.fresh_table(&former.table)?;
        let Some(member) = table.member(&character.id) else {
            let member = Arc::new(Member { character, seat: former.seat.clone() });
            return self.save_seats(&table, vec![from_bin], WhenFull::Refuse, &|table, _| {
                if former.npc { &mut table.npcs } else { &mut table.party }.push(member.clone());
            });
        };
        let (sheet, seat) = for_the_bin(&table, member);
        let swapped_out = self.new_bin_entry(sheet.clone(), seat, BinReason::Replaced);
        let changes = vec![from_bin, Change::Put(Record::Binned(swapped_out))];
        self.save_seats(&table, changes, WhenFull::Refuse, &|table, author| {
            let author = &mut author.for_member(&character.id);
            let document = Document::Character(character.clone()).with_play_of(&sheet, author);
            put_merged(table, Merged { document, other_version: None }, former.seat.received);
            if member.seat.notes.is_empty() {
                table.change_seat(&character.id, |seat| seat.notes.clone_from(&former.seat.notes));
            }
        })
    }
}
