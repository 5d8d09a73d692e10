//! A roll from a player's device. The table keeps its dice and the player's own terms, builds the
//! request anew with what only the GM knows, and resolves it like any other.

use crate::{
    library::Sources,
    model::{
        PlaceState,
        live::{SentChoice, SentRoll},
    },
    play::{
        Actor, AidDetails, CalledCheck, DiceInput, Fighter, Modifiers, Occasion, Opposition,
        Origin, PlayLog, RequestKind, Roll, RollKind, RollRequest, RollStatus, RuleError, SentCall,
        battle::requests::{Aim, move_request},
        call::{
            aid::{aid_request, tier_for_unknown_roller},
            requests::{check_request, roll_off_request},
        },
        resolve,
    },
    rules::{
        check::Check,
        game::{DefenceKind, MoveRoll, Reach},
        id::{CharacterId, Id, RollId},
    },
};
use std::{borrow::Cow, collections::HashSet};

/// Logs `sent`, which has `id` on the device of `sender`.
pub fn log_roll(
    state: &mut PlaceState,
    sources: &mut Sources,
    sender: &CharacterId,
    id: &RollId,
    sent: &SentRoll,
) -> Result<Roll, RuleError> {
    let sent = sent.clone().within_limit();
    let actor = state.cast().actor(sender).ok_or(RuleError::OtherGame)?;
    let sent_call = match &sent.choice {
        SentChoice::Answer { call, .. } | SentChoice::AidForAnswer { call, .. } => {
            state.setup.call.sent_call(call).cloned()
        }
        _ => None,
    };
    let mut request = request(state, &actor, &sent.choice, sent_call.as_ref());
    request.cost.clone_from(&sent.cost);
    let is_late = sent_call.as_ref().is_some_and(|call| is_late(&state.log, &request, call));
    if !is_late && let Some(call) = &sent_call {
        leave_decided_step(&state.log, &mut request, &call.id);
    }

    // The other side of a roll-off throws here, where the player can't see it.
    let input = DiceInput::complete(&request, &sent.dice(), sources.dice());
    let mut roll = resolve(&request, &input, &state.log.place, sources.stamp())?;
    roll.origin = Origin::Player(id.clone());
    if is_late {
        roll.status = RollStatus::Late;
    }
    if let RollKind::Reaction { replaces, .. } = &mut roll.kind {
        *replaces = fighter_awaiting_reaction(&state.log, sender);
    }
    if let SentChoice::Healing { healed_self, .. } = sent.choice {
        for target in roll.targets_mut().iter_mut().filter(|it| it.defender.character == *sender) {
            target.applied = healed_self;
            target.applied_after = state.log.next_applied_number(sender);
        }
    }
    Ok(state.receive(roll, &request, sent_call.as_ref()))
}

fn request(
    state: &PlaceState,
    actor: &Actor,
    choice: &SentChoice,
    sent_call: Option<&SentCall>,
) -> RollRequest {
    let named = |name: String| Occasion { call: None, name };
    let kind = match choice.clone() {
        SentChoice::Answer { call, check } => match sent_call {
            Some(sent) => return answer(state, actor, check, sent),
            None => own_check(check, &call),
        },
        SentChoice::AidForAnswer { call, roller, check } => {
            match sent_call.zip(state.cast().actor(&roller)) {
                Some((sent, roller)) => {
                    let check = as_called(actor, check, &sent.check);
                    return aid_request(&state.log, actor, check, &roller, &sent.check);
                }
                None => own_check(check, &call),
            }
        }
        SentChoice::Check { check, name, offered } => {
            RequestKind::Check { check, occasion: named(name), offered, aid: None }
        }
        SentChoice::Aid { check, name } => {
            let aids = AidDetails { tier: tier_for_unknown_roller(actor), ..AidDetails::default() };
            RequestKind::Aid { check, occasion: named(name), aids }
        }
        SentChoice::RollOff { check, name, against } => {
            let against = Opposition { bonus: against, ..Opposition::default() };
            return roll_off_request(actor, check, named(name), &against, &[]);
        }
        SentChoice::Attack { check, archetype, defence, on_hit, damage, targets } => {
            let against = archetype.map_or(DefenceKind::Arcade(defence), DefenceKind::Atomic);
            let typed = check.target.as_ref().map(|target| target.number);
            return aimed(
                state,
                actor,
                MoveRoll::Attack {
                    check,
                    against,
                    damage,
                    on_hit,
                    cost: None,
                    reach: Reach::AnyNumber,
                },
                &targets,
                typed,
            );
        }
        SentChoice::Healing { what, dice, targets, .. } => {
            return aimed(
                state,
                actor,
                MoveRoll::Healing { what, dice, cost: None, reach: Reach::AnyNumber },
                &targets,
                None,
            );
        }
        SentChoice::Reaction { check } => RequestKind::Reaction { check },
        SentChoice::Dice { what, dice } => RequestKind::Dice { what, dice },
    };
    RollRequest::new(actor, kind)
}

