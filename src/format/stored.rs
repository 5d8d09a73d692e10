//! One record as it lies in storage. A table's members and challenges each have a key of their own.

use super::{
    Cause, Kind, ReadError, Record, VERSION,
    json::Json,
    migrate,
    read::{self, Fields, Read, object, records, table as read_table, value},
};
use crate::{
    model::{Document, Dot, Table, digest::compact, limits},
    rules::{
        id::{ChallengeId, CharacterId, Id},
        names::Named,
    },
};
use serde::Serialize;
use std::sync::Arc;

pub use super::record::PREFIX;

/// How many tabs a record remembers as its writers.
const WRITERS: usize = 6;

const MEMBER: &str = ":member:";
const CHALLENGE: &str = ":challenge:";

/// A piece of storage exactly as it was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Raw {
    pub key: String,
    pub text: String,
}

/// A key and its new text, or `None` to remove it.
pub type Write = (String, Option<String>);

/// The last revision that one tab wrote. A tab that finds its own missing knows that it was
/// overwritten unseen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Writer {
    tab: String,
    revision: i32,
}

/// The ids of a table's parts, in their order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Parts {
    party: Vec<CharacterId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    npcs: Vec<CharacterId>,
    challenges: Vec<ChallengeId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stored {
    /// The version that it lies in. A record is rewritten only when it changes.
    version: i32,
    /// The latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    writers: Vec<Writer>,
    /// This device's line of edits to the record, for as long as it is unbroken.
    #[serde(rename = "pen", skip_serializing_if = "Option::is_none")]
    pub dot: Option<Dot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Parts>,
    #[serde(flatten)]
    pub record: Record,
}

/// The key of the record that `key` is, or is a part of.
pub fn owner(key: &str) -> &str {
    let parts = [MEMBER, CHALLENGE].into_iter().filter(|_| Kind::of_key(key) == Some(Kind::Table));
    let start = Kind::Table.key("").len();
    parts.filter_map(|part| key[start..].find(part)).min().map_or(key, |end| &key[..start + end])
}

impl Stored {
    /// `record` as `tab` writes it over `previous`.
    pub fn revised(record: Record, dot: Option<Dot>, tab: &str, previous: Option<&Self>) -> Self {
        let mut stored = Self { version: VERSION, writers: Vec::new(), dot, parts: None, record };
        let Some(document) = stored.record.document() else { return stored };
        let earlier = previous.map_or(&[][..], |previous| &previous.writers);
        let revision = earlier.first().map_or(1, |last| last.revision.saturating_add(1));
        stored.writers.push(Writer { tab: tab.to_owned(), revision });
        stored
            .writers
            .extend(earlier.iter().filter(|writer| writer.tab != tab).take(WRITERS - 1).cloned());
        let is_unbroken = |previous: &&Self| {
            previous
                .record
                .document()
                .is_some_and(|before| document.versions().includes(before.versions()))
        };
        stored.dot = stored.dot.or_else(|| previous.filter(is_unbroken)?.dot.clone());
        stored.parts = document.table().map(|table| Parts {
            party: table.party.iter().map(|member| member.character.id.clone()).collect(),
            npcs: table.npcs.iter().map(|npc| npc.character.id.clone()).collect(),
            challenges: table.challenges.iter().map(|challenge| challenge.id.clone()).collect(),
        });
        stored
    }

