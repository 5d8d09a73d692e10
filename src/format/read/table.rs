//! Readers of tables and their members.

use super::{
    Fields, Known, Read,
    battle::battle,
    character::{character, settings},
    object, prep, table_play, value,
    versions::history,
};
use crate::{
    format::{Cause, Kind, ReadError, json::Json},
    model::{Character, Member, Seat, Table, limits, parts::Parts},
    rules::{game::Game, id::Id},
};
use std::{collections::HashSet, sync::Arc};

pub fn table(f: &mut Fields, known: &Known) -> Read<Arc<Table>> {
    let id = f.id("id")?;
    let mut table = Table::new(settings(f)?);
    let game = table.settings.game();
    table.copy_of = f.id("copyOf")?;
    table.edited = f.time("edited")?;
    table.history = history(f, &Parts::default)?;
    table.name = f.name("name")?;
    for list in ["party", "npcs"] {
        f.each(list, limits::LIST, &mut |json| {
            let member = distinct(member_or_reference(json, game, known)?, json, &table)?;
            if list == "party" { &mut table.party } else { &mut table.npcs }.push(Arc::new(member));
            Ok(())
        })?;
    }
    for mut challenge in
        f.objects("challenges", limits::CHALLENGES, |f| table_play::challenge(f, game))?
    {
        let is_taken = |id: &_| table.challenges.iter().any(|other| other.id == *id);
        if is_taken(&challenge.id) {
            challenge.id = Id::fresh(challenge.id.as_str(), is_taken);
        }
        table.challenges.push(Arc::new(challenge));
    }
    table.running = f.id("running")?;
    table.battle = f.object("battle", battle)?;
    table.prep = f.objects("prep", limits::PREP, prep::item)?;
    let mut ids = HashSet::new();
    if let Some(twice) = table.prep.iter().find(|item| !ids.insert(item.id())) {
        return Err(
            ReadError::from(Cause::IdTwice(value::quoted(twice.id().as_str()))).within("prep")
        );
    }
    table.events = f.objects("chronicle", limits::LIST, table_play::table_event)?;
    table.notes = f.notes()?;
    table.pitch = f.lines("pitch", limits::PITCH)?;
    table.id = id.unwrap_or_else(|| known.id_for(Kind::Table, &table).as_str().into());
    Ok(Arc::new(table))
}

/// Twins that give no id get one each.
fn distinct(mut member: Member, json: &Json, table: &Table) -> Read<Member> {
    if table.member(&member.character.id).is_some() {
        if Fields::of(json).and_then(|mut f| f.raw("character")).ok().flatten().is_none_or(gives_id)
        {
            return Err(Cause::SeatedTwice(member.character.title().to_owned()).into());
        }
        let twin = Arc::make_mut(&mut member.character);
        twin.id = Id::fresh(twin.id.as_str(), |id| table.member(id).is_some());
    }
    Ok(member)
}

fn gives_id(character: &Json) -> bool {
    Fields::of(character).is_ok_and(|fields| fields.has("id"))
}

fn seated(character: Arc<Character>, seat: Seat, game: Game) -> Read<Member> {
    value::of_game(game, character.sheet.game()).map(|()| Member { character, seat })
}

/// A whole member, or just the id or name of a character in the same file.
fn member_or_reference(json: &Json, game: Game, known: &Known) -> Read<Member> {
    let Json::Text(wanted) = json else { return object(json, |f| member(f, game)) };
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
        premade: f.flag("premade")?,
        encounter: f.id("encounter")?,
        notes: f.notes()?,
        namesakes: f.list("namesakes", limits::ATTRIBUTES, &pair)?,
    })
}
