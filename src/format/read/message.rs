//! Readers of what arrives over a live table.

use super::{
    Fields, Known, Read,
    character::{character, invite},
    play::{attempt, called, cost, roll, target, term},
    scene::gift,
    value,
};
use crate::{
    format::Cause,
    model::{
        limits,
        live::{
            Body, Message, PendingChange, Person, PublicBattle, PublicFighter, Report, Sequence,
            View,
        },
    },
    play::{Friend, GivenAid, PlayerCall, PublicRoll, Ruling, SheetChange},
};
use std::sync::Arc;

pub fn message(f: &mut Fields) -> Read<Message> {
    let version = f.count("version")?;
    if version > limits::LIVE_VERSION {
        return Err(Cause::NewerVersion(version).into());
    }
    let bodies = [
        f.get("here", &value::flag)?.map(Body::Online),
        f.object("report", report)?.map(Box::new).map(Body::Report),
        f.choice("welcome")?.map(Body::SeatStatus),
        f.object("view", view)?.map(Body::View),
    ];
    Ok(Message {
        version,
        from: f.needed_id("from")?,
        to: f.id("to")?,
        sequence: Sequence { run: f.count("run")?, number: f.count("number")? },
        device: f.id("device")?,
        body: bodies.into_iter().flatten().next().ok_or_else(|| f.missing("here"))?,
    })
}

fn report(f: &mut Fields) -> Read<Report> {
    Ok(Report {
        seen: f.count("seen")?,
        revision: f.count("revision")?,
        applied: f.count("applied")?,
        digest: f.name("digest")?,
        sheet: f.object("sheet", |f| character(f, &Known::default()))?,
        rolls: f.objects("rolls", limits::SHORT_LIST, |f| roll(f).map(Arc::new))?,
    })
}

pub fn view(f: &mut Fields) -> Read<Arc<View>> {
    let person = |f: &mut Fields| Ok(Person { name: f.name("name")?, here: f.flag("here")? });
    Ok(Arc::new(View {
        invite: invite(f)?.for_settings(),
        revision: f.count("revision")?,
        sheet: f.name("sheet")?,
        cursor: f.id("cursor")?,
        orders: f.objects("orders", limits::LONG_LIST, order)?,
        gifts: f.objects("gifts", limits::SHORT_LIST, gift)?,
        asked: f.object("asked", asked)?,
        feed: f.objects("feed", limits::SHORT_LIST, headline)?,
        rulings: f.objects("rulings", limits::LIST, ruling)?,
        people: f.objects("people", limits::LIST, person)?,
        fight: f.object("fight", fight)?,
    }))
}

fn asked(f: &mut Fields) -> Read<PlayerCall> {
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

fn headline(f: &mut Fields) -> Read<PublicRoll> {
    Ok(PublicRoll {
        id: f.needed_id("id")?,
        who: f.name("who")?,
        what: f.label("what")?,
        figure: f.name("figure")?,
        verdict: f.label("verdict")?,
        outcome: f.need("outcome", &value::choice)?,
        struck: f.flag("struck")?,
    })
}

fn ruling(f: &mut Fields) -> Read<Ruling> {
    Ok(Ruling {
        roll: f.needed_id("roll")?,
        outcome: f.need("outcome", &value::choice)?,
        struck: f.flag("struck")?,
        late: f.flag("late")?,
        blows: f.list("blows", limits::CAST, &value::choice)?,
        attempt: f.object("attempt", attempt)?,
    })
}

fn fight(f: &mut Fields) -> Read<PublicBattle> {
    let combatant = |f: &mut Fields| {
        Ok(PublicFighter {
            character: f.needed_id("character")?,
            name: f.name("name")?,
            down: f.flag("down")?,
        })
    };
    Ok(PublicBattle {
        round: f.needed_number("round", limits::ROUND)?,
        turn: f.id("turn")?,
        order: f.objects("order", limits::CAST, combatant)?,
    })
}

pub fn order(f: &mut Fields) -> Read<PendingChange> {
    let sheet_changes = [
        f.number("health", limits::HIT_POINTS)?.map(SheetChange::Health),
        f.object("paid", cost)?.map(SheetChange::Paid),
        f.object("repaid", cost)?.map(SheetChange::Repaid),
        f.choice("under")?.map(SheetChange::Under),
        f.choice("freed")?.map(SheetChange::Freed),
        f.get("tagged", &value::name)?.map(SheetChange::Tagged),
        f.get("untagged", &value::name)?.map(SheetChange::Untagged),
    ];
    Ok(PendingChange {
        number: f.count("number")?,
        sheet_change: sheet_changes
            .into_iter()
            .flatten()
            .next()
            .ok_or_else(|| f.missing("health"))?,
    })
}
