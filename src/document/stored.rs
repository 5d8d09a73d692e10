//! One record as it lies in storage.

use super::{
    Kind, Record, VERSION,
    json::{Json, compact},
    read::{self, Fields, records, value::object},
};
use crate::rules::names::Named;
use serde::Serialize;

/// How many tabs a record remembers as its writers.
const WRITERS: usize = 6;

/// The last revision that one tab wrote. A tab that finds its own missing knows that it was
/// overwritten unseen.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Writer {
    pub tab: String,
    pub revision: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Stored {
    version: i32,
    /// The latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    writers: Vec<Writer>,
    #[serde(flatten)]
    pub record: Record,
}

/// Other apps may share the origin's storage, so all our keys start with this.
pub const PREFIX: &str = "skillwright:";

/// The start of every key of `kind`.
pub fn prefix(kind: Kind) -> String {
    [PREFIX, kind.name(), ":"].concat()
}

pub fn key(kind: Kind, id: &str) -> String {
    prefix(kind) + id
}

impl Record {
    pub fn key(&self) -> String {
        key(self.kind(), self.id())
    }
}

impl Stored {
    /// `record` as `tab` writes it over `previous`.
    pub fn revised(record: Record, tab: &str, previous: Option<&Self>) -> Self {
        let mut writers = Vec::new();
        if record.is_authored() {
            let earlier = previous.map_or(&[][..], |previous| &previous.writers);
            let revision = earlier.first().map_or(1, |last| last.revision.saturating_add(1));
            writers.push(Writer { tab: tab.to_owned(), revision });
            writers.extend(
                earlier.iter().filter(|writer| writer.tab != tab).take(WRITERS - 1).cloned(),
            );
        }
        Self { version: VERSION, writers, record }
    }

    /// Whether `tab` wrote this, and `later` was written without sight of it.
    pub fn lost_to(&self, later: &Self, tab: &str) -> bool {
        let Some(mine) = self.writers.first().filter(|writer| writer.tab == tab) else {
            return false;
        };
        match later.writers.iter().find(|writer| writer.tab == tab) {
            Some(seen) => seen.revision < mine.revision,
            // Only six later revisions can push a writer off the list.
            None => later.writers.iter().any(|writer| writer.revision <= mine.revision),
        }
    }

    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(key: &str, text: &str) -> Result<Self, String> {
        let stored = Self::from_json(&Json::parse(text)?)?;
        if stored.record.key() == key {
            Ok(stored)
        } else {
            Err("It is stored under another record's key.".into())
        }
    }

    pub(super) fn from_json(json: &Json) -> Result<Self, String> {
        let writer = |f: &mut Fields| {
            Ok(Writer { tab: f.name("tab")?, revision: f.needed_number("revision", 0..=i32::MAX)? })
        };
        Ok(object(json, |f| {
            read::version(f.needed_number("version", 0..=i32::MAX)?)?;
            let writers = f.list("writers", WRITERS, &|json| object(json, writer))?;
            Ok(Self { version: VERSION, writers, record: records::one_of(Kind::ALL, f)? })
        })?)
    }
}
