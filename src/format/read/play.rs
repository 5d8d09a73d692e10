//! Readers of called checks and failed attempts.

use super::{Fields, character::call, value};
use crate::{
    format::error::Read,
    model::limits,
    play::{Attempt, CalledCheck, EnteredAid, Modifiers, Opposition},
    rules::{atomic::modifier::Modifier, game::TriedSkill, id::Id, names::Named},
};

/// A reference that may be left out, and then refers to nothing.
pub fn optional_id<I: Id>(f: &mut Fields, key: &'static str) -> Read<I> {
    Ok(f.id(key)?.unwrap_or_else(|| I::of_name("")))
}

pub fn called(f: &mut Fields) -> Read<CalledCheck> {
    Ok(CalledCheck {
        id: optional_id(f, "id")?,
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
        Ok(EnteredAid { tier: f.needed_number("tier", limits::TIER)?, passed: f.flag("passed")? })
    };
    Ok(Modifiers {
        gm: f.list("gm", Modifier::ALL.len(), &value::choice)?.into_iter().collect(),
        aid: f.object("aid", aid)?,
        extra: f.number("extra", limits::MODIFIER)?.unwrap_or(0),
    })
}

pub fn tried_skill(f: &mut Fields) -> Read<TriedSkill> {
    Ok(TriedSkill {
        skill: f.need("skill", &value::choice)?,
        points: f.needed_number("points", limits::SCORE)?,
    })
}

pub fn attempt(f: &mut Fields) -> Read<Attempt> {
    Ok(Attempt {
        id: f.needed_id("id")?,
        at: f.time("at")?,
        character: optional_id(f, "character")?,
        table: f.id("table")?,
        step: f.id("step")?,
        name: f.name("name")?,
        skills: f.objects("skills", 2, tried_skill)?,
        unjudged: f.flag("unjudged")?,
        changed: f.flag("changed")?,
        passed_by: f.id("passedBy")?,
        struck: f.flag("struck")?,
        secret: f.flag("secret")?,
        revision: f.number("revision", limits::COUNTER)?.unwrap_or(0),
    })
}
