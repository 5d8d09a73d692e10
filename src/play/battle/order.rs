//! A battle's turn order. It remembers who has acted, so that each fighter gets one turn a round
//! however the order is edited.

use super::{Side, Timer};
use crate::{
    play::{Actor, Roll, Time},
    rules::{
        id::{CharacterId, PrepId, RollId},
        names::is_default,
    },
};
use serde::Serialize;

const MOST_FIRST_MOVES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub character: CharacterId,
    /// The total of their Reaction roll, in Atomic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<i32>,
    /// The roll that gave that total. `None` if the GM typed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<RollId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Battle {
    /// Someone who has left the table stays here unseen, so that Undo finds their place.
    pub order: Vec<Fighter>,
    pub round: i32,
    /// `None` until someone acts. Until then the turn goes with the top of the order, which the
    /// table is still arranging.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<CharacterId>,
    /// Those whose turn has ended this round, the earliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub acted: Vec<CharacterId>,
    /// The attacks and healing of the battle's first turn, while nothing else shows that it has begun.
    #[serde(rename = "firstMoves", skip_serializing_if = "Vec::is_empty")]
    pub first_moves: Vec<RollId>,
    #[serde(skip_serializing_if = "is_default")]
    pub started: Time,
    /// The NPCs of each group take one turn together.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<CharacterId>>,
    /// NPCs of whom players learn nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hidden: Vec<CharacterId>,
    /// Those who have been taken out, so that coming back recharges nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left: Vec<CharacterId>,
    /// The side that goes first, whatever its Reaction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambush: Option<Side>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub timers: Vec<Timer>,
    /// The prepared encounter that was last started in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub encounter: Option<PrepId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    pub round: i32,
    /// In a group, the one whose turn the others share.
    pub character: CharacterId,
}

impl Default for Battle {
    fn default() -> Self {
        Self {
            order: Vec::new(),
            round: 1,
            turn: None,
            acted: Vec::new(),
            first_moves: Vec::new(),
            started: 0,
            groups: Vec::new(),
            hidden: Vec::new(),
            left: Vec::new(),
            ambush: None,
            timers: Vec::new(),
            encounter: None,
        }
    }
}

impl Battle {
    pub fn place_of(&self, character: &CharacterId) -> Option<usize> {
        self.order.iter().position(|fighter| fighter.character == *character)
    }

    pub fn fighter(&self, character: &CharacterId) -> Option<&Fighter> {
        self.order.iter().find(|fighter| fighter.character == *character)
    }

    pub fn has_begun(&self) -> bool {
        self.turn.is_some()
    }

    pub fn includes(&self, roll: &Roll) -> bool {
        roll.at >= self.started
    }

    pub fn hides(&self, character: &CharacterId) -> bool {
        self.hidden.contains(character)
    }

    /// Whether players would learn of a hidden fighter from `roll`.
    pub fn would_be_revealed_by(&self, roll: &Roll) -> bool {
        self.hides(&roll.character)
            || roll.targets().iter().any(|it| self.hides(&it.defender.character))
    }

    /// Only an NPC can be hidden.
    pub fn set_hidden(&mut self, actor: &Actor, is_hidden: bool) {
        self.hidden.retain(|id| *id != actor.id);
        if is_hidden && actor.npc {
            self.hidden.push(actor.id.clone());
        }
    }

    /// Those of `cast` who are in the battle, in their order.
    pub fn fighters<'a>(&'a self, cast: &'a [Actor]) -> impl Iterator<Item = &'a Actor> {
        self.order
            .iter()
            .filter_map(|fighter| cast.iter().find(|actor| actor.id == fighter.character))
    }

    /// Whose turn it is. If that fighter has left, it is the next one's.
    pub fn current_turn(&self, cast: &[Actor]) -> Option<Turn> {
        match self.fighters(cast).find(|actor| Some(&actor.id) == self.turn.as_ref()) {
            Some(actor) => Some(Turn { round: self.round, character: actor.id.clone() }),
            None => self.first_to_act(cast),
        }
    }

    /// The fighter whose turn it is, and those of their group who have yet to act.
    pub fn acting<'a>(&'a self, cast: &'a [Actor]) -> Vec<&'a Actor> {
        let Some(turn) = self.current_turn(cast) else { return Vec::new() };
        let shares_turn = |actor: &Actor| {
            self.are_in_one_row(&turn.character, &actor.id)
                && actor.takes_turns()
                && (turn.round != self.round || !self.acted.contains(&actor.id))
        };
        self.fighters(cast)
            .filter(|actor| actor.id == turn.character || shares_turn(actor))
            .collect()
    }

    /// Whether `character`'s turn in this round has yet to begin.
    pub(super) fn is_still_to_act(&self, character: &CharacterId, cast: &[Actor]) -> bool {
        !self.acted.contains(character) && self.acting(cast).iter().all(|it| it.id != *character)
    }

    /// Those who take turns, in the order in which they do.
    fn able<'a>(&'a self, cast: &'a [Actor]) -> Vec<&'a Actor> {
        self.rows(cast).into_iter().flatten().filter(|actor| actor.takes_turns()).collect()
    }

    /// The highest in the order who has yet to act, or else the first of the next round.
    fn first_to_act(&self, cast: &[Actor]) -> Option<Turn> {
        let able = self.able(cast);
        if let Some(actor) = able.iter().find(|actor| !self.acted.contains(&actor.id)) {
            return Some(Turn { round: self.round, character: actor.id.clone() });
        }
        Some(Turn { round: self.round + 1, character: able.first()?.id.clone() })
    }

