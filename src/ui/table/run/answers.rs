//! What each member would roll for the called check.

use crate::{
    play::{CalledCheck, RollRequest, call::requests::answer_request},
    rules::id::CharacterId,
    ui::{prelude::*, table::open::OpenTable},
};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
pub struct Answers {
    /// The check that a roll would now answer.
    pub called: Memo<CalledCheck>,
    /// One for each member who is present, in their order.
    pub requests: Memo<Vec<RollRequest>>,
    /// Whoever has the best odds, or with no target the best bonus.
    pub best: Memo<Option<CharacterId>>,
}

impl Answers {
    pub fn new(play: PlayContext, open: OpenTable) -> Self {
        let called = Memo::new(move |_| play.call.read().check_to_roll());
        let requests = Memo::new(move |_| {
            let (log, called, cast) = (play.log.read(), called.read(), open.cast.read());
            let heroes = cast.iter().filter(|actor| !actor.npc);
            heroes.map(|hero| answer_request(&log, hero, &called, &cast)).collect::<Vec<_>>()
        });
        let best = Memo::new(move |_| {
            let requests = requests.read();
            let allowed = requests.iter().filter(|request| request.is_allowed());
            let best =
                allowed.min_by_key(|request| Reverse((request.chance(), request.terms().total())));
            best.map(|request| request.actor.id.clone())
        });
        Self { called, requests, best }
    }

    pub fn of(self, id: &CharacterId) -> Option<RollRequest> {
        self.requests.read().iter().find(|request| request.actor.id == *id).cloned()
    }
}
