//! The JSON file: one character, one table, or a backup of everything.

use super::{
    Kind, Record, VERSION,
    json::{Json, compact, indented},
    limits,
    read::{self, Fault, Fields, Read, records, value},
    stored::{PREFIX, Stored},
};
use crate::rules::names::same;
use serde::Serialize;

const FORMAT: &str = "skillwright";

/// Characters come first, since a table's party may refer to them.
const LISTS: [(Kind, &str); 5] = [
    (Kind::Character, "characters"),
    (Kind::Table, "tables"),
    (Kind::Roll, "rolls"),
    (Kind::Attempt, "attempts"),
    (Kind::Binned, "bin"),
];

/// A piece of storage exactly as it was found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Raw {
    pub key: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct File {
    pub records: Vec<Record>,
    /// Stored records that this version cannot read, carried along so that a later one may.
    pub unreadable: Vec<Raw>,
}

impl File {
    pub fn of(record: Record) -> Self {
        Self { records: vec![record], unreadable: Vec::new() }
    }

    pub fn write(&self) -> String {
        let mut text = format!(r#"{{"format":"{FORMAT}","version":{VERSION}"#);
        let mut add = |name: &str, items: Vec<String>| {
            if !items.is_empty() || name == "characters" {
                text += &format!(r#","{name}":[{}]"#, items.join(","));
            }
        };
        for (kind, name) in LISTS {
            add(
                name,
                self.records.iter().filter(|record| record.kind() == kind).map(bare).collect(),
            );
        }
        add("stored", self.unreadable.iter().map(compact).collect());
        indented(&(text + "}"))
    }

    pub fn check_size(bytes: usize) -> Result<(), String> {
        if bytes > limits::FILE_BYTES {
            return Err(format!("It is too large: the limit is {} MB.", limits::FILE_BYTES >> 20));
        }
        Ok(())
    }

    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        Self::check_size(bytes.len())?;
        let text = str::from_utf8(bytes).map_err(
            |_| "It is not UTF-8 text. Choose a Skillwright .json file, saved as UTF-8.",
        )?;
        Self::from_json(&Json::parse(text.trim_start_matches('\u{feff}'))?)
    }

    pub(super) fn from_json(json: &Json) -> Result<Self, String> {
        let foreign =
            || format!(r#"It is not a Skillwright file, which starts with "format": "{FORMAT}"."#);
        let mut f = Fields::of(json).map_err(|_| foreign())?;
        match f.raw("format")? {
            Some(Json::Text(format)) if same(format, FORMAT) => {}
            // The download of a record that could not be read is that record as it was stored.
            None if f.raw("writers")?.is_some() => {
                return Ok(Self::of(Stored::from_json(json)?.record));
            }
            _ => return Err(foreign()),
        }
        read::version(f.needed_number("version", 0..=i32::MAX)?)?;
        f.raw("$schema")?;
        let mut file = Self::default();
        for (kind, name) in LISTS {
            f.each(name, limits::RECORDS, &mut |json| {
                file.add(records::record(kind, json, &file.records)?)
            })?;
        }
        f.each("stored", LISTS.len() * limits::RECORDS, &mut |json| {
            let raw = value::object(json, raw)?;
            match Stored::read(&raw.key, &raw.text) {
                Ok(stored) => file.add(stored.record)?,
                Err(_) => file.unreadable.push(raw),
            }
            Ok(())
        })?;
        f.finish()?;
        Ok(file)
    }

    fn add(&mut self, record: Record) -> Read<()> {
        let (kind, id) = (record.kind(), record.id());
        if !id.is_empty()
            && self.records.iter().any(|other| other.kind() == kind && other.id() == id)
        {
            return Err(Fault::new(format!(
                "The id {} is used twice. Change one, or leave it out.",
                value::quoted(id)
            )));
        }
        self.records.push(record);
        // A member given by id costs a search, so a flood of them is stopped as it arrives.
        if kind == Kind::Table { self.check_members().map_err(Fault::new) } else { Ok(()) }
    }

    /// Refuses more than a library could hold, before anything slow is done with it.
    pub fn check_counts(&self) -> Result<(), String> {
        for (kind, name) in LISTS {
            if self.records.iter().filter(|record| record.kind() == kind).count() > limits::RECORDS
            {
                return Err(format!("The limit for “{name}” is {} records.", limits::RECORDS));
            }
        }
        self.check_members()
    }

    fn check_members(&self) -> Result<(), String> {
        let members: usize =
            self.records.iter().filter_map(Record::table).map(|table| table.party.len()).sum();
        if members > limits::MEMBERS {
            Err(format!("The limit is {} party members in all.", limits::MEMBERS))
        } else {
            Ok(())
        }
    }
}

fn bare(record: &Record) -> String {
    match record {
        Record::Character(character) => compact(character),
        Record::Table(table) => compact(table),
        Record::Roll(roll) => compact(roll),
        Record::Attempt(attempt) => compact(attempt),
        Record::Binned(binned) => compact(binned),
    }
}

fn raw(f: &mut Fields) -> Read<Raw> {
    let ours = |json: &Json| match value::text(json)? {
        key if key.starts_with(PREFIX) => Ok(key.to_owned()),
        _ => Err(value::expected(&format!("a key that starts with {PREFIX}"), json)),
    };
    Ok(Raw {
        key: f.need("key", &ours)?,
        text: f.need("text", &|json| value::text(json).map(str::to_owned))?,
    })
}

/// A file name made of a user's title, safe on every system.
pub fn name_for(title: &str) -> String {
    let unsafe_char = |c: char| {
        c.is_control()
            || c.is_whitespace()
            || c.is_ascii_punctuation()
            || matches!(c, '\u{200e}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = title.split(unsafe_char).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(50).collect();
    // The prefix also keeps clear of names that Windows reserves, such as CON.
    format!("skillwright-{stem}.json")
}
