//! A battle's turn order and rounds.

use super::Actor;
use crate::rules::id::CharacterId;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fighter {
    pub character: CharacterId,
    /// The total of their Reaction roll, in Atomic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Battle {
    pub order: Vec<Fighter>,
    pub round: i32,
    /// `None` until the first turn has ended, while the order may still change under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<CharacterId>,
}

impl Default for Battle {
    fn default() -> Self {
        Self { order: Vec::new(), round: 1, turn: None }
    }
}

impl Battle {
    pub fn place_of(&self, character: &CharacterId) -> Option<usize> {
        self.order.iter().position(|fighter| fighter.character == *character)
    }

    pub fn reaction_of(&self, character: &CharacterId) -> Option<i32> {
        self.order[self.place_of(character)?].reaction
    }

    /// Those of `cast` who are in it, in their order.
    pub fn fighters(&self, cast: &[Actor]) -> Vec<Actor> {
        let find = |fighter: &Fighter| cast.iter().find(|actor| actor.id == fighter.character);
        self.order.iter().filter_map(find).cloned().collect()
    }

    pub fn whose_turn(&self) -> Option<&CharacterId> {
        self.turn.as_ref().or(self.order.first().map(|first| &first.character))
    }

    /// Adds someone at the end of the order.
    pub fn join(&mut self, character: &CharacterId) {
        if self.place_of(character).is_none() {
            self.order.push(Fighter { character: character.clone(), reaction: None });
        }
    }

    /// Gives the place of `old` to `new`, and says whether there was one.
    pub fn substitute(&mut self, old: &CharacterId, new: &CharacterId) -> bool {
        let held =
            self.order.iter_mut().map(|fighter| &mut fighter.character).chain(&mut self.turn);
        held.filter(|held| *held == old).map(|held| held.clone_from(new)).count() > 0
    }

    /// Takes someone out. If it was their turn, it is now the next one's.
    pub fn leave(&mut self, character: &CharacterId) {
        if self.turn.as_ref() == Some(character) {
            self.pass_turn(1, &|id| id != character);
        }
        self.order.retain(|fighter| fighter.character != *character);
        self.turn.take_if(|turn| turn == character);
    }

    /// Puts someone before the first with a lower Reaction, so that a tie keeps its order.
    pub fn react(&mut self, character: &CharacterId, reaction: Option<i32>) {
        let Some(place) = self.place_of(character) else { return };
        let fighter = Fighter { reaction, ..self.order.remove(place) };
        let place = self.order.iter().position(|other| other.reaction < reaction);
        self.order.insert(place.unwrap_or(self.order.len()), fighter);
    }

    /// Moves someone earlier or later by hand.
    pub fn shift(&mut self, character: &CharacterId, by: isize) {
        if let Some(place) = self.place_of(character)
            && let Some(other) =
                place.checked_add_signed(by).filter(|other| *other < self.order.len())
        {
            self.order.swap(place, other);
        }
    }

    /// Goes on a turn, or with `by` of −1 back, past NPCs who are out of the fight.
    pub fn advance(&mut self, by: isize, cast: &[Actor]) {
        let acts = |actor: &Actor| !actor.npc || actor.sheet.standing().is_up();
        self.pass_turn(by, &|id| cast.iter().any(|actor| actor.id == *id && acts(actor)));
    }

    fn pass_turn(&mut self, by: isize, acts: &dyn Fn(&CharacterId) -> bool) {
        let length = self.order.len() as isize;
        let now = self.whose_turn().and_then(|turn| self.place_of(turn)).unwrap_or(0) as isize;
        for place in (1..=length).map(|steps| now + steps * by) {
            let round = self.round + place.div_euclid(length) as i32;
            let next = &self.order[place.rem_euclid(length) as usize].character;
            if round > 0 && acts(next) {
                (self.round, self.turn) = (round, Some(next.clone()));
                return;
            }
        }
    }
}
