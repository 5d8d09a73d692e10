//! A JSON tree that keeps fields in order, repeats included, so that the reader can name any fault.

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{MapAccess, SeqAccess, Visitor},
};
use std::fmt;

#[derive(Debug)]
pub enum Json {
    Null,
    Flag(bool),
    Whole(i64),
    /// A fraction, or a number too great to hold. No field takes one.
    OtherNumber,
    Text(String),
    List(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The value that `text` starts with, and the rest of the text.
    pub fn parse_start(text: &str) -> Result<(Self, &str), String> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter();
        match values.next() {
            Some(Ok(json)) => Ok((json, &text[values.byte_offset()..])),
            Some(Err(error)) if error.is_eof() => {
                Err("It is cut short: the JSON stops before it is complete.".into())
            }
            Some(Err(error)) => Err(format!("It is not valid JSON: {error}.")),
            None => Err("It is empty.".into()),
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let (json, rest) = Self::parse_start(text)?;
        let rest = rest.trim_start();
        if rest.is_empty() {
            return Ok(json);
        }
        let line =
            text[..text.len() - rest.len()].bytes().filter(|byte| *byte == b'\n').count() + 1;
        Err(format!("It is not valid JSON: there is more text after the end, at line {line}."))
    }
}

pub fn compact(value: &impl Serialize) -> String {
    // Our types have only text keys and no failing fields.
    serde_json::to_string(value).unwrap_or_default()
}

/// `compact` JSON laid out for people. A pretty serializer would compile every type a second time.
pub fn indented(compact: &str) -> String {
    let (mut out, mut depth, mut in_text, mut escaped) = (String::new(), 0, false, false);
    let mut previous = ' ';
    for c in compact.chars() {
        let (opened, closes) =
            (!in_text && matches!(previous, '{' | '['), !in_text && matches!(c, '}' | ']'));
        depth = depth + usize::from(opened) - usize::from(closes);
        if opened != closes || (!in_text && previous == ',') {
            out.push('\n');
            out.extend(std::iter::repeat_n(' ', 2 * depth));
        }
        out.push(c);
        if !in_text && c == ':' {
            out.push(' ');
        }
        in_text ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        previous = c;
    }
    out + "\n"
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Whole(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.try_into().map_or(Json::OtherNumber, Json::Whole))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json, E> {
        let whole = number as i64;
        Ok(if whole as f64 == number { Json::Whole(whole) } else { Json::OtherNumber })
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = from.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut from: A) -> Result<Json, A::Error> {
        let mut fields = Vec::new();
        // A key read as `Json` needs none of serde's type errors, which bring in float printing.
        while let Some((Json::Text(key), value)) = from.next_entry()? {
            fields.push((key, value));
        }
        Ok(Json::Object(fields))
    }
}
