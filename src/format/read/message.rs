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
        live::{Body, Combatant, Fight, Letter, Order, Person, Postmark, Report, View},
    },
    play::{Asked, Friend, GivenAid, Headline, Ruling, Toll},
};
use std::sync::Arc;

pub fn letter(f: &mut Fields) -> Read<Letter> {
    let version = f.count("version")?;
    if version > limits::LIVE_VERSION {
        return Err(Cause::NewerVersion(version).into());
    }
    let bodies = [
        f.get("here", &value::flag)?.map(Body::Here),
        f.object("report", report)?.map(Box::new).map(Body::Report),
        f.choice("welcome")?.map(Body::Welcome),
        f.object("view", view)?.map(Body::View),
    ];
    Ok(Letter {
        version,
        from: f.needed_id("from")?,
        to: f.id("to")?,
        mark: Postmark { run: f.count("run")?, number: f.count("number")? },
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

fn asked(f: &mut Fields) -> Read<Asked> {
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
    Ok(Asked {
        check: f.needed_object("check", called)?,
        rolls: f.flag("rolls")?,
        aid: f.object("aid", aid)?,
        friends: f.objects("friends", limits::LIST, friend)?,
    })
}

fn headline(f: &mut Fields) -> Read<Headline> {
    Ok(Headline {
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

fn fight(f: &mut Fields) -> Read<Fight> {
    let combatant = |f: &mut Fields| {
        Ok(Combatant {
            character: f.needed_id("character")?,
            name: f.name("name")?,
            down: f.flag("down")?,
        })
    };
    Ok(Fight {
        round: f.needed_number("round", limits::ROUND)?,
        turn: f.id("turn")?,
        order: f.objects("order", limits::CAST, combatant)?,
    })
}

pub fn order(f: &mut Fields) -> Read<Order> {
    let tolls = [
        f.number("health", limits::HIT_POINTS)?.map(Toll::Health),
        f.object("paid", cost)?.map(Toll::Paid),
        f.object("repaid", cost)?.map(Toll::Repaid),
        f.choice("under")?.map(Toll::Under),
        f.choice("freed")?.map(Toll::Freed),
        f.get("tagged", &value::name)?.map(Toll::Tagged),
        f.get("untagged", &value::name)?.map(Toll::Untagged),
    ];
    Ok(Order {
        number: f.count("number")?,
        toll: tolls.into_iter().flatten().next().ok_or_else(|| f.missing("health"))?,
    })
}
