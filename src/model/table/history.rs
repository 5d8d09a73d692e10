//! What has happened at a table besides its rolls: challenges, battles and gifts.

use super::{EventKind, Gift, GiftContent, Playthrough, Table, TableEvent, evening::LONGEST_BREAK};
use crate::{
    model::{Character, limits},
    play::{Battle, Challenge, Time},
    rules::{
        game::Settings,
        id::{ChallengeId, CharacterId, GiftId},
    },
};
use std::sync::Arc;

impl Table {
    /// The oldest makes way once there are too many.
    fn add_event(&mut self, event: EventKind, at: Time) {
        self.events.push(Arc::new(TableEvent { at, event }));
        self.events.drain(..self.events.len().saturating_sub(limits::LIST));
    }

    pub fn give(&mut self, gift: Gift, at: Time) {
        if let (GiftContent::Budget(budget), Settings::Arcade(settings)) =
            (&gift.content, &mut self.settings)
        {
            settings.budget = Some(*budget);
        }
        let recipients = match &gift.to {
            Some(to) => vec![to.id.clone()],
            None => self.party.iter().map(|member| member.character.id.clone()).collect(),
        };
        self.add_event(EventKind::Gift { gift: Box::new(gift), recipients }, at);
    }

    /// The oldest first.
    pub fn gifts(&self) -> impl DoubleEndedIterator<Item = &Gift> {
        self.events.iter().filter_map(|it| match &it.event {
            EventKind::Gift { gift, .. } => Some(&**gift),
            _ => None,
        })
    }

    /// The gifts for `member` that their sheet does not show yet, the oldest first. `also_theirs` are
    /// those from before a gift named its recipients.
    pub fn gifts_waiting_for(&self, member: &Character, also_theirs: &[GiftId]) -> Vec<Gift> {
        let theirs = self.events.iter().rev().filter_map(|it| match &it.event {
            EventKind::Gift { gift, recipients }
                if recipients.contains(&member.id) || also_theirs.contains(&gift.id) =>
            {
                Some(&**gift)
            }
            _ => None,
        });
        let waiting = theirs.filter(|gift| !member.has_accepted(gift)).take(limits::SHORT_LIST);
        let mut waiting: Vec<_> = waiting.cloned().collect();
        waiting.reverse();
        waiting
    }

    pub fn add_recipient(&mut self, gifts: &[GiftId], member: &CharacterId) {
        for event in &mut self.events {
            if matches!(&event.event, EventKind::Gift { gift, recipients } if gifts.contains(&gift.id) && !recipients.contains(member))
                && let EventKind::Gift { recipients, .. } = &mut Arc::make_mut(event).event
            {
                recipients.push(member.clone());
            }
        }
    }

    /// A sheet remembers only its latest gifts. Those that it has had to forget, between the versions
    /// `before` and `after`, stop naming it, so that they are not offered again.
    pub fn note_forgotten_gifts(&mut self, before: &Character, after: &Character) {
        if after.gifts.len() < limits::SHORT_LIST {
            return;
        }
        for event in &mut self.events {
            if matches!(&event.event, EventKind::Gift { gift, .. } if before.has_accepted(gift) && !after.has_accepted(gift))
                && let EventKind::Gift { recipients, .. } = &mut Arc::make_mut(event).event
            {
                recipients.retain(|id| *id != after.id);
            }
        }
    }

    /// Takes a gift out of the chronicle, and gives what [`Table::put_back_event`] needs.
    pub fn forget_gift(&mut self, id: &GiftId) -> Option<Arc<TableEvent>> {
        let is_it = |it: &Arc<TableEvent>| matches!(&it.event, EventKind::Gift { gift, .. } if gift.id == *id);
        Some(self.events.remove(self.events.iter().position(is_it)?))
    }

    pub fn put_back_event(&mut self, event: Arc<TableEvent>) {
        if !self.events.contains(&event) {
            self.events.insert(self.events.partition_point(|other| other.at <= event.at), event);
            self.events.drain(..self.events.len().saturating_sub(limits::LIST));
        }
    }

    /// Notes a battle that has ended, and recharges what lasts for one battle. An encounter's copies leave.
    pub fn record_end_of(&mut self, battle: &Battle, at: Time) {
        let cast = self.cast();
        let fallen = battle
            .fighters(&cast)
            .filter(|actor| !actor.sheet.health_status().is_up() && !battle.hides(&actor.id));
        let fallen = fallen.take(limits::SHORT_LIST).map(|actor| actor.name.clone()).collect();
        self.add_event(EventKind::Battle { rounds: battle.round, fallen }, at);
        for fighter in battle.fighters(&cast) {
            self.play(&fighter.id, |sheet| sheet.end_battle());
        }
        self.npcs.retain(|npc| npc.seat.encounter.is_none());
    }

    /// Brings up to date the events of the challenges that differ from those `before`.
    pub fn update_challenge_events(&mut self, before: &[Arc<Challenge>], at: Time) {
        if self.challenges == before {
            return;
        }
        for challenge in self.challenges.clone() {
            let old = before.iter().find(|old| old.id == challenge.id);
            if old == Some(&challenge) {
                continue;
            }
            if let Some(old) = old {
                self.claim_format_2_event(old);
            }
            self.update_event(&challenge, at);
        }
    }

    fn forget_playthroughs_of_this_evening(&mut self, challenge: &ChallengeId, now: Time) {
        self.events.retain(|event| match event.playthrough() {
            Some(Playthrough::Of { challenge: id, .. }) => {
                id != challenge || now - event.at > LONGEST_BREAK
            }
            _ => true,
        });
    }

    fn claim_format_2_event(&mut self, challenge: &Challenge) {
        let Some(first) = challenge.results.first() else { return };
        let old_key = Playthrough::FirstRoll(first.roll.clone());
        for event in self.events.iter_mut().filter(|event| event.playthrough() == Some(&old_key)) {
            if let EventKind::Challenge { playthrough, .. } = &mut Arc::make_mut(event).event {
                *playthrough = Playthrough::of(challenge);
            }
        }
    }

    /// A playthrough has one event, once it has a result that players saw. That replaces the event of
    /// one that was played again on the same evening.
    fn update_event(&mut self, challenge: &Challenge, at: Time) {
        let (own, now) = (Playthrough::of(challenge), challenge.public_progress());
        for event in self.events.iter_mut().filter(|event| event.playthrough() == Some(&own)) {
            // A secret roll must not move the event, or give it a later time.
            if let EventKind::Challenge { name, progress, .. } = &mut Arc::make_mut(event).event
                && *progress == now
            {
                challenge.public_title().clone_into(name);
                return;
            }
        }
        self.events.retain(|event| event.playthrough() != Some(&own));
        if now.is_empty() {
            return;
        }
        self.forget_playthroughs_of_this_evening(&challenge.id, at);
        let name = challenge.public_title().to_owned();
        self.add_event(EventKind::Challenge { playthrough: own, name, progress: now }, at);
    }
}
