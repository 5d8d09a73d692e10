//! A number as the sum of its labelled terms.

use super::label::Label;
use serde::Serialize;

/// ```
/// # use skillwright::rules::breakdown::Term;
/// let ring = Term::new("Ring", 2);
/// assert!(ring.counts() && !ring.ignored("the Cloak is larger").counts());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Term {
    pub label: Label,
    pub value: i32,
    /// Why the term is shown but not added. `None` for one that counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ignored: Option<Label>,
}

impl Term {
    pub fn new(label: impl Into<Label>, value: i32) -> Self {
        Self { label: label.into(), value, ignored: None }
    }

    pub fn ignored(self, because: impl Into<Label>) -> Self {
        Self { ignored: Some(because.into()), ..self }
    }

    pub fn counts(&self) -> bool {
        self.ignored.is_none()
    }
}

/// A number with its terms. The sheet, its explanation, the roll and the log all use the same one.
///
/// ```
/// # use skillwright::rules::breakdown::{Breakdown, Term};
/// let ring = Term::new("Ring", 1).ignored("the Cloak is larger");
/// let bonus = Breakdown(vec![Term::new("Body", 3), Term::new("Cloak", 2), ring]);
/// assert_eq!((bonus.total(), bonus.counted().count()), (5, 2));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Breakdown(pub Vec<Term>);

impl Breakdown {
    pub fn total(&self) -> i32 {
        self.counted().map(|term| term.value).sum()
    }

    pub fn counted(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().filter(|term| term.counts())
    }

    /// Adds a term, unless it is zero and so explains nothing.
    pub fn add(&mut self, label: impl Into<Label>, value: i32) {
        if value != 0 {
            self.0.push(Term::new(label, value));
        }
    }

    /// The terms that count, as they follow a die: ` + 3 Spirit − 2 Fog`.
    pub fn arithmetic(&self) -> String {
        let mut text = String::new();
        for term in self.counted() {
            let sign = if term.value < 0 { '−' } else { '+' };
            text += &format!(" {sign} {} {}", term.value.abs(), term.label);
        }
        text
    }
}

/// A bonus as a sheet prints it: `+0`, `+5`, `−2`.
pub fn signed(value: i32) -> String {
    format!("{}{}", if value < 0 { '−' } else { '+' }, value.abs())
}

/// A total as a sheet prints it: `5`, `−2`.
pub fn plain(value: i32) -> String {
    if value < 0 { signed(value) } else { value.to_string() }
}
