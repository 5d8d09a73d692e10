//! Arranging a battle's order. A row is one fighter, or a group of like NPCs who take one turn.

use super::{Battle, Fighter};
use crate::{
    play::Actor,
    rules::{
        id::CharacterId,
        names::{named, same, split_number},
    },
};
use std::cmp::Reverse;

named! { Side { Party = "The party", Foes = "The foes" } }

impl Side {
    pub fn of(actor: &Actor) -> Self {
        if actor.npc { Self::Foes } else { Self::Party }
    }
}

/// NPCs who differ only in the numbers after their names, and in their wounds.
pub fn are_alike(one: &Actor, other: &Actor) -> bool {
    one.npc
        && other.npc
        && same(split_number(&one.name).0, split_number(&other.name).0)
        && one.sheet.without_play() == other.sheet.without_play()
}

impl Battle {
    /// A group stands where its first fighter does.
    pub fn rows<'a>(&'a self, cast: &'a [Actor]) -> Vec<Vec<&'a Actor>> {
        let mut rows: Vec<(Option<usize>, Vec<&Actor>)> = Vec::new();
        for actor in self.fighters(cast) {
            let group = self.group_of(&actor.id);
            match rows.iter_mut().find(|(other, _)| group.is_some() && *other == group) {
                Some((_, row)) => row.push(actor),
                None => rows.push((group, vec![actor])),
            }
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn group_of(&self, character: &CharacterId) -> Option<usize> {
        self.groups.iter().position(|group| group.contains(character))
    }

    pub fn are_in_one_row(&self, one: &CharacterId, other: &CharacterId) -> bool {
        one == other || self.group_of(one).is_some_and(|group| self.groups[group].contains(other))
    }

    /// Makes a group of each kind of NPC of which `fighters` has several.
    pub fn group_alike(&mut self, fighters: &[Actor], cast: &[Actor]) {
        self.keep_turn(cast);
        let mut kinds: Vec<Vec<&Actor>> = Vec::new();
        for actor in fighters {
            match kinds.iter_mut().find(|kind| are_alike(kind[0], actor)) {
                Some(kind) => kind.push(actor),
                None => kinds.push(vec![actor]),
            }
        }
        for kind in kinds.into_iter().filter(|kind| kind.len() > 1) {
            let ids: Vec<_> = kind.iter().map(|actor| actor.id.clone()).collect();
            for group in &mut self.groups {
                group.retain(|id| !ids.contains(id));
            }
            self.groups.retain(|group| group.len() > 1);
            let first = ids.iter().filter_map(|id| self.place_of(id)).min();
            self.groups.push(ids);
            if let Some(place) = first {
                let row = self.take_row(self.order[place].clone());

                self.order.splice(place..place, row);
            }
        }
    }

    /// Gives each fighter of `character`'s group a turn of their own.
    pub fn split_group(&mut self, character: &CharacterId, cast: &[Actor]) {
        self.keep_turn(cast);
        self.groups.retain(|group| !group.contains(character));
    }

    /// Takes the row of `first` out of the order. The others get its Reaction.
    fn take_row(&mut self, first: Fighter) -> Vec<Fighter> {
        let mut row = Vec::new();
        for fighter in std::mem::take(&mut self.order) {
            if !self.are_in_one_row(&first.character, &fighter.character) {
                self.order.push(fighter);
            } else if fighter.character != first.character {
                row.push(Fighter { reaction: first.reaction, roll: None, ..fighter });
            }
        }
        row.insert(0, first);
        row
    }

    /// Puts the row of `fighter` in the order by their Reaction, with any ambushers first. In a tie,
    /// whoever rolled first goes first, and one that was typed goes last.
    pub fn set_reaction(&mut self, fighter: Fighter, cast: &[Actor]) {
        self.keep_turn(cast);
        if self.fighter(&fighter.character).is_none() {
            return;
        }
        let row = self.take_row(fighter);
        let rank = |it: &Fighter| {
            let is_ambushed = self.is_ambushed(&it.character, cast);
            (is_ambushed, Reverse(it.reaction), it.roll.is_none(), it.roll.clone())
        };
        let starts_a_row = |place: usize| {
            let before = place.checked_sub(1).map(|before| &self.order[before].character);
            before.is_none_or(|it| !self.are_in_one_row(it, &self.order[place].character))
        };
        let is_later =
            |&place: &usize| starts_a_row(place) && rank(&self.order[place]) > rank(&row[0]);
        let place = (0..self.order.len()).find(is_later).unwrap_or(self.order.len());
        self.order.splice(place..place, row);
    }

    fn is_ambushed(&self, character: &CharacterId, cast: &[Actor]) -> bool {
        self.ambush.is_some_and(|side| {
            !cast.iter().any(|actor| actor.id == *character && Side::of(actor) == side)
        })
    }

    /// Puts `side` first, and keeps the order within each side.
    pub fn start_ambush(&mut self, side: Side, cast: &[Actor]) {
        self.keep_turn(cast);
        self.ambush = Some(side);
        let mut order = std::mem::take(&mut self.order);
        order.sort_by_key(|fighter| self.is_ambushed(&fighter.character, cast));
        self.order = order;
    }

    /// Moves the row of `character` to where that of `other` is, which makes way.
    pub fn move_row(&mut self, character: &CharacterId, other: &CharacterId, cast: &[Actor]) {
        self.keep_turn(cast);
        let start_of = |battle: &Self, id| {
            battle.order.iter().position(|fighter| battle.are_in_one_row(id, &fighter.character))
        };
        let Some((from, to)) = start_of(self, character).zip(start_of(self, other)) else { return };
        if from == to {
            return;
        }
        let row = self.take_row(self.order[from].clone());
        let is_others = |fighter: &Fighter| self.are_in_one_row(other, &fighter.character);
        let after_other = self.order.iter().rposition(is_others).map_or(0, |last| last + 1);
        let place = if to < from { to } else { after_other };
        self.order.splice(place..place, row);
    }

    /// Moves a row past the one that is `by` places on. Rows that take no turns don't count.
    pub fn shift(&mut self, character: &CharacterId, by: isize, cast: &[Actor]) {
        let is_own = |row: &Vec<&Actor>| row.iter().any(|actor| actor.id == *character);
        let mut rows = self.rows(cast);
        rows.retain(|row| is_own(row) || row.iter().any(|actor| actor.takes_turns()));
        let other =
            rows.iter().position(is_own).and_then(|own| rows.get(own.checked_add_signed(by)?));
        if let Some(other) = other.map(|row| row[0].id.clone()) {
            self.move_row(character, &other, cast);
        }
    }
}
