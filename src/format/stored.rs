//! One record as it is kept in storage. A table's members, challenges and prepared items have keys of their own.

use super::{
    Cause, Kind, ReadError, Record, VERSION,
    json::Json,
    migrate::{Shape, migrate},
    read,
    read::{Fields, Read, object, records, table as read_table, value},
    stored_part::{MEMBER_PARTS, PREP_PARTS, part_text, read_part, versions_of},
};
use crate::{
    model::{
        Document, Table,
        digest::compact,
        edits::LastEdits,
        limits,
        versions::{HistoryKind, PartKind, Versions},
    },
    rules::{
        id::{ChallengeId, CharacterId, Id, PrepId},
        names::Named,
    },
};
use serde::Serialize;
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub use super::record::PREFIX;

/// How many tabs a record remembers as its writers.
const WRITERS: usize = 6;

const MEMBER: &str = ":member:";
const CHALLENGE: &str = ":challenge:";
const PREP: &str = ":prep:";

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
struct TabRevision {
    tab: String,
    revision: i32,
}

/// The ids of a table's parts, in their order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct PartList {
    party: Vec<CharacterId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    npcs: Vec<CharacterId>,
    challenges: Vec<ChallengeId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    prep: Vec<PrepId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stored {
    /// The format that it is stored in. A record of an earlier one stays so until it changes.
    version: i32,
    /// The latest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    writers: Vec<TabRevision>,
    #[serde(flatten)]
    pub last_edits: LastEdits,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<PartList>,
    #[serde(flatten)]
    pub record: Record,
}

/// The key of the record that `key` is, or is a part of.
pub fn owner(key: &str) -> &str {
    if Kind::of_key(key) != Some(Kind::Table) {
        return key;
    }
    let id_start = Kind::Table.key("").len();
    let id_length =
        [MEMBER, CHALLENGE, PREP].into_iter().filter_map(|part| key[id_start..].find(part)).min();
    match id_length {
        Some(length) => &key[..id_start + length],
        None => key,
    }
}

impl PartList {
    fn of(table: &Table) -> Self {
        Self {
            party: table.party.iter().map(|member| member.character.id.clone()).collect(),
            npcs: table.npcs.iter().map(|npc| npc.character.id.clone()).collect(),
            challenges: table.challenges.iter().map(|challenge| challenge.id.clone()).collect(),
            prep: table.prep.iter().map(|item| item.id().clone()).collect(),
        }
    }
}

impl Stored {
    /// `record` as `tab` writes it over `previous`. With no `last_edits`, those of `previous` stay.
    pub fn revised(
        record: Record,
        last_edits: Option<LastEdits>,
        tab: &str,
        previous: Option<&Self>,
    ) -> Self {
        let last_edits =
            last_edits.or_else(|| Some(previous?.last_edits.clone())).unwrap_or_default();
        let mut stored =
            Self { version: VERSION, writers: Vec::new(), last_edits, parts: None, record };
        let Some(document) = stored.record.document() else { return stored };
        let earlier = previous.map_or(&[][..], |previous| &previous.writers);
        let revision = earlier.first().map_or(1, |last| last.revision.saturating_add(1));
        stored.writers.push(TabRevision { tab: tab.to_owned(), revision });
        let other_tabs = earlier.iter().filter(|writer| writer.tab != tab);
        stored.writers.extend(other_tabs.take(WRITERS - 1).cloned());
        if let Some(table) = document.table() {
            stored.last_edits.members.retain(|id, _| table.member(id).is_some());
        }
        stored.parts = document.table().map(|table| PartList::of(table));
        stored
    }

    /// The tab that wrote this.
    pub fn tab(&self) -> &str {
        self.writers.first().map_or("", |writer| &writer.tab)
    }

    /// Whether `tab` wrote this, and `later` was written by a tab that had not seen it.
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

    /// The table, if its parts are stored under keys of their own. Format 1 stored it in one piece.
    fn split_table(&self) -> Option<&Table> {
        self.parts.as_ref().and(self.record.document()?.table()).map(AsRef::as_ref)
    }

    pub fn part_keys(&self) -> Vec<String> {
        let Some(parts) = &self.parts else { return Vec::new() };
        let key = self.record.key();
        let members = parts.party.iter().chain(&parts.npcs).map(|id| part_key(&key, MEMBER, id));
        let challenges = parts.challenges.iter().map(|id| part_key(&key, CHALLENGE, id));
        let prep = parts.prep.iter().map(|id| part_key(&key, PREP, id));
        members.chain(challenges).chain(prep).collect()
    }

    /// The text under the record's own key. For a table, that is its head: all but its parts.
    pub fn text(&self) -> String {
        let Some(table) = self.split_table() else { return compact(self) };
        let mut head = Table {
            party: Vec::new(),
            npcs: Vec::new(),
            challenges: Vec::new(),
            prep: Vec::new(),
            ..table.clone()
        };
        if let HistoryKind::ByPart(versions) = &mut head.history.kind {
            let is_stored_apart = |kind: &PartKind| {
                MEMBER_PARTS.contains(kind)
                    || PREP_PARTS.contains(kind)
                    || *kind == PartKind::Challenge
            };
            Arc::make_mut(versions).parts.retain(|id, _| !is_stored_apart(&id.kind));
        }
        compact(&Self { record: Record::Document(head.into()), ..self.clone() })
    }

