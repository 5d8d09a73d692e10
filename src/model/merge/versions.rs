//! The edit histories that a character or a table carries.

use super::VersionVector;
use crate::rules::names::is_default;
use serde::Serialize;

/// The histories of a character or a table. Notes have their own, since a link may leave them out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Versions {
    #[serde(skip_serializing_if = "is_default")]
    pub build: VersionVector,
    #[serde(skip_serializing_if = "is_default")]
    pub notes: VersionVector,
    /// In a file or a link, a digest of the record that shows whether it was edited by hand.
    #[serde(rename = "seal", skip_serializing_if = "Option::is_none")]
    pub(crate) checksum: Option<String>,
}

impl Versions {
    pub fn includes(&self, other: &Self) -> bool {
        self.build.includes(&other.build) && self.notes.includes(&other.notes)
    }
}
