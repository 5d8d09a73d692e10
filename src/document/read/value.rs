//! Readers of single values.

use super::{Fault, Fields, Read};
use crate::{
    document::{entry, json::Json, limits},
    rules::names::{Named, same},
};
use std::ops::RangeInclusive;

/// The start of a user's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{start}{}”", if start.len() < text.len() { "…" } else { "" })
}

pub fn expected(wanted: &str, json: &Json) -> Fault {
    let found = match json {
        Json::Null => "null".to_owned(),
        Json::Flag(flag) => flag.to_string(),
        Json::Whole(number) => number.to_string(),
        Json::OtherNumber => "a fraction or a huge number".to_owned(),
        Json::Text(text) => format!("the text {}", quoted(text)),
        Json::List(_) => "a list".to_owned(),
        Json::Object(_) => "an object".to_owned(),
    };
    Fault::new(format!("Expected {wanted}, but found {found}."))
}

pub fn text(json: &Json) -> Read<&str> {
    if let Json::Text(text) = json { Ok(text) } else { Err(expected("text", json)) }
}

pub fn name(json: &Json) -> Read<String> {
    entry::name(text(json)?).map_err(Fault::new)
}

pub fn label(json: &Json) -> Read<String> {
    entry::line(text(json)?, limits::LABEL).map_err(Fault::new)
}

pub fn number(json: &Json, range: &RangeInclusive<i32>) -> Read<i32> {
    let whole = if let Json::Whole(number) = json { i32::try_from(*number).ok() } else { None };
    whole
        .filter(|number| range.contains(number))
        .ok_or_else(|| expected(&entry::whole_number(range), json))
}

pub fn choice<T: Named>(json: &Json) -> Read<T> {
    position(json, T::NAMES).map(|index| T::ALL[index])
}

fn position(json: &Json, names: &[&str]) -> Read<usize> {
    let text = text(json)?;
    let found = names.iter().position(|name| same(name, text));
    found.ok_or_else(|| expected(&format!("one of {}", names.join(", ")), json))
}

/// Reads an object with `read`, and then refuses any field that `read` did not ask for.
pub fn object<T>(json: &Json, read: impl FnOnce(&mut Fields) -> Read<T>) -> Read<T> {
    let mut fields = Fields::of(json)?;
    let value = read(&mut fields)?;
    fields.finish()?;
    Ok(value)
}
