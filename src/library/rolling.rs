//! Rolling, and the taps at a GM's table that need new ids or dice.

use super::{Library, LibraryError, Sources};
use crate::{
    format::examples,
    model::{Entrance, PlaceState, setup::RollButton},
    play::{
        Actor, Challenge, DiceInput, Modifiers, Place, Roll, RollRequest, Rollers, RuleError,
        battle::requests::reaction_request,
    },
    rules::{
        game::Game,
        id::{ChallengeId, TableId},
    },
};
use std::sync::Arc;

impl Library {
    /// Resolves the `request` that `button` showed, and saves all that follows from it.
    pub fn roll(
        &mut self,
        place: &Place,
        button: &RollButton,
        request: &RollRequest,
        input: &DiceInput,
    ) -> Result<Roll, LibraryError> {
        self.edit_place(place, |state, sources| state.roll(button, request, input, sources.stamp()))
    }

    /// Rolls several answers to the GM's call. If that is a step, it becomes one for everyone.
    pub fn roll_for_everyone(
        &mut self,
        id: &TableId,
        requests: &[RollRequest],
    ) -> Result<Vec<Roll>, LibraryError> {
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            if requests.len() > 1 {
                state.set_rollers(Rollers::Everyone);
            }
            let mut rolls = Vec::new();
            for (request, input) in throw_together(requests, sources) {
                rolls.push(state.roll(&RollButton::Answer, request, &input, sources.stamp())?);
            }
            Ok(rolls)
        })
    }

    /// Adds the demo table of `game`, with its first step called.
    pub fn create_demo(&mut self, game: Game) -> Result<TableId, LibraryError> {
        let place = self.create(examples::demo_table(game).ok_or(LibraryError::Gone)?, "")?;
        self.edit_place(&place, |state, _| {
            if let Some(running) = state.log.running.clone() {
                state.run_challenge(&running);
            }
            Ok(())
        })?;
        place.table().cloned().ok_or(LibraryError::Gone)
    }

    /// Starts or resumes a challenge. One that has ended is played again.
    pub fn start_challenge(
        &mut self,
        id: &TableId,
        challenge: &ChallengeId,
    ) -> Result<(), LibraryError> {
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            let held = state.log.challenges.iter().find(|held| held.id == *challenge);
            if held.is_some_and(|held| held.progress().ending.is_some()) {
                state.play_again(challenge, &sources.new_id());
            } else {
                state.run_challenge(challenge);
            }
            Ok(())
        })
    }

    /// Adds a challenge from elsewhere, with no results.
    pub fn add_challenge(
        &mut self,
        id: &TableId,
        model: &Challenge,
    ) -> Result<ChallengeId, LibraryError> {
        let own = Challenge { id: self.new_id(), ..model.afresh(&self.new_id()) };
        let own_id = own.id.clone();
        self.edit_table(id, |table| table.challenges.push(Arc::new(own)))?;
        Ok(own_id)
    }

    /// Brings `fighters` into the battle, which starts if there is none. In Atomic each of them, or
    /// each group, rolls for a place.
    pub fn join_battle(
        &mut self,
        id: &TableId,
        fighters: &[Actor],
        entrance: &Entrance,
    ) -> Result<(), LibraryError> {
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            let is_outside = |actor: &&Actor| {
                state.log.battle.as_ref().is_none_or(|battle| battle.fighter(&actor.id).is_none())
            };
            let newcomers: Vec<_> = fighters.iter().filter(is_outside).cloned().collect();
            state.join_battle(&newcomers, entrance, sources.now());
            roll_reactions(state, &newcomers, sources)
        })
    }

    /// Rolls Reaction anew for all who take turns. That ends any ambush.
    pub fn reroll_reactions(&mut self, id: &TableId) -> Result<(), LibraryError> {
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            let fighters = state.edit_battle(|battle, cast| {
                battle.ambush = None;
                battle
                    .fighters(cast)
                    .filter(|actor| actor.takes_turns())
                    .cloned()
                    .collect::<Vec<_>>()
            });
            roll_reactions(state, &fighters.unwrap_or_default(), sources)
        })
    }

    /// Rolls a group's attacks, one after another. Once their targets have fallen, the rest of the
    /// group wait for new ones.
    pub fn attack_together(
        &mut self,
        id: &TableId,
        requests: &[RollRequest],
    ) -> Result<Vec<Roll>, LibraryError> {
        self.edit_place(&Place::Table(id.clone()), |state, sources| {
            let mut rolls: Vec<Roll> = Vec::new();
            for (request, input) in throw_together(requests, sources) {
                if rolls.last().is_some_and(|last| !state.has_a_target_left(last)) {
                    state.setup.attack.attacker = Some(request.actor.id.clone());
                    break;
                }
                rolls.push(state.roll(&RollButton::Attack, request, &input, sources.stamp())?);
            }
            Ok(rolls)
        })
    }
}

/// The first of each group rolls for all of it.
pub(super) fn roll_reactions(
    state: &mut PlaceState,
    fighters: &[Actor],
    sources: &mut Sources,
) -> Result<(), RuleError> {
    let Some(battle) = &state.log.battle else { return Ok(()) };
    let mut requests: Vec<RollRequest> = Vec::new();
    for actor in fighters {
        if !requests.iter().any(|request| battle.are_in_one_row(&request.actor.id, &actor.id)) {
            requests.extend(reaction_request(actor, &Modifiers::default()));
        }
    }
    for (request, input) in throw_together(&requests, sources) {
        state.roll(&RollButton::Other, request, &input, sources.stamp())?;
    }
    Ok(())
}

/// Throws the dice of all `requests` in a row. A roll's id draws on the same random source, and would
/// otherwise take some of the dice that a test has scripted.
fn throw_together<'a>(
    requests: &'a [RollRequest],
    sources: &mut Sources,
) -> Vec<(&'a RollRequest, DiceInput)> {
    requests
        .iter()
        .map(|request| (request, DiceInput::complete(request, &[], sources.dice())))
        .collect()
}
