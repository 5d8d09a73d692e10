//! Readers of a battle, as the GM has it and as players see it, and of conditions.

use super::{Fields, Read, object, roll::fighter, value};
use crate::{
    format::json::Json,
    model::{
        limits,
        live::{PublicBattle, PublicFighter, PublicHero, TimedCondition, Wounds},
    },
    play::{
        Battle, Turn,
        battle::{Duration, MOST_TIMERS, Timer},
    },
    rules::{
        condition::{AnyCondition, HitDuration, OnHit},
        health::Pool,
        id::CharacterId,
        look::{Colour, Emblem},
        names::named,
    },
};
use std::collections::HashSet;

named! { HitDurationName { TheirNextTurn, Battle } }
named! { DurationName { Battle } }

pub fn battle(f: &mut Fields) -> Read<Battle> {
    let mut order = f.objects("order", limits::PARTY_AND_NPCS, fighter)?;
    let mut seen = HashSet::new();
    order.retain(|fighter| seen.insert(fighter.character.clone()));
    Ok(Battle {
        order,
        round: f.number("round", limits::ROUND)?.unwrap_or(1),
        turn: f.id("turn")?,
        acted: f.list("acted", limits::LONG_LIST, &value::id)?,
        first_moves: f.list("firstMoves", limits::LIST, &value::id)?,
        started: f.time("started")?,
        groups: f.list("groups", limits::LONG_LIST, &group)?,
        hidden: f.list("hidden", limits::LONG_LIST, &value::id)?,
        left: f.list("left", limits::LONG_LIST, &value::id)?,
        ambush: f.choice("ambush")?,
        timers: f.objects("timers", MOST_TIMERS, timer)?,
        encounter: f.id("encounter")?,
    })
}

fn group(json: &Json) -> Read<Vec<CharacterId>> {
    match json {
        Json::List(ids) if ids.len() <= limits::PARTY_AND_NPCS => {
            ids.iter().map(value::id).collect()
        }
        _ => Err(value::expected("a list of ids", json)),
    }
}

fn timer(f: &mut Fields) -> Read<Timer> {
    let turn = |f: &mut Fields| {
        Ok(Turn {
            round: f.needed_number("round", limits::LATER_ROUND)?,
            character: f.needed_id("character")?,
        })
    };
    Ok(Timer {
        character: f.needed_id("character")?,
        condition: condition(f)?,
        until: f.object("until", turn)?,
        ended: f.object("ended", turn)?,
    })
}

pub fn condition(f: &mut Fields) -> Read<AnyCondition> {
    let tag = Some(f.name("tag")?).filter(|tag| !tag.is_empty()).map(AnyCondition::Tag);
    f.choice("condition")?.map(AnyCondition::Condition).or(tag).ok_or_else(|| f.missing("tag"))
}

pub fn on_hit(f: &mut Fields) -> Read<OnHit> {
    let lasts = |json: &Json| match json {
        Json::Whole(_) => value::number(json, &limits::SEVERAL).map(HitDuration::Rounds),
        _ => Ok(match value::choice(json)? {
            HitDurationName::TheirNextTurn => HitDuration::TheirNextTurn,
            HitDurationName::Battle => HitDuration::Battle,
        }),
    };
    Ok(OnHit {
        condition: condition(f)?,
        lasts: f.get("lasts", &lasts)?.unwrap_or(HitDuration::Battle),
    })
}

pub fn duration(json: &Json) -> Read<Duration> {
    let Json::Object(_) = json else {
        return value::choice(json).map(|DurationName::Battle| Duration::Battle);
    };
    object(json, |f| match f.number("rounds", limits::SEVERAL)? {
        Some(rounds) => Ok(Duration::Rounds(rounds)),
        None => f.needed_id("untilNextTurnOf").map(Duration::UntilNextTurnOf),
    })
}

pub fn public_battle(f: &mut Fields) -> Read<PublicBattle> {
    Ok(PublicBattle {
        round: f.count("round")?,
        turn: f.id("turn")?,
        next: f.id("next")?,
        order: f.objects("order", limits::PARTY_AND_NPCS, public_fighter)?,
        rolls: f.number("rolls", limits::COUNTER)?.unwrap_or(0) as usize,
    })
}

fn public_fighter(f: &mut Fields) -> Read<PublicFighter> {
    // Format 2 told players only a name, and whether they were down.
    let wounds = if f.flag("down")? { Wounds::Fallen } else { Wounds::Unhurt };
    Ok(PublicFighter {
        character: f.needed_id("character")?,
        name: f.name("name")?,
        emblem: f.choice("emblem")?.unwrap_or(Emblem::Sword),
        colour: f.choice("colour")?.unwrap_or(Colour::Slate),
        wounds: f.choice("wounds")?.unwrap_or(wounds),
        hero: f.object("hero", public_hero)?,
        grouped: f.flag("grouped")?,
    })
}

fn public_hero(f: &mut Fields) -> Read<PublicHero> {
    let pool = |f: &mut Fields| {
        let (now, max) = (
            f.needed_number("now", limits::HIT_POINTS)?,
            f.needed_number("max", limits::HIT_POINTS)?,
        );
        Ok(Pool { now, max })
    };
    let timed = |f: &mut Fields| {
        Ok(TimedCondition {
            condition: condition(f)?,
            rounds: f.number("rounds", limits::COUNTER)?,
        })
    };
    Ok(PublicHero {
        health: f.object("health", pool)?,
        conditions: f.objects("conditions", limits::LIST, timed)?,
    })
}
