//! The topics and entries that the reference is made of.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Topic {
    pub title: &'static str,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub term: String,
    /// The short answer: a number, a Trait or what to roll.
    pub answer: String,
    pub text: String,
}

impl Entry {
    pub fn new(term: &str, answer: &str, text: &str) -> Self {
        Self { term: term.to_owned(), answer: answer.to_owned(), text: text.to_owned() }
    }
}

impl Topic {
    /// A topic of plain notes, each a term and its text.
    pub fn notes(title: &'static str, notes: &[(&str, &str)]) -> Self {
        let entries = notes.iter().map(|(term, text)| Entry::new(term, "", text)).collect();
        Self { title, entries }
    }
}
