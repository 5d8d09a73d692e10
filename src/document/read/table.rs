//! Readers of tables, their members and their challenges.

use super::{
    Fields, Known, Read,
    character::{call, character, settings},
    lineage::lineage,
    play::someone,
    value,
};
use crate::{
    document::{Cause, Character, Kind, Member, Seat, Table, json::Json, limits},
    play::{Challenge, Step, Tallied},
    rules::{
        game::Game,
        id::{CallId, Id},
    },
};
use std::sync::Arc;

pub fn table(f: &mut Fields, known: &Known) -> Read<Arc<Table>> {
    let id = f.id("id")?;
    let mut table = Table::new(settings(f)?);
    let game = table.settings.game();
    table.copy_of = f.id("copyOf")?;
    table.edited = f.time("edited")?;
    table.lineage = lineage(f)?;
    table.name = f.name("name")?;
    f.each("party", limits::LIST, &mut |json| {
        let mut member = member_or_reference(json, game, known)?;
        if table.member(&member.character.id).is_some() {
            if Fields::of(json)
                .and_then(|mut f| f.raw("character"))
                .ok()
                .flatten()
                .is_none_or(gives_id)
            {
                return Err(Cause::SeatedTwice(member.character.title().to_owned()).into());
            }
            let twin = Arc::make_mut(&mut member.character);
            twin.id = Id::fresh(twin.id.as_str(), |id| table.member(id).is_some());
        }
        table.party.push(Arc::new(member));
        Ok(())
    })?;
    for mut challenge in f.objects("challenges", limits::LIST, |f| challenge(f, game))? {
        let is_taken = |id: &_| table.challenges.iter().any(|other| other.id == *id);
        if is_taken(&challenge.id) {
            challenge.id = Id::fresh(challenge.id.as_str(), is_taken);
        }
        table.challenges.push(Arc::new(challenge));
    }
    table.running = f.id("running")?;
    table.notes = f.notes()?;
    table.id = id.unwrap_or_else(|| known.id_for(Kind::Table, &table).as_str().into());
    Ok(Arc::new(table))
}

fn gives_id(character: &Json) -> bool {
    Fields::of(character).is_ok_and(|fields| fields.has("id"))
}

fn of_game(tables: Game, found: Game) -> Read<()> {
    if found == tables { Ok(()) } else { Err(Cause::OtherGame { found, tables }.into()) }
}

fn seated(character: Arc<Character>, seat: Seat, game: Game) -> Read<Member> {
    of_game(game, character.sheet.game()).map(|()| Member { character, seat })
}

/// A whole member, or just the id or name of a character in the same file.
fn member_or_reference(json: &Json, game: Game, known: &Known) -> Read<Member> {
    let Json::Text(wanted) = json else { return value::object(json, |f| member(f, game)) };
    let found =
        known.character(wanted).ok_or_else(|| Cause::NoSuchCharacter(value::quoted(wanted)))?;
    seated(found.clone(), Seat::default(), game)
}

pub fn member(f: &mut Fields, game: Game) -> Read<Member> {
    seated(f.needed_object("character", |f| character(f, &Known::default()))?, seat(f)?, game)
}

pub fn seat(f: &mut Fields) -> Read<Seat> {
    let pair = |json: &Json| match json {
        Json::List(ids) if ids.len() == 2 => Ok((value::id(&ids[0])?, value::id(&ids[1])?)),
        _ => Err(value::expected("a list of two ids", json)),
    };
    Ok(Seat {
        received: f.time("received")?,
        absent: f.flag("absent")?,
        notes: f.notes()?,
        namesakes: f.list("namesakes", limits::ATTRIBUTES, &pair)?,
    })
}

pub fn challenge(f: &mut Fields, game: Game) -> Read<Challenge> {
    let mut challenge = Challenge::new(f.needed_id("id")?);
    challenge.name = f.name("name")?;
    let given = f.objects("checks", limits::LIST, |f| {
        let (id, name, call) = (f.id("id")?, f.name("name")?, f.needed_object("call", call)?);
        of_game(game, call.game()).map(|()| (id, name, call))
    })?;
    for (id, name, call) in given {
        let is_taken = |id: &CallId| challenge.step(id).is_some();
        let id = id
            .filter(|id| !is_taken(id))
            .unwrap_or_else(|| Id::fresh(challenge.id.as_str(), is_taken));
        challenge.steps.push(Step { id, name, call });
    }
    challenge.round = f.number("round", limits::ROUND)?.unwrap_or(1);
    let titles: Vec<String> = challenge.steps.iter().map(title_in_results).collect();
    challenge.results = f.objects("results", limits::LONG_LIST, |f| {
        let given = f.name("check")?;
        let titled =
            titles.iter().position(|title| *title == given).map(|index| &challenge.steps[index]);
        let id = given.as_str().into();
        let step = challenge.step(&id).or(titled).map_or(id.clone(), |step| step.id.clone());
        Ok(Tallied {
            roll: someone(f, "roll")?,
            round: f.needed_number("round", limits::ROUND)?,
            character: someone(f, "character")?,
            step,
            mark: f.need("mark", &value::choice)?,
            struck: f.flag("struck")?,
        })
    })?;
    Ok(challenge)
}

/// How a result names a step when it does not give the id.
fn title_in_results(step: &Step) -> String {
    let untargeted = step.name.is_empty()
        && step.call.atomic().is_some_and(|call| call.target == Default::default());
    let title = step.title() + if untargeted { ", no target" } else { "" };
    title.chars().take(limits::NAME).collect::<String>().trim_end().to_owned()
}
