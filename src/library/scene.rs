//! Running a table's challenge and its battle.

use super::{Library, LibraryError};
use crate::{
    format::examples,
    model::Document,
    play::{Actor, Challenge, Modifiers, Move, Place},
    rules::{
        game::Game,
        id::{ChallengeId, TableId},
    },
};
use std::sync::Arc;

impl Library {
    /// Adds the demo table of `game`, with its first step called.
    pub fn create_demo(&mut self, game: Game) -> Result<TableId, LibraryError> {
        let place = self.create(examples::demo_table(game).ok_or(LibraryError::Gone)?, "")?;
        let table =
            self.document(&place).and_then(Document::table).cloned().ok_or(LibraryError::Gone)?;
        table
            .running
            .iter()
            .try_for_each(|running| self.run_challenge(&table.id, running, false))?;
        Ok(table.id.clone())
    }

    /// Starts or resumes a challenge, and calls its next step. `again` clears its results first.
    pub fn run_challenge(
        &mut self,
        id: &TableId,
        challenge: &ChallengeId,
        again: bool,
    ) -> Result<(), LibraryError> {
        let series = self.new_id();
        self.edit_table(id, |table| {
            if again {
                table.change_challenge(challenge, |old| *old = old.afresh(&series));
            }
            table.running = Some(challenge.clone());
        })?;
        let table = self.table(id).ok_or(LibraryError::Gone)?;
        let next = table.challenge().and_then(|running| running.remaining().next());
        self.set_up(&Place::Table(id.clone()), |setup| {
            next.into_iter().for_each(|step| setup.calling.take_up(step))
        })
    }

    /// Adds a challenge from elsewhere, with no results.
    pub fn add_challenge(
        &mut self,
        id: &TableId,
        model: &Challenge,
    ) -> Result<ChallengeId, LibraryError> {
        let own = Challenge { id: self.new_id(), ..model.afresh(&self.new_id()) };
        self.edit_table(id, |table| table.challenges.push(Arc::new(own.clone()))).map(|()| own.id)
    }

    /// Brings `fighters` into the battle, which starts if there is none. In Atomic each rolls for
    /// their place.
    pub fn join_battle(&mut self, id: &TableId, fighters: &[Actor]) -> Result<(), LibraryError> {
        self.edit_table(id, |table| {
            let battle = table.battle.get_or_insert_default();
            fighters.iter().for_each(|fighter| battle.join(&fighter.id));
        })?;

        let reactions = fighters
            .iter()
            .filter_map(|actor| Move::Reaction.request(actor, &Modifiers::default(), None));
        let actions: Vec<_> = reactions.map(|reaction| reaction.action(&[], self.dice())).collect();
        actions.iter().try_for_each(|action| self.act(&Place::Table(id.clone()), action).map(drop))
    }

    /// Passes the turn on, or with `by` of −1 back. The next attack is a new one.
    pub fn pass_turn(&mut self, id: &TableId, by: isize) -> Result<(), LibraryError> {
        self.edit_table(id, |table| {
            let cast = table.cast();
            table.battle.iter_mut().for_each(|battle| battle.advance(by, &cast));
        })?;
        self.set_up(&Place::Table(id.clone()), |setup| setup.attack = setup.attack.by(None))
    }

    pub fn end_battle(&mut self, id: &TableId) -> Result<(), LibraryError> {
        let now = self.now();
        self.edit_table(id, |table| table.end_battle(now))?;
        self.set_up(&Place::Table(id.clone()), |setup| setup.attack = setup.attack.by(None))
    }
}
