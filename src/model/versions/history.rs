//! What a character or a table carries of its past.

use super::{record::Versions, version_vector::Dot};
use crate::rules::names::is_default;
use serde::Serialize;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct History {
    #[serde(flatten)]
    pub kind: HistoryKind,
    /// In a file or a link, a digest of the record that shows whether it was edited by hand.
    #[serde(rename = "seal", skip_serializing_if = "Option::is_none")]
    pub(crate) checksum: Option<String>,
}

/// A record gets versions by part at its next edit, and no sooner, so opening a library rewrites nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum HistoryKind {
    /// It is new, was written by hand, or is from format 1.
    #[default]
    Unknown,
    Whole(WholeVersions),
    ByPart(Arc<Versions>),
}

/// The history of format 2. Each list has the edit that made this version first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct WholeVersions {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub build: Vec<Dot>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Dot>,
    /// It may lack descriptions and inventory.
    #[serde(skip_serializing_if = "is_default")]
    pub abridged: bool,
}

impl From<Versions> for History {
    fn from(versions: Versions) -> Self {
        Self { kind: HistoryKind::ByPart(Arc::new(versions)), checksum: None }
    }
}

impl History {
    pub fn by_part(&self) -> Option<&Versions> {
        if let HistoryKind::ByPart(versions) = &self.kind { Some(versions) } else { None }
    }
}
