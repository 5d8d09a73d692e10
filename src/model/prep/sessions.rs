//! Named game sessions: what is planned for each, starting it, and ending it with a recap.

use super::{Played, PrepContent, PrepItem, PrepKind};
use crate::{
    model::{Evening, Table, limits},
    play::{Roll, Time},
    rules::{id::PrepId, names::joined},
};
use std::{collections::HashMap, sync::Arc};

/// What ending a game session takes besides the table.
pub struct Recap<'a> {
    /// The table's log, the latest first.
    pub rolls: &'a [Arc<Roll>],
    /// Puts what happened into words that players may read.
    pub write: fn(&Evening) -> String,
    pub now: Time,
}

fn in_order<'a>(items: impl Iterator<Item = &'a Arc<PrepItem>>) -> Vec<Arc<PrepItem>> {
    let mut items: Vec<_> = items.cloned().collect();
    items.sort_by(|a, b| (a.position.order, a.id()).cmp(&(b.position.order, b.id())));
    items
}

impl Table {
    /// The first one first.
    pub fn game_sessions(&self) -> Vec<Arc<PrepItem>> {
        in_order(self.prep.iter().filter(|item| item.content.is_session()))
    }

    /// The one that is being played, or else the next.
    pub fn current_session(&self) -> Option<Arc<PrepItem>> {
        let open = self.prep.iter().filter(|item| item.content.is_session() && !item.has_ended());
        in_order(open).into_iter().min_by_key(|session| !session.is_reached())
    }

    /// `None` also where its session has been removed. An item that another device has planned for a
    /// session that has ended here belongs to the current one.
    pub fn session_of(&self, item: &PrepItem) -> Option<PrepId> {
        let planned = self.prep_item(item.position.session.as_ref()?)?;
        if planned.has_ended() && !item.is_reached() {
            return Some(self.current_session()?.id().clone());
        }
        Some(planned.id().clone())
    }

    /// The items of `session`. With `None`, those in no session, apart from notes.
    pub fn planned_for(&self, session: Option<&PrepId>) -> Vec<Arc<PrepItem>> {
        let sessions = self.prep.iter().filter(|item| item.content.is_session());
        let has_ended: HashMap<_, _> = sessions.map(|it| (it.id(), it.has_ended())).collect();
        let current = self.current_session();
        // As `session_of`, but quick enough for every item.
        let belongs = |item: &PrepItem| {
            let planned = item.position.session.as_ref();
            let own = match planned.and_then(|id| has_ended.get(id)) {
                None => None,
                Some(true) if !item.is_reached() => current.as_ref().map(|it| it.id()),
                Some(_) => planned,
            };
            let is_loose_note = own.is_none() && item.content.is_note();
            own == session && !is_loose_note
        };
        in_order(self.prep.iter().filter(|item| belongs(item) && self.can_be_planned(item)))
    }

    /// A challenge can't once it has been deleted under Run.
    pub fn can_be_planned(&self, item: &PrepItem) -> bool {
        match item.content.kind {
            PrepKind::Session | PrepKind::Pack(_) => false,
            PrepKind::Challenge { .. } => self.challenge_of(item).is_some(),
            PrepKind::Note | PrepKind::Encounter(_) | PrepKind::Loot { .. } => true,
        }
    }

    /// Its id comes from its number, so that two devices that each add it have added the same one.
    pub fn add_next_session(&mut self) -> PrepId {
        self.add_session(&format!("session-{}", self.game_sessions().len() + 1).as_str().into())
    }

    pub fn add_session(&mut self, id: &PrepId) -> PrepId {
        let name = format!("Session {}", self.game_sessions().len() + 1);
        let content = PrepContent::new(self.fresh_prep_id(id), PrepKind::Session);
        self.add_prep(PrepContent { name, ..content }, None)
    }

    /// Notes that an item has been reached, which starts its game session. One that is started ahead
    /// of its session joins the one that is being played.
    pub fn reach(&mut self, id: &PrepId, now: Time) {
        let Some(item) = self.prep_item(id).cloned() else { return };
        let own = self.session_of(&item).and_then(|session| self.prep_item(&session).cloned());
        let running = self.current_session().filter(|session| session.is_reached());
        match (own, running) {
            (Some(own), _) if own.is_reached() => self.keep_in_session(id, own.id()),
            (_, Some(running)) => self.move_prep(id, Some(running.id())),
            (Some(own), None) => {
                self.keep_in_session(id, own.id());
                self.set_reached(own.id(), now);
            }
            (None, None) => {}
        }
        self.set_reached(id, now);
    }

