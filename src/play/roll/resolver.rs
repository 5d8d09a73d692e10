//! The one place where dice meet a request, and become a roll.

use crate::{
    play::{
        Defender, DiceInput, Die, Origin, Place, RequestKind, Roll, RollKind, RollRequest,
        RollStatus, RuleError, Stamp, TargetResult, Throw,
    },
    rules::{
        atomic::roll_off::RollOff,
        breakdown::{Breakdown, Term},
        check::{Check, Outcome},
        damage::{Damage, RolledDamage},
        dice::D20,
        label::Word,
    },
};

/// A face that means nothing special on a check of either game.
const ORDINARY_FACE: i32 = 2;

/// The record of `request` at `place`. It changes nothing yet: see [`crate::play::StateChange`].
pub fn resolve(
    request: &RollRequest,
    input: &DiceInput,
    place: &Place,
    stamp: Stamp,
) -> Result<Roll, RuleError> {
    let kind = match &request.kind {
        RequestKind::Check { check, occasion, aid, .. } => RollKind::Check {
            occasion: occasion.clone(),
            throw: throw(check, input)?,
            target: check.target.clone(),
            outcome: judge(check, input)?,
            marked: matches!(input, DiceInput::Verdict { .. }),
            aided_by: aid.as_ref().map(|aid| aid.roll.clone()),
        },
        RequestKind::Aid { check, occasion, aids } => RollKind::Aid {
            occasion: occasion.clone(),
            throw: throw(check, input)?,
            target: check.target.clone(),
            outcome: judge(check, input)?,
            aids: aids.clone(),
        },
        RequestKind::RollOff { check, occasion, opponent, rules } => {
            let (opposing_die, outcome) = judge_roll_off(rules, check, input)?;
            let mut against = opponent.clone();
            against.throw.die = opposing_die;
            RollKind::RollOff {
                occasion: occasion.clone(),
                throw: throw(check, input)?,
                against,
                outcome,
            }
        }
        RequestKind::Attack { check, against, damage, on_hit, targets } => {
            let (d20, others) = faces(input)?.split_first().ok_or(RuleError::NeedsDice)?;
            let outcome = check.resolve(d20.face);
            let on_target = |defender: &Defender| {
                let target = defender.defence.map(|number| against.target(number));
                let outcome = Check { target, ..check.clone() }.resolve(d20.face);
                TargetResult {
                    defender: defender.clone(),
                    outcome,
                    applied: None,
                    applied_after: 0,
                    given: None,
                }
            };
            RollKind::Attack {
                throw: throw(check, input)?,
                target: check.target.clone(),
                outcome,
                damage: match damage {
                    Some(damage) if !outcome.fails() => Some(add_up(damage, outcome, others)?),
                    _ => None,
                },
                halved: false,
                on_hit: on_hit.clone(),
                targets: targets.iter().map(on_target).collect(),
            }
        }
        RequestKind::Healing { dice, targets, .. } => {
            let healed = |defender: &Defender| TargetResult {
                defender: defender.clone(),
                outcome: Outcome::Total,
                applied: None,
                applied_after: 0,
                given: None,
            };
            RollKind::Healing {
                dice: add_up(dice, Outcome::Total, faces(input)?)?,
                targets: targets.iter().map(healed).collect(),
            }
        }
        RequestKind::Reaction { check } => {
            RollKind::Reaction { throw: throw(check, input)?, replaces: None }
        }
        RequestKind::Dice { dice, .. } => {
            RollKind::Dice { dice: add_up(dice, Outcome::Total, faces(input)?)? }
        }
    };
    Ok(Roll {
        id: stamp.id,
        at: stamp.at,
        character: request.actor.id.clone(),
        table: place.table().cloned(),
        who: request.actor.name.clone(),
        npc: request.actor.npc,
        what: request.what().clone(),
        kind,
        cost: request.cost.clone(),
        visibility: request.visibility,
        origin: Origin::Here,
        status: RollStatus::Standing,
        revision: 0,
    })
}

fn faces(input: &DiceInput) -> Result<&[Die], RuleError> {
    match input {
        DiceInput::Faces(faces) => Ok(faces),
        DiceInput::Total { .. } | DiceInput::Verdict { .. } => Err(RuleError::NeedsDice),
    }
}

fn d20(faces: &[Die], index: usize) -> Result<Die, RuleError> {
    faces.get(index).copied().filter(|die| D20.contains(&die.face)).ok_or(RuleError::NeedsDice)
}

fn throw(check: &Check, input: &DiceInput) -> Result<Throw, RuleError> {
    Ok(match input {
        DiceInput::Faces(faces) => Throw { die: Some(d20(faces, 0)?), terms: check.terms.clone() },
        DiceInput::Total { total, .. } => {
            Throw { die: None, terms: Breakdown(vec![Term::new(Word::AsTold, *total)]) }
        }
        DiceInput::Verdict { .. } => Throw::default(),
    })
}

fn judge(check: &Check, input: &DiceInput) -> Result<Outcome, RuleError> {
    Ok(match input {
        DiceInput::Faces(faces) => check.resolve(d20(faces, 0)?.face),
        DiceInput::Total { total, .. } => {
            check.resolve_with_bonus(ORDINARY_FACE, total - ORDINARY_FACE)
        }
        DiceInput::Verdict { passed: true } => Outcome::Success,
        DiceInput::Verdict { passed: false } => Outcome::Failure,
    })
}

/// The other side's die, if it threw one, and the outcome.
fn judge_roll_off(
    rules: &RollOff,
    check: &Check,
    input: &DiceInput,
) -> Result<(Option<Die>, Outcome), RuleError> {
    Ok(match input {
        DiceInput::Faces(faces) => {
            let (own, opposing) = (d20(faces, 0)?, d20(faces, 1)?);
            (Some(opposing), rules.resolve([own.face, opposing.face]))
        }
        DiceInput::Total { total, opposing } => {
            let opposing = opposing.ok_or(RuleError::NeedsDice)?;
            let told = rules.with_bonus_changed_by(total - ORDINARY_FACE - check.terms.total());
            (Some(opposing), told.resolve([ORDINARY_FACE, opposing.face]))
        }
        DiceInput::Verdict { passed: true } => (None, Outcome::Win),
        DiceInput::Verdict { passed: false } => (None, Outcome::Loss),
    })
}

/// `damage` with `faces` showing, which must be enough and must fit their dice.
fn add_up(damage: &Damage, outcome: Outcome, faces: &[Die]) -> Result<RolledDamage, RuleError> {
    let needed = damage.dice_to_roll(outcome);
    let fits = |(sides, die): (&i32, &Die)| (1..=*sides).contains(&die.face);
    if faces.len() < needed.len() || !needed.iter().zip(faces).all(fits) {
        return Err(RuleError::NeedsDice);
    }
    let mut shown = faces.iter().map(|die| die.face);
    let rolled = damage.roll(outcome, &mut |sides| shown.next().unwrap_or(sides));
    let entered = faces.iter().any(|die| die.entered);
    Ok(RolledDamage { entered, ..rolled.ok_or(RuleError::NeedsDice)? })
}
