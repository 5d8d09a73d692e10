//! A character or a table as a set of parts, each of which has a version of its own.

mod character;
mod known_versions;
mod part;
mod table;

pub use part::{ChallengePart, Part, Parts};

use super::{
    Character, Document, Table,
    versions::{HistoryKind, PartId, PartKind, Section, Versions},
};
use std::sync::Arc;

impl Document {
    /// All but Hit Points and mana, which [`Document::lost`] gives. A part comes after any that it
    /// belongs to.
    pub fn parts(&self) -> Parts {
        match self {
            Self::Character(character) => character.parts(),
            Self::Table(table) => table.parts(),
        }
    }

    /// The parts of both, but for the prepared items that two tables share. Those are most of a long
    /// campaign, and an edit changes few of them.
    pub(super) fn parts_to_compare(&self, other: &Self) -> [Parts; 2] {
        let (Self::Table(own), Self::Table(other)) = (self, other) else {
            return [self.parts(), other.parts()];
        };
        let [mut own, mut other] = [own, other].map(|table| Table::clone(table));
        let start = own.prep.iter().zip(&other.prep).take_while(|(a, b)| a == b).count();
        own.prep.drain(..start);
        other.prep.drain(..start);
        let end =
            own.prep.iter().rev().zip(other.prep.iter().rev()).take_while(|(a, b)| a == b).count();
        [own, other].map(|mut table| {
            table.prep.truncate(table.prep.len() - end);
            table.parts()
        })
    }

    /// Gives a part a new value, or with `None` removes it. The history is left as it is.
    pub(super) fn set_part(&mut self, id: &PartId, value: Option<Part>) {
        match self {
            Self::Character(character) => Arc::make_mut(character).set_part(id, value),
            Self::Table(table) => Arc::make_mut(table).set_part(id, value),
        }
    }

    /// False for the description or the spending of a Power that it lacks, or for notes on someone who has no seat.
    /// It then says nothing about that part.
    pub(super) fn can_hold(&self, id: &PartId) -> bool {
        match self {
            Self::Character(character) => character.can_hold(id),
            Self::Table(table) => table.can_hold(id),
        }
    }

    /// Whether it has a Power, or the like, that `other` lacks.
    pub(super) fn can_describe_more_than(&self, other: &Self) -> bool {
        let ids = self.character().map(|it| it.description_ids()).unwrap_or_default();
        ids.iter().any(|id| !other.can_hold(id))
    }

    /// After two copies are `merged`, brings up to date what follows from other parts, and drops the
    /// oldest from the lists that fill up by themselves.
    pub(super) fn tidy_up(&mut self, merged: [&Self; 2]) {
        match self {
            Self::Character(character) => Arc::make_mut(character).tidy_up(),
            Self::Table(table) => {
                let table = Arc::make_mut(table);
                table.remember_opponents_of(merged.into_iter().filter_map(Self::table));
                table.tidy_up();
            }
        }
    }

    /// How far one of [`PartKind::POOLS`] is below its maximum.
    pub(super) fn lost(&self, pool: PartKind) -> i32 {
        self.character().map_or(0, |character| character.lost(pool))
    }

    pub(super) fn set_lost(&mut self, pool: PartKind, lost: i32) {
        if let Self::Character(character) = self {
            Arc::make_mut(character).set_lost(pool, lost);
        }
    }

    /// Whether the two differ in anything but their identity, their history and the state of play.
    pub fn differs_from(&self, other: &Self) -> bool {
        self.parts().differences(&other.parts()).iter().any(|id| !id.kind.is_play())
    }

    /// Whether the two differ in nothing but their identity and their history.
    pub fn has_same_content(&self, other: &Self) -> bool {
        PartKind::POOLS.iter().all(|&pool| self.lost(pool) == other.lost(pool))
            && self.parts().differences(&other.parts()).is_empty()
    }
}

impl Character {
    pub fn versions(self: &Arc<Self>) -> Arc<Versions> {
        Document::Character(self.clone()).versions()
    }

    /// A copy that says nothing about `section`, so that merging it removes nothing there.
    pub fn without(&self, section: Section) -> Self {
        let mut copy = self.clone();
        for (id, _) in self.parts().iter().filter(|(id, _)| id.kind.section() == Some(section)) {
            copy.set_part(id, None);
        }
        // With no history, empty notes say nothing already, and a link is shorter without one.
        if section != Section::Notes || self.history.kind != HistoryKind::Unknown {
            let mut versions = Versions::clone(&Arc::new(self.clone()).versions());
            versions.leave_out(section);
            copy.history = versions.into();
        }
        copy
    }

    pub fn without_notes(&self) -> Self {
        self.without(Section::Notes)
    }

    /// A character who has none is left as it is, which keeps its link short.
    pub fn without_portrait(&self) -> Self {
        if self.portrait.is_some() { self.without(Section::Portrait) } else { self.clone() }
    }

    /// What a live table knows this version by. Notes are never sent, so they don't count.
    pub fn shared_digest(self: &Arc<Self>) -> String {
        self.versions().digest_without(Section::Notes)
    }

    /// Whether it came by a QR code with no descriptions and inventory, and has not had them since.
    pub fn lacks_details(self: &Arc<Self>) -> bool {
        !self.versions().seen_in(Section::Details).has_start()
    }
}
