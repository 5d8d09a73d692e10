//! Readers of what a GM's device tells a player's.

use super::{
    Fields,
    battle::public_battle,
    character::invite,
    play::{attempt, called},
    roll::{outcome, status, target, term, terms, what},
    table_play::gift,
    value,
};
use crate::{
    format::error::Read,
    model::{
        limits,
        live::{AppliedRoll, Person, RuledAnswer, RuledTarget, Ruling, View},
    },
    play::{Friend, GivenAid, PlayerCall, PublicDetail, PublicRoll, PublicTargets},
    rules::names::named,
};
use std::{ops::RangeInclusive, sync::Arc};

named! { DetailName { OpenCheck, HiddenCheck, Aid, Attack, Healing, NpcMove, Total } }

pub fn view(f: &mut Fields) -> Read<Arc<View>> {
    let person = |f: &mut Fields| Ok(Person { name: f.name("name")?, here: f.flag("here")? });
    Ok(Arc::new(View {
        invite: invite(f)?.for_settings(),
        session: f.number("session", limits::COUNTER)?.unwrap_or(0),

        cursor: f.id("cursor")?,
        received: f.id("received")?,
        applied: f.objects("applied", limits::SHORT_LIST, applied_roll)?,
        gifts: f.objects("gifts", limits::SHORT_LIST, gift)?,
        loot: f.objects("loot", limits::SHORT_LIST, super::prep::claimable)?,
        call: f.object("call", player_call)?,
        feed: f.objects("feed", limits::SHORT_LIST, public_roll)?,
        rulings: f.objects("rulings", limits::LIST, ruling)?,
        people: f.objects("people", limits::LIST, person)?,
        battle: f.object("fight", public_battle)?,
    }))
}

fn player_call(f: &mut Fields) -> Read<PlayerCall> {
    let aid = |f: &mut Fields| {
        Ok(GivenAid {
            roll: f.needed_id("roll")?,
            helper: f.name("helper")?,
            term: f.needed_object("term", term)?,
            corrected: f.flag("corrected")?,
        })
    };
    let friend = |f: &mut Fields| {
        Ok(Friend {
            character: f.needed_id("character")?,
            who: f.name("who")?,
            target: f.object("target", target)?,
        })
    };
    Ok(PlayerCall {
        check: f.needed_object("check", called)?,
        rolls: f.flag("rolls")?,
        aid: f.object("aid", aid)?,
        friends: f.objects("friends", limits::LIST, friend)?,
    })
}

fn public_roll(f: &mut Fields) -> Read<PublicRoll> {
    Ok(PublicRoll {
        id: f.needed_id("id")?,
        who: f.name("who")?,
        name: f.name("name")?,
        what: what(f)?,
        outcome: outcome(f)?,
        status: status(f)?,
        detail: public_detail(f)?,
    })
}

fn public_detail(f: &mut Fields) -> Read<PublicDetail> {
    let total = f.number("total", ANY_TOTAL)?;
    Ok(match f.need("kind", &value::choice)? {
        DetailName::OpenCheck => {
            PublicDetail::OpenCheck { total, target: f.object("target", target)? }
        }
        DetailName::HiddenCheck => PublicDetail::HiddenCheck { total },
        DetailName::Aid => PublicDetail::Aid {
            total,
            roller: f.name("roller")?,
            gives: f.number("gives", limits::TERM)?,
        },
        DetailName::Attack => PublicDetail::Attack {
            total,
            damage: f.number("damage", ANY_TOTAL)?,
            targets: public_targets(f)?,
        },
        DetailName::Healing => PublicDetail::Healing { total, targets: public_targets(f)? },
        DetailName::NpcMove => PublicDetail::NpcMove {
            damage: f.number("damage", ANY_TOTAL)?,
            targets: public_targets(f)?,
        },
        DetailName::Total => PublicDetail::Total { total },
    })
}

/// Wide enough for the sum of the most terms that a roll can have.
const ANY_TOTAL: RangeInclusive<i32> = -99_999_999..=99_999_999;

fn public_targets(f: &mut Fields) -> Read<PublicTargets> {
    f.needed_object("targets", |f| {
        Ok(PublicTargets {
            names: f.names("names", limits::SHORT_LIST)?,
            count: f.count("count")? as usize,
            hits: f.count("hits")? as usize,
            given: f.object("given", super::battle::condition)?,
        })
    })
}

fn ruling(f: &mut Fields) -> Read<Ruling> {
    let on_target = |f: &mut Fields| {
        Ok(RuledTarget { character: f.needed_id("character")?, outcome: outcome(f)? })
    };
    let answer = |f: &mut Fields| {
        Ok(RuledAnswer { terms: terms(f, "terms")?, target: f.object("target", target)? })
    };
    Ok(Ruling {
        roll: f.needed_id("roll")?,
        outcome: outcome(f)?,
        marked: f.flag("marked")?,
        status: status(f)?,
        targets: f.objects("targets", limits::PARTY_AND_NPCS, on_target)?,
        answer: f.object("answer", answer)?,
        attempt: f.object("attempt", attempt)?,
    })
}

fn applied_roll(f: &mut Fields) -> Read<AppliedRoll> {
    Ok(AppliedRoll {
        roll: f.needed_id("roll")?,
        health: f.needed_number("health", limits::HIT_POINTS)?,
    })
}