    /// The tab that wrote this.
    pub fn tab(&self) -> &str {
        self.writers.first().map_or("", |writer| &writer.tab)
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

    /// The table, if its parts lie under keys of their own.
    fn split_table(&self) -> Option<&Table> {
        self.parts.as_ref().and(self.record.document()?.table()).map(AsRef::as_ref)
    }

    pub fn part_keys(&self) -> Vec<String> {
        let key = self.record.key();
        let members = self
            .parts
            .iter()
            .flat_map(|parts| parts.party.iter().chain(&parts.npcs))
            .map(|id| part_key(&key, MEMBER, id));
        let challenges = self.parts.iter().flat_map(|parts| &parts.challenges);
        members.chain(challenges.map(|id| part_key(&key, CHALLENGE, id))).collect()
    }

    /// What lies under the record's own key.
    pub fn text(&self) -> String {
        let Some(table) = self.split_table() else { return compact(self) };
        let head =
            Table { party: Vec::new(), npcs: Vec::new(), challenges: Vec::new(), ..table.clone() };
        compact(&Self { record: Record::Document(head.into()), ..self.clone() })
    }

    /// The writes that turn `saved` into this. Each text is read back first, which enforces every
    /// limit: nothing is saved that could not be opened.
    pub fn writes(&self, saved: Option<&Self>) -> Result<Vec<Write>, ReadError> {
        let (key, text) = (self.record.key(), self.text());
        object(&Json::parse(&text)?, Self::head)?;
        let (mut writes, old) = (Vec::new(), saved.and_then(Self::split_table));
        if let Some(table) = self.split_table() {
            let game = table.settings.game();
            for member in table.everyone().filter(|member| {
                old.and_then(|old| old.member(&member.character.id)) != Some(member)
            }) {
                let text = compact(member);
                object(&Json::parse(&text)?, |f| read_table::member(f, game))?;
                writes.push((part_key(&key, MEMBER, &member.character.id), Some(text)));
            }
            for challenge in table
                .challenges
                .iter()
                .filter(|each| old.is_none_or(|old| !old.challenges.contains(each)))
            {
                let text = compact(challenge);
                object(&Json::parse(&text)?, |f| read::scene::challenge(f, game))?;
                writes.push((part_key(&key, CHALLENGE, &challenge.id), Some(text)));
            }
        }
        // Other tabs should find the parts that the head lists. But a table that lies whole must
        // first give up its room to them.
        let head_first = saved.is_some() && old.is_none();
        writes.insert(if head_first { 0 } else { writes.len() }, (key, Some(text)));
        let kept = self.part_keys();
        let gone =
            saved.map(Self::part_keys).into_iter().flatten().filter(|key| !kept.contains(key));
        Ok(writes.into_iter().chain(gone.map(|key| (key, None))).collect())
    }

    /// `part` looks up the text under another key.
    pub fn read(
        key: &str,
        text: &str,
        part: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, ReadError> {
        let stored = Self::from_json(Json::parse(text)?, part)?;
        if stored.record.key() == key { Ok(stored) } else { Err(Cause::WrongKey.into()) }
    }

    pub(super) fn from_json(mut json: Json, part: &dyn Fn(&str) -> Option<String>) -> Read<Self> {
        if read::version_of(&json)? == 1 {
            migrate::holder(&mut json);
        }
        let mut stored = object(&json, Self::head)?;
        let key = stored.record.key();
        if let (Some(parts), Record::Document(Document::Table(table))) =
            (&stored.parts, &mut stored.record)
        {
            let (game, table) = (table.settings.game(), Arc::make_mut(table));
            let json = |key: String| Json::parse(&part(&key).ok_or(Cause::PartMissing)?);
            for (ids, members) in [(&parts.party, &mut table.party), (&parts.npcs, &mut table.npcs)]
            {
                for id in ids {
                    let json = json(part_key(&key, MEMBER, id))?;
                    members.push(Arc::new(object(&json, |f| read_table::member(f, game))?));
                }
            }
            for id in &parts.challenges {
                let json = json(part_key(&key, CHALLENGE, id))?;
                table
                    .challenges
                    .push(Arc::new(object(&json, |f| read::scene::challenge(f, game))?));
            }
        }
        Ok(stored)
    }

    fn head(f: &mut Fields) -> Read<Self> {
        let writer = |f: &mut Fields| {
            Ok(Writer {
                tab: f.name("tab")?,
                revision: f.needed_number("revision", limits::COUNTER)?,
            })
        };
        let parts = |f: &mut Fields| {
            Ok(Parts {
                party: f.list("party", limits::LIST, &value::id)?,
                npcs: f.list("npcs", limits::LIST, &value::id)?,
                challenges: f.list("challenges", limits::LIST, &value::id)?,
            })
        };
        Ok(Self {
            version: f.needed_number("version", limits::COUNTER)?,
            writers: f.objects("writers", WRITERS, writer)?,
            dot: f.get("pen", &read::versions::dot)?,
            parts: f.object("parts", parts)?,
            record: records::one_of(Kind::ALL, f)?,
        })
    }
}

fn part_key(table: &str, part: &str, id: &impl Id) -> String {
    [table, part, id.as_str()].concat()
}