    /// The same for a note, but to read one of a later game session is only to look ahead.
    pub fn read_note(&mut self, id: &PrepId, now: Time) {
        let own =
            self.prep_item(id).filter(|it| it.content.is_note()).and_then(|it| self.session_of(it));
        if own.is_some() && own.as_ref() == self.current_session().as_ref().map(|it| it.id()) {
            self.reach(id, now);
        }
    }

    fn keep_in_session(&mut self, id: &PrepId, session: &PrepId) {
        self.change_prep_item(id, |item| item.position.session = Some(session.clone()));
    }

    /// The same for the running challenge, if the current game session has it.
    pub(crate) fn reach_running_challenge(&mut self, now: Time) {
        let Some(session) = self.current_session() else { return };
        let is_running = |item: &&Arc<PrepItem>| {
            self.challenge_of(item).is_some_and(|it| Some(&it.id) == self.running.as_ref())
        };
        if let Some(item) = self.planned_for(Some(session.id())).iter().find(is_running) {
            self.reach(item.id(), now);
        }
    }

    fn set_reached(&mut self, id: &PrepId, now: Time) {
        self.change_prep_item(id, |item| {
            if !item.is_reached() {
                item.played.started = now;
            }
        });
    }

    /// Takes back [`Table::reach`], so that the item moves on when its session ends. A game session
    /// itself has then not started.
    pub fn unreach(&mut self, id: &PrepId) {
        self.change_prep_item(id, |item| item.played = Played::default());
    }

    /// Any other that is being played ends first.
    pub fn start_session(&mut self, id: &PrepId, recap: &Recap) {
        if let Some(other) = self.current_session().filter(|it| it.is_reached() && it.id() != id) {
            self.end_session_before(other.id(), Some(id.clone()), recap);
        }
        self.set_reached(id, recap.now);
    }

    /// Adds what happened to its recap, and moves what was not reached to the start of the next.
    pub fn end_session(&mut self, id: &PrepId, recap: &Recap) {
        let sessions = self.game_sessions();
        let mut later = sessions.iter().skip_while(|session| session.id() != id).skip(1);
        let next = later.find(|session| !session.has_ended()).map(|session| session.id().clone());
        self.end_session_before(id, next, recap);
    }

    fn end_session_before(&mut self, id: &PrepId, next: Option<PrepId>, recap: &Recap) {
        let Some(session) = self.prep_item(id).filter(|it| !it.has_ended()).cloned() else {
            return;
        };
        let started = if session.is_reached() { session.played.started } else { recap.now };
        let happened = (recap.write)(&self.happened_since(started, recap.rolls));
        self.edit_prep(id, |content| {
            let whole = joined(&[content.text.trim_end(), &happened], "\n\n");
            let room = limits::NOTES.max(content.text.chars().count());
            content.text = whole.chars().take(room).collect();
        });

        let mut waiting = self.planned_for(Some(id));
        waiting.retain(|item| !item.is_reached());
        self.change_prep_item(id, |item| item.played = Played { started, ended: recap.now });
        if waiting.is_empty() {
            return;
        }
        let next = next.unwrap_or_else(|| self.add_next_session());
        let planned = self.prep.iter().filter(|item| item.is_planned_for(&next));
        let first = planned.map(|item| item.position.order).min().unwrap_or(1);
        for (item, places_before) in waiting.iter().rev().zip(1..) {
            self.change_prep_item(item.id(), |item| {
                item.position.session = Some(next.clone());
                item.position.order = first.saturating_sub(places_before);
            });
        }
    }

    /// From the beginning of the evening of `started`, but nothing that an earlier recap has.
    fn happened_since(&self, started: Time, rolls: &[Arc<Roll>]) -> Evening {
        let last_ended = self.prep.iter().map(|item| item.played.ended).max().unwrap_or(0);
        let since =
            Evening::start_of(started, rolls, &self.events).max(last_ended + 1).min(started);
        Evening::since(since, rolls, &self.events)
    }
}
