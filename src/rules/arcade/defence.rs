//! A defence score, which a player names and types in.

use crate::rules::{
    id::{DefenceId, Id, listed},
    names::is_default,
};
use serde::Serialize;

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
    pub fn named(name: &str) -> Self {
        Self { id: Id::of_name(name), name: name.to_owned(), score: None }
    }
}
