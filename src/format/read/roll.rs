//! Readers of a roll and its parts.

use super::{Fields, battle::on_hit, label::label, object, play::optional_id, value};
use crate::{
    format::{error::Read, json::Json},
    model::limits,
    play::{
        AidDetails, Defender, Die, Fighter, Occasion, Opponent, Origin, Roll, RollKind, RollStatus,
        Round, TargetResult, Throw, Visibility,
    },
    rules::{
        breakdown::{Breakdown, Term},
        check::{Outcome, Target},
        damage::{RolledDamage, RolledGroup},
        dice::{D20, Keep, MOST_DICE, MOST_SIDES, MOST_TIMES},
        health::Cost,
        label::Label,
        names::named,
    },
};

named! { KindName { Check, Aid, RollOff, Attack, Healing, Reaction, Dice } }
named! { OriginName { Here, SentToTable, AnswerToTable } }

pub fn roll(f: &mut Fields) -> Read<Roll> {
    Ok(Roll {
        id: f.needed_id("id")?,
        at: f.time("at")?,
        character: optional_id(f, "character")?,
        table: f.id("table")?,
        who: f.name("who")?,
        npc: f.flag("npc")?,
        what: what(f)?,
        kind: kind(f)?,
        cost: f.object("cost", cost)?,
        visibility: f.choice("visibility")?.unwrap_or(Visibility::Public),
        origin: f.get("origin", &origin)?.unwrap_or_default(),
        status: status(f)?,
        revision: f.number("revision", limits::COUNTER)?.unwrap_or(0),
    })
}

fn kind(f: &mut Fields) -> Read<RollKind> {
    Ok(match f.need("kind", &value::choice)? {
        KindName::Check => RollKind::Check {
            occasion: occasion(f)?,
            throw: throw(f)?,
            target: f.object("target", target)?,
            outcome: outcome(f)?,
            marked: f.flag("marked")?,
            aided_by: f.id("aidedBy")?,
        },
        KindName::Aid => RollKind::Aid {
            occasion: occasion(f)?,
            throw: throw(f)?,
            target: f.object("target", target)?,
            outcome: outcome(f)?,
            aids: f.needed_object("aids", aid_details)?,
        },
        KindName::RollOff => RollKind::RollOff {
            occasion: occasion(f)?,
            throw: throw(f)?,
            against: f.needed_object("against", opponent)?,
            outcome: outcome(f)?,
        },
        KindName::Attack => RollKind::Attack {
            throw: throw(f)?,
            target: f.object("target", target)?,
            outcome: outcome(f)?,
            damage: f.object("damage", rolled_dice)?,
            halved: f.flag("halved")?,
            on_hit: f.object("onHit", on_hit)?,
            targets: f.objects("targets", limits::PARTY_AND_NPCS, target_result)?,
        },
        KindName::Healing => RollKind::Healing {
            dice: f.needed_object("dice", rolled_dice)?,
            targets: f.objects("targets", limits::PARTY_AND_NPCS, target_result)?,
        },
        KindName::Reaction => {
            RollKind::Reaction { throw: throw(f)?, replaces: f.object("replaces", fighter)? }
        }
        KindName::Dice => RollKind::Dice { dice: f.needed_object("dice", rolled_dice)? },
    })
}

pub fn what(f: &mut Fields) -> Read<Label> {
    Ok(f.get("what", &label)?.unwrap_or_else(|| "".into()))
}

pub fn outcome(f: &mut Fields) -> Read<Outcome> {
    f.need("outcome", &value::choice)
}

pub fn status(f: &mut Fields) -> Read<RollStatus> {
    Ok(f.choice("status")?.unwrap_or(RollStatus::Standing))
}

fn origin(json: &Json) -> Read<Origin> {
    if let Json::Object(_) = json {
        return object(json, |f| f.needed_id("player").map(Origin::Player));
    }
    Ok(match value::choice(json)? {
        OriginName::Here => Origin::Here,
        OriginName::SentToTable => Origin::SentToTable,
        OriginName::AnswerToTable => Origin::AnswerToTable,
    })
}

