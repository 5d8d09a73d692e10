//! A JSON tree that keeps fields in order, repeats included, so that the reader can report them.

use super::error::Cause;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{MapAccess, SeqAccess, Visitor},
};
use std::fmt;

#[derive(Clone, Debug)]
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
    pub fn parse_start(text: &str) -> Result<(Self, &str), Cause> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter();
        match values.next() {
            Some(Ok(json)) => Ok((json, &text[values.byte_offset()..])),
            Some(Err(error)) if error.is_eof() => Err(Cause::CutShort),
            Some(Err(error)) => Err(Cause::NotJson(error.to_string())),
            None => Err(Cause::Empty),
        }
    }

    pub fn parse(text: &str) -> Result<Self, Cause> {
        let (json, rest) = Self::parse_start(text)?;
        let rest = rest.trim_start();
        if rest.is_empty() {
            return Ok(json);
        }
        let line =
            text[..text.len() - rest.len()].bytes().filter(|byte| *byte == b'\n').count() + 1;
        Err(Cause::TextAfterEnd { line })
    }

    /// A field of an object, whatever its letter case.
    pub fn get(&self, wanted: &str) -> Option<&Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter().find(|(key, _)| is_key(key, wanted)).map(|(_, value)| value)
    }

    /// A field that holds text.
    pub fn text(&self, wanted: &str) -> Option<&str> {
        if let Self::Text(text) = self.get(wanted)? { Some(text) } else { None }
    }

    /// Like [`Json::get`], for changing the field.
    pub fn field(&mut self, wanted: &str) -> Option<&mut Self> {
        let Self::Object(fields) = self else { return None };
        fields.iter_mut().find(|(key, _)| is_key(key, wanted)).map(|(_, value)| value)
    }

    /// The items of a field that is a list.
    pub fn items(&mut self, wanted: &str) -> &mut [Self] {
        if let Some(Self::List(items)) = self.field(wanted) { items } else { &mut [] }
    }

    pub fn remove(&mut self, wanted: &str) -> Option<Self> {
        let Self::Object(fields) = self else { return None };
        let index = fields.iter().position(|(key, _)| is_key(key, wanted))?;
        Some(fields.remove(index).1)
    }

    /// Whether it has a field that is not `null`.
    pub fn has(&self, wanted: &str) -> bool {
        self.get(wanted).is_some_and(|value| !matches!(value, Self::Null))
    }

    /// Removes a field that holds `true` or `false`, and says whether it was `true`.
    pub fn take_flag(&mut self, wanted: &str) -> bool {
        let is_set = match self.get(wanted) {
            Some(Self::Flag(flag)) => *flag,
            Some(Self::Text(text)) if is_key(text, "true") => true,
            Some(Self::Text(text)) if is_key(text, "false") => false,
            Some(Self::Null) => false,
            // Anything else stays, for the reader to name.
            _ => return false,
        };
        self.remove(wanted);
        is_set
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(value) = self.remove(old) {
            self.insert(new, value);
        }
    }

    pub fn move_field(&mut self, key: &str, to: &mut Self) {
        if let Some(value) = self.remove(key) {
            to.insert(key, value);
        }
    }

    /// Gives a field a new value, whether or not it had one.
    pub fn set(&mut self, key: &str, value: Self) {
        self.remove(key);
        self.insert(key, value);
    }

    pub fn insert(&mut self, key: &str, value: Self) {
        if let Self::Object(fields) = self {
            fields.push((key.to_owned(), value));
        }
    }
}

pub fn is_key(key: &str, wanted: &str) -> bool {
    key.trim_ascii().eq_ignore_ascii_case(wanted)
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null | Self::OtherNumber => to.serialize_unit(),
            Self::Flag(flag) => to.serialize_bool(*flag),
            Self::Whole(number) => to.serialize_i64(*number),
            Self::Text(text) => to.serialize_str(text),
            Self::List(items) => to.collect_seq(items),
            Self::Object(fields) => to.collect_map(fields.iter().map(|(key, value)| (key, value))),
        }
    }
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
        while let Some(field) = from.next_entry()? {
            fields.push(field);
        }
        Ok(Json::Object(fields))
    }
}
