//! What changes on a sheet during play, as opposed to its build.

use crate::rules::{id::FeatId, names::is_default};
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PlayState {
    /// The feats and items that are switched off.
    #[serde(skip_serializing_if = "is_default")]
    pub off: BTreeSet<FeatId>,
    /// The health left, or `None` while it is full. The same goes for `mana`.
    #[serde(skip_serializing_if = "is_default")]
    pub health: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub mana: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
}
