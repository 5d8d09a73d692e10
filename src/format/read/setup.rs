//! The reader of a roller's set-up.

use super::{
    Fields, Read,
    atomic::aim,
    play::{called, modifiers},
    value,
};
use crate::{
    model::limits,
    play::{ArcadeSetup, Attack, CurrentCall, PassiveCheck, Place, Purpose, Row, Setup, Subject},
    rules::atomic::plan::Goal,
};

/// A row for each skill, two for each weapon, and one with no skill.
const ROWS: usize = 3 * limits::LIST + 1;

pub fn setup(f: &mut Fields) -> Read<Setup> {
    let notice = |f: &mut Fields| {
        Ok(PassiveCheck {
            skill: f.need("skill", &value::choice)?,
            number: f.needed_number("number", limits::TARGET)?,
        })
    };
    let goal = |f: &mut Fields| {
        Ok(Goal {
            skill: f.need("skill", &value::choice)?,
            target: f.need("target", &aim)?,
            percent: f.needed_number("percent", limits::PERCENT)?,
        })
    };
    // A roll-off is now part of the call, but stored set-ups still hold its own.
    f.raw("sides")?;
    Ok(Setup {
        place: f.needed_object("place", place)?,
        calling: f.needed_object("calling", calling)?,
        arcade: f.object("arcade", arcade)?.unwrap_or_default(),
        attack: f.object("attack", attack)?.unwrap_or_default(),
        notice: f.object("notice", notice)?.unwrap_or_default(),
        goal: f.object("goal", goal)?.unwrap_or_default(),
        real_die: f.flag("realDie")?,
        purpose: f.object("purpose", purpose)?.unwrap_or_default(),
        defense: f.number("defense", limits::TARGET)?,
        shared: f.get("shared", &value::name)?,
    })
}

pub fn place(f: &mut Fields) -> Read<Place> {
    match f.id("table")? {
        Some(table) => Ok(Place::Table(table)),
        None => f.needed_id("sheet").map(Place::Sheet),
    }
}

fn purpose(f: &mut Fields) -> Read<Purpose> {
    match f.number("target", limits::TARGET)? {
        Some(target) => Ok(Purpose::Aid { target }),
        None => Ok(Purpose::RollOff { against: f.needed_number("against", limits::MODIFIER)? }),
    }
}

fn calling(f: &mut Fields) -> Read<CurrentCall> {
    Ok(CurrentCall {
        check: f.needed_object("check", called)?,
        series: f.needed_id("series")?,
        calls: f.count("calls")?,
        begun_as: f.name("begunAs")?,
        rolled: f.flag("rolled")?,
        on_step: f.flag("onStep")?,
        modified: f.flag("modified")?,
        roller: f.id("roller")?,
    })
}

fn arcade(f: &mut Fields) -> Read<ArcadeSetup> {
    let row = |f: &mut Fields| {
        Ok(Row {
            subject: subject(f)?,
            attributes: f.list("attributes", 2, &value::id)?,
            also: f.list("also", limits::LIST, &value::id)?,
            close: f.id("close")?,
            dice: f.get("dice", &value::dice)?,
            damage_attributes: f.list("damageAttributes", limits::ATTRIBUTES, &value::id)?,
        })
    };
    Ok(ArcadeSetup {
        subject: subject(f)?,
        attacking: f.flag("attacking")?,
        dc: f.number("dc", limits::TARGET)?,
        defence: f.number("defence", limits::TARGET)?,
        rows: f.objects("rows", ROWS, row)?,
        speaking: f.name("speaking")?,
    })
}

fn subject(f: &mut Fields) -> Read<Subject> {
    let read = |f: &mut Fields| match f.id("skill")? {
        Some(skill) => Ok(Subject::Skill { skill }),
        None => Ok(Subject::Weapon {
            weapon: f.needed_id("weapon")?,
            grip: f.need("grip", &value::choice)?,
        }),
    };
    Ok(f.object("subject", read)?.unwrap_or_default())
}

fn attack(f: &mut Fields) -> Read<Attack> {
    Ok(Attack {
        attacker: f.id("attacker")?,
        chosen: f.label("move")?,
        targets: f.list("targets", limits::CAST, &value::id)?,
        defence: f.id("defence")?,
        modifiers: f.object("modifiers", modifiers)?.unwrap_or_default(),
    })
}
