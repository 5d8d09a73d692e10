//! A record that leaves the device carries a checksum. If it comes back edited by hand, its version
//! history no longer describes it, and is dropped.

use crate::{
    model::{Document, Versions, digest::digest},
    rules::names::is_default,
};
use std::sync::Arc;

impl Document {
    pub(super) fn checksum(&self) -> String {
        let Versions { build, notes, .. } = self.versions();
        digest(&(self.build(), self.notes(), build, notes))
    }

    pub(super) fn with_checksum(mut self) -> Self {
        self.map_members(Self::with_checksum);
        if !is_default(self.versions()) {
            self.common().versions.checksum = Some(self.checksum());
        }
        self
    }

    pub(super) fn verified(mut self) -> Self {
        if !is_default(self.versions()) {
            let is_intact = self.versions().checksum == Some(self.checksum());
            let versions = self.common().versions;
            *versions = if is_intact {
                Versions { checksum: None, ..versions.clone() }
            } else {
                Versions::default()
            };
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