    /// The writes that turn `saved` into this. Each text is read back first, which enforces every
    /// limit: nothing is saved that could not be opened.
    pub fn writes(&self, saved: Option<&Self>) -> Result<Vec<Write>, ReadError> {
        let text = self.text();
        object(&Json::parse(&text)?, Self::head)?;
        let head = (self.record.key(), Some(text));
        let mut writes = self.part_writes(saved)?;
        // The head goes last, so that other tabs find every part that it lists. But a table that is
        // stored in one piece is replaced by its head first, to make room for the parts.
        if saved.is_some_and(|saved| saved.split_table().is_none()) {
            writes.insert(0, head);
        } else {
            writes.push(head);
        }
        if let Some(saved) = saved.filter(|saved| saved.parts != self.parts) {
            let kept: HashSet<_> = self.part_keys().into_iter().collect();
            writes.extend(
                saved
                    .part_keys()
                    .into_iter()
                    .filter(|key| !kept.contains(key))
                    .map(|key| (key, None)),
            );
        }
        Ok(writes)
    }

    /// The writes for the parts that differ from those in `saved`.
    fn part_writes(&self, saved: Option<&Self>) -> Result<Vec<Write>, ReadError> {
        let mut writes = Vec::new();
        let Some(table) = self.split_table() else { return Ok(writes) };
        let (key, game) = (self.record.key(), table.settings.game());
        // Parts are read in the format of their head, so those of an earlier one are all rewritten.
        let old = saved.filter(|saved| saved.version == self.version).and_then(Self::split_table);
        let read_back = &mut Versions::default();
        for member in table.everyone() {
            let id = &member.character.id;
            let versions = versions_of(table, &MEMBER_PARTS, id);
            let is_saved = |old: &Table| {
                old.member(id) == Some(member) && versions_of(old, &MEMBER_PARTS, id) == versions
            };
            if !old.is_some_and(is_saved) {
                let text = part_text(member, &versions);
                read_part(&Json::parse(&text)?, read_back, |f| read_table::member(f, game))?;
                writes.push((part_key(&key, MEMBER, id), Some(text)));
            }
        }
        for challenge in &table.challenges {
            let (id, kinds) = (&challenge.id, [PartKind::Challenge]);
            let versions = versions_of(table, &kinds, id);
            let is_saved = |old: &Table| {
                old.challenges.contains(challenge) && versions_of(old, &kinds, id) == versions
            };
            if !old.is_some_and(is_saved) {
                let text = part_text(challenge, &versions);
                read_part(&Json::parse(&text)?, read_back, |f| {
                    read::table_play::challenge(f, game)
                })?;
                writes.push((part_key(&key, CHALLENGE, id), Some(text)));
            }
        }
        let old_items: HashMap<_, _> =
            old.iter().flat_map(|old| &old.prep).map(|it| (it.id(), it)).collect();
        for item in &table.prep {
            let versions = versions_of(table, &PREP_PARTS, item.id());
            let is_saved = |old: &Table| {
                old_items.get(item.id()) == Some(&item)
                    && versions_of(old, &PREP_PARTS, item.id()) == versions
            };
            if !old.is_some_and(is_saved) {
                let text = part_text(item, &versions);
                read_part(&Json::parse(&text)?, read_back, read::prep::item)?;
                writes.push((part_key(&key, PREP, item.id()), Some(text)));
            }
        }
        Ok(writes)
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
        let version = read::version_of(&json)?;
        migrate(Shape::Wrapper, &mut json, version);
        let mut stored = object(&json, Self::head)?;
        let key = stored.record.key();
        if let Some(parts) = &stored.parts
            && let Record::Document(Document::Table(table)) = &mut stored.record
        {
            let game = table.settings.game();
            let part_json = |shape: Shape, key: String| -> Read<Json> {
                let mut json = Json::parse(&part(&key).ok_or(Cause::PartMissing)?)?;
                migrate(shape, &mut json, version);
                Ok(json)
            };
            let table = Arc::make_mut(table);
            let mut versions = table.history.by_part().cloned().unwrap_or_default();
            for (ids, list) in [(&parts.party, &mut table.party), (&parts.npcs, &mut table.npcs)] {
                for id in ids {
                    let json = part_json(Shape::Member, part_key(&key, MEMBER, id))?;
                    list.push(Arc::new(read_part(&json, &mut versions, |f| {
                        read_table::member(f, game)
                    })?));
                }
            }
            for id in &parts.challenges {
                let json = part_json(Shape::Challenge, part_key(&key, CHALLENGE, id))?;
                let challenge =
                    read_part(&json, &mut versions, |f| read::table_play::challenge(f, game))?;
                table.challenges.push(Arc::new(challenge));
            }
            for id in &parts.prep {
                let json =
                    Json::parse(&part(&part_key(&key, PREP, id)).ok_or(Cause::PartMissing)?)?;
                table.prep.push(read_part(&json, &mut versions, read::prep::item)?);
            }
            if table.history.by_part().is_some() {
                table.history = versions.into();
            }
        }
        Ok(stored)
    }

    /// Reads the text under the record's own key.
    fn head(f: &mut Fields) -> Read<Self> {
        let writer = |f: &mut Fields| {
            Ok(TabRevision {
                tab: f.name("tab")?,
                revision: f.needed_number("revision", limits::COUNTER)?,
            })
        };
        let parts = |f: &mut Fields| {
            Ok(PartList {
                party: f.list("party", limits::LIST, &value::id)?,
                npcs: f.list("npcs", limits::LIST, &value::id)?,
                challenges: f.list("challenges", limits::CHALLENGES, &value::id)?,
                prep: f.list("prep", limits::PREP, &value::id)?,
            })
        };
        Ok(Self {
            version: f.needed_number("version", limits::COUNTER)?,
            writers: f.objects("writers", WRITERS, writer)?,
            last_edits: read::versions::last_edits(f)?,
            parts: f.object("parts", parts)?,
            record: records::one_of(Kind::ALL, f)?,
        })
    }
}

fn part_key(table: &str, part: &str, id: &impl Id) -> String {
    [table, part, id.as_str()].concat()
}
