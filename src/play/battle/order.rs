//! A battle's turn order. It remembers who has acted, so that each fighter gets one turn a round
//! however the order is edited.

use crate::{
    play::Actor,
    rules::id::{CharacterId, RollId},
};
use serde::Serialize;
use std::cmp::Reverse;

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub round: i32,
    pub character: CharacterId,
}

impl Default for Battle {
    fn default() -> Self {
        Self { order: Vec::new(), round: 1, turn: None, acted: Vec::new(), first_moves: Vec::new() }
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

    /// The highest in the order who has yet to act, or else the first of the next round.
    fn first_to_act(&self, cast: &[Actor]) -> Option<Turn> {
        let able = || self.fighters(cast).filter(|actor| actor.takes_turns());
        if let Some(actor) = able().find(|actor| !self.acted.contains(&actor.id)) {
            return Some(Turn { round: self.round, character: actor.id.clone() });
        }
        Some(Turn { round: self.round + 1, character: able().next()?.id.clone() })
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

    fn keep_turn(&mut self, cast: &[Actor]) {
        if self.has_begun() {
            self.begin_turn(cast);
        }
    }

    pub fn next_turn(&mut self, cast: &[Actor]) {
        let Some(ending) = self.current_turn(cast) else { return };
        self.first_moves.clear();
        self.give_turn(ending.clone());
        if !self.acted.contains(&ending.character) {
            self.acted.push(ending.character);
        }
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
            let able = self.fighters(cast).filter(|actor| actor.takes_turns());
            let mut acted: Vec<_> = able.map(|actor| actor.id.clone()).collect();
            if let Some(last) = acted.pop() {
                self.round -= 1;
                self.turn = Some(last);
                self.acted = acted;
            }
        }
    }

    /// Adds someone at the end of the order.
    pub fn join(&mut self, character: &CharacterId, cast: &[Actor]) {
        self.keep_turn(cast);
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
            self.order.insert(place.min(self.order.len()), fighter);
        }
    }

    /// Takes someone out. Gives what [`Battle::put_back`] needs.
    pub fn leave(&mut self, character: &CharacterId, cast: &[Actor]) -> Option<(usize, Fighter)> {
        self.keep_turn(cast);
        let place = self.place_of(character)?;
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
        for id in self.turn.iter_mut().chain(&mut self.acted).filter(|id| *id == old) {
            id.clone_from(new);
        }
        true
    }

    /// Puts `fighter` in the order by their Reaction. In a tie, whoever rolled first goes first, and
    /// one that was typed goes last.
    pub fn set_reaction(&mut self, fighter: Fighter, cast: &[Actor]) {
        if self.leave(&fighter.character, cast).is_some() {
            let rank = |it: &Fighter| (Reverse(it.reaction), it.roll.is_none(), it.roll.clone());
            let place = self.order.iter().position(|other| rank(other) > rank(&fighter));
            self.insert(place.unwrap_or(self.order.len()), fighter);
        }
    }

    /// Swaps someone with the fighter who is `by` places on, of those in `cast`.
    pub fn shift(&mut self, character: &CharacterId, by: isize, cast: &[Actor]) {
        self.keep_turn(cast);
        let shown: Vec<_> =
            self.fighters(cast).filter_map(|actor| self.place_of(&actor.id)).collect();
        if let Some(place) = self.place_of(character)
            && let Some(row) = shown.iter().position(|other| *other == place)
            && let Some(&other) = row.checked_add_signed(by).and_then(|row| shown.get(row))
        {
            self.order.swap(place, other);
        }
    }
}
