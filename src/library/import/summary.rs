//! What an import did, in words.

use crate::{
    format::{Kind, Record},
    rules::names::count,
};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImportSummary {
    pub added: Vec<String>,
    pub updated: Vec<String>,
    /// Those of which a second copy was made, to keep both sides of a conflict.
    pub doubled: Vec<String>,
    /// Held versions that stayed as they were, although the incoming one differs.
    pub kept: Vec<String>,
    /// The characters and tables that wait in memory for room.
    pub unsaved: Vec<String>,
    pub restored: Vec<Kind>,
    /// What did not fit.
    pub left_out: Vec<Kind>,
}

impl ImportSummary {
    /// "3 rolls, 1 failed attempt".
    pub fn counted(kinds: &[Kind]) -> String {
        let nouns = [
            (Kind::Character, "unreadable character"),
            (Kind::Table, "unreadable piece of a table"),
            (Kind::Roll, "roll"),
            (Kind::Attempt, "failed attempt"),
            (Kind::Handout, "handout"),
            (Kind::Binned, "binned record"),
        ];
        let mut parts = Vec::new();
        for (kind, noun) in nouns {
            let number = kinds.iter().filter(|each| **each == kind).count();
            if number > 0 {
                parts.push(count(number, noun));
            }
        }
        parts.join(", ")
    }

    /// What `extras` come to, in words.
    pub fn count_of(extras: &[Record]) -> String {
        Self::counted(&extras.iter().map(Record::kind).collect::<Vec<_>>())
    }

    /// Whether the user must act on it, so that the message should not fade.
    pub fn needs_attention(&self) -> bool {
        !self.unsaved.is_empty() || !self.left_out.is_empty()
    }
}

impl fmt::Display for ImportSummary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sentences = Vec::new();
        for (verb, titles) in [
            ("Added", &self.added),
            ("Updated", &self.updated),
            ("Kept both versions of", &self.doubled),
            ("Kept your own", &self.kept),
        ] {
            match &titles[..] {
                [] => {}
                [only] => sentences.push(format!("{verb} “{only}”.")),
                [first, rest @ ..] => {
                    sentences.push(format!("{verb} “{first}” and {} more.", rest.len()))
                }
            }
        }
        if !self.restored.is_empty() {
            sentences.push(format!("Restored {}.", Self::counted(&self.restored)));
        }
        if !self.unsaved.is_empty() {
            sentences.push(format!(
                "No room in storage for “{}”. What did not fit lasts only until this page closes.",
                self.unsaved.join("”, “")
            ));
        }
        if !self.left_out.is_empty() {
            sentences
                .push(format!("Left out for lack of room: {}.", Self::counted(&self.left_out)));
        }
        if sentences.is_empty() {
            return f.write_str("Nothing changed.");
        }
        f.write_str(&sentences.join(" "))
    }
}
