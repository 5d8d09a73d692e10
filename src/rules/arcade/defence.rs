//! A defence score, which a player names and types in.

use crate::rules::{
    check::Target,
    id::{DefenceId, Id, listed},
    label::Label,
    names::is_default,
};
use serde::Serialize;

/// ```
/// # use skillwright::rules::{arcade::Defence, id::{ById, Id}};
/// let mut defences = vec![Defence::named("Armour")];
/// defences[0].name = "Guard".to_owned();
/// assert!(defences.by_id(&Id::of_name("Armour")).is_some(), "a rename keeps the id");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Defence {
    #[serde(skip)]
    pub id: DefenceId,
    pub name: String,
    #[serde(skip_serializing_if = "is_default")]
    pub score: Option<i32>,
}

listed!(Defence, DefenceId, |defence| defence.name.as_str());

impl Defence {
    /// `None` until it has a score.
    pub fn target(&self) -> Option<Target> {
        Some(Target { label: Label::Defence(self.name.clone()), number: self.score? })
    }

    pub fn named(name: &str) -> Self {
        Self { id: Id::of_name(name), name: name.to_owned(), score: None }
    }
}
