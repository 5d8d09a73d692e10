//! Keeping each place's evening: its rolls, its failed attempts and its roller's set-up.

use super::{
    Edit, Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::{Document, Table, limits},
    play::{Action, Attempt, Effects, Place, PlayLog, Roll, Setup, Stamp},
    rules::{
        game::Sheet,
        id::{AttributeId, ById, CharacterId, SkillId},
    },
};
use std::sync::Arc;

/// How many rolls a place keeps, and as many failed attempts.
pub fn log_length(place: &Place) -> usize {
    match place {
        Place::Sheet(_) => 100,
        Place::Table(_) => 500,
    }
}

impl Library {
    /// The records of `kind` that belong to `place`, the oldest first.
    fn kept_at<'a>(
        &'a self,
        kind: Kind,
        place: &'a Place,
    ) -> impl DoubleEndedIterator<Item = &'a Record> {
        self.store.of_kind(kind).filter(move |record| record.belongs_to(place))
    }

    pub fn play_log(&self, place: &Place) -> PlayLog {
        let table = self.document(place).and_then(Document::table);
        PlayLog {
            place: place.clone(),
            rolls: self
                .kept_at(Kind::Roll, place)
                .rev()
                .filter_map(Record::roll)
                .cloned()
                .collect(),
            attempts: self
                .kept_at(Kind::Attempt, place)
                .rev()
                .filter_map(Record::attempt)
                .cloned()
                .collect(),
            challenges: table.map(|table| table.challenges.clone()).unwrap_or_default(),
            running: table.and_then(|table| table.running.clone()),
            battle: table.and_then(|table| table.battle.clone()),
        }
    }

    /// What is set up at `place`, unless there is no such place.
    pub fn setup(&self, place: &Place) -> Option<Setup> {
        let owner = self.document(place)?;
        let settings = owner.settings();
        let mut setup = match self.store.get(&place.setup_key()) {
            Some(Record::Setup(setup)) if setup.calling.check.call.game() == owner.game() => {
                Setup::clone(setup)
            }
            _ => Setup::new(place.clone(), &settings, self.store.tab.as_str().into()),
        };
        setup.calling.check.call.relabel(&settings);
        setup.calling.follow(owner.table().and_then(|table| table.challenge()).map(AsRef::as_ref));
        if let Some(sheet) = owner.character().and_then(|character| character.sheet.arcade()) {
            setup.arcade.follow(sheet);
        }
        Some(setup)
    }

    pub fn set_up<T>(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut Setup) -> T,
    ) -> Result<T, LibraryError> {
        self.refresh(&place.setup_key());
        let before = self.setup(place).ok_or(LibraryError::Gone)?;
        let mut setup = before.clone();
        let result = change(&mut setup);
        while let (Place::Sheet(id), Some((skill, attributes))) = (place, setup.arcade.take_habit())
        {
            self.make_usual(id, &skill, attributes)?;
        }
        let call = &setup.calling.check.id;
        let running =
            self.document(place).and_then(Document::table).and_then(|table| table.challenge());
        let is_new_step = *call != before.calling.check.id
            && running.is_some_and(|running| running.step(call).is_some());
        if let Some(table) = place.table().filter(|_| is_new_step) {
            self.withdraw_call(table)?;
        }
        if setup != before {
            self.store
                .apply(vec![Change::Put(Record::Setup(Arc::new(setup)))], WhenFull::CarryOn)?;
        }
        Ok(result)
    }

    /// Does something at `place`, and returns the roll that it made or changed.
    pub fn act(
        &mut self,
        place: &Place,
        action: &Action,
    ) -> Result<Option<Arc<Roll>>, LibraryError> {
        self.refresh(&place.key());
        let mut setup = self.setup(place).ok_or(LibraryError::Gone)?;
        let stamp = Stamp { id: self.next_id(&[Kind::Roll, Kind::Attempt]), at: self.now() };
        let find = |id: &CharacterId| match self.document(place)? {
            Document::Table(table) => table.actor(id),
            Document::Character(character) => Some(character.actor()),
        };
        let Effects { mut roll, attempts, challenge, battle, sheet_changes } =
            self.play_log(place).apply(action, stamp, &find)?;
        roll.iter_mut().for_each(|roll| self.address_roll(roll, action, &setup));
        let roll = roll.map(Arc::new);
        let mut changes = self.logging(roll.as_ref(), attempts);
        roll.iter().for_each(|roll| setup.note(action, roll));
        changes.push(Change::Put(Record::Setup(Arc::new(setup))));
        match place {
            Place::Table(id) => {
                let follow = |table: &mut Table| {
                    if let Some(new) = challenge {
                        table.change_challenge(&new.id.clone(), |old| *old = new);
                    }
                    table.battle = battle.or(table.battle.take());
                    sheet_changes.iter().for_each(|(who, sheet_change)| {
                        table.play(who, |sheet| sheet_change.take(sheet))
                    });
                };
                self.edit_table_with(id, follow, changes, WhenFull::CarryOn)?;
            }
            Place::Sheet(id) => {
                self.store.apply(changes, WhenFull::CarryOn)?;
                sheet_changes.iter().try_for_each(|(_, sheet_change)| {
                    self.play(id, |sheet| sheet_change.take(sheet))
                })?;
            }
        }
        Ok(roll)
    }

    /// The changes that put a roll and its attempts in their log.
    pub(super) fn logging(&self, roll: Option<&Arc<Roll>>, attempts: Vec<Attempt>) -> Vec<Change> {
        let attempts = attempts.into_iter().map(|attempt| Record::Attempt(Arc::new(attempt)));
        let mut records: Vec<_> =
            roll.cloned().map(Record::Roll).into_iter().chain(attempts).collect();
        records.retain(|record| self.store.get(&record.key()) != Some(record));
        let displaced: Vec<_> =
            records.iter().filter_map(|record| self.displaced_by(record)).collect();
        displaced.into_iter().chain(records.into_iter().map(Change::Put)).collect()
    }

    fn make_usual(
        &mut self,
        id: &CharacterId,
        skill: &SkillId,
        attributes: Vec<AttributeId>,
    ) -> Result<(), LibraryError> {
        self.edit_character(id, Edit::new("a skill's attributes"), |character| {
            if let Sheet::Arcade(sheet) = &mut character.sheet {
                sheet.skills.change(skill, |skill| skill.attributes = attributes);
            }
        })
    }

    /// What makes way for `record` if it is new to a full log: the oldest, unless that is an
    /// attempt that still stands and another does not.
    fn displaced_by(&self, record: &Record) -> Option<Change> {
        let (kind, place) = (record.kind(), record.place());
        let candidates: Vec<_> = match () {
            () if self.store.is_taken(&record.key()) => return None,
            () if self.kept_at(kind, &place).count() >= log_length(&place) => {
                self.kept_at(kind, &place).collect()
            }
            () if self.count(kind) >= limits::RECORDS => self.store.of_kind(kind).collect(),
            () => return None,
        };
        let settled =
            candidates.iter().find(|old| old.attempt().is_none_or(|attempt| !attempt.stands()));
        settled.or(candidates.first()).map(|old| Change::Remove(old.key()))
    }
}
