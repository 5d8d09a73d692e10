//! Readers of single values.

use super::Read;
use crate::{
    format::{Cause, ReadError, json::Json},
    model::{entry, limits},
    play::Time,
    rules::{
        dice::Dice,
        game::Game,
        id::{Id, Ref},
        names::{Named, same},
    },
};
use std::ops::RangeInclusive;

/// The start of a user's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

pub fn expected(wanted: &str, json: &Json) -> ReadError {
    let found = match json {
        Json::Null => "null".to_owned(),
        Json::Flag(flag) => flag.to_string(),
        Json::Whole(number) => number.to_string(),
        Json::OtherNumber => "a fraction or a huge number".to_owned(),
        Json::Text(text) => format!("the text {}", quoted(text)),
        Json::List(_) => "a list".to_owned(),
        Json::Object(_) => "an object".to_owned(),
    };
    Cause::Expected { wanted: wanted.to_owned(), found }.into()
}

pub fn text(json: &Json) -> Read<&str> {
    if let Json::Text(text) = json { Ok(text) } else { Err(expected("text", json)) }
}

pub fn name(json: &Json) -> Read<String> {
    Ok(entry::name(text(json)?)?)
}

pub fn label(json: &Json) -> Read<String> {
    Ok(entry::line(text(json)?, limits::LABEL)?)
}

/// A number, in quotes or not.
pub fn number(json: &Json, range: &RangeInclusive<i32>) -> Read<i32> {
    let whole = match json {
        Json::Whole(number) => i32::try_from(*number).ok().filter(|number| range.contains(number)),
        Json::Text(typed) => entry::number(typed, range).ok(),
        _ => None,
    };
    whole.ok_or_else(|| expected(&entry::whole_number(range), json))
}

pub fn time(json: &Json) -> Read<Time> {
    match json {
        Json::Whole(time @ 0..=limits::LAST_TIME) => Ok(*time),
        _ => Err(expected("milliseconds since 1970", json)),
    }
}

pub fn flag(json: &Json) -> Read<bool> {
    match json {
        Json::Flag(flag) => Ok(*flag),
        Json::Text(typed) if same(typed, "true") || same(typed, "false") => Ok(same(typed, "true")),
        _ => Err(expected("true or false", json)),
    }
}

pub fn choice<T: Named>(json: &Json) -> Read<T> {
    T::named(text(json)?).ok_or_else(|| expected(&format!("one of {}", T::NAMES.join(", ")), json))
}

pub fn dice(json: &Json) -> Read<Dice> {
    match json {
        Json::Whole(flat) => Ok(Dice::parse_saved(&flat.to_string())?),
        _ => Ok(Dice::parse_saved(text(json)?)?),
    }
}

pub fn id<I: Id>(json: &Json) -> Read<I> {
    match name(json)?.as_str() {
        "" => Err(expected("an id", json)),
        id => Ok(id.into()),
    }
}

/// The id of one of `known`, given by id or by name. An unknown one is accepted, and is later
/// listed as a problem of the sheet.
pub fn one_of<I: Id>(json: &Json, known: &[Ref<I>]) -> Read<I> {
    let wanted = label(json)?;
    let by_name = || known.iter().find(|each| same(&each.name, &wanted));
    let found = known.iter().find(|each| each.id.as_str() == wanted).or_else(by_name);
    Ok(found.map_or_else(|| I::of_name(&wanted), |found| found.id.clone()))
}

/// Refuses something that is for another game than the table's.
pub(super) fn of_game(table_game: Game, found: Game) -> Read<()> {
    if found == table_game {
        Ok(())
    } else {
        Err(Cause::OtherGame { found, tables: table_game }.into())
    }
}
