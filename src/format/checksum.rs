//! A record that leaves the device is sealed with a digest. If it comes back changed, its ancestry
//! no longer says what it holds, and is forgotten.

use crate::{
    model::{Document, Versions, digest::digest},
    rules::names::is_default,
};
use std::sync::Arc;

impl Document {
    fn checksum(&self) -> String {
        let Versions { build, notes, .. } = self.versions();
        digest(&(self.build(), self.notes(), build, notes))
    }

    pub(super) fn with_checksum(mut self) -> Self {
        self.each_member(Self::with_checksum);
        if !is_default(self.versions()) {
            self.common().versions.checksum = Some(self.checksum());
        }
        self
    }

    pub(super) fn verified(mut self) -> Self {
        if !is_default(self.versions()) {
            let whole = self.versions().checksum == Some(self.checksum());
            let versions = self.common().versions;
            *versions = if whole {
                Versions { checksum: None, ..versions.clone() }
            } else {
                Versions::default()
            };
        }
        self.each_member(Self::verified);
        self
    }

    fn each_member(&mut self, change: fn(Self) -> Self) {
        let Self::Table(table) = self else { return };
        for member in Arc::make_mut(table).everyone_mut() {
            if let Self::Character(changed) = change(Self::Character(member.character.clone())) {
                Arc::make_mut(member).character = changed;
            }
        }
    }
}
