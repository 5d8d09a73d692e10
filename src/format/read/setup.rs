//! The reader of a roller's set-up.

use super::{
    Fields, Read,
    atomic::target_choice,
    object,
    play::{called, modifiers},
    value,
};
use crate::{
    format::json::Json,
    model::{
        limits,
        setup::{
            ArcadeSetup, PassiveCheck, Purpose, Row, RowForSheet, Setup, Subject, TakenModifiers,
        },
    },
    play::{Attack, CallState, CurrentCall, Place, Recipients, SentCall},
    rules::{atomic::plan::Goal, game::Move, names::named},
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
            target: f.need("target", &target_choice)?,
            percent: f.needed_number("percent", limits::PERCENT)?,
        })
    };
    let taken = |f: &mut Fields| {
        Ok(TakenModifiers {
            roll: f.needed_id("roll")?,
            modifiers: f.needed_object("modifiers", modifiers)?,
        })
    };
    Ok(Setup {
        place: f.needed_object("place", place)?,
        call: f.needed_object("call", current_call)?,
        arcade: f.object("arcade", arcade)?.unwrap_or_default(),
        attack: f.object("attack", attack)?.unwrap_or_default(),
        notice: f.object("notice", notice)?.unwrap_or_default(),
        goal: f.object("goal", goal)?.unwrap_or_default(),
        taken: f.object("taken", taken)?,
        real_die: f.flag("realDie")?,
        confirms_damage: f.flag("confirmsDamage")?,
        tags: f.names("tags", limits::SHORT_LIST)?,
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

fn current_call(f: &mut Fields) -> Read<CurrentCall> {
    Ok(CurrentCall {
        check: f.needed_object("check", called)?,
        state: CallState::Drafted,
        has_secret_roll: false,
        is_step: f.flag("onStep")?,
        used: f.object("used", modifiers)?.unwrap_or_default(),
        sent: f.objects("sent", limits::SHORT_LIST, sent_call)?,
        showing: f.id("showing")?,
        series: f.needed_id("series")?,
        calls: f.count("calls")?,
    })
}

fn sent_call(f: &mut Fields) -> Read<SentCall> {
    Ok(SentCall {
        id: f.needed_id("id")?,
        check: f.needed_object("check", called)?,
        to: f.id("to")?.map_or(Recipients::Everyone, Recipients::Only),
        challenge: f.id("challenge")?,
    })
}

fn row_for_sheet(f: &mut Fields) -> Read<RowForSheet> {
    Ok(RowForSheet {
        subject: subject(f)?,
        attributes: f.list("attributes", 2, &value::id)?,
        dice: f.get("dice", &value::dice)?,
        damage_attributes: f.list("damageAttributes", limits::ATTRIBUTES, &value::id)?,
    })
}

named! { MoveName { NoSkill } }

fn chosen_move(json: &Json) -> Read<Move> {
    match json {
        Json::Object(_) => object(json, move_with_id),
        _ => value::choice(json).map(|MoveName::NoSkill| Move::NoSkill),
    }
}

fn move_with_id(f: &mut Fields) -> Read<Move> {
    let weapon = |f: &mut Fields| {
        Ok(Move::Weapon { weapon: f.needed_id("weapon")?, grip: f.need("grip", &value::choice)? })
    };
    let moves = [
        f.choice("basicAttack")?.map(Move::BasicAttack),
        f.id("power")?.map(Move::Power),
        f.id("skill")?.map(Move::Skill),
        f.object("weapon", weapon)?,
    ];
    moves.into_iter().flatten().next().ok_or_else(|| f.missing("basicAttack"))
}

fn arcade(f: &mut Fields) -> Read<ArcadeSetup> {
    let row = |f: &mut Fields| {
        Ok(Row {
            subject: subject(f)?,
            attributes: f.list("attributes", 2, &value::id)?,
            also: f.list("also", limits::LIST, &value::id)?,
            close: f.id("close")?,
        })
    };
    Ok(ArcadeSetup {
        subject: subject(f)?,
        attacking: f.flag("attacking")?,
        dc: f.number("dc", limits::TARGET)?,
        defence: f.number("defence", limits::TARGET)?,
        rows: f.objects("rows", ROWS, row)?,
        speaking: f.name("speaking")?,
        for_the_sheet: f.objects("forTheSheet", ROWS, row_for_sheet)?,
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
    // Format 2 saved the targets that were picked.
    f.raw("targets")?;
    Ok(Attack {
        attacker: f.id("attacker")?,
        chosen: f.get("move", &chosen_move)?,

        defence: f.id("defence")?,
        modifiers: f.object("modifiers", modifiers)?.unwrap_or_default(),
    })
}
