//! Readers of characters and tables, and of whatever record a field holds.

use super::{Fault, Fields, Read, arcade, atomic, play, value, value::object};
use crate::{
    document::{
        Binned, Character, Invite, Kind, Member, NamedCall, Record, Table, TableRef, json::Json,
        limits,
    },
    rules::{
        game::{Call, Game, Settings, Sheet},
        names::{Named, same},
    },
};
use std::rc::Rc;

/// `known` are the records that a table's party may refer to.
pub fn record(kind: Kind, json: &Json, known: &[Record]) -> Read<Record> {
    Ok(match kind {
        Kind::Character => Record::Character(character(json)?),
        Kind::Table => Record::Table(table(json, known)?),
        Kind::Roll => Record::Roll(Rc::new(object(json, play::roll)?)),
        Kind::Attempt => Record::Attempt(Rc::new(object(json, play::attempt)?)),
        Kind::Binned => Record::Binned(Rc::new(object(json, binned)?)),
    })
}

/// The record in the field that is named after the first of `kinds` to be present.
pub fn one_of(kinds: &[Kind], f: &mut Fields) -> Read<Record> {
    for &kind in kinds {
        if let Some(record) = f.get(kind.name(), &|json| record(kind, json, &[]))? {
            return Ok(record);
        }
    }
    Err(f.missing("character"))
}

fn binned(f: &mut Fields) -> Read<Binned> {
    Ok(Binned {
        id: play::id(f)?,
        at: f.time("at")?,
        replaced: f.flag("replaced", false)?,
        record: one_of(&[Kind::Character, Kind::Table], f)?,
    })
}

fn game(f: &mut Fields) -> Read<Game> {
    f.need("game", &|json| {
        let text = value::text(json)?;
        Game::ALL
            .iter()
            .find(|game| same(game.title(), text))
            .map_or_else(|| value::choice(json), |game| Ok(*game))
    })
}

pub fn character(json: &Json) -> Read<Rc<Character>> {
    object(json, |f| {
        Ok(Rc::new(Character {
            id: f.name("id")?,
            edited: f.time("edited")?,
            name: f.name("name")?,
            sheet: match game(f)? {
                Game::Atomic => Sheet::Atomic(atomic::sheet(f)?),
                Game::Arcade => Sheet::Arcade(arcade::sheet(f)?),
            },
            table: f.get("table", &|json| object(json, table_ref))?,
            exceptions: f.list("exceptions", limits::LONG_LIST, &value::label)?,
            notes: f.notes()?,
        }))
    })
}

pub fn table_ref(f: &mut Fields) -> Read<TableRef> {
    Ok(TableRef { id: f.name("id")?, name: f.name("name")? })
}

pub fn invite(f: &mut Fields) -> Read<Invite> {
    let table = table_ref(f)?;
    let settings = match game(f)? {
        Game::Atomic => Settings::Atomic(atomic::settings(f)?),
        Game::Arcade => Settings::Arcade(arcade::settings(f)?),
    };
    Ok(Invite { table, settings })
}

pub fn call(json: &Json) -> Read<Call> {
    object(json, |f| match game(f)? {
        Game::Atomic => atomic::call(f).map(Call::Atomic),
        Game::Arcade => arcade::call(f).map(Call::Arcade),
    })
}

pub fn named_call(f: &mut Fields) -> Read<NamedCall> {
    Ok(NamedCall { name: f.name("name")?, call: f.need("call", &call)? })
}

fn table(json: &Json, known: &[Record]) -> Read<Rc<Table>> {
    object(json, |f| {
        let Invite { table: TableRef { id, name }, settings } = invite(f)?;
        let game = settings.game();
        let mut party: Vec<Member> = Vec::new();
        f.each("party", limits::LIST, &mut |json| {
            let member = member(json, known)?;
            let character = &member.character;
            of_game(game, character.sheet.game())?;
            if party.iter().any(|other| {
                Rc::ptr_eq(&other.character, character)
                    || (!character.id.is_empty() && other.character.id == character.id)
            }) {
                return Err(Fault::new(format!("{} is in the party twice.", character.title())));
            }
            party.push(member);
            Ok(())
        })?;
        Ok(Rc::new(Table {
            id,
            edited: f.time("edited")?,
            name,
            settings,
            party,
            challenges: f.list("challenges", limits::LIST, &|json| {
                object(json, |f| play::challenge(f, game))
            })?,
            running: f.name("running")?,
            notes: f.notes()?,
        }))
    })
}

pub(super) fn of_game(tables: Game, found: Game) -> Read<()> {
    if found == tables {
        return Ok(());
    }
    Err(Fault::new(format!(
        "This is for {}, but the table plays {}.",
        found.title(),
        tables.title()
    )))
}

/// A whole member, or just the id or name of a character in the same file.
fn member(json: &Json, known: &[Record]) -> Read<Member> {
    let Json::Text(wanted) = json else {
        return object(json, |f| {
            Ok(Member {
                character: f.need("character", &character)?,
                sent_as: f.name("sentAs")?,
                received: f.time("received")?,
                absent: f.flag("absent", false)?,
                notes: f.notes()?,
            })
        });
    };
    let characters = || known.iter().filter_map(Record::character);
    let mut alike = characters()
        .filter(|character| same(&character.id, wanted) || same(&character.name, wanted));
    let found = characters()
        .find(|character| character.id == *wanted)
        .or_else(|| alike.next().filter(|_| alike.next().is_none()));
    let unknown = || {
        Fault::new(format!(
            "{} is not the id of one character in this file.",
            value::quoted(wanted)
        ))
    };
    found.map(|character| Member::new(character.clone(), 0)).ok_or_else(unknown)
}