fn occasion(f: &mut Fields) -> Read<Occasion> {
    Ok(Occasion { call: f.id("call")?, name: f.name("name")? })
}

pub fn target(f: &mut Fields) -> Read<Target> {
    Ok(Target {
        label: f.need("label", &label)?,
        number: f.needed_number("number", limits::TARGET)?,
    })
}

fn target_result(f: &mut Fields) -> Read<TargetResult> {
    let defender = Defender {
        character: f.needed_id("character")?,
        who: f.name("who")?,
        defence: f.number("defence", limits::TARGET)?,
    };
    Ok(TargetResult {
        defender,
        outcome: outcome(f)?,
        applied: f.number("applied", limits::HIT_POINTS)?,
        given: f.choice("given")?,
        applied_after: f.number("appliedAfter", limits::COUNTER)?.unwrap_or(0),
    })
}

pub fn cost(f: &mut Fields) -> Read<Cost> {
    match f.id("power")? {
        Some(power) => Ok(Cost::Power(power)),
        None => f.needed_number("mana", limits::BUDGET).map(Cost::Mana),
    }
}

fn aid_details(f: &mut Fields) -> Read<AidDetails> {
    let round = |f: &mut Fields| {
        Ok(Round {
            challenge: f.needed_id("challenge")?,
            number: f.needed_number("number", limits::ROUND)?,
        })
    };
    Ok(AidDetails {
        character: f.id("character")?,
        who: f.name("who")?,
        tier: f.number("tier", limits::TERM)?,
        round: f.object("round", round)?,
    })
}

fn opponent(f: &mut Fields) -> Read<Opponent> {
    Ok(Opponent { who: f.name("who")?, what: what(f)?, throw: throw(f)? })
}

pub fn fighter(f: &mut Fields) -> Read<Fighter> {
    Ok(Fighter {
        character: f.needed_id("character")?,
        reaction: f.number("reaction", limits::TERM)?,
        roll: f.id("roll")?,
    })
}

fn throw(f: &mut Fields) -> Read<Throw> {
    let (face, entered) = (f.number("die", D20)?, f.flag("entered")?);
    Ok(Throw { die: face.map(|face| Die { face, entered }), terms: terms(f, "terms")? })
}

pub fn term(f: &mut Fields) -> Read<Term> {
    Ok(Term {
        label: f.need("label", &label)?,
        value: f.needed_number("value", limits::TERM)?,
        ignored: f.get("ignored", &label)?,
    })
}

pub fn terms(f: &mut Fields, key: &'static str) -> Read<Breakdown> {
    f.objects(key, limits::LONG_LIST, term).map(Breakdown)
}

pub fn faces(f: &mut Fields, most: usize) -> Read<Vec<i32>> {
    f.list("faces", most, &|json| value::number(json, &(1..=MOST_SIDES)))
}

fn rolled_dice(f: &mut Fields) -> Read<RolledDamage> {
    let group = |f: &mut Fields| {
        Ok(RolledGroup {
            sides: f.needed_number("sides", 2..=MOST_SIDES)?,
            // A critical hit doubles the dice.
            faces: faces(f, 2 * MOST_DICE as usize)?,
            subtracted: f.flag("subtracted")?,
            keep: f.object("keep", |f| {
                Ok(Keep {
                    count: f.needed_number("count", 1..=MOST_DICE)?,
                    lowest: f.flag("lowest")?,
                })
            })?,
            times: f.number("times", 2..=MOST_TIMES)?,
            label: f.name("label")?,
        })
    };
    Ok(RolledDamage {
        dice: f.objects("dice", MOST_DICE as usize, group)?,
        terms: terms(f, "terms")?,
        label: f.name("label")?,
        entered: f.flag("entered")?,
    })
}
