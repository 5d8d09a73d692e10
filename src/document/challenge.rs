//! A Turn Time challenge: a series of checks, and how they have gone.

use super::{
    json::{Json, compact},
    read::{records, value::object},
};
use crate::rules::{
    game::Call,
    names::{is_default, named, or},
};
use serde::Serialize;

/// A called check. Only one with a name can be remembered as failed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct NamedCall {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub call: Call,
}

named! {
    Mark { Passed = "Passed", Failed = "Failed", Aided = "Aided" }
}

/// One roll's part in a challenge. It outlives the roll, which the log may drop.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tallied {
    pub roll: String,
    pub round: i32,
    pub character: String,
    /// The check's [`NamedCall::title`].
    pub check: String,
    pub mark: Mark,
    #[serde(skip_serializing_if = "is_default")]
    pub struck: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Challenge {
    pub id: String,
    pub name: String,
    pub checks: Vec<NamedCall>,
    pub round: i32,
    pub results: Vec<Tallied>,
}

impl NamedCall {
    pub fn write(&self) -> String {
        compact(self)
    }

    pub fn read(text: &str) -> Option<Self> {
        object(&Json::parse(text).ok()?, records::named_call).ok()
    }

    /// Its name, or else the start of what it asks for.
    pub fn title(&self) -> String {
        or(&self.name, &self.call.summary())
            .chars()
            .take(super::limits::NAME)
            .collect::<String>()
            .trim_end()
            .to_owned()
    }
}

impl Challenge {
    pub fn new(id: String) -> Self {
        Self { id, name: String::new(), checks: Vec::new(), round: 1, results: Vec::new() }
    }

    pub fn title(&self) -> &str {
        or(&self.name, "Unnamed challenge")
    }

    /// The results with `mark` that are not struck out.
    pub fn marked(&self, mark: Mark) -> impl Iterator<Item = &Tallied> {
        self.results.iter().filter(move |result| result.mark == mark && !result.struck)
    }

    pub fn has_aided(&self, character: &str) -> bool {
        self.marked(Mark::Aided)
            .any(|result| result.round == self.round && result.character == character)
    }

    pub fn tally(&self) -> String {
        format!(
            "{} passed, {} failed",
            self.marked(Mark::Passed).count(),
            self.marked(Mark::Failed).count()
        )
    }
}
