//! A record that leaves the device is sealed with a digest. If it comes back changed, its ancestry
//! no longer says what it holds, and is forgotten.

use crate::{
    model::{Authored, Lineage, digest::digest},
    rules::names::is_default,
};
use std::sync::Arc;

impl Authored {
    fn seal(&self) -> String {
        let Lineage { build, notes, .. } = self.lineage();
        digest(&(self.build(), self.notes(), build, notes))
    }

    pub(super) fn sealed(mut self) -> Self {
        self.each_member(Self::sealed);
        if !is_default(self.lineage()) {
            self.common().lineage.seal = Some(self.seal());
        }
        self
    }

    pub(super) fn unsealed(mut self) -> Self {
        if !is_default(self.lineage()) {
            let whole = self.lineage().seal == Some(self.seal());
            let lineage = self.common().lineage;
            *lineage =
                if whole { Lineage { seal: None, ..lineage.clone() } } else { Lineage::default() };
        }
        self.each_member(Self::unsealed);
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
