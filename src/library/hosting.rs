//! A GM's side of a live table: going live, letting players in, calling, and taking in what they send.

use super::{
    Choice, ImportCandidate, ImportStatus, Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{
        Character, Document, Dot, Member, Seat, Table,
        live::{Access, Admitted, HostState, Key, Live, PendingChange, Relay, Report, Role},
    },
    play::{Action, Die, Place, Relayed, Roll, SentCall, SheetChange},
    rules::id::{CharacterId, DeviceId, TableId},
};
use std::sync::Arc;

impl Library {
    /// Asks for the table to be live on `relay`. It keeps its key and its seats from last time.
    pub fn go_live(&mut self, id: &TableId, relay: Relay) -> Result<(), LibraryError> {
        let place = Place::Table(id.clone());
        self.refresh(&place.live_key());
        let live = match self.live(&place) {
            Some(held) => Live {
                access: Access { relay, key: held.access.key.clone() },
                ..Live::clone(&held)
            },
            None => {
                let access = Access { relay, key: Key::random(self.dice()) };
                Live {
                    place,
                    access,
                    on: true,
                    tab: String::new(),
                    run: 0,
                    role: Role::Host(HostState::default()),
                }
            }
        };
        self.put_live(Live { on: true, tab: self.tab().to_owned(), ..live })
    }

    pub fn end_evening(&mut self, id: &TableId) -> Result<(), LibraryError> {
        self.edit_live(&Place::Table(id.clone()), |live| {
            live.on = false;
            live.change_hosting(|hosting| hosting.calling = false);
        })
    }

    /// Shuts out whoever holds the old invitation. Seats stay, for those who scan the new one.
    pub fn change_key(&mut self, id: &TableId) -> Result<(), LibraryError> {
        let key = Key::random(self.dice());
        self.edit_live(&Place::Table(id.clone()), |live| live.access.key = key)
    }

    pub fn edit_hosting(
        &mut self,
        id: &TableId,
        change: impl FnOnce(&mut HostState),
    ) -> Result<(), LibraryError> {
        self.edit_live(&Place::Table(id.clone()), |live| live.change_hosting(change))
    }

    /// Gives `device` the seat of `sheet`, which has carried out orders up to `applied`. A copy
    /// at the table that holds other work goes to the bin.
    pub fn admit(
        &mut self,
        id: &TableId,
        device: &DeviceId,
        sheet: &Arc<Character>,
        applied: i32,
    ) -> Result<(), LibraryError> {
        let (incoming, table) =
            (Document::Character(sheet.clone()), self.table(id).ok_or(LibraryError::Gone)?);
        let held =
            table.member(&sheet.id).map(|member| Document::Character(member.character.clone()));
        if incoming.game() != table.settings.game() || table.is_npc(&sheet.id) {
            return Err(LibraryError::NoSeat(sheet.title().to_owned()));
        }
        let is_new = held.is_none();
        let mut candidate = ImportCandidate::new(incoming, held, false, true);
        if candidate.status != ImportStatus::Newer {
            candidate.choice =
                Some(if candidate.held.is_some() { Choice::Update } else { Choice::Add });
            self.seat(id, &[candidate])?;
        }
        self.edit_table(id, |table| {
            table.change_seat(&sheet.id, |seat| (seat.absent, seat.premade) = (false, false))
        })?;
        // One who takes over a pre-made hero in a battle is sent that hero's wounds.
        let seated =
            self.table(id).and_then(|table| table.member(&sheet.id).filter(|_| is_new).cloned());
        let sheet_changes =
            seated.map(|seated| SheetChange::between(&sheet.sheet, &seated.character.sheet));
        self.edit_hosting(id, |hosting| {
            hosting.seats.retain(|seat| {
                seat.character != sheet.id
                    && seat.device != *device
                    && table.member(&seat.character).is_some()
            });
            hosting.orders = hosting.orders.max(applied);
            let orders =
                PendingChange::numbered(sheet_changes.unwrap_or_default(), &mut hosting.orders);
            let (sheet_digest, cursor, gifts) = Default::default();
            hosting.seats.push(Admitted {
                device: device.clone(),
                character: sheet.id.clone(),
                revision: 0,
                sheet: sheet_digest,
                cursor,
                orders,
                gifts,
            });
        })
    }

    /// Sends the check in hand to `to`, or to everyone.
    pub fn call_out(&mut self, id: &TableId, to: Option<CharacterId>) -> Result<(), LibraryError> {
        let check = self.setup(&Place::Table(id.clone())).ok_or(LibraryError::Gone)?.calling.check;
        if check.secret {
            return Err(LibraryError::Secret);
        }
        let challenge = self.table(id).and_then(|table| table.running.clone());
        let sent_call =
            SentCall { id: self.next_id(&[Kind::Roll, Kind::Attempt]), check, to, challenge };
        self.set_up(&Place::Table(id.clone()), |setup| setup.calling.note_sent())?;
        self.edit_hosting(id, |hosting| hosting.call(sent_call))
    }