    fn give_turn(&mut self, turn: Turn) {
        if turn.round != self.round {
            self.acted.clear();
        }
        self.round = turn.round;
        self.turn = Some(turn.character);
    }

    /// Notes an attack or healing. It begins the battle, so that no new order repeats the turn.
    pub fn note_move(&mut self, roll: &RollId, cast: &[Actor]) {
        let is_first_turn = !self.has_begun() || !self.first_moves.is_empty();
        if is_first_turn && self.first_moves.len() < MOST_FIRST_MOVES {
            self.first_moves.push(roll.clone());
        }
        self.begin_turn(cast);
    }

    /// Undoes [`Battle::note_move`]. With no move left, the order can be arranged again.
    pub fn forget_move(&mut self, roll: &RollId) {
        if let Some(place) = self.first_moves.iter().position(|other| other == roll) {
            self.first_moves.remove(place);
            if self.first_moves.is_empty() {
                self.turn = None;
            }
        }
    }

    /// Fixes the current turn, so that no change to the order takes it away.
    fn begin_turn(&mut self, cast: &[Actor]) {
        if let Some(turn) = self.current_turn(cast) {
            self.give_turn(turn);
        }
    }

    pub(super) fn keep_turn(&mut self, cast: &[Actor]) {
        if self.has_begun() {
            self.begin_turn(cast);
        }
    }

    pub fn next_turn(&mut self, cast: &[Actor]) {
        let Some(ending) = self.current_turn(cast) else { return };
        self.first_moves.clear();
        self.give_turn(ending.clone());
        // Whoever holds the turn comes last, so that going back finds the same turn.
        let mut acting: Vec<_> = self.acting(cast).iter().map(|actor| actor.id.clone()).collect();
        acting.sort_by_key(|id| *id == ending.character);
        acting.retain(|id| !self.acted.contains(id));
        self.acted.extend(acting);
        if let Some(next) = self.first_to_act(cast) {
            self.give_turn(next);
        }
    }

    /// Gives the turn back to whoever had the last one.
    pub fn previous_turn(&mut self, cast: &[Actor]) {
        self.keep_turn(cast);
        let is_fighting = |id: &CharacterId| self.fighters(cast).any(|actor| actor.id == *id);
        if let Some(last) = self.acted.iter().rposition(is_fighting) {
            self.turn = Some(self.acted.remove(last));
        } else if self.round > 1 {
            let acted: Vec<_> = self.able(cast).iter().map(|actor| actor.id.clone()).collect();
            let Some(last) = acted.last() else { return };
            self.turn = acted.iter().find(|id| self.are_in_one_row(id, last)).cloned();
            self.round -= 1;
            self.acted = acted;
        }
        if let Some(turn) = self.turn.clone() {
            while self.acted.last().is_some_and(|last| self.are_in_one_row(last, &turn)) {
                self.acted.pop();
            }
        }
    }

    /// Adds someone at the end of the order.
    pub fn join(&mut self, character: &CharacterId, cast: &[Actor]) {
        self.keep_turn(cast);
        if self.fighter(character).is_none() {
            for group in &mut self.groups {
                group.retain(|id| id != character);
            }
            self.groups.retain(|group| group.len() > 1);
        }
        self.insert(
            self.order.len(),
            Fighter { character: character.clone(), reaction: None, roll: None },
        );
    }

    /// Undoes [`Battle::leave`].
    pub fn put_back(&mut self, place: usize, fighter: Fighter, cast: &[Actor]) {
        // Until the order is next edited, `turn` still names a fighter who has left, and returns to them.
        if self.turn.as_ref() != Some(&fighter.character) {
            self.keep_turn(cast);
        }
        self.insert(place, fighter);
    }

    /// Puts someone at `place`, unless they are in the order already.
    fn insert(&mut self, place: usize, fighter: Fighter) {
        if self.fighter(&fighter.character).is_none() {
            self.left.retain(|id| *id != fighter.character);
            self.order.insert(place.min(self.order.len()), fighter);
        }
    }

    /// Takes someone out. Gives what [`Battle::put_back`] needs.
    pub fn leave(&mut self, character: &CharacterId, cast: &[Actor]) -> Option<(usize, Fighter)> {
        self.keep_turn(cast);
        let place = self.place_of(character)?;
        self.left.retain(|id| cast.iter().any(|actor| actor.id == *id));
        self.left.push(character.clone());
        Some((place, self.order.remove(place)))
    }

    /// Gives the place and the turns of `old` to `new`, and says whether there was one.
    pub fn substitute(&mut self, old: &CharacterId, new: &CharacterId) -> bool {
        if self.fighter(old).is_none() || self.fighter(new).is_some() {
            return false;
        }
        for fighter in self.order.iter_mut().filter(|fighter| fighter.character == *old) {
            // The Reaction was rolled for someone else, so from now on it counts as typed.
            *fighter = Fighter { character: new.clone(), reaction: fighter.reaction, roll: None };
        }
        let timed = self.timers.iter_mut().map(|timer| &mut timer.character);
        for id in self.turn.iter_mut().chain(&mut self.acted).chain(timed).filter(|id| *id == old) {
            id.clone_from(new);
        }
        true
    }
}
