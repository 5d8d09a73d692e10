//! Readers of what a player's device sends to a live table.

use super::{
    Fields,
    battle::{condition, duration, on_hit},
    play::tried_skill,
    roll::{cost, faces, target, terms, what},
    value,
};
use crate::{
    format::error::Read,
    model::{
        limits,
        live::{OutboxEntry, PlayerAction, SentChoice, SentRoll},
    },
    rules::{
        check::{Check, DieRule},
        damage::Damage,
        dice::{D20, MOST_DICE},
        id::CharacterId,
        names::named,
    },
};

/// A d20, and the most dice that a critical hit doubles.
const MOST_FACES: usize = 1 + 2 * MOST_DICE as usize;

named! { RuleName { Atomic, Arcade, Attack, Hidden, Total } }

pub fn entry(f: &mut Fields) -> Read<OutboxEntry> {
    let mark = |f: &mut Fields| {
        Ok(PlayerAction::Mark { roll: f.needed_id("roll")?, passed: f.flag("passed")? })
    };
    let situation = |f: &mut Fields| {
        Ok(PlayerAction::SituationChanged {
            name: f.name("name")?,
            step: f.id("step")?,
            changed: f.flag("changed")?,
        })
    };
    let undo = |f: &mut Fields| {
        Ok(PlayerAction::Undo {
            roll: f.needed_id("roll")?,
            health: f.needed_number("health", limits::HIT_POINTS)?,
        })
    };
    let actions = [
        f.object("roll", sent_roll)?.map(Box::new).map(PlayerAction::Roll),
        f.object("mark", mark)?,
        f.object("undo", undo)?,
        f.object("claim", |f| Ok(PlayerAction::Claim { thing: f.needed_id("thing")? }))?,
        f.object("endTurn", |f| Ok(PlayerAction::EndTurn { round: f.count("round")? }))?,
        f.object("setDuration", |f| {
            Ok(PlayerAction::SetDuration {
                condition: condition(f)?,
                lasts: f.get("lasts", &duration)?,
            })
        })?,
        f.object("situationChanged", situation)?,
    ];
    let action = actions.into_iter().flatten().next().ok_or_else(|| f.missing("roll"))?;
    Ok(OutboxEntry { id: f.needed_id("id")?, action })
}

fn sent_roll(f: &mut Fields) -> Read<SentRoll> {
    Ok(SentRoll {
        session: f.count("session")?,
        choice: choice(f)?,
        faces: faces(f, MOST_FACES)?,
        entered: f.number("entered", limits::COUNTER)?.unwrap_or(0) as usize,
        cost: f.object("cost", cost)?,
    })
}

fn choice(f: &mut Fields) -> Read<SentChoice> {
    let choices = [
        f.object("answer", |f| {
            Ok(SentChoice::Answer { call: f.needed_id("call")?, check: check(f)? })
        })?,
        f.object("aidForAnswer", |f| {
            Ok(SentChoice::AidForAnswer {
                call: f.needed_id("call")?,
                roller: f.needed_id("roller")?,
                check: check(f)?,
            })
        })?,
        f.object("check", |f| {
            Ok(SentChoice::Check {
                check: check(f)?,
                name: f.name("name")?,
                offered: f.objects("offered", 2, tried_skill)?,
            })
        })?,
        f.object("aid", |f| Ok(SentChoice::Aid { check: check(f)?, name: f.name("name")? }))?,
        f.object("rollOff", |f| {
            Ok(SentChoice::RollOff {
                check: check(f)?,
                name: f.name("name")?,
                against: f.needed_number("against", limits::MODIFIER)?,
            })
        })?,
        f.object("attack", |f| {
            Ok(SentChoice::Attack {
                check: check(f)?,
                archetype: f.choice("archetype")?,
                defence: f.id("defence")?,
                on_hit: f.object("onHit", on_hit)?,
                damage: f.object("damage", dice)?,
                targets: targets(f)?,
            })
        })?,
        f.object("healing", |f| {
            Ok(SentChoice::Healing {
                what: what(f)?,
                dice: f.needed_object("dice", dice)?,
                targets: targets(f)?,
                healed_self: f.number("healedSelf", limits::HIT_POINTS)?,
            })
        })?,
        f.object("reaction", |f| Ok(SentChoice::Reaction { check: check(f)? }))?,
        f.object("dice", |f| {
            Ok(SentChoice::Dice { what: what(f)?, dice: f.needed_object("dice", dice)? })
        })?,
    ];
    choices.into_iter().flatten().next().ok_or_else(|| f.missing("check"))
}

fn targets(f: &mut Fields) -> Read<Vec<CharacterId>> {
    f.list("targets", limits::PARTY_AND_NPCS, &value::id)
}

fn check(f: &mut Fields) -> Read<Check> {
    f.needed_object("check", |f| {
        Ok(Check {
            what: what(f)?,
            terms: terms(f, "terms")?,
            target: f.object("target", target)?,
            die_rule: die_rule(f)?,
        })
    })
}

fn die_rule(f: &mut Fields) -> Read<DieRule> {
    Ok(match f.need("rule", &value::choice)? {
        RuleName::Atomic => DieRule::Atomic { total_decides: f.flag("totalDecides")? },
        RuleName::Arcade => DieRule::Arcade { criticals: f.flag("criticals")? },
        RuleName::Attack => DieRule::Attack { threshold: f.needed_number("threshold", D20)? },
        RuleName::Hidden => DieRule::Hidden,
        RuleName::Total => DieRule::Total,
    })
}

fn dice(f: &mut Fields) -> Read<Damage> {
    Ok(Damage {
        dice: f.need("dice", &value::dice)?,
        modifiers: terms(f, "modifiers")?,
        critical: f.need("critical", &value::choice)?,
    })
}
