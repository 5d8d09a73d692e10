//! Readers of called checks, rolls and failed attempts.

use super::{Fields, Read, character::call, label::label, value};
use crate::{
    model::limits,
    play::{
        Aiding, Attempt, CalledCheck, Defender, Die, Modifiers, Opposition, Roll, Round,
        TargetResult, Throw, ToldAid, Tried,
    },
    rules::{
        atomic::modifier::Modifier,
        breakdown::{Breakdown, Term},
        check::Target,
        damage::{RolledDamage, RolledGroup},
        dice::{D20, MOST_DICE, MOST_SIDES},
        health::Cost,
        id::Id,
        names::Named,
    },
};

/// A reference that may be left out, and then refers to nothing.
pub fn someone<I: Id>(f: &mut Fields, key: &'static str) -> Read<I> {
    Ok(f.id(key)?.unwrap_or_else(|| I::of_name("")))
}

pub fn called(f: &mut Fields) -> Read<CalledCheck> {
    Ok(CalledCheck {
        id: someone(f, "id")?,
        name: f.name("name")?,
        call: f.needed_object("call", call)?,
        modifiers: f.object("modifiers", modifiers)?.unwrap_or_default(),
        hidden: f.flag("hidden")?,
        secret: f.flag("secret")?,
        against: f.object("against", opposition)?,
    })
}

pub fn opposition(f: &mut Fields) -> Read<Opposition> {
    Ok(Opposition {
        character: f.id("character")?,
        name: f.name("name")?,
        skill: f.choice("skill")?,
        bonus: f.number("bonus", limits::MODIFIER)?.unwrap_or(0),
    })
}

pub fn modifiers(f: &mut Fields) -> Read<Modifiers> {
    let aid = |f: &mut Fields| {
        Ok(ToldAid { tier: f.needed_number("tier", limits::TIER)?, passed: f.flag("passed")? })
    };
    Ok(Modifiers {
        gm: f.list("gm", Modifier::ALL.len(), &value::choice)?.into_iter().collect(),
        aid: f.object("aid", aid)?,
        extra: f.number("extra", limits::MODIFIER)?.unwrap_or(0),
    })
}

pub fn roll(f: &mut Fields) -> Read<Roll> {
    Ok(Roll {
        id: f.needed_id("id")?,
        at: f.time("at")?,
        character: someone(f, "character")?,
        table: f.id("table")?,
        call: f.id("call")?,
        name: f.name("name")?,
        throw: throw(f)?,
        target: f.object("target", target)?,
        against: f.object("against", throw)?,
        aids: f.object("aids", aiding)?,
        aided_by: f.id("aidedBy")?,
        outcome: f.need("outcome", &value::choice)?,
        marked: f.flag("marked")?,
        damage: f.object("damage", damage)?,
        blows: f.objects("blows", limits::CAST, blow)?,
        cost: f.object("cost", cost)?,
        hidden: f.flag("hidden")?,
        secret: f.flag("secret")?,
        live: f.flag("live")?,
        kind: f.choice("kind")?,
        origin: f.id("origin")?,
        late: f.flag("late")?,
        npc: f.flag("npc")?,
        struck: f.flag("struck")?,
    })
}

pub fn target(f: &mut Fields) -> Read<Target> {
    Ok(Target {
        label: f.need("label", &label)?,
        number: f.needed_number("number", limits::TARGET)?,
    })
}

fn blow(f: &mut Fields) -> Read<TargetResult> {
    let at = Defender {
        character: f.needed_id("character")?,
        who: f.name("who")?,
        defence: f.number("defence", limits::TARGET)?,
    };
    Ok(TargetResult {
        at,
        outcome: f.need("outcome", &value::choice)?,
        applied: f.number("applied", limits::HIT_POINTS)?,
    })
}

pub fn cost(f: &mut Fields) -> Read<Cost> {
    match f.id("power")? {
        Some(power) => Ok(Cost::Power(power)),
        None => f.needed_number("mana", limits::BUDGET).map(Cost::Mana),
    }
}

fn aiding(f: &mut Fields) -> Read<Aiding> {
    let round = |f: &mut Fields| {
        Ok(Round {
            challenge: f.needed_id("challenge")?,
            number: f.needed_number("number", limits::ROUND)?,
        })
    };
    Ok(Aiding { character: f.id("character")?, terms: terms(f)?, round: f.object("round", round)? })
}

fn throw(f: &mut Fields) -> Read<Throw> {
    let (face, entered) = (f.number("die", D20)?, f.flag("entered")?);
    Ok(Throw {
        who: f.name("who")?,
        what: f.label("what")?,
        die: face.map(|face| Die { face, entered }),
        terms: terms(f)?,
    })
}

pub fn term(f: &mut Fields) -> Read<Term> {
    Ok(Term {
        label: f.need("label", &label)?,
        value: f.needed_number("value", limits::TERM)?,
        ignored: f.get("ignored", &label)?,
    })
}

fn terms(f: &mut Fields) -> Read<Breakdown> {
    f.objects("terms", limits::LONG_LIST, term).map(Breakdown)
}

fn damage(f: &mut Fields) -> Read<RolledDamage> {
    let group = |f: &mut Fields| {
        Ok(RolledGroup {
            sides: f.needed_number("sides", 2..=MOST_SIDES)?,
            faces: f.list("faces", 2 * MOST_DICE as usize, &|json| {
                value::number(json, &(1..=MOST_SIDES))
            })?,
            subtracted: f.flag("subtracted")?,
        })
    };
    Ok(RolledDamage {
        dice: f.objects("dice", MOST_DICE as usize, group)?,
        terms: terms(f)?,
        label: f.name("label")?,
        entered: f.flag("entered")?,
    })
}

pub fn attempt(f: &mut Fields) -> Read<Attempt> {
    let tried = |f: &mut Fields| {
        Ok(Tried {
            skill: f.need("skill", &value::choice)?,
            points: f.needed_number("points", limits::SCORE)?,
        })
    };
    Ok(Attempt {
        id: f.needed_id("id")?,
        at: f.time("at")?,
        character: someone(f, "character")?,
        table: f.id("table")?,
        step: f.id("step")?,
        name: f.name("name")?,
        skills: f.objects("skills", 2, tried)?,
        unjudged: f.flag("unjudged")?,
        changed: f.flag("changed")?,
        passed_by: f.id("passedBy")?,
        struck: f.flag("struck")?,
    })
}
