//! The JSON file: one character, one table, or a backup of everything.

use super::{
    Binned, Cause, Kind, ReadError, Record, VERSION,
    json::Json,
    migrate::{Shape, migrate},
    read::{self, Fields, Known, Read, object, value},
    stored::{self, PREFIX, Raw, Stored},
};
use crate::{
    model::{Character, Document, Table, limits, prep::KeptHandout},
    play::{Attempt, Roll, Time},
    rules::names::same,
};
use serde::{Serialize, Serializer};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

const FORMAT: &str = "skillwright";

/// Characters come first, since a table's party may refer to them.
const LISTS: [(Kind, &str); 6] = [
    (Kind::Character, "characters"),
    (Kind::Table, "tables"),
    (Kind::Roll, "rolls"),
    (Kind::Attempt, "attempts"),
    (Kind::Handout, "handouts"),
    (Kind::Binned, "bin"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct File {
    pub records: Vec<Record>,
    /// Stored records that this version cannot read, carried along so that a later one may.
    pub unreadable: Vec<Raw>,
    /// When it was made, if it is a backup or a copy of raw storage.
    pub backed_up: Option<Time>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    format: &'a str,
    version: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    backed_up: Option<Time>,
    characters: Vec<&'a Arc<Character>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tables: Vec<&'a Arc<Table>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rolls: Vec<&'a Arc<Roll>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attempts: Vec<&'a Arc<Attempt>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    handouts: Vec<&'a Arc<KeptHandout>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bin: Vec<&'a Arc<Binned>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    stored: &'a [Raw],
}

impl From<Document> for File {
    fn from(document: Document) -> Self {
        Self { records: vec![Record::Document(document)], ..Self::default() }
    }
}

impl Serialize for File {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let records =
            self.records.iter().map(|record| record.clone().map_document(Document::with_checksum));
        let with_checksum = Self { records: records.collect(), ..Self::default() };
        let written = Written {
            format: FORMAT,
            version: VERSION,
            backed_up: self.backed_up,
            characters: with_checksum.documents().filter_map(Document::character).collect(),
            tables: with_checksum.documents().filter_map(Document::table).collect(),
            rolls: with_checksum.records.iter().filter_map(Record::roll).collect(),
            attempts: with_checksum.records.iter().filter_map(Record::attempt).collect(),
            handouts: with_checksum.records.iter().filter_map(Record::handout).collect(),
            bin: with_checksum.records.iter().filter_map(Record::binned).collect(),
            stored: &self.unreadable,
        };
        written.serialize(to)
    }
}

impl File {
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.records.iter().filter_map(Record::document)
    }

    /// Adds all of `other`.
    pub fn join(&mut self, other: Self) {
        self.records.extend(other.records);
        self.unreadable.extend(other.unreadable);
        self.backed_up = self.backed_up.max(other.backed_up);
    }

    pub fn write(&self) -> String {
        // Our types have only text keys and no failing fields.
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    pub fn check_size(bytes: usize) -> Result<(), ReadError> {
        if bytes > limits::FILE_BYTES { Err(Cause::TooLarge.into()) } else { Ok(()) }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::check_size(bytes.len())?;
        let text = str::from_utf8(bytes).map_err(|_| Cause::NotUtf8)?;
        Self::from_json(Json::parse(without_code_fence(text.trim_start_matches('\u{feff}')))?)
    }

    pub(crate) fn from_json(mut json: Json) -> Read<Self> {
        let is_stored = json.field("writers").is_some();
        match json.field("format") {
            Some(Json::Text(format)) if same(format, FORMAT) => {}
            Some(_) => return Err(Cause::Foreign.into()),
            // The download of a record that could not be read is that record as it was stored.
            None if is_stored => {
                let mut records = vec![Stored::from_json(json, &|_| None)?.record];
                records.retain(|record| !record.kind().is_device_only());
                return Ok(Self { records, ..Self::default() });
            }
            None => return Err(Cause::Foreign.into()),
        }
        let version = read::version_of(&json)?;
        migrate(Shape::File, &mut json, version);
        let mut file = object(&json, Self::from_fields)?;
        if version == 1 && file.looks_like_a_backup() {
            file.backed_up = Some(file.records.iter().map(Record::time).max().unwrap_or(0));
        }
        Ok(file)
    }

    fn from_fields(f: &mut Fields) -> Read<Self> {
        for known in ["format", "version", "$schema"] {
            f.raw(known)?;
        }
        let (mut file, mut known) = (Self::default(), Known::default());
        file.backed_up = f.has("backedUp").then_some(f.time("backedUp")?);
        for (kind, name) in LISTS {
            f.each(name, limits::RECORDS, &mut |json| {
                let record =
                    read::records::record(kind, json, &known)?.map_document(Document::verified);
                known.add(&record)?;
                file.records.push(record);
                Ok(())
            })?;
        }
        let raws = f.objects("stored", limits::STORED, raw)?;
        file.add_stored(&raws, &mut known)?;
        Ok(file)
    }

    /// Reads what it can of storage, and keeps the rest as it is.
    fn add_stored(&mut self, raws: &[Raw], known: &mut Known) -> Read<()> {
        let texts: HashMap<_, _> = raws.iter().map(|raw| (raw.key.as_str(), &raw.text)).collect();
        let mut read = HashSet::new();
        for Raw { key, text } in raws.iter().filter(|raw| stored::owner(&raw.key) == raw.key) {
            let Ok(stored) = Stored::read(key, text, &|key| texts.get(key).copied().cloned())
            else {
                continue;
            };
            read.insert(key.as_str());
            if !stored.record.kind().is_device_only() {
                known.add(&stored.record)?;
                self.records.push(stored.record);
            }
        }
        for raw in raws {
            let was_read = read.contains(stored::owner(&raw.key));
            if !was_read && Kind::of_key(&raw.key) != Some(Kind::Live) {
                self.unreadable.push(raw.clone());
            }
        }
        Ok(())
    }

    /// Format 1 did not mark backups. But an export holds one record, and a hand-written file has
    /// no times.
    fn looks_like_a_backup(&self) -> bool {
        !self.unreadable.is_empty()
            || self.records.iter().filter(|record| record.time() > 0).count() > 1
    }

    /// Refuses more than a library could hold, before anything slow is done with it.
    pub fn check_counts(&self) -> Result<(), ReadError> {
        for (kind, name) in LISTS {
            let found = self.records.iter().filter(|record| record.kind() == kind).count();
            if found > limits::RECORDS {
                return Err(
                    ReadError::from(Cause::TooMany { found, most: limits::RECORDS }).within(name)
                );
            }
        }
        let members: usize =
            self.documents().filter_map(Document::table).map(|table| table.party.len()).sum();
        if members > limits::MEMBERS { Err(Cause::TooManyMembers.into()) } else { Ok(()) }
    }
}

/// `text` without the Markdown fence that chat apps put around code.
fn without_code_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic))
}

fn raw(f: &mut Fields) -> Read<Raw> {
    let ours = |json: &Json| match value::text(json)? {
        key if key.starts_with(PREFIX) => Ok(key.to_owned()),
        _ => Err(value::expected(&format!("a key that starts with {PREFIX}"), json)),
    };
    let text = |json: &Json| value::text(json).map(str::to_owned);
    Ok(Raw { key: f.need("key", &ours)?, text: f.need("text", &text)? })
}

/// A file name made of a user's title, safe on every system.
pub fn name_for(title: &str) -> String {
    stem_for(title) + ".json"
}

/// The same without its extension.
pub fn stem_for(title: &str) -> String {
    let unsafe_char = |c: char| {
        c.is_control()
            || c.is_whitespace()
            || c.is_ascii_punctuation()
            || matches!(c, '\u{200e}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words: Vec<_> = title.split(unsafe_char).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(50).collect();
    // The prefix also keeps clear of names that Windows reserves, such as CON.
    format!("skillwright-{stem}")
}