/// What is left of a roll for a call that the table no longer knows.
fn own_check(check: Check, sending: &RollId) -> RequestKind {
    RequestKind::Check {
        check,
        occasion: standalone_occasion(sending),
        offered: Vec::new(),
        aid: None,
    }
}

/// The occasion of an answer that counts for no step and no task. It has the id of the `sending`,
/// as it does on the player's device.
fn standalone_occasion(sending: &RollId) -> Occasion {
    Occasion { call: Some(sending.as_str().into()), name: String::new() }
}

/// The player's skill and terms, against the call's real target.
fn as_called(actor: &Actor, own: Check, called: &CalledCheck) -> Check {
    match actor.sheet.check(&called.call) {
        Some(real) => Check { what: own.what, terms: own.terms, ..real },
        None => own,
    }
}

fn answer(state: &PlaceState, actor: &Actor, own: Check, sent: &SentCall) -> RollRequest {
    let called = &sent.check;
    // A late answer has the aid that it would have had in time, in case it is swapped in.
    let mut log = Cow::Borrowed(&state.log);
    if let Some(gms_roll) = sent.answer_of(&actor.id, &state.log) {
        log.to_mut().replace_roll(Roll { status: RollStatus::Struck, ..Roll::clone(gms_roll) });
    }
    let check = as_called(actor, own, called).with(called.modifiers.terms(&actor.sheet));
    let opponent =
        called.against.as_ref().and_then(|it| state.cast().actor(it.character.as_ref()?));
    check_request(&log, actor, called, check, opponent.as_slice())
}

/// An attack or healing on `targets`, whose real defences count. With none, a `typed` one does.
fn aimed(
    state: &PlaceState,
    actor: &Actor,
    roll: MoveRoll,
    targets: &[CharacterId],
    typed: Option<i32>,
) -> RollRequest {
    let mut seen = HashSet::new();
    let distinct = targets.iter().filter(|id| seen.insert(*id));
    let targets: Vec<_> = distinct.filter_map(|id| state.cast().actor(id)).collect();
    let aim = match &targets[..] {
        [] => Aim::Typed(typed),
        targets => Aim::Actors { targets, defence: None },
    };
    move_request(actor, roll, &Modifiers::default(), &aim)
}

/// Whether the answer that this roll is, or is aid for, has been rolled since the call was sent.
fn is_late(log: &PlayLog, request: &RollRequest, sent: &SentCall) -> bool {
    match &request.kind {
        RequestKind::Aid { aids, .. } => {
            aids.character.as_ref().is_some_and(|it| sent.is_answered_by(it, log))
        }
        _ => sent.is_answered_by(&request.actor.id, log),
    }
}

/// Once others have decided a step, a roll for it is a check of its own.
fn leave_decided_step(log: &PlayLog, request: &mut RollRequest, sending: &RollId) {
    if let RequestKind::Check { occasion, .. } | RequestKind::RollOff { occasion, .. } =
        &mut request.kind
        && let Some(step) = &occasion.call
        && log.challenge_of_step(step).is_some_and(|challenge| challenge.check_open(step).is_err())
    {
        *occasion = standalone_occasion(sending);
    }
}

/// A player's own Reaction roll replaces the GM's for them once, before the battle has begun.
fn fighter_awaiting_reaction(log: &PlayLog, player: &CharacterId) -> Option<Fighter> {
    let fighter = log.battle.as_ref().filter(|battle| !battle.has_begun())?.fighter(player)?;
    let earlier = fighter.roll.as_ref().and_then(|id| log.roll(id));
    earlier.is_none_or(|roll| roll.origin == Origin::Here).then(|| fighter.clone())
}
