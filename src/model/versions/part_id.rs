//! The names of a record's parts, and of the sections that a copy may leave out.

use crate::rules::names::{Named, named};
use serde::{Serialize, Serializer};
use std::{fmt, sync::Arc};

named! {
    /// A link lists versions in this order, so a new kind goes at the end.
    PartKind {
        Name = "name",
        Look = "look",
        Build = "build",
        Description = "description",
        Counter = "counter",
        Item = "item",
        Gift = "gift",
        Notes = "notes",
        Health = "health",
        Mana = "mana",
        Condition = "condition",
        Spent = "spent",
        Off = "off",
        Tag = "tag",
        Settings = "settings",
        Member = "member",
        Absent = "absent",
        Premade = "premade",
        SeatNotes = "seatNotes",
        Challenge = "challenge",
        Running = "running",
        Battle = "battle",
        Event = "event",
        Portrait = "portrait",
        Pitch = "pitch",
        Monster = "monster",
        Prep = "prep",
        Position = "position",
        Played = "played",
    }
}

named! {
    /// Parts that a copy leaves out together. `Details` are the descriptions and the inventory.
    Section { Details = "details", Notes = "notes", Portrait = "portrait" }
}

impl PartKind {
    /// These are counted rather than replaced: see [`super::PoolHistory`].
    pub const POOLS: [Self; 2] = [Self::Health, Self::Mana];

    /// `None` for a part that is in every copy.
    pub fn section(self) -> Option<Section> {
        match self {
            Self::Description | Self::Item => Some(Section::Details),
            Self::Notes => Some(Section::Notes),
            Self::Portrait => Some(Section::Portrait),
            _ => None,
        }
    }

    /// Whether it belongs to a character's state of play.
    pub fn is_play(self) -> bool {
        matches!(
            self,
            Self::Health | Self::Mana | Self::Condition | Self::Spent | Self::Off | Self::Tag
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartId {
    pub kind: PartKind,
    /// Which one of its kind. Empty where a record has only one.
    pub item: Arc<str>,
}

impl PartId {
    pub fn of(kind: PartKind, item: &str) -> Self {
        Self { kind, item: item.into() }
    }

    /// The part without which a record can't hold this one.
    pub fn owner(&self) -> Option<Self> {
        match self.kind {
            PartKind::Description | PartKind::Spent | PartKind::Off => Some(PartKind::Build.into()),
            PartKind::Absent | PartKind::Premade | PartKind::SeatNotes => {
                Some(Self::of(PartKind::Member, &self.item))
            }
            PartKind::Position | PartKind::Played => Some(Self::of(PartKind::Prep, &self.item)),
            _ => None,
        }
    }

    /// Reads "build" or "item:rope".
    pub fn parse(text: &str) -> Option<Self> {
        let (kind, item) = text.split_once(':').unwrap_or((text, ""));
        let kind = PartKind::ALL.iter().find(|each| each.name() == kind)?;
        Some(Self::of(*kind, item))
    }
}

impl From<PartKind> for PartId {
    fn from(kind: PartKind) -> Self {
        Self::of(kind, "")
    }
}

impl fmt::Display for PartId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let separator = if self.item.is_empty() { "" } else { ":" };
        write!(f, "{}{separator}{}", self.kind.name(), self.item)
    }
}

impl Serialize for PartId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

/// Parts for which a copy may have seen other edits than for the rest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub enum Scope {
    Section(Section),
    Part(PartId),
}

impl Scope {
    /// The notes and the portrait are each the only part of a section, which has their name.
    pub fn of_part(part: &PartId) -> Self {
        match part.kind {
            PartKind::Notes => Self::Section(Section::Notes),
            PartKind::Portrait => Self::Section(Section::Portrait),
            _ => Self::Part(part.clone()),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Section::named(text).map(Self::Section).or_else(|| PartId::parse(text).map(Self::Part))
    }
}
