//! Property 3: striking out a roll undoes all that it did. Restoring it does that again, or is
//! refused with a reason.

use crate::support::{scene::Scene, state_of_play};
use skillwright::{
    library::LibraryError,
    play::{Actor, Battle, Challenge, FailedTask, Fighter, Modifiers, Progress, Roll},
    rules::{health::Cost, id::CallId},
    wording,
};
use std::collections::BTreeSet;

/// All that a roll can change at its place.
#[derive(Debug, PartialEq)]
pub struct Effects {
    /// Each character's wounds, mana and spent Powers.
    states: Vec<(String, BTreeSet<(String, String)>)>,
    order: Vec<Fighter>,
    has_battle_begun: bool,
    modifiers: Vec<Modifiers>,
    progress: Vec<(Progress, Vec<CallId>)>,
    failed_tasks: Vec<FailedTask>,
    /// For each hero, whether they have acted and whether they have aided this round.
    this_round: Vec<&'static str>,
}

impl Effects {
    pub fn of(tab: &Scene) -> Self {
        let (log, cast) = (tab.play_log(), tab.cast());
        let mut this_round = Vec::new();
        if let Some(running) = log.challenge() {
            this_round.extend(
                cast.iter().map(|actor| wording::challenge::this_round(running, &actor.id)),
            );
        }
        Self {
            states: cast
                .iter()
                .map(|actor| (actor.name.clone(), state_of_play(&actor.sheet)))
                .collect(),
            order: log.battle.clone().unwrap_or_default().order,
            modifiers: vec![
                tab.setup().attack.modifiers,
                if log.place.table().is_none() {
                    tab.current_call().check.modifiers
                } else {
                    Modifiers::default()
                },
            ],
            has_battle_begun: log.battle.as_ref().is_some_and(Battle::has_begun),
            progress: log
                .challenges
                .iter()
                .map(|challenge| (challenge.progress(), decided_steps(challenge)))
                .collect(),
            failed_tasks: FailedTask::all(&log, &cast),
            this_round,
        }
    }
}

fn decided_steps(challenge: &Challenge) -> Vec<CallId> {
    challenge
        .steps
        .iter()
        .map(|step| step.id.clone())
        .filter(|step| challenge.decision_on(step).is_some())
        .collect()
}

/// Nothing has happened since `roll`, so it must come out and go back in without a trace.
pub fn check_new_roll(tab: &mut Scene, roll: &Roll, before: &Effects) {
    if roll.is_pending() {
        tab.apply(roll).unwrap();
    }
    let after = Effects::of(tab);
    tab.strike(roll).unwrap();
    assert_eq!(Effects::of(tab), *before, "striking out left a trace of {roll:?}");
    tab.restore(roll).unwrap();
    assert_eq!(Effects::of(tab), after, "restoring did not redo {roll:?}");
}

/// Taps the strike-out button of any roll in the log.
pub fn toggle(tab: &mut Scene, roll: &Roll) -> Option<()> {
    let (before, stored) = (tab.cast(), tab.device.snapshot());
    let done = tab.edit(|state, _| state.toggle_strike(roll));
    if let Err(error) = done {
        assert!(matches!(error, LibraryError::Rules(_)), "{error}");
        assert!(tab.device.snapshot() == stored, "a refusal changed something");
        return None;
    }
    let log = tab.play_log();
    let revised = log.roll(&roll.id).unwrap();
    assert_ne!(revised.stands(), roll.stands());
    for (old, new) in before.iter().zip(tab.cast()) {
        if roll.stands() {
            check_taken_back(roll, old, &new)
        } else {
            check_redone(revised, old, &new)
        }
    }
    if roll.stands() {
        let order = log.battle.clone().unwrap_or_default().order;
        assert!(order.iter().all(|fighter| fighter.roll.as_ref() != Some(&roll.id)));
        assert!(log.attempt(&roll.id).is_none_or(|attempt| !attempt.stands()));
        let mut results = log.challenges.iter().flat_map(|challenge| &challenge.results);
        assert!(results.all(|result| result.roll != roll.id || result.struck));
    }
    Some(())
}

/// By how much `roll` changed the health of `actor`.
fn applied_to(roll: &Roll, actor: &Actor) -> i32 {
    let own = roll.targets().iter().filter(|target| target.defender.character == actor.id);
    own.filter_map(|target| target.applied).sum()
}

fn check_taken_back(roll: &Roll, old: &Actor, new: &Actor) {
    if let Some((was, is)) = old.sheet.health().zip(new.sheet.health()) {
        assert_eq!(is.now, (was.now - applied_to(roll, old)).min(was.max), "{roll:?}");
    }
    match roll.cost.as_ref().filter(|_| roll.character == old.id) {
        Some(Cost::Mana(cost)) => {
            let was = old.sheet.mana().unwrap();
            assert_eq!(new.sheet.mana().unwrap().now, (was.now + cost).min(was.max));
        }
        Some(power) => assert!(new.sheet.can_pay(power)),
        None => assert_eq!(new.sheet.mana(), old.sheet.mana()),
    }
}

fn check_redone(roll: &Roll, old: &Actor, new: &Actor) {
    if let Some((was, is)) = old.sheet.health().zip(new.sheet.health()) {
        assert_eq!(is.now, was.now + applied_to(roll, old), "{roll:?}");
    }
    match roll.cost.as_ref().filter(|_| roll.character == old.id) {
        Some(Cost::Mana(cost)) => {
            assert_eq!(new.sheet.mana().unwrap().now, old.sheet.mana().unwrap().now - cost)
        }
        Some(power) => assert!(old.sheet.can_pay(power) && !new.sheet.can_pay(power)),
        None => assert_eq!(new.sheet.mana(), old.sheet.mana()),
    }
}
