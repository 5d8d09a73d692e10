//! The request for someone's answer to a call.

use crate::{
    play::{
        Actor, CalledCheck, GivenAid, Occasion, Opposition, PlayLog, RequestKind, RollKind,
        RollRequest, RuleError,
    },
    rules::{
        breakdown::{Breakdown, Term},
        check::{Check, DieRule},
        game::Call,
        id::CallId,
        label::{Label, Word},
    },
};

/// What `actor` would roll for `called`, with the best of the skills that are still open to
/// them. A roll-off may be against someone in `cast`.
pub fn answer_request(
    log: &PlayLog,
    actor: &Actor,
    called: &CalledCheck,
    cast: &[Actor],
) -> RollRequest {
    answer_request_with(log, actor, called, &called.call, cast)
}

/// The same with `chosen`, which is a part of what was offered. A failure closes all of that.
pub fn answer_request_with(
    log: &PlayLog,
    actor: &Actor,
    called: &CalledCheck,
    chosen: &Call,
    cast: &[Actor],
) -> RollRequest {
    let open = log.skills_still_allowed(actor, called, chosen);
    let Some(check) = actor.sheet.check(open.as_ref().unwrap_or(chosen)) else {
        return other_game(actor, called);
    };
    let check = check.with(called.modifiers.terms(&actor.sheet));
    let mut request = check_request(log, actor, called, check, cast);
    if let Err(refusal) = open.and_then(|_| log.check_first_verdict(actor, &called.id)) {
        request.refusal = Some(refusal);
    }
    request
}

/// `check` as an answer to `called`: against its opponent, or else with any aid that waits.
pub fn check_request(
    log: &PlayLog,
    actor: &Actor,
    called: &CalledCheck,
    check: Check,
    cast: &[Actor],
) -> RollRequest {
    let occasion = called.occasion();
    let mut request = match &called.against {
        Some(against) => roll_off_request(actor, check, occasion, against, cast),
        None => {
            let aid = given_aid(log, actor, called, &check);
            let check = check.with(aid.iter().map(|aid| aid.term.clone()));
            let offered = actor.sheet.tried_skills(&called.call);
            RollRequest::new(actor, RequestKind::Check { check, occasion, offered, aid })
        }
    };
    request.visibility = called.visibility();
    request
}

pub fn roll_off_request(
    actor: &Actor,
    check: Check,
    occasion: Occasion,
    against: &Opposition,
    cast: &[Actor],
) -> RollRequest {
    let opponent = against.opponent(cast);
    let check = Check { target: None, ..check };
    let Some(rules) = actor.sheet.roll_off([check.terms.total(), opponent.throw.terms.total()])
    else {
        let kind = RequestKind::Check { check, occasion, offered: Vec::new(), aid: None };
        return RollRequest {
            refusal: Some(RuleError::OtherGame),
            ..RollRequest::new(actor, kind)
        };
    };
    let is_own_opponent = against.character.as_ref() == Some(&actor.id);
    RollRequest {
        refusal: is_own_opponent.then_some(RuleError::OwnOpponent),
        ..RollRequest::new(actor, RequestKind::RollOff { check, occasion, opponent, rules })
    }
}

/// Which of the party's answers to `call` "Roll for everyone" makes: the allowed ones, without
/// those who have answered already, unless all have.
pub fn group_requests(
    log: &PlayLog,
    call: &CallId,
    mut requests: Vec<RollRequest>,
) -> Vec<RollRequest> {
    let has_answered = |request: &RollRequest| log.answer_of(&request.actor.id, call).is_some();
    requests.retain(RollRequest::is_allowed);
    if !requests.iter().all(has_answered) {
        requests.retain(|request| !has_answered(request));
    }
    requests
}

/// What a player would roll for a check that came by link. A hidden one gives only a total.
pub fn linked_request(log: &PlayLog, actor: &Actor, called: &CalledCheck) -> RollRequest {
    let mut request = answer_request(log, actor, called, &[]);
    if called.hidden
        && let RequestKind::Check { check, .. } = &mut request.kind
    {
        *check = check.clone().hidden();
    }
    request
}

/// The refused request of a character whom `called` is not meant for.
pub(super) fn other_game(actor: &Actor, called: &CalledCheck) -> RollRequest {
    let check = Check {
        what: Word::NoSkill.into(),
        terms: Breakdown::default(),
        target: None,
        die_rule: DieRule::Hidden,
    };
    let kind =
        RequestKind::Check { check, occasion: called.occasion(), offered: Vec::new(), aid: None };
    RollRequest { refusal: Some(RuleError::OtherGame), ..RollRequest::new(actor, kind) }
}

/// What the helper's roll that waits for `roller` does to `check`. If the target has been
/// corrected since, the helper's roll is judged against the new one.
fn given_aid(
    log: &PlayLog,
    roller: &Actor,
    called: &CalledCheck,
    check: &Check,
) -> Option<GivenAid> {
    let is_aid = |term: &Term| matches!(term.label, Label::Word(Word::Aid | Word::FailedAid));
    if check.terms.0.iter().any(is_aid) {
        return None;
    }
    let roll = log.waiting_aid(&roller.id, &called.id, called.visibility())?;
    let RollKind::Aid { throw, target, outcome, aids, .. } = &roll.kind else { return None };
    let corrected = check.target.is_some() && check.target != *target;
    let outcome = match throw.die {
        Some(die) if corrected => check.resolve_with_bonus(die.face, throw.terms.total()),
        _ => *outcome,
    };
    let term = roller.sheet.aid_term(aids.tier?, outcome.passes())?;
    Some(GivenAid { roll: roll.id.clone(), helper: roll.who.clone(), term, corrected })
}
