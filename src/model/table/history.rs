//! What has happened at a table besides its rolls: outcomes, battles and gifts.

use crate::{
    model::{EventKind, Gift, GiftContent, Table, TableEvent, limits},
    play::{Challenge, Progress, Time},
    rules::{game::Settings, id::GiftId},
};
use std::sync::Arc;

impl Table {
    /// The oldest makes way once there are too many.
    pub fn note(&mut self, event: EventKind, at: Time) {
        self.events.push(Arc::new(TableEvent { at, event }));
        self.events.drain(..self.events.len().saturating_sub(limits::LIST));
    }

    pub fn give(&mut self, gift: Gift, at: Time) {
        if let (GiftContent::Budget(budget), Settings::Arcade(settings)) =
            (&gift.present, &mut self.settings)
        {
            settings.budget = Some(*budget);
        }
        self.note(EventKind::Gift(gift), at);
    }

    /// The oldest first.
    pub fn gifts(&self) -> impl DoubleEndedIterator<Item = &Gift> {
        self.events.iter().filter_map(|noted| {
            if let EventKind::Gift(gift) = &noted.event { Some(gift) } else { None }
        })
    }

    pub fn forget_gift(&mut self, id: &GiftId) {
        self.events
            .retain(|noted| !matches!(&noted.event, EventKind::Gift(gift) if gift.id == *id));
    }

    /// Notes how the challenges that differ from those `before` now stand. A struck roll can take
    /// an ending back, and a challenge that is run again leaves its last one here.
    pub fn follow_challenges(&mut self, before: &[Arc<Challenge>], at: Time) {
        for challenge in self.challenges.clone().iter().filter(|each| !before.contains(each)) {
            let Some(first) = challenge.results.first() else { continue };
            let (run, progress) = (first.roll.clone(), challenge.known_progress());
            let is_own = |noted: &mut Arc<TableEvent>| matches!(&noted.event, EventKind::Challenge { run: own, .. } if *own == run);
            let noted = self.events.extract_if(.., is_own).last();
            if progress != Progress::default() {
                let is_same = |noted: &Arc<TableEvent>| matches!(noted.event, EventKind::Challenge { progress: own, .. } if own == progress);
                let at = noted.filter(is_same).map_or(at, |noted| noted.at);
                self.note(
                    EventKind::Challenge { run, name: challenge.title().to_owned(), progress },
                    at,
                );
            }
        }
    }
}
