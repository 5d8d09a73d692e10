//! What a GM has shown a player. Each lies under a key of its own, so that no sheet grows with them.

use super::{
    Library, LibraryError,
    store::{Change, WhenFull},
};
use crate::{
    format::{Kind, Record},
    model::prep::{Handout, KeptHandout},
    rules::id::CharacterId,
};
use std::{cmp::Reverse, sync::Arc};

impl Library {
    /// The latest first.
    pub fn handouts(&self, character: &CharacterId) -> Vec<Arc<KeptHandout>> {
        let all = self.store.of_kind(Kind::Handout).filter_map(Record::handout);
        let mut own: Vec<_> = all.filter(|kept| kept.character == *character).cloned().collect();
        own.sort_by_key(|kept| Reverse(kept.handout.at));
        own
    }

    /// Gives those that were new to the character, or later than theirs.
    pub fn keep_handouts(
        &mut self,
        character: &CharacterId,
        handouts: &[Handout],
    ) -> Result<Vec<Handout>, LibraryError> {
        let (mut news, mut changes) = (Vec::new(), Vec::new());
        for handout in handouts {
            let kept = KeptHandout { character: character.clone(), handout: handout.clone() };
            let record = Record::Handout(Arc::new(kept));
            self.refresh(&record.key());
            if self.store.get(&record.key()).is_none_or(|held| held.time() < handout.at) {
                news.push(handout.clone());
                changes.push(Change::Put(record));
            }
        }
        self.store.apply(changes, WhenFull::Refuse)?;
        Ok(news)
    }

    pub fn remove_handout(&mut self, kept: &Arc<KeptHandout>) -> Result<(), LibraryError> {
        self.store.apply(
            vec![Change::Remove(Record::Handout(kept.clone()).key())],
            WhenFull::KeepInMemory,
        )
    }
}