    /// Takes the call off players' screens, if the table has one out.
    pub fn withdraw_call(&mut self, id: &TableId) -> Result<(), LibraryError> {
        match self.live(&Place::Table(id.clone())) {
            Some(_) => self.edit_hosting(id, |hosting| hosting.calling = false),
            None => Ok(()),
        }
    }

    /// Takes the sheet in `report` as the table's copy, under the orders that it does not show yet.
    /// That is no arrival to preview, and leaves nothing in the bin.
    pub fn mirror(
        &mut self,
        id: &TableId,
        seat: &Admitted,
        report: &Report,
    ) -> Result<(), LibraryError> {
        self.refresh(&Place::Table(id.clone()).key());
        let mut table = Arc::unwrap_or_clone(self.table(id).ok_or(LibraryError::Gone)?);
        let fits = |sheet: &&Arc<Character>| {
            sheet.id == seat.character && sheet.sheet.game() == table.settings.game()
        };
        let Some((sheet, member)) =
            report.sheet.as_ref().filter(fits).zip(table.member(&seat.character))
        else {
            return Ok(());
        };
        let (mut member, dot) = (member.clone(), Dot::new("live".into()));
        let mirrored = Document::from(sheet.without_notes())
            .mirroring(&Document::Character(member.character.clone()), &dot);
        member.tie_to(&table.settings);
        let character = mirrored.character().cloned().ok_or(LibraryError::Gone)?;
        table.replace(Member {
            character,
            seat: Seat { received: self.now(), ..member.seat.clone() },
        });
        let orders: Vec<_> =
            seat.orders.iter().filter(|order| order.number > report.applied).cloned().collect();
        table.play(&seat.character, |sheet| {
            orders.iter().for_each(|order| order.sheet_change.take(sheet))
        });
        self.replace_table(table, Vec::new(), WhenFull::CarryOn)?;
        self.edit_hosting(id, |hosting| {
            hosting.change_seat(&seat.device, |seat| {
                (seat.revision, seat.sheet, seat.orders) =
                    (seat.revision.saturating_add(1), report.digest.clone(), orders)
            });
        })
    }

    /// Logs a roll from `seat`'s device, and notes that it has arrived even if it was refused.
    pub fn log_relayed(&mut self, id: &TableId, seat: &Admitted, sent: &Roll) -> Option<Arc<Roll>> {
        let place = Place::Table(id.clone());
        let sent_call = self
            .live(&place)?
            .hosting()?
            .calls
            .iter()
            .find(|sent_call| Some(sent_call.call_id()) == sent.call)
            .cloned();
        let is_opposed =
            sent_call.as_ref().is_some_and(|sent_call| sent_call.check.against.is_some());
        let opposing_die = if is_opposed { Die::thrown(self.dice()) } else { Die::entered(1) };
        let (sender, defence) =
            (self.table(id)?.actor(&seat.character)?, self.setup(&place)?.attack.defence);
        let action = Report::fitted(sent).map(|roll| {
            Action::Relayed(Box::new(Relayed { sender, roll, sent_call, defence, opposing_die }))
        });
        let logged = action.and_then(|action| self.act(&place, &action).ok()?);
        self.edit_hosting(id, |hosting| {
            hosting.change_seat(&seat.device, |seat| seat.cursor = Some(sent.id.clone()))
        })
        .ok()?;
        logged
    }

    /// Counts a late roll in place of the one that the GM made for its player.
    pub fn swap_in_roll(&mut self, place: &Place, late: &Roll) -> Result<(), LibraryError> {
        let play_log = self.play_log(place);
        let rival = late.call.as_ref().and_then(|call| play_log.answer_of(&late.character, call));
        let mut strike = |roll: &Roll, struck| {
            self.act(place, &Action::Struck { roll: roll.id.clone(), struck }).map(drop)
        };
        rival.iter().try_for_each(|rival| strike(rival, true))?;
        strike(late, false).inspect_err(|_| _ = rival.map(|rival| strike(rival, false)))
    }

    /// What a live table's players must hear of an edit to it.
    pub(super) fn orders_for(&mut self, before: &Table, after: &Table) -> Option<Change> {
        let place = Place::Table(after.id.clone());
        self.refresh(&place.live_key());
        let held = self.live(&place)?;
        let mut live = Live::clone(&held);
        live.change_hosting(|hosting| hosting.follow(before, after, held.on));
        (live != *held).then(|| Change::Put(Record::Live(Arc::new(live))))
    }
}
