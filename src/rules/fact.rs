//! A record as labelled lines, so that any two versions of it can be compared for a person.

use std::collections::BTreeMap;

/// ```
/// # use skillwright::rules::fact::Facts;
/// let (mut before, mut after) = (Facts::default(), Facts::default());
/// before.number("Level", 6);
/// after.number("Level", 7);
/// assert_eq!(before.changes_to(&after)[0].after, "7");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    lines: Vec<Fact>,
    places: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fact {
    /// The same in every version, whatever is renamed.
    key: String,
    label: String,
    value: String,
    /// That of the thing which this line stands for, if it can be renamed.
    name: Option<String>,
}

/// One line that differs. A side that lacks the line is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub label: String,
    pub before: String,
    pub after: String,
}

impl Facts {
    /// Adds a line, unless it has no value.
    pub fn add(&mut self, label: &str, value: &str) {
        self.detail(label, label, value);
    }

    /// Adds a line whose label may change, since it has a name in it.
    pub fn detail(&mut self, key: &str, label: &str, value: &str) {
        if !value.is_empty() {
            self.push(key, label, value, None);
        }
    }

    /// Adds the line of a thing that can be renamed.
    pub fn thing(&mut self, key: &str, name: &str, label: &str, value: &str) {
        self.push(key, label, value, Some(name.to_owned()));
    }

    fn push(&mut self, key: &str, label: &str, value: &str, name: Option<String>) {
        let mut key = key.to_owned();
        while self.places.contains_key(&key) {
            key.push('+');
        }
        self.places.insert(key.clone(), self.lines.len());
        self.lines.push(Fact { key, label: label.to_owned(), value: value.to_owned(), name });
    }

    pub fn number(&mut self, label: &str, value: i32) {
        self.add(label, &super::breakdown::plain(value));
    }

    pub fn flag(&mut self, label: &str, on: bool) {
        self.add(label, if on { "on" } else { "" });
    }

    /// Each label with its value.
    pub fn into_lines(self) -> impl Iterator<Item = (String, String)> {
        self.lines.into_iter().map(|fact| (fact.label, fact.value))
    }

    fn get(&self, key: &str) -> Option<&Fact> {
        Some(&self.lines[*self.places.get(key)?])
    }

    /// In the order of `after`. A line that has gone comes before the one that followed it.
    pub fn changes_to(&self, after: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        let mut old_lines = self.lines.iter().enumerate().peekable();
        let mut add_gone = |changes: &mut Vec<Change>, end: usize| {
            while let Some((_, old)) = old_lines.next_if(|(place, _)| *place < end) {
                if after.get(&old.key).is_none() {
                    changes.push(Change::new(&old.label, &old.value, ""));
                }
            }
        };
        for new in &after.lines {
            add_gone(&mut changes, self.places.get(&new.key).copied().unwrap_or(0));
            let old = self.get(&new.key);
            if let Some((old_name, name)) =
                old.and_then(|it| it.name.as_ref()).zip(new.name.as_ref())
                && old_name != name
            {
                changes.push(Change::new("Renamed", old_name, name));
            }
            let old_value = old.map_or("", |old| &old.value);
            if old_value != new.value {
                changes.push(Change::new(&new.label, old_value, &new.value));
            }
        }
        add_gone(&mut changes, usize::MAX);
        changes
    }
}

impl Change {
    pub fn new(label: &str, before: &str, after: &str) -> Self {
        Self { label: label.to_owned(), before: before.to_owned(), after: after.to_owned() }
    }
}
