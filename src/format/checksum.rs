//! A record that leaves the device carries a checksum. If it comes back edited by hand, its history
//! no longer describes it, and is dropped.

use crate::model::{
    Document,
    digest::digest,
    versions::{History, HistoryKind, WholeVersions},
};
use std::sync::Arc;

impl Document {
    /// `None` for a record with no history.
    pub(super) fn checksum(&self) -> Option<String> {
        match &self.history().kind {
            HistoryKind::Unknown => None,
            HistoryKind::Whole(WholeVersions { build, notes, .. }) => {
                Some(digest(&(self.build(), self.notes(), build, notes)))
            }
            HistoryKind::ByPart(versions) => {
                let mut content = self.clone().as_new_copy("", "");
                *content.common().edited = 0;
                Some(digest(&(content, versions)))
            }
        }
    }

    pub(super) fn with_checksum(mut self) -> Self {
        self.map_members(Self::with_checksum);
        self.common().history.checksum = self.checksum();
        self
    }

    pub(super) fn verified(mut self) -> Self {
        let is_intact = self.history().checksum == self.checksum();
        let history = self.common().history;
        history.checksum = None;
        if !is_intact {
            *history = History::default();
        }
        self.map_members(Self::verified);
        self
    }

    fn map_members(&mut self, change: fn(Self) -> Self) {
        let Self::Table(table) = self else { return };
        for member in Arc::make_mut(table).everyone_mut() {
            if let Self::Character(changed) = change(Self::Character(member.character.clone())) {
                Arc::make_mut(member).character = changed;
            }
        }
    }
}
