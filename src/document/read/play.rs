//! Readers of the records of play: rolls, failed attempts and challenges.

use super::{Fields, Read, records, value, value::object};
use crate::{
    document::{Aiding, Attempt, Challenge, Roll, Tallied, Throw, json::Json, limits},
    rules::{
        arcade::damage::{MOST_DICE, MOST_SIDES, RolledDamage},
        atomic::attempt::{Failure, Tried},
        breakdown::{Breakdown, Term},
        check::Target,
        dice::D20,
        game::Game,
    },
};

/// Only the app writes these records, and others refer to them, so their ids are not optional.
pub fn id(f: &mut Fields) -> Read<String> {
    Some(f.name("id")?).filter(|id| !id.is_empty()).ok_or_else(|| f.missing("id"))
}

pub fn roll(f: &mut Fields) -> Read<Roll> {
    let target = |f: &mut Fields| {
        Ok(Target { label: f.label("label")?, number: f.needed_number("number", limits::TARGET)? })
    };
    Ok(Roll {
        id: id(f)?,
        at: f.time("at")?,
        character: f.name("character")?,
        table: f.name("table")?,
        name: f.name("name")?,
        throw: throw(f)?,
        target: f.get("target", &|json| object(json, target))?,
        against: f.get("against", &|json| object(json, throw))?,
        aids: f.get("aids", &|json| object(json, aiding))?,
        outcome: f.need("outcome", &value::choice)?,
        damage: f.get("damage", &|json| object(json, damage))?,
        struck: f.flag("struck", false)?,
    })
}

fn aiding(f: &mut Fields) -> Read<Aiding> {
    Ok(Aiding {
        character: f.name("character")?,
        call: f.need("call", &records::call)?,
        terms: terms(f)?,
    })
}

fn throw(f: &mut Fields) -> Read<Throw> {
    Ok(Throw {
        who: f.name("who")?,
        what: f.label("what")?,
        die: f.needed_number("die", D20)?,
        entered: f.flag("entered", false)?,
        terms: terms(f)?,
    })
}

fn terms(f: &mut Fields) -> Read<Breakdown> {
    let term = |f: &mut Fields| {
        Ok(Term {
            label: f.label("label")?,
            value: f.needed_number("value", limits::TERM)?,
            ignored: f.label("ignored")?,
        })
    };
    f.list("terms", limits::LONG_LIST, &|json| object(json, term)).map(Breakdown)
}

fn damage(f: &mut Fields) -> Read<RolledDamage> {
    Ok(RolledDamage {
        sides: f.needed_number("sides", 2..=MOST_SIDES)?,
        faces: f.list("faces", 2 * MOST_DICE as usize, &|json| {
            value::number(json, &(1..=MOST_SIDES))
        })?,
        terms: terms(f)?,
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
        id: id(f)?,
        at: f.time("at")?,
        character: f.name("character")?,
        table: f.name("table")?,
        failure: Failure {
            name: f.name("name")?,
            skills: f.list("skills", 2, &|json| object(json, tried))?,
        },
        changed: f.flag("changed", false)?,
        struck: f.flag("struck", false)?,
    })
}

pub fn challenge(f: &mut Fields, game: Game) -> Read<Challenge> {
    let check = |json: &Json| {
        let check = object(json, records::named_call)?;
        records::of_game(game, check.call.game()).map(|()| check)
    };
    Ok(Challenge {
        id: id(f)?,
        name: f.name("name")?,
        checks: f.list("checks", limits::LIST, &check)?,
        round: f.number("round", limits::ROUND)?.unwrap_or(1),
        results: f.list("results", limits::LONG_LIST, &|json| object(json, tallied))?,
    })
}

fn tallied(f: &mut Fields) -> Read<Tallied> {
    Ok(Tallied {
        roll: f.name("roll")?,
        round: f.needed_number("round", limits::ROUND)?,
        character: f.name("character")?,
        check: f.name("check")?,
        mark: f.need("mark", &value::choice)?,
        struck: f.flag("struck", false)?,
    })
}
