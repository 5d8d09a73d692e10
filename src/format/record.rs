//! Anything that the library keeps under a key of its own.

use crate::{
    model::{
        Document, Seat,
        live::Live,
        prep::{Handout, KeptHandout},
        setup::Setup,
    },
    play::{Attempt, Place, Roll, Time},
    rules::{
        id::{BinId, Id, TableId},
        names::{Named, is_default, named},
    },
};
use serde::Serialize;
use std::sync::Arc;

/// Other apps may share the origin's storage, so all our keys start with this.
pub const PREFIX: &str = "skillwright:";

named! {
    /// The names are those of the field that holds one record of the kind.
    Kind {
        Character = "character", Table = "table", Roll = "roll", Attempt = "attempt",
        Binned = "binned", Setup = "setup", Live = "live", Handout = "handout",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Record {
    Roll(Arc<Roll>),
    Attempt(Arc<Attempt>),
    Binned(Arc<Binned>),
    Setup(Arc<Setup>),
    Live(Arc<Live>),
    Handout(Arc<KeptHandout>),
    #[serde(untagged)]
    Document(Document),
}

/// A character or a table in the bin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Binned {
    pub id: BinId,
    pub at: Time,
    /// It was replaced by another version, rather than deleted.
    #[serde(skip_serializing_if = "is_default")]
    pub replaced: bool,
    #[serde(flatten)]
    pub item: Document,
    /// For a sheet that came from a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<FormerSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FormerSeat {
    pub table: TableId,
    #[serde(skip_serializing_if = "is_default")]
    pub npc: bool,
    #[serde(flatten)]
    pub seat: Seat,
}

impl Kind {
    pub fn key(self, id: &str) -> String {
        [PREFIX, self.name(), ":", id].concat()
    }

    /// Whether it belongs to this device alone, and so is in no file.
    pub fn is_device_only(self) -> bool {
        matches!(self, Self::Setup | Self::Live)
    }

    /// The kind of record that lies under `key`, if any does.
    pub fn of_key(key: &str) -> Option<Self> {
        let (kind, _) = key.strip_prefix(PREFIX)?.split_once(':')?;
        Self::ALL.iter().copied().find(|each| each.name() == kind)
    }
}

impl Place {
    /// The key of the character or the table.
    pub fn key(&self) -> String {
        match self {
            Self::Sheet(id) => Kind::Character.key(id.as_str()),
            Self::Table(id) => Kind::Table.key(id.as_str()),
        }
    }

    pub fn live_key(&self) -> String {
        Kind::Live.key(self.key().trim_start_matches(PREFIX))
    }

    pub fn setup_key(&self) -> String {
        Kind::Setup.key(self.key().trim_start_matches(PREFIX))
    }
}

impl Record {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Document(Document::Character(_)) => Kind::Character,
            Self::Document(Document::Table(_)) => Kind::Table,
            Self::Roll(_) => Kind::Roll,
            Self::Attempt(_) => Kind::Attempt,
            Self::Binned(_) => Kind::Binned,
            Self::Setup(_) => Kind::Setup,
            Self::Live(_) => Kind::Live,
            Self::Handout(_) => Kind::Handout,
        }
    }

    pub fn key(&self) -> String {
        self.kind().key(match self {
            Self::Document(document) => document.id(),
            Self::Roll(roll) => roll.id.as_str(),
            Self::Attempt(attempt) => attempt.id.as_str(),
            Self::Binned(binned) => binned.id.as_str(),
            Self::Handout(kept) => {
                let Handout { table, id, .. } = &kept.handout;
                return Kind::Handout.key(&format!("{}:{}:{id}", kept.character, table.id));
            }
            Self::Live(live) => return live.place.live_key(),
            Self::Setup(setup) => return setup.place.setup_key(),
        })
    }

    /// The character or table that it is, or that it belongs to.
    pub fn place(&self) -> Place {
        match self {
            Self::Document(document) => document.place(),
            Self::Roll(roll) => roll.place(),
            Self::Attempt(attempt) => attempt.place(),
            Self::Binned(binned) => binned.item.place(),
            Self::Setup(setup) => setup.place.clone(),
            Self::Live(live) => live.place.clone(),
            Self::Handout(kept) => Place::Sheet(kept.character.clone()),
        }
    }

    /// Rises with each change to a roll, a failed attempt or a handout. It is 0 for anything else.
    pub fn revision(&self) -> i64 {
        match self {
            Self::Roll(roll) => roll.revision.into(),
            Self::Attempt(attempt) => attempt.revision.into(),

            Self::Handout(kept) => kept.handout.at,
            _ => 0,
        }
    }

    /// The same, as the revision that follows `earlier`.
    pub fn revised_from(mut self, earlier: &Self) -> Self {
        let revision = i32::try_from(earlier.revision() + 1).unwrap_or(i32::MAX);
        match &mut self {
            Self::Roll(roll) => Arc::make_mut(roll).revision = revision,
            Self::Attempt(attempt) => Arc::make_mut(attempt).revision = revision,
            _ => {}
        }
        self
    }

    /// When it was last edited, or when it happened.
    pub fn time(&self) -> Time {
        match self {
            Self::Document(document) => document.edited(),
            Self::Roll(roll) => roll.at,
            Self::Attempt(attempt) => attempt.at,
            Self::Binned(binned) => binned.at,
            Self::Handout(kept) => kept.handout.at,
            Self::Setup(_) | Self::Live(_) => 0,
        }
    }

    pub fn document(&self) -> Option<&Document> {
        if let Self::Document(document) = self { Some(document) } else { None }
    }

    pub fn roll(&self) -> Option<&Arc<Roll>> {
        if let Self::Roll(roll) = self { Some(roll) } else { None }
    }

    pub fn attempt(&self) -> Option<&Arc<Attempt>> {
        if let Self::Attempt(attempt) = self { Some(attempt) } else { None }
    }

    pub fn live(&self) -> Option<&Arc<Live>> {
        if let Self::Live(live) = self { Some(live) } else { None }
    }

    pub fn handout(&self) -> Option<&Arc<KeptHandout>> {
        if let Self::Handout(kept) = self { Some(kept) } else { None }
    }

    pub fn binned(&self) -> Option<&Arc<Binned>> {
        if let Self::Binned(binned) = self { Some(binned) } else { None }
    }

    /// Changes the character or table that it is or holds.
    pub(super) fn map_document(self, change: fn(Document) -> Document) -> Self {
        match self {
            Self::Document(document) => Self::Document(change(document)),
            Self::Binned(binned) => {
                let binned = Arc::unwrap_or_clone(binned);
                Self::Binned(Arc::new(Binned { item: change(binned.item), ..binned }))
            }
            other => other,
        }
    }
}
